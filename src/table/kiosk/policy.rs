//! What the shop has decided about its table.

use std::time::Duration;

use super::settings::Choices;
use crate::{
    language::Language,
    table::{
        games::game::Pairing,
        tea::kinds::{StandardTea, Tea},
    },
};

pub const DEFAULT_IDLE_TIMEOUT: Duration = Duration::from_mins(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShopPolicy {
    pub language: Language,
    pub teas: Vec<Tea>,
    /// The game on a fresh table.
    pub start: Pairing,
    pub settings: Choices,
    pub offers_settings: bool,
    pub offers_hints: bool,
    pub offers_tea: bool,
    pub offers_puzzles: bool,
    pub offers_taking: bool,
    /// False at a guest's address.
    pub offers_kiosk: bool,
    pub is_locked: bool,
    /// How long a kiosk waits before it warns.
    pub idle_timeout: Duration,
}

impl Default for ShopPolicy {
    fn default() -> Self {
        Self {
            language: Language::default(),
            teas: StandardTea::ALL.iter().map(|&kind| kind.into()).collect(),
            start: Pairing::default(),
            settings: Choices::default(),
            offers_settings: true,
            offers_hints: true,
            offers_tea: true,
            offers_puzzles: true,
            offers_taking: true,
            offers_kiosk: true,
            is_locked: false,
            idle_timeout: DEFAULT_IDLE_TIMEOUT,
        }
    }
}
