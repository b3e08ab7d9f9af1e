//! The clock that notices a table nobody is using.

use std::time::Duration;

use super::clock::{Now, until_next_second};

/// How long a kiosk waits before it warns, unless the shop says otherwise.
pub const DEFAULT_IDLE_TIMEOUT: Duration = Duration::from_mins(5);
const WARNING_TIME: Duration = Duration::from_secs(20);
/// A table this far past its timeout was asleep or closed, since neither the warning nor a press
/// delays a clear for so long.
const ABANDONED_AFTER: Duration = Duration::from_secs(30);
/// The longest wait between ticks. A window is not told when its device wakes, so it has to check
/// the wall clock.
const LONGEST_SLEEP: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug)]
pub struct IdleClock {
    pub idle_timeout: Duration,
    /// `None` while a guest is here, or there is nothing to clear.
    since: Option<Now>,
    is_warning: bool,
}

impl IdleClock {
    pub fn new(idle_timeout: Duration) -> Self {
        Self { idle_timeout, since: None, is_warning: false }
    }

    /// Counts idle time from this moment. `None` stops the clock.
    pub fn restart(&mut self, since: Option<Now>) {
        self.since = since;
        self.is_warning = false;
    }

    pub fn since(self) -> Option<Now> {
        self.since
    }

    /// Moves the clock on, starting it if need be. Returns whether it is time to clear.
    pub fn tick(&mut self, now: Now) -> bool {
        self.since.get_or_insert(now);
        if !self.is_warning && self.idle(now) >= self.idle_timeout && !self.is_abandoned(now) {
            // The clock is wound back, so that a tablet that dozed still gives the whole warning.
            self.wind_to(self.idle_timeout, now);
            self.is_warning = true;
        }
        self.idle(now) >= self.idle_timeout + WARNING_TIME
    }

    /// Counts no more than this much of the time so far as idle.
    pub fn cap(&mut self, most: Duration, now: Now) {
        if self.idle(now) > most && !self.is_warning {
            self.wind_to(most, now);
        }
    }

    /// Ends a warning that nobody can see, so that it starts over when they can.
    pub fn withdraw_warning(&mut self) {
        self.is_warning = false;
    }

    pub fn is_abandoned(self, now: Now) -> bool {
        self.idle(now) >= self.idle_timeout + ABANDONED_AFTER
    }

    pub fn warning_left(self, now: Now) -> Option<Duration> {
        if !self.is_warning {
            return None;
        }
        Some((self.idle_timeout + WARNING_TIME).saturating_sub(self.idle(now)))
    }

    pub fn next_tick(self, now: Now) -> Option<Duration> {
        self.since?;
        match self.warning_left(now) {
            Some(left) => until_next_second(left),
            None => {
                self.idle_timeout.checked_sub(self.idle(now)).map(|left| left.min(LONGEST_SLEEP))
            }
        }
    }

    fn idle(self, now: Now) -> Duration {
        self.since.map_or(Duration::ZERO, |since| now.since(since))
    }

    fn wind_to(&mut self, idle: Duration, now: Now) {
        let steady = now.steady.saturating_sub(idle);
        let wall = now.wall.saturating_sub(idle);
        self.since = Some(Now { steady, wall, ..now });
    }
}
