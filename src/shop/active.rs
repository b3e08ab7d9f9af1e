//! The document that the table goes by, and the one that is waiting to take its place.

use std::time::Duration;

use super::{Feature, ParsedShop, Problem, Shop, language};
use crate::{
    language::Language,
    table::{Pairing, ShopPolicy, Tea, TeaName},
};

#[derive(Default)]
pub struct ActiveShop {
    parsed: ParsedShop,
    pending: Option<ParsedShop>,
}

impl ActiveShop {
    pub fn offer(&mut self, parsed: ParsedShop) {
        self.pending = if parsed == self.parsed { None } else { Some(parsed) };
    }

    pub fn has_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub fn activate_pending(&mut self) {
        if let Some(parsed) = self.pending.take() {
            self.parsed = parsed;
        }
    }

    pub fn shop(&self) -> &Shop {
        &self.parsed.shop
    }

    /// Whether `shop.json` has gone, and the copy that stands in for it holds no lock.
    pub fn is_missing_and_unlocked(&self) -> bool {
        let latest = self.pending.as_ref().unwrap_or(&self.parsed);
        latest.problems.contains(&Problem::Missing) && !latest.shop.kiosk
    }

    /// What is wrong with the document, leaving out whatever a pending one has mended.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        let latest = self.pending.as_ref().unwrap_or(&self.parsed);
        self.parsed.problems.iter().filter(|problem| latest.problems.contains(problem))
    }
}

impl Shop {
    /// The languages whose fonts can paint the shop's own names.
    pub fn alphabets(&self) -> Vec<Language> {
        let teas = self.teas.iter().flatten();
        let names = self.name.iter().chain(teas.flat_map(|it| it.note.iter().chain([&it.name])));
        Language::all().filter(|it| names.clone().any(|name| it.has_alphabet_of(name))).collect()
    }

    pub fn policy(&self, device_language: Option<Language>) -> ShopPolicy {
        let usual = ShopPolicy::default();
        let tag = self.language.as_deref().unwrap_or(language::DEVICE);
        ShopPolicy {
            language: language::resolve(tag, device_language).unwrap_or(usual.language),
            teas: self.teas.as_deref().map_or(usual.teas, with_colours),
            start: Pairing {
                rules: self.rules.unwrap_or(usual.start.rules),
                opponent: self.opponent.unwrap_or(usual.start.opponent),
            },
            settings: self.settings,
            offers_settings: !self.hide.contains(&Feature::Settings),
            offers_hints: !self.hide.contains(&Feature::Hint),
            offers_tea: !self.hide.contains(&Feature::TeaTimer),
            offers_puzzles: !self.hide.contains(&Feature::DailyPuzzle),
            offers_taking: !self.hide.contains(&Feature::TakeItWithYou),
            offers_kiosk: usual.offers_kiosk,
            is_locked: self.kiosk,
            idle_timeout: self
                .idle_minutes
                .map_or(usual.idle_timeout, |it| Duration::from_mins(it.into())),
        }
    }
}

/// The shop's teas, with a colour of its own for each that was given none.
pub fn with_colours(listed: &[super::Tea]) -> Vec<Tea> {
    let mut taken: Vec<[u8; 3]> = listed.iter().filter_map(|tea| tea.colour).collect();
    let mut teas = Vec::new();
    for super::Tea { name, note, times, colour } in listed.iter().cloned() {
        let colour = colour.unwrap_or_else(|| Tea::spare_colour(&taken));
        taken.push(colour);
        teas.push(Tea { name: TeaName::Own(name), note, times, infusion: 0, colour });
    }
    teas
}
