//! Tells the platform when to go full screen, and when to keep the screen awake.

use super::Platform;
use crate::table::Table;

/// What the platform was last told.
#[derive(Default)]
pub struct ScreenMode {
    is_kiosk: bool,
    is_awake: bool,
}

impl ScreenMode {
    pub fn update(&mut self, table: &Table, platform: &mut dyn Platform) {
        let is_kiosk = table.is_kiosk();
        let is_awake = is_kiosk || table.is_timing_tea();
        if is_kiosk != self.is_kiosk {
            platform.set_kiosk(is_kiosk);
        }
        if is_awake != self.is_awake {
            platform.set_awake(is_awake);
        }
        *self = Self { is_kiosk, is_awake };
    }
}
