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
    Newer,
    NotSaving(Fault),
}

/// What the store holds, which decides whether it may be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    Ours,
    /// Unread or damaged, and not yet set aside because of this fault.
    Occupied(Fault),
    Newer,
}

pub struct Keeper {
    store: Box<dyn Store>,
    slot: Slot,
    /// The state last loaded or offered to the store.
    kept: State,
    retry_at: Option<Duration>,
    damage: Option<Damage>,
    dismissed: Option<Trouble>,
}

impl Keeper {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            slot: Slot::Ours,
            kept: State::default(),
            retry_at: None,
            damage: None,
            dismissed: None,
        }
    }

    /// Reads the store. Returns the state in it if that is not the one last seen there.
    pub fn load(&mut self) -> Option<State> {
        // Play that could not be saved is newer than anything in the store.
        if self.is_worth_retrying() && self.kept != State::default() {
            return None;
        }
        let record = match self.store.read() {
            Ok(record) => record?,
            Err(fault) => {
                self.slot = Slot::Occupied(fault);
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
                self.damage = Some(damage);
                self.slot = self.vacate();
            }
        }
        None
    }

    /// Saves the state if it has changed, or if a failed save is due another try.
    pub fn keep(&mut self, state: &State, now: Duration) {
        if *state != self.kept || self.retry_at.is_some_and(|time| now >= time) {
            self.kept.clone_from(state);
            self.write();
            self.retry_at = None;
        }
        self.retry_at = self.is_worth_retrying().then(|| self.retry_at.unwrap_or(now + RETRY));
        if self.obstacle().is_none() {
            self.dismissed = None;
        }
    }

    pub fn until_retry(&self, now: Duration) -> Option<Duration> {
        self.retry_at.map(|time| time.saturating_sub(now))
    }

    pub fn trouble(&self) -> Option<Trouble> {
        let obstacle = self.obstacle().filter(|&obstacle| Some(obstacle) != self.dismissed);
        self.damage.map(Trouble::Damaged).or(obstacle)
    }

    /// Stops reporting the current trouble, until it has ended and come again.
    pub fn dismiss(&mut self) {
        if self.damage.take().is_none() {
            self.dismissed = self.obstacle();
        }
    }

    /// What keeps play from being saved just now.
    fn obstacle(&self) -> Option<Trouble> {
        match self.slot {
            Slot::Ours => self.store.fault().map(Trouble::NotSaving),
            Slot::Occupied(fault) => Some(Trouble::NotSaving(fault)),
            Slot::Newer => Some(Trouble::Newer),
        }
    }

    fn is_worth_retrying(&self) -> bool {
        let has_play = self.slot == Slot::Ours || self.kept != State::default();
        has_play
            && matches!(self.obstacle(), Some(Trouble::NotSaving(fault)) if fault != Fault::InUse)
    }

    fn write(&mut self) {
        if let Slot::Occupied(_) = self.slot {
            self.slot = match self.store.read() {
                Err(fault) => Slot::Occupied(fault),
                Ok(None) => Slot::Ours,
                Ok(Some(record)) if text::decode(&record) == Err(Refusal::Newer) => Slot::Newer,
                Ok(Some(_)) => self.vacate(),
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
        self.store.set_aside().map_or_else(Slot::Occupied, |()| Slot::Ours)
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if self.is_worth_retrying() {
            self.write();
        }
    }
}
