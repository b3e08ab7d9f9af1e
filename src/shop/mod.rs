//! The owner's document, described in `docs/shop.md`: reading it, and writing it out tidily.
//!
//! Nothing in here may know egui, or where the document came from.

mod active;
mod colour;
mod document;
mod guest;
mod keys;
mod language;
mod last_good;
mod name;
mod old_copy;
mod problem;
mod reader;
mod time;
mod words;
mod writer;
// Only the set-up page needs this.
#[cfg(any(target_arch = "wasm32", test))]
mod verdict;

use std::{ops::RangeInclusive, time::Duration};

pub use active::ActiveShop;
pub use guest::GuestAddress;
pub use keys::Section;
#[cfg(target_arch = "wasm32")]
pub use last_good::Decision;
pub use last_good::{Answer, decide, read_file};
pub use name::one_line;
pub use old_copy::text_of_old_copy;
pub use problem::{Allowed, Problem};
pub use time::{Doubt, write as write_time};
#[cfg(target_arch = "wasm32")]
pub use verdict::Row;
#[cfg(any(target_arch = "wasm32", test))]
pub use verdict::Verdict;
#[cfg(test)]
pub use writer::write;

use serde::Serialize;
use strum::VariantArray;

use crate::{
    game::{Opponent, Rules},
    table::Choices,
};

pub const MAX_BYTES: usize = 64 * 1024;
/// Of the shop's name, a tea's name and a tea's note.
const MAX_NAME_LENGTH: usize = 40;
const MAX_TEAS: usize = 30;
const MAX_INFUSIONS: usize = 12;
const TEA_SECONDS: RangeInclusive<u64> = 5..=30 * 60;
const IDLE_MINUTES: RangeInclusive<u8> = 1..=60;
const MAX_PROBLEMS: usize = 20;

/// What an owner has chosen. `None` is where the document is silent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shop {
    pub name: Option<String>,
    pub colour: Option<[u8; 3]>,
    /// A tag such as `pt-BR`, or `device`.
    pub language: Option<String>,
    /// Where the game's page is, for the codes that a window shows.
    pub address: Option<String>,
    /// Never empty, and no two are alike in all but colour.
    pub teas: Option<Vec<Tea>>,
    pub rules: Option<Rules>,
    pub opponent: Option<Opponent>,
    pub settings: Choices,
    pub hide: Vec<Feature>,
    pub kiosk: bool,
    pub idle_minutes: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tea {
    pub name: String,
    pub note: Option<String>,
    /// One for each infusion, in whole seconds.
    pub times: Vec<Duration>,
    pub colour: Option<[u8; 3]>,
}

/// Something that an owner may hide from guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    Settings,
    Hint,
    TeaTimer,
    DailyPuzzle,
    TakeItWithYou,
}

/// All that was right in a document, and what was not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ParsedShop {
    pub shop: Shop,
    pub problems: Vec<Problem>,
}

/// Fails only if the document cannot be read as a whole. A wrong value costs only itself.
#[cfg(test)]
pub fn read(bytes: &[u8]) -> Result<ParsedShop, Problem> {
    Ok(reader::read(&document::Document::parse(&document::text(bytes)?)?))
}

#[cfg(test)]
pub mod tests;
