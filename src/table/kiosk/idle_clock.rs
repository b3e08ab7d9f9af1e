//! The clock that notices a kiosk that nobody is using.

use std::time::Duration;

use crate::table::clock::{Now, until_next_second};

const WARNING_TIME: Duration = Duration::from_secs(20);
/// A table this far past its timeout was asleep or closed, since neither the warning nor a press
/// delays a clear for so long.
const ABANDONED_AFTER: Duration = Duration::from_secs(30);
/// The longest wait between ticks. A window is not told when its device wakes, so it has to check
/// the wall clock.
const LONGEST_SLEEP: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, Default)]
pub struct IdleClock {
    /// `None` while a guest is here, or there is nothing to clear.
    since: Option<Now>,
    /// On the steady clock.
    warning_ends_at: Option<Duration>,
    /// The game has been hidden or closed since the last tick. If not, a leap of the wall clock
    /// may be somebody setting it, and proves no sleep.
    was_away: bool,
    /// What is on the table was played outside kiosk mode, by somebody who expects no clear.
    owes_warning: bool,
}

impl IdleClock {
    pub fn stopped(owes_warning: bool) -> Self {
        Self { owes_warning, ..Self::default() }
    }

    /// Carries on from a save, in which only a kiosk has the time when its guest left.
    pub fn resumed(since: Option<Now>) -> Self {
        Self { since, warning_ends_at: None, was_away: true, owes_warning: since.is_none() }
    }

    /// The time for the save.
    pub fn left_at(self) -> Option<Duration> {
        self.since.filter(|_| !self.owes_warning).map(|since| since.wall)
    }

    /// Moves the clock on, starting it if need be. Returns whether it is time to clear.
    pub fn tick(&mut self, now: Now, timeout: Duration) -> bool {
        self.since.get_or_insert(now);
        if self.is_abandoned(now, timeout) {
            return true;
        }
        self.was_away = false;
        if self.warning_ends_at.is_none() && self.idle(now) >= timeout {
            // The clock is wound back, so that a tablet that dozed still gives the whole warning.
            self.cap(timeout, now);
            self.warning_ends_at = Some(now.steady + WARNING_TIME);
        }
        self.warning_left(now) == Some(Duration::ZERO)
    }

    /// Counts no more than this much of the time so far as idle.
    pub fn cap(&mut self, most: Duration, now: Now) {
        if self.idle(now) > most && self.warning_ends_at.is_none() {
            let [steady, wall] = [now.steady, now.wall].map(|time| time.saturating_sub(most));
            self.since = Some(Now { steady, wall, ..now });
        }
    }

    /// The game is out of sight. A warning that nobody can see starts over when they can.
    pub fn go_away(&mut self) {
        self.warning_ends_at = None;
        self.was_away = true;
    }

    pub fn is_abandoned(self, now: Now, timeout: Duration) -> bool {
        let Some(since) = self.since.filter(|_| !self.owes_warning) else { return false };
        let idle =
            if self.was_away { now.since(since) } else { now.steady.saturating_sub(since.steady) };
        idle >= timeout + ABANDONED_AFTER
    }

    pub fn warning_left(self, now: Now) -> Option<Duration> {
        Some(self.warning_ends_at?.saturating_sub(now.steady))
    }

    pub fn next_tick(self, now: Now, timeout: Duration) -> Option<Duration> {
        self.since?;
        match self.warning_left(now) {
            Some(left) => until_next_second(left),
            None => timeout.checked_sub(self.idle(now)).map(|left| left.min(LONGEST_SLEEP)),
        }
    }

    fn idle(self, now: Now) -> Duration {
        self.since.map_or(Duration::ZERO, |since| now.since(since))
    }
}
