//! The choices in the Settings dialog.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub take_turns: bool,
    pub auto_next_round: bool,
    pub face_to_face: bool,
    pub theme: Theme,
    /// `None` follows the device's preference.
    pub reduce_motion: Option<bool>,
    pub kiosk: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            take_turns: false,
            auto_next_round: true,
            face_to_face: false,
            theme: Theme::System,
            reduce_motion: None,
            kiosk: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
}
