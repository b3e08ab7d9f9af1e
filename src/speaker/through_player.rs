//! Sound on Linux, handed as a WAV file to the player that comes with the desktop's sound system.
//!
//! Linking to a sound library instead would need its development package at every build.

use std::{
    io::{self, Cursor, Write},
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::{SAMPLE_RATE, duration, warn_once};
use crate::sound::Sound;

/// PulseAudio's, PipeWire's and ALSA's. PipeWire is not first, as it may be running for video alone.
const PLAYERS: [(&str, &[&str]); 3] = [
    ("paplay", &["--client-name=Tic-tac-toe", "--stream-name=Sound", "--latency-msec=100"]),
    // Given `-`, some versions would play the file's header as sound.
    ("pw-play", &["/dev/stdin"]),
    ("aplay", &[]),
];
/// A player that outlasts its sound by this much is stuck, and is killed.
const PLAYER_TIMEOUT: Duration = Duration::from_secs(3);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Speaker {}

impl Speaker {
    /// Each sound has a player of its own, and the sound system mixes them.
    pub fn play(&self, sound: Sound) {
        thread::spawn(move || play_with_any(&sound.samples(SAMPLE_RATE)).unwrap_or_else(warn_once));
    }
}

fn play_with_any(samples: &[f32]) -> Result<(), String> {
    let wav = to_wav(samples).map_err(|error| error.to_string())?;
    let mut failures = Vec::new();
    for (player, flags) in PLAYERS {
        match run_player(Command::new(player).args(flags), &wav, duration(samples) + PLAYER_TIMEOUT)
        {
            Ok(status) if status.success() => return Ok(()),
            Ok(status) => failures.push(format!("{player} ({status})")),
            Err(error) => failures.push(format!("{player} ({error})")),
        }
    }
    Err(format!("tried {}", failures.join(", ")))
}

fn to_wav(samples: &[f32]) -> hound::Result<Vec<u8>> {
    let sample_format = SampleFormat::Int;
    let format =
        WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
    let mut wav = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut wav, format)?;
    for sample in samples {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(wav.into_inner())
}

fn run_player(player: &mut Command, wav: &[u8], limit: Duration) -> io::Result<ExitStatus> {
    let mut player =
        player.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let input = player.stdin.take();
    thread::scope(|scope| {
        // A stuck player stops reading, so the thread that writes cannot also keep the time.
        scope.spawn(|| input.map(|mut input| input.write_all(wav)));
        wait_or_kill(&mut player, Instant::now() + limit)
    })
}

fn wait_or_kill(player: &mut Child, deadline: Instant) -> io::Result<ExitStatus> {
    while player.try_wait()?.is_none() {
        if Instant::now() >= deadline {
            player.kill()?;
            break;
        }
        thread::sleep(POLL_INTERVAL);
    }
    player.wait()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_that_neither_reads_nor_ends_is_killed() {
        let more_than_a_pipe_holds = vec![0; 1 << 20];
        let status =
            run_player(Command::new("sleep").arg("60"), &more_than_a_pipe_holds, POLL_INTERVAL);
        assert!(!status.unwrap().success(), "left alone, `sleep` would have succeeded");
    }
}
