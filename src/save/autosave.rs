//! Decides when to save. A record that something else wrote is loaded or set aside, and never
//! overwritten.

use std::time::Duration;

use super::{
    Notice, Saved, Store, StoreContents, StoreError,
    text::{self, LoadError},
};
use crate::table::{State, Timestamps};

const RETRY_DELAY: Duration = Duration::from_secs(5);

/// Something about saving that the guest should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SaveWarning {
    Notice(Notice),
    Newer,
    NotSaving(StoreError),
}

/// What the store holds, which decides whether it may be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum StoreStatus {
    Writable,
    /// The store holds a record that must be set aside first. The notice is shown once it has been.
    MustSetAside(Option<Notice>),
    Newer,
}

pub struct Autosave {
    store: Box<dyn Store>,
    status: StoreStatus,
    /// The latest state, which the store should hold.
    latest: Saved,
    /// The notice in the record last read or written.
    stored_notice: Option<Notice>,
    /// Whether the store has ever been read successfully.
    has_read_store: bool,
    /// Why the last attempt to read the store, or to set its record aside, failed.
    error: Option<StoreError>,
    retry_at: Option<Duration>,
}

impl Autosave {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            status: StoreStatus::Writable,
            latest: Saved::default(),
            stored_notice: None,
            has_read_store: false,
            error: None,
            retry_at: None,
        }
    }

    /// Returns the game in the store, if something else has saved it since the last read. A damaged
    /// record is set aside and replaced at once.
    pub fn reload(&mut self) -> Option<Saved> {
        let found = self.read_if_changed(false);
        if matches!(self.status, StoreStatus::MustSetAside(_)) && !self.must_supersede() {
            self.write();
        }
        found
    }

    /// Saves the state if it has changed, or if a failed save is due another try.
    ///
    /// Returns a game found in the store that should be played instead.
    pub fn save_if_changed(
        &mut self,
        state: &State,
        timestamps: Timestamps,
        now: Duration,
    ) -> Option<Saved> {
        let has_changed = *state != self.latest.state;
        let is_retry = self.retry_at.is_some_and(|time| now >= time);
        self.latest.timestamps = timestamps;
        let mut found = None;
        if has_changed || is_retry || self.can_catch_up() {
            self.latest.state.clone_from(state);
            self.retry_at = None;
            found = self.read_if_changed(has_changed);
            if found.is_none() {
                self.write();
            }
        }
        if !self.is_worth_retrying() {
            self.retry_at = None;
        } else if self.retry_at.is_none() {
            self.retry_at = Some(now + RETRY_DELAY);
        }

        found
    }

    /// Saves before the game goes out of sight, if a timer needs the time or an earlier save
    /// failed. If something else has saved a game since, this may return that game instead.
    pub fn flush(&mut self, timestamps: Timestamps) -> Option<Saved> {
        self.latest.timestamps = timestamps;
        let needs_times =
            self.latest.state.timers.iter().any(Option::is_some) || timestamps.idle_since.is_some();
        if !needs_times && !self.has_unsaved_play() {
            return None;
        }
        let found = self.read_if_changed(false);
        if found.is_none() {
            self.write();
        }
        found
    }

    pub fn until_retry(&self, now: Duration) -> Option<Duration> {
        if self.can_catch_up() {
            return Some(Duration::ZERO);
        }
        self.retry_at.map(|time| time.saturating_sub(now))
    }

    /// Whether restarting the program would lose a game.
    pub fn has_unsaved_play(&self) -> bool {
        (self.obstacle().is_some() || self.must_supersede()) && !self.latest.state.is_untouched()
    }

    /// The warnings to show. A failure to save comes before a notice about an earlier record.
    pub fn warnings(&self) -> impl Iterator<Item = SaveWarning> {
        self.obstacle().into_iter().chain(self.latest.notice.map(SaveWarning::Notice))
    }

    /// What happened to an earlier record, until a guest dismisses the notice.
    pub fn notice(&self) -> Option<Notice> {
        self.latest.notice
    }

    pub fn dismiss_notice(&mut self) {
        self.latest.notice = None;
    }

    /// What keeps play from being saved just now.
    pub fn obstacle(&self) -> Option<SaveWarning> {
        match self.status {
            StoreStatus::Newer => Some(SaveWarning::Newer),
            _ => self.error.or_else(|| self.store.error()).map(SaveWarning::NotSaving),
        }
    }

    /// Whether the store holds another tab's game, which the next save will set aside.
    fn must_supersede(&self) -> bool {
        self.status == StoreStatus::MustSetAside(Some(Notice::Superseded))
    }

    fn can_catch_up(&self) -> bool {
        let is_store_behind = self.latest.notice != self.stored_notice || self.must_supersede();
        is_store_behind && self.obstacle().is_none()
    }

    fn is_worth_retrying(&self) -> bool {
        matches!(self.obstacle(), Some(SaveWarning::NotSaving(error)) if error != StoreError::InUse)
    }

    /// Reads the store, and returns its game if the table should load it. Of two different games,
    /// the one played last goes on the table and the other is set aside.
    fn read_if_changed(&mut self, was_just_played: bool) -> Option<Saved> {
        let has_game = !self.latest.state.is_untouched();
        let is_unsaved = self.has_unsaved_play();
        let own_is_later = has_game && (was_just_played || !self.has_read_store);
        let found = self.store.read_if_changed();
        self.error = found.as_ref().err().copied();
        self.has_read_store |= found.is_ok();
        match found.ok()? {
            StoreContents::Same => {}
            StoreContents::Nothing => {
                self.status =
                    if has_game { StoreStatus::MustSetAside(None) } else { StoreStatus::Writable }
            }
            StoreContents::Record(record) => match text::decode(&record) {
                Err(LoadError::Newer) => self.status = StoreStatus::Newer,
                Err(LoadError::Damaged(cause)) => {
                    log::warn!("the save is damaged: {cause}");
                    self.status = StoreStatus::MustSetAside(Some(if has_game {
                        Notice::Mended
                    } else {
                        Notice::Lost
                    }));
                }
                Ok(saved) if saved.state == self.latest.state => {
                    // The game is the same, but its guest may have been seen since.
                    let was_visited =
                        saved.timestamps.idle_since > self.latest.timestamps.idle_since;
                    let saved = self.adopt(saved);
                    return if was_visited { Some(saved) } else { None };
                }
                Ok(saved) if !own_is_later && (!is_unsaved || self.write_own_aside()) => {
                    return Some(self.adopt(saved));
                }
                Ok(_) => self.status = StoreStatus::MustSetAside(Some(Notice::Superseded)),
            },
        }
        None
    }

    fn adopt(&mut self, saved: Saved) -> Saved {
        // No guest has dismissed a notice that is still unwritten, so it outlives the other
        // record's.
        let unwritten =
            if self.latest.notice == self.stored_notice { None } else { self.latest.notice };
        self.status = StoreStatus::Writable;
        self.stored_notice = saved.notice;
        self.latest = Saved { notice: unwritten.or(saved.notice), ..saved.clone() };
        saved
    }

    /// Saves this table's game under a backup name. Returns whether that worked.
    fn write_own_aside(&mut self) -> bool {
        let is_written = self.store.write_aside(text::encode(&self.latest)).is_ok();
        if is_written {
            self.latest.notice = Some(Notice::Overtaken);
        }
        is_written
    }

    /// Writes the latest state, if the store may be written. Call `read_if_changed` first.
    fn write(&mut self) {
        if let StoreStatus::MustSetAside(notice) = self.status
            && self.error.is_none()
        {
            self.error = self.store.set_aside().err();
            if self.error.is_none() {
                self.status = StoreStatus::Writable;
                self.latest.notice = notice.or(self.latest.notice);
            }
        }
        if self.status == StoreStatus::Writable && self.error.is_none() {
            self.store.write(text::encode(&self.latest));
            self.stored_notice = self.latest.notice;
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.flush(self.latest.timestamps);
    }
}
