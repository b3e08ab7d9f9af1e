//! The owner's document, described in `docs/shop.md`: reading it, and writing it out tidily.
//!
//! Nothing in here may know egui, or where the document came from.

mod active;
mod colour;
mod keys;
mod language;
mod last_good;
mod name;
mod problem;
mod reader;
mod time;
// Only the set-up page needs these two.
#[cfg(any(target_arch = "wasm32", test))]
mod verdict;
#[cfg(any(target_arch = "wasm32", test))]
mod writer;

use std::{ops::RangeInclusive, time::Duration};

pub use active::ActiveShop;
pub use keys::Section;
pub use last_good::{Answer, decide};
pub use name::one_line;
pub use problem::{Allowed, Problem};
#[cfg(any(target_arch = "wasm32", test))]
pub use verdict::Verdict;
#[cfg(test)]
pub use writer::write;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Opponent, Rules},
    json::{self, ErrorKind, Json},
    table::{Setting, ShopSource},
};

pub const MAX_BYTES: usize = 64 * 1024;
pub const MAX_NAME_LENGTH: usize = 40;
pub const MAX_TEAS: usize = 12;
pub const MAX_TEA_NAME_LENGTH: usize = 24;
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
    /// Never empty, and no two have the same name and time.
    pub teas: Option<Vec<Tea>>,
    pub rules: Option<Rules>,
    pub opponent: Option<Opponent>,
    /// Only the settings that the document names.
    pub settings: Vec<Setting>,
    pub hide: Vec<Feature>,
    pub kiosk: bool,
    pub idle_minutes: Option<u8>,
    /// Where the document was found, which is no key of its own.
    pub source: ShopSource,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tea {
    pub name: String,
    /// In whole seconds.
    pub time: Duration,
    pub colour: Option<[u8; 3]>,
}

/// Something that an owner may hide from guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    Settings,
    #[serde(alias = "hints")]
    Hint,
    TeaTimer,
    DailyPuzzle,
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
    Ok(reader::read(&entries(bytes)?))
}

/// The document's own keys, with their values.
fn entries(bytes: &[u8]) -> Result<Vec<(String, Json)>, Problem> {
    let text = first_text(bytes);
    // A web page may be of any size.
    if text.trim_start().starts_with('<') {
        return Err(Problem::WebPage);
    }
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge);
    }
    if text.starts_with(r"{\rtf") {
        return Err(Problem::RichText);
    }
    match json::parse(&text) {
        Ok(Json::Object(entries)) => Ok(entries),
        Ok(_) => Err(Problem::NotAShop),
        Err(error) if error.kind == ErrorKind::Empty => Err(Problem::Empty),
        Err(error) => Err(Problem::Unreadable { line: error.line }),
    }
}

/// The text of as many bytes as a document may have.
fn first_text(bytes: &[u8]) -> String {
    json::decode(bytes.get(..MAX_BYTES).unwrap_or(bytes))
}

#[cfg(test)]
pub mod tests;
