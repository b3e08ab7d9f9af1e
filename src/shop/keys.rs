//! Which keys go where, and what an owner may have meant by any other.

use super::Problem;
use crate::{
    json::{letters, same_word},
    table::Choices,
};

/// A part of the document that has keys of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Section {
    Top,
    Tea,
    Start,
    Settings,
}

impl Section {
    const ALL: [Self; 4] = [Self::Top, Self::Tea, Self::Start, Self::Settings];

    fn keys(self) -> Vec<&'static str> {
        match self {
            Self::Top => vec![
                "name",
                "colour",
                "language",
                "teas",
                "start",
                "settings",
                "hide",
                "kiosk",
                "idle_minutes",
                "address",
            ],
            Self::Tea => vec!["name", "time", "note", "colour"],
            Self::Start => vec!["rules", "opponent"],
            // The lock has a key of its own.
            Self::Settings => {
                Choices::KEYS.iter().copied().filter(|&it| it != "kiosk_mode").collect()
            }
        }
    }

    /// The key's proper spelling, if this section has it.
    pub(super) fn key(self, typed: &str) -> Option<&'static str> {
        let typed = if same_word(typed, "color") { "colour" } else { typed };
        self.keys().into_iter().find(|key| same_word(key, typed))
    }

    /// The most helpful thing to say of a key that this section does not have.
    pub(super) fn unknown_key_problem(self, typed: &str) -> Problem {
        if let Some((key, home)) = Self::ALL.iter().find_map(|&it| Some((it.key(typed)?, it))) {
            return Problem::MisplacedKey { key, home };
        }
        match likeliest(typed, &self.keys()) {
            Some(meant) => Problem::MisspeltKey { typed: typed.into(), meant },
            None => Problem::UnknownKey { typed: typed.into(), section: self },
        }
    }
}

/// The nearest of the keys that an owner may well have meant.
fn likeliest(typed: &str, keys: &[&'static str]) -> Option<&'static str> {
    let typed = letters(typed).collect::<String>().replace("color", "colour");
    let candidates = keys.iter().filter_map(|&key| {
        let bare_key: String = letters(key).collect();
        let edits = strsim::osa_distance(&typed, &bare_key);
        let is_likely = is_typo(&typed, &bare_key, edits)
            || is_part_of(&typed, &bare_key)
            || is_part_of(&bare_key, &typed);
        if is_likely { Some((edits, key)) } else { None }
    });
    candidates.min().map(|(_, key)| key)
}

/// Many other words are near a short key, as `mode` is to `hide` and `game` to `name`. So a short
/// key may have only one edit, which must not replace its first letter.
fn is_typo(typed: &str, key: &str, edits: usize) -> bool {
    if key.len() >= 8 { edits <= 2 } else { edits <= 1 && typed.get(1..) != key.get(1..) }
}

/// Whether `whole` could be `part` and another word, as `shopname` is, and `restart` is not.
fn is_part_of(part: &str, whole: &str) -> bool {
    part.len() >= 4 && whole.len() >= part.len() + 3 && whole.contains(part)
}
