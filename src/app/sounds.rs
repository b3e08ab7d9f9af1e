//! Which events make a sound.

use crate::{
    game::{Mark, Outcome},
    sound::Sound,
    table::{Event, Settings},
};

pub fn of(event: &Event, settings: Settings) -> Option<Sound> {
    match event {
        Event::TeaChime => settings.tea_chime.then_some(Sound::Chime),
        _ if !settings.game_sounds => None,
        Event::Placed { mark: Mark::X, .. } => Some(Sound::TickX),
        Event::Placed { mark: Mark::O, .. } => Some(Sound::TickO),
        Event::Ended { outcome: Outcome::Win(_), .. } => Some(Sound::Win),
        Event::Ended { outcome: Outcome::Draw, .. } => Some(Sound::Draw),
        _ => None,
    }
}
