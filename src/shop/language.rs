//! The language that an owner asks for.

use super::{ParsedShop, Problem};
use crate::{
    json::{plain, same_word},
    language::Language,
};

pub const DEVICE: &str = "device";

impl ParsedShop {
    /// Replaces the document's language with the one from the address or the flags.
    pub fn in_language(mut self, typed: &str) -> Self {
        self.shop.language = parse(typed);
        if self.shop.language.is_none() && !self.problems.contains(&Problem::UnknownLanguage) {
            self.problems.push(Problem::UnknownLanguage);
        }
        self
    }
}

/// `device`, or a tag that leads to one of the game's languages. One that says more, as `pt-BR`
/// does, stays as it was typed, for the set-up page to write back.
pub fn parse(typed: &str) -> Option<String> {
    let tag = if plain(typed) == DEVICE { DEVICE } else { resolve(typed, None)?.tag() };
    Some(if same_word(tag, typed) || !typed.is_ascii() { tag } else { typed }.into())
}

pub fn resolve(tag: &str, of_device: Option<Language>) -> Option<Language> {
    if tag == DEVICE { of_device } else { Language::find(&plain(tag)) }
}
