//! Sound, played away from the window's thread. A desktop with none plays on in silence.

#[cfg(any(windows, target_os = "macos"))]
mod direct;
#[cfg(not(any(windows, target_os = "macos")))]
mod through_player;

use std::{fmt::Display, sync::Once, time::Duration};

#[cfg(any(windows, target_os = "macos"))]
pub use self::direct::Speaker;
#[cfg(not(any(windows, target_os = "macos")))]
pub use self::through_player::Speaker;

/// Samples a second. Most devices run at this rate, and the system converts it for the rest.
const SAMPLE_RATE: u32 = 48_000;

fn duration(samples: &[f32]) -> Duration {
    Duration::from_secs(samples.len() as u64) / SAMPLE_RATE
}

/// Logs only the first failure. Every sound still tries, in case a speaker has been plugged in.
fn warn_once(cause: impl Display) {
    static REPORTED: Once = Once::new();
    REPORTED.call_once(|| log::warn!("cannot play sound: {cause}"));
}
