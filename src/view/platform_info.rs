//! What the screen and the window or page around it need to know of each other.

use egui::Color32;

use crate::{language::Language, table::Settings};

/// What the window or the page tells the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlatformInfo {
    pub prefers_reduced_motion: bool,
    /// The reader's default text size, as a multiple of the usual one.
    pub text_scale: f32,
    /// The device's language, if the game has it.
    pub language: Option<Language>,
    /// Whether any language but English can be had, and any sound played. In a browser, only the
    /// game's own page has the files and the script for them.
    pub has_languages: bool,
    pub has_sounds: bool,
    /// Whether there is a share sheet, and a clipboard.
    pub can_share: bool,
    pub can_copy: bool,
    /// Tells apart two builds of one version.
    pub build: Option<&'static str>,
    /// The state of the offline copy. `None` for a program that needs no network in the first
    /// place.
    pub offline_copy: Option<OfflineCopy>,
}

impl Default for PlatformInfo {
    fn default() -> Self {
        Self {
            prefers_reduced_motion: false,
            text_scale: 1.0,
            language: None,
            has_languages: cfg!(not(target_arch = "wasm32")),
            has_sounds: cfg!(not(target_arch = "wasm32")),
            can_share: false,
            can_copy: false,
            build: None,
            offline_copy: None,
        }
    }
}

impl PlatformInfo {
    pub(super) fn reduces_motion(self, settings: Settings) -> bool {
        settings.reduce_motion.unwrap_or(self.prefers_reduced_motion)
    }
}

/// Whether the game would start with no network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has one"))]
pub enum OfflineCopy {
    Ready,
    /// Being fetched, or to be tried again.
    NotYet,
    /// The browser keeps none for this address.
    Unavailable,
}

/// The screen's main colours, which a page can show until the app has loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skeleton {
    pub page: Color32,
    /// The colour of text on the page.
    pub text: Color32,
    /// The board's fill, its grid and its rim.
    pub card: Color32,
    pub grid: Color32,
    pub rim: Color32,
    pub band: Color32,
    /// Whether the colours were chosen by the system's theme, and so change with it.
    pub follows_system: bool,
}
