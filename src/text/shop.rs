//! Which message tells of each problem in the shop's document, or in a link to a game.

use unicode_segmentation::UnicodeSegmentation;

use super::Catalogue;
use crate::{
    game::ParseRoundError,
    shop::{self, Allowed, Doubt, Problem, Section},
};

/// An unknown key may be of any length, and is quoted up to this. Every real key is shorter.
const MAX_QUOTED_KEY_LENGTH: usize = 32;

impl Catalogue {
    pub fn link_problem(&self, problem: &ParseRoundError) -> String {
        match problem {
            ParseRoundError::TooLong => self.get("link-too-long"),
            ParseRoundError::CutShort => self.get("link-cut-short"),
            ParseRoundError::UnknownWord(word) => {
                self.fill("link-wrong-word", &[("word", self.isolated(&quoted_key(word)).into())])
            }
            ParseRoundError::IllegalMove { number, at, .. } => self.fill(
                "link-wrong-move",
                &[("number", number.into()), ("move", at.number().into())],
            ),
        }
    }

    pub fn shop_problem(&self, problem: &Problem) -> String {
        let about = |message, key: &str| self.fill(message, &[("key", key.into())]);
        let quote = |typed: &str| self.isolated(&quoted_key(typed));
        let about_tea = |message, tea| self.fill(message, &[("tea", self.isolated(tea).into())]);
        match problem {
            Problem::BrokenLink => self.get("shop-broken-link"),
            Problem::CannotOpen => self.get("shop-cannot-open"),
            Problem::Missing => self.get("shop-missing"),
            Problem::NotUtf8 => self.get("shop-not-utf8"),
            Problem::Empty => self.get("shop-empty"),
            Problem::WebPage => self.get("shop-web-page"),
            Problem::TooLarge => self.get("shop-too-large"),
            Problem::RichText => self.get("shop-rich-text"),
            Problem::NotAShop => self.get("shop-not-a-shop"),
            Problem::Unreadable { line } => self.fill("shop-unreadable", &[("line", line.into())]),
            Problem::UnknownKey { typed, section } => about(unknown_in(*section), &quote(typed)),
            Problem::MisspeltKey { typed, meant } => self.fill(
                "shop-misspelt-key",
                &[("key", quote(typed).into()), ("meant", (*meant).into())],
            ),
            Problem::MisplacedKey { key, home } => about(belongs_in(*home), key),
            Problem::RepeatedKey { key } => about("shop-repeated-key", key),
            Problem::WrongValue { key, allowed } => about(must_be(*allowed), key),
            Problem::UnknownLanguage => self.language_unknown(),
            Problem::TeaName { number } => self.fill("shop-tea-name", &[("number", number.into())]),
            Problem::TeaTime { tea } => about_tea("shop-tea-time", tea),
            Problem::DoubtfulTime { tea, time, doubt } => self.fill(
                if *doubt == Doubt::NoUnit { "shop-tea-unit" } else { "shop-tea-comma" },
                &[("tea", self.isolated(tea).into()), ("time", shop::write_time(*time).into())],
            ),
            Problem::TeaNote { tea } => about_tea("shop-tea-note", tea),
            Problem::TeaColour { tea } => about_tea("shop-tea-colour", tea),
            Problem::RepeatedTea { tea } => about_tea("shop-repeated-tea", tea),
            Problem::TooManyTeas => self.get("shop-too-many-teas"),
        }
    }
}

fn unknown_in(section: Section) -> &'static str {
    match section {
        Section::Top => "shop-unknown-key",
        Section::Tea => "shop-unknown-tea-key",
        Section::Start => "shop-unknown-start-key",
        Section::Settings => "shop-unknown-setting",
    }
}

fn belongs_in(section: Section) -> &'static str {
    match section {
        Section::Top => "shop-belongs-at-top",
        Section::Tea => "shop-belongs-in-tea",
        Section::Start => "shop-belongs-in-start",
        Section::Settings => "shop-belongs-in-settings",
    }
}

fn must_be(allowed: Allowed) -> &'static str {
    match allowed {
        Allowed::Name => "shop-wrong-name",
        Allowed::Colour => "shop-wrong-colour",
        Allowed::Language => "shop-wrong-language",
        Allowed::Teas => "shop-wrong-teas",
        Allowed::Keys => "shop-wrong-section",
        Allowed::Rules => "shop-wrong-rules",
        Allowed::Opponent => "shop-wrong-opponent",
        Allowed::Theme => "shop-wrong-theme",
        Allowed::YesOrNo => "shop-wrong-switch",
        Allowed::Features => "shop-wrong-hide",
        Allowed::Minutes => "shop-wrong-minutes",
        Allowed::Address => "shop-wrong-address",
    }
}

/// A key or word as it was typed, on one line, and cut short only if no notice could hold it.
fn quoted_key(typed: &str) -> String {
    let line = shop::one_line(typed);
    match line.grapheme_indices(true).nth(MAX_QUOTED_KEY_LENGTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
