//! Sound on Windows and macOS, straight to the default device.

use std::{
    num::NonZero,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use rodio::{DeviceSinkBuilder, DeviceSinkError, SampleRate, buffer::SamplesBuffer};

use super::{SAMPLE_RATE, duration, warn_once};
use crate::sound::Sound;

const NONZERO_RATE: SampleRate = NonZero::new(SAMPLE_RATE).unwrap();
const MONO: NonZero<u16> = NonZero::new(1).unwrap();
/// Lets the end of a sound leave the device's buffer before the device is closed.
const DRAIN_TIME: Duration = Duration::from_millis(500);

pub struct Speaker {
    queue: Sender<Sound>,
}

impl Default for Speaker {
    /// One thread plays every sound, because Windows ties a device to the thread that found it.
    fn default() -> Self {
        let (queue, sounds) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(sound) = sounds.recv() {
                play_until_quiet(sound, &sounds).unwrap_or_else(warn_once);
            }
        });
        Self { queue }
    }
}

impl Speaker {
    pub fn play(&self, sound: Sound) {
        _ = self.queue.send(sound);
    }
}

/// Plays a sound and any that come meanwhile, then closes the device so that the system can sleep.
fn play_until_quiet(first: Sound, later: &Receiver<Sound>) -> Result<(), DeviceSinkError> {
    let mut device = DeviceSinkBuilder::open_default_sink()?;
    device.log_on_drop(false);
    let mut quiet_at = Instant::now();
    let mut next = Some(first);
    while let Some(sound) = next {
        let samples = sound.samples(SAMPLE_RATE);
        let now = Instant::now();
        quiet_at = quiet_at.max(now + duration(&samples) + DRAIN_TIME);
        device.mixer().add(SamplesBuffer::new(MONO, NONZERO_RATE, samples));
        next = later.recv_timeout(quiet_at - now).ok();
    }
    Ok(())
}
