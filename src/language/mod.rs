//! Which languages there are. `scripts/languages` writes the lists, so no code names one.

mod embedded;

use std::{borrow::Cow, sync::LazyLock};

use unicode_bidi::Direction;

/// Lines of a tag, a space and a value.
type TagTable = LazyLock<Vec<(&'static str, &'static str)>>;

/// Each language's name for itself. English is first.
static NAMES: TagTable =
    LazyLock::new(|| parse_table(include_str!("../../assets/locales/languages.txt")));
/// Regional tags that stand for another tag, as `zh-TW` does for `zh-Hant`.
static ALIASES: TagTable =
    LazyLock::new(|| parse_table(include_str!("../../assets/locales/aliases.txt")));
/// The letters that a language's fonts hold, and the game's own fonts lack.
static ALPHABETS: TagTable =
    LazyLock::new(|| parse_table(include_str!("../../assets/fonts/alphabets.txt")));

fn parse_table(text: &str) -> Vec<(&str, &str)> {
    text.lines().filter_map(|line| line.split_once(' ')).collect()
}

fn look_up(table: &TagTable, tag: &str) -> Option<&'static str> {
    let (_, value) = table.iter().find(|(key, _)| key.eq_ignore_ascii_case(tag))?;
    Some(value)
}

/// One of the languages that the game has. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

/// The messages and fonts that it takes to show a language.
#[derive(Default)]
pub struct Pack {
    pub language: Language,
    pub catalogue: Cow<'static, str>,
    /// Regular, bold and display. Where there are fewer, the last stands in for the rest.
    pub fonts: Vec<Cow<'static, [u8]>>,
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..NAMES.len()).map(Self)
    }

    /// The best match for a tag in any letter case. Subtags are dropped from its end until it is
    /// known, so `pt-BR` gives `pt`, and `zh-Hans-HK` gives `zh` although `zh-HK` gives `zh-Hant`.
    pub fn find(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        let mut prefix = tag.as_str();
        loop {
            let wanted = look_up(&ALIASES, prefix).unwrap_or(prefix);
            if let Some(found) = Self::all().find(|it| it.tag().eq_ignore_ascii_case(wanted)) {
                return Some(found);
            }
            prefix = prefix.rsplit_once('-')?.0;
        }
    }

    /// The first of a device's preferred languages that the game has.
    pub fn first_of(tags: impl IntoIterator<Item = String>) -> Option<Self> {
        tags.into_iter().find_map(|tag| Self::find(&tag))
    }

    pub fn tag(self) -> &'static str {
        NAMES[self.0].0
    }

    pub fn name(self) -> &'static str {
        NAMES[self.0].1
    }

    pub fn is_right_to_left(self) -> bool {
        unicode_bidi::get_base_direction(self.name()) == Direction::Rtl
    }

    /// Whether a text, such as a shop's name, has a letter that needs this language's fonts.
    pub fn has_alphabet_of(self, text: &str) -> bool {
        let alphabet = look_up(&ALPHABETS, self.tag()).unwrap_or_default();
        text.chars().any(|letter| alphabet.contains(letter))
    }
}

#[cfg(test)]
mod tests;
