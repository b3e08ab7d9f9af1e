//! The two clocks. The table reads neither itself: its caller passes the time in.

use std::time::Duration;

use crate::game::Day;

const DAY: Duration = Duration::from_hours(24);

/// One moment, on both clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Time since any fixed moment. Setting the device's clock does not move it, and it may stand
    /// still while the device sleeps.
    pub steady: Duration,
    /// Since the Unix epoch.
    pub wall: Duration,
    /// How many seconds the local time is ahead of UTC.
    pub utc_offset: i32,
}

impl Now {
    /// The time that has passed since `then`, by whichever clock says more. The steady clock may
    /// miss a sleep, and the wall clock may be set back.
    pub fn since(self, then: Self) -> Duration {
        self.steady.saturating_sub(then.steady).max(self.wall.saturating_sub(then.wall))
    }

    /// The local date.
    pub fn today(self) -> Day {
        Day(u32::try_from(self.local_seconds() / DAY.as_secs()).unwrap_or(u32::MAX))
    }

    pub fn until_midnight(self) -> Duration {
        DAY - Duration::from_secs(self.local_seconds() % DAY.as_secs())
    }

    fn local_seconds(self) -> u64 {
        self.wall.as_secs().saturating_add_signed(self.utc_offset.into())
    }
}

/// The wall-clock times that go with a saved state, so that its timers can carry on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timestamps {
    pub saved_at: Option<Duration>,
    /// When a kiosk's last guest left it. Play outside kiosk mode has no such time.
    pub idle_since: Option<Duration>,
}

/// The number that a countdown shows.
pub fn seconds_shown(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

/// How long until a countdown shows another number.
pub fn until_next_second(left: Duration) -> Option<Duration> {
    Some(left - Duration::from_secs(seconds_shown(left).checked_sub(1)?))
}
