//! The clock that notices a table nobody is using.

use std::time::Duration;

const PATIENCE: Duration = Duration::from_mins(5);
const WARNING: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, Default)]
pub enum IdleClock {
    #[default]
    Stopped,
    WarnAt(Duration),
    ClearAt(Duration),
}

impl IdleClock {
    /// Moves the clock on, starting it if need be. Returns whether it is time to clear.
    pub fn tick(&mut self, now: Duration) -> bool {
        match *self {
            Self::Stopped => *self = Self::WarnAt(now + PATIENCE),
            // Counted from now, so a tablet that slept still gives the whole warning.
            Self::WarnAt(time) if now >= time => *self = Self::ClearAt(now + WARNING),
            Self::WarnAt(_) => {}
            Self::ClearAt(time) => return now >= time,
        }
        false
    }

    pub fn warning_left(self, now: Duration) -> Option<Duration> {
        match self {
            Self::ClearAt(time) => Some(time.saturating_sub(now)),
            Self::Stopped | Self::WarnAt(_) => None,
        }
    }

    pub fn until_warning(self, now: Duration) -> Option<Duration> {
        match self {
            Self::WarnAt(time) => Some(time.saturating_sub(now)),
            Self::Stopped | Self::ClearAt(_) => None,
        }
    }
}
