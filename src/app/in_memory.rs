//! The platform of a game that is embedded in another program, or under test.

use std::{cell::OnceCell, time::Duration};

use super::{Platform, system_clock};

/// Its clock starts at a given date, and then keeps pace with egui's, so tests never sleep.
#[derive(Default)]
pub struct InMemory {
    start_date: Duration,
    utc_offset: i32,
    /// egui's time at the game's first frame.
    first_frame: OnceCell<Duration>,
}

impl InMemory {
    pub fn starting_now() -> Self {
        Self {
            start_date: system_clock::wall_clock(),
            utc_offset: system_clock::utc_offset(),
            first_frame: OnceCell::new(),
        }
    }
}

impl Platform for InMemory {
    fn wall_clock(&self, steady: Duration) -> Duration {
        self.start_date + steady.saturating_sub(*self.first_frame.get_or_init(|| steady))
    }

    fn utc_offset(&self) -> i32 {
        self.utc_offset
    }
}
