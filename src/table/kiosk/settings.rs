//! The choices in the Settings dialog.

use serde::{Deserialize, Deserializer, Serialize};
use strum::VariantArray;

use super::settings_macro::settings;

// A field's name is also its key in the save and in the shop's document, so it never changes.
settings! {
    TakeTurns => take_turns_starting: bool = false,
    AutoNextRound => start_next_round_automatically: bool = true,
    FaceToFace => face_to_face: bool = false,
    Theme => theme: Theme = Theme::System,
    /// `None` follows the device's preference.
    ReduceMotion => reduce_motion: Option<bool> = None,
    GameSounds => game_sounds: bool = false,
    TeaChime => tea_chime: bool = true,
    Kiosk => kiosk_mode: bool = false,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// Any value is a choice, even `null`.
fn chosen<'de, D: Deserializer<'de>, T: Deserialize<'de>>(value: D) -> Result<Option<T>, D::Error> {
    T::deserialize(value).map(Some)
}
