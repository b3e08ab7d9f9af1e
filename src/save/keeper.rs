//! Decides when to write, and never writes over a record that it could not load.

use std::time::Duration;

use super::{
    Fault, Store,
    text::{self, Damage, Refusal},
};
use crate::game::State;

const RETRY: Duration = Duration::from_secs(5);

/// Something about saving that the guest should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Damaged(Damage),
    /// A save that could not be read in time has made way for the game being played.
    Superseded,
    Newer,
    NotSaving(Fault),
}

/// What the store holds, which decides whether it may be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    Ours,
    Unread(Fault),
    /// Not yet set aside, because of this fault.
    Unwanted(Fault),
    Newer,
}

pub struct Keeper {
    store: Box<dyn Store>,
    slot: Slot,
    /// The state last loaded or offered to the store.
    kept: State,
    retry_at: Option<Duration>,
    /// What became of a record that was set aside.
    news: Option<Trouble>,
    dismissed: Option<Trouble>,
}

impl Keeper {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            slot: Slot::Ours,
            kept: State::default(),
            retry_at: None,
            news: None,
            dismissed: None,
        }
    }

    /// Reads the store. Returns the state in it if that is not the one last seen there.
    pub fn load(&mut self) -> Option<State> {
        // Play that could not be saved is newer than anything in the store.
        if self.has_unsaved_play() {
            return None;
        }
        let record = match self.store.read() {
            Ok(Some(record)) => record,
            Ok(None) => {
                self.slot = Slot::Ours;
                return None;
            }
            Err(fault) => {
                self.slot = Slot::Unread(fault);
                return None;
            }
        };
        match text::decode(&record) {
            Ok(state) => {
                self.slot = Slot::Ours;
                if state != self.kept {
                    self.kept.clone_from(&state);
                    return Some(state);
                }
            }
            Err(Refusal::Newer) => self.slot = Slot::Newer,
            Err(Refusal::Damaged(damage)) => {
                self.news = Some(Trouble::Damaged(damage));
                self.slot = self.vacate();
            }
        }
        None
    }

    /// Saves the state if it has changed, or if a failed save is due another try.
    ///
    /// Returns a save that has become readable, if no game has been started in its place.
    pub fn keep(&mut self, state: &State, now: Duration) -> Option<State> {
        let mut found = None;
        if *state != self.kept || self.retry_at.is_some_and(|time| now >= time) {
            self.kept.clone_from(state);
            self.retry_at = None;
            match self.slot {
                Slot::Unread(_) if state.is_untouched() => found = self.load(),
                _ => self.write(),
            }
        }
        self.retry_at = self.is_worth_retrying().then(|| self.retry_at.unwrap_or(now + RETRY));
        if self.obstacle().is_none() {
            self.dismissed = None;
        }
        found
    }

    pub fn until_retry(&self, now: Duration) -> Option<Duration> {
        self.retry_at.map(|time| time.saturating_sub(now))
    }

    pub fn trouble(&self) -> Option<Trouble> {
        let obstacle = self.obstacle().filter(|&obstacle| Some(obstacle) != self.dismissed);
        self.news.or(obstacle)
    }

    /// Stops reporting the current trouble, until it has ended and come again.
    pub fn dismiss(&mut self) {
        if self.news.take().is_none() {
            self.dismissed = self.obstacle();
        }
    }

    /// What keeps play from being saved just now.
    fn obstacle(&self) -> Option<Trouble> {
        match self.slot {
            Slot::Ours => self.store.fault().map(Trouble::NotSaving),
            Slot::Unread(fault) | Slot::Unwanted(fault) => Some(Trouble::NotSaving(fault)),
            Slot::Newer => Some(Trouble::Newer),
        }
    }

    fn is_worth_retrying(&self) -> bool {
        matches!(self.obstacle(), Some(Trouble::NotSaving(fault)) if fault != Fault::InUse)
    }

    fn has_unsaved_play(&self) -> bool {
        self.is_worth_retrying() && !self.kept.is_untouched()
    }

    fn write(&mut self) {
        if let Slot::Unread(_) | Slot::Unwanted(_) = self.slot {
            self.slot = match self.store.read().map(|record| record.as_deref().map(text::decode)) {
                Err(fault) => Slot::Unread(fault),
                Ok(None) => Slot::Ours,
                Ok(Some(Err(Refusal::Newer))) => Slot::Newer,
                Ok(Some(_)) => {
                    if let Slot::Unread(_) = self.slot {
                        self.news = Some(Trouble::Superseded);
                    }
                    self.vacate()
                }
            };
        }
        if self.slot == Slot::Ours {
            match text::encode(&self.kept) {
                Ok(record) => self.store.write(record),
                Err(error) => log::error!("cannot encode the save: {error}"),
            }
        }
    }

    fn vacate(&mut self) -> Slot {
        self.store.set_aside().map_or_else(Slot::Unwanted, |()| Slot::Ours)
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if self.has_unsaved_play() {
            self.write();
        }
    }
}
