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

impl Settings {
    /// The settings that a shop may choose. Its document has a key of its own for the kiosk.
    pub fn shop_choices(self) -> impl Iterator<Item = Setting> {
        self.all().filter(|setting| !matches!(setting, Setting::Kiosk(_)))
    }

    /// Moves to new defaults. A setting that matches none of the old ones was somebody's choice,
    /// and stays.
    pub(super) fn update_defaults(&mut self, old_defaults: &[Self], new_defaults: Self) {
        for (current, new) in self.shop_choices().zip(new_defaults.shop_choices()) {
            if old_defaults.iter().any(|old| old.all().any(|setting| setting == current)) {
                self.set(new);
            }
        }
    }
}
