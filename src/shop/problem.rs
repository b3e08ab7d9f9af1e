//! What can be wrong with a document. `text::shop` has the words for each.

use std::time::Duration;

use super::{Doubt, Section};

/// Those down to `Unreadable` cost the whole document. The rest cost one key or one tea.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// A `?shop=` that is not base64url.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "a window has no link"))]
    BrokenLink,
    /// A file that cannot be read.
    CannotOpen,
    /// There is no `shop.json`, and its last good copy is in force.
    Missing,
    /// Nothing but blanks and comments.
    Empty,
    WebPage,
    TooLarge,
    /// Saved by a word processor, with its formatting.
    RichText,
    /// Text or a list, where there should be keys.
    NotAShop,
    Unreadable {
        line: usize,
    },

    /// It stands for every other problem, which it may have caused.
    NotUtf8,
    UnknownKey {
        typed: String,
        section: Section,
    },
    MisspeltKey {
        typed: String,
        meant: &'static str,
    },
    MisplacedKey {
        key: &'static str,
        home: Section,
    },
    /// It has different values, of which the last counts.
    RepeatedKey {
        key: &'static str,
    },
    WrongValue {
        key: &'static str,
        allowed: Allowed,
    },

    /// In the document, the address or the flags.
    UnknownLanguage,

    /// Teas are numbered from 1.
    TeaName {
        number: usize,
    },
    TeaTime {
        tea: String,
    },
    /// The tea is kept, with this as its longest time.
    DoubtfulTime {
        tea: String,
        time: Duration,
        doubt: Doubt,
    },
    TeaNote {
        tea: String,
    },
    TeaColour {
        tea: String,
    },
    RepeatedTea {
        tea: String,
    },
    /// The first thirty count.
    TooManyTeas,
}

impl Problem {
    /// Whether this is no document at all, rather than one with a mistake in it.
    pub fn is_lack_of_document(&self) -> bool {
        matches!(self, Self::Missing | Self::Empty | Self::WebPage)
    }
}

/// The kind of value that a key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Allowed {
    Name,
    Colour,
    Language,
    Teas,
    Keys,
    Rules,
    Opponent,
    Theme,
    YesOrNo,
    Features,
    Minutes,
    Address,
}
