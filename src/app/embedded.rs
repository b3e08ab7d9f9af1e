//! The platforms of a game that is embedded in another program, or under test.

use std::{cell::OnceCell, time::Duration};

use super::{Platform, system_clock};
use crate::table::SearchJob;

/// Its clock starts at today's date, and then keeps pace with egui's, so tests never sleep.
pub struct Embedded {
    start_date: Duration,
    utc_offset: i32,
    stopwatch: Stopwatch,
    #[cfg(not(target_arch = "wasm32"))]
    speaker: crate::speaker::Speaker,
}

impl Embedded {
    pub fn starting_now() -> Self {
        Self {
            start_date: system_clock::wall_clock(),
            utc_offset: system_clock::utc_offset(),
            stopwatch: Stopwatch::default(),
            #[cfg(not(target_arch = "wasm32"))]
            speaker: Default::default(),
        }
    }
}

impl Platform for Embedded {
    fn wall_clock(&self, steady: Duration) -> Duration {
        self.start_date + self.stopwatch.read(steady)
    }

    fn utc_offset(&self) -> i32 {
        self.utc_offset
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn play(&mut self, sound: crate::sound::Sound) {
        self.speaker.play(sound);
    }
}

/// The same on every run: it starts on the first day of 1970, and searches within the frame.
#[derive(Default)]
pub struct Repeatable(Stopwatch);

impl Platform for Repeatable {
    fn wall_clock(&self, steady: Duration) -> Duration {
        self.0.read(steady)
    }

    fn utc_offset(&self) -> i32 {
        0
    }

    fn run(&mut self, mut job: SearchJob) {
        // Few enough for a host's tests, which are seldom optimised.
        const ITERATIONS_A_MOVE: u32 = 5000;
        let limit = if job.is_advice() { u32::MAX } else { ITERATIONS_A_MOVE };
        while job.iterations() < limit && job.step() {}
    }
}

/// Counts egui's time from the game's first frame.
#[derive(Default)]
struct Stopwatch(OnceCell<Duration>);

impl Stopwatch {
    fn read(&self, steady: Duration) -> Duration {
        steady.saturating_sub(*self.0.get_or_init(|| steady))
    }
}
