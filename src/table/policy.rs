//! What the shop has decided about its table.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    idle_clock::DEFAULT_IDLE_TIMEOUT,
    settings::{Setting, Settings},
    tea::{StandardTea, Tea},
};
use crate::{
    game::{Opponent, Rules},
    language::Language,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShopPolicy {
    pub language: Language,
    pub teas: Vec<Tea>,
    pub rules: Rules,
    pub opponent: Opponent,
    /// Only the settings that the shop's document names.
    pub settings: Vec<Setting>,
    pub offers_settings: bool,
    pub offers_hints: bool,
    pub offers_tea: bool,
    pub offers_puzzles: bool,
    pub is_locked: bool,
    /// How long a kiosk waits before it warns.
    pub idle_timeout: Duration,
    pub source: ShopSource,
}

/// Where the shop's document came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShopSource {
    /// There is no document.
    #[default]
    Nowhere,
    /// The `shop.json` beside the page or in the data folder, which can go missing by accident.
    ShopJson,
    /// A link or `--shop`, which only somebody who starts the game differently can leave off.
    Named,
}

impl Default for ShopPolicy {
    fn default() -> Self {
        Self {
            language: Language::default(),
            teas: StandardTea::ALL.iter().map(|&kind| kind.into()).collect(),
            rules: Rules::default(),
            opponent: Opponent::default(),
            settings: Vec::new(),
            offers_settings: true,
            offers_hints: true,
            offers_tea: true,
            offers_puzzles: true,
            is_locked: false,
            idle_timeout: DEFAULT_IDLE_TIMEOUT,
            source: ShopSource::Nowhere,
        }
    }
}

/// The game and settings of a fresh table. A save remembers them, to tell what guests have changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ShopDefaults {
    pub rules: Rules,
    pub opponent: Opponent,
    pub settings: Settings,
}

impl ShopPolicy {
    pub(super) fn shop_defaults(&self) -> ShopDefaults {
        let settings = self.override_settings(Settings::default());
        ShopDefaults { rules: self.rules, opponent: self.opponent, settings }
    }

    /// The given settings, with the shop's value for each that its document names.
    pub(super) fn override_settings(&self, mut settings: Settings) -> Settings {
        for &setting in &self.settings {
            settings.set(setting);
        }
        settings
    }
}
