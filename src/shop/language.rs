//! The language that an owner asks for.

use super::{ParsedShop, Problem};
use crate::{json::plain, language::Language};

const DEVICE: &str = "device";

impl ParsedShop {
    /// Replaces the document's language with the one from the address or the flags.
    pub fn in_language(mut self, typed: &str) -> Self {
        self.shop.language = parse(typed).filter(|tag| is_known(tag));
        if self.shop.language.is_none() && !self.problems.contains(&Problem::UnknownLanguage) {
            self.problems.push(Problem::UnknownLanguage);
        }
        self
    }
}

pub fn is_known(tag: &str) -> bool {
    tag == DEVICE || Language::find(tag).is_some()
}

pub fn resolve(tag: &str, of_device: Option<Language>) -> Option<Language> {
    if tag == DEVICE { of_device } else { Language::find(tag) }
}

/// `device`, or a well-formed tag in its usual spelling: `PT_br` becomes `pt-BR`.
///
/// `unic_langid` would refuse tags that shops may hold, such as `zh-yue` and `en-US-u-ca-gregory`.
pub fn parse(typed: &str) -> Option<String> {
    let typed = plain(typed);
    if typed == DEVICE {
        return Some(typed);
    }
    let mut parts = typed.split(['-', '_']);
    let mut tag = parts.next()?.to_owned();
    if !is_language(&tag) {
        return None;
    }
    for part in parts {
        if !(1..=8).contains(&part.len()) || !part.bytes().all(|it| it.is_ascii_alphanumeric()) {
            return None;
        }
        // A region is in capitals, and a script begins with one.
        let (capitals, rest) = part.split_at(match part.len() {
            2 => 2,
            4 => 1,
            _ => 0,
        });
        tag.extend(["-", &capitals.to_ascii_uppercase(), rest]);
    }
    Some(tag)
}

fn is_language(part: &str) -> bool {
    (2..=3).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphabetic())
}
