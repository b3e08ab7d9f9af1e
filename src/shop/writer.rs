//! A shop as a tidy document, with only the keys that are set.

use std::time::Duration;

use serde::Serialize;

use super::{Feature, Shop, Tea, time};
use crate::{
    game::{Opponent, Rules},
    table::Choices,
};

/// Strict JSON, which reads back as the same shop.
#[cfg(any(target_arch = "wasm32", test))]
pub fn write(shop: &Shop) -> String {
    // Only a map whose keys are not text could fail to be JSON.
    serde_json::to_string_pretty(&Document::of(shop)).unwrap_or_default() + "\n"
}

#[derive(Serialize)]
pub struct Document<'a> {
    #[serde(skip_serializing_if = "is_unset")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "is_unset")]
    colour: Option<String>,
    #[serde(skip_serializing_if = "is_unset")]
    language: Option<&'a str>,
    #[serde(skip_serializing_if = "is_unset")]
    teas: Vec<TeaDocument<'a>>,
    #[serde(skip_serializing_if = "is_unset")]
    start: Start,
    #[serde(skip_serializing_if = "is_unset")]
    settings: Choices,
    #[serde(skip_serializing_if = "is_unset")]
    hide: Vec<Feature>,
    #[serde(skip_serializing_if = "is_unset")]
    kiosk: bool,
    #[serde(skip_serializing_if = "is_unset")]
    idle_minutes: Option<u8>,
    #[serde(skip_serializing_if = "is_unset")]
    address: Option<&'a str>,
}

impl<'a> Document<'a> {
    pub fn of(shop: &'a Shop) -> Self {
        Self {
            name: shop.name.as_deref(),
            colour: shop.colour.map(hex),
            language: shop.language.as_deref(),
            teas: shop.teas.iter().flatten().map(TeaDocument::of).collect(),
            start: Start { rules: shop.rules, opponent: shop.opponent },
            settings: shop.settings,
            hide: shop.hide.clone(),
            kiosk: shop.kiosk,
            idle_minutes: shop.idle_minutes,
            address: shop.address.as_deref(),
        }
    }
}

#[derive(Default, PartialEq, Serialize)]
struct Start {
    #[serde(skip_serializing_if = "is_unset")]
    rules: Option<Rules>,
    #[serde(skip_serializing_if = "is_unset")]
    opponent: Option<Opponent>,
}

#[derive(PartialEq, Serialize)]
struct TeaDocument<'a> {
    name: &'a str,
    time: String,
    #[serde(skip_serializing_if = "is_unset")]
    note: Option<&'a str>,
    #[serde(skip_serializing_if = "is_unset")]
    colour: Option<String>,
}

impl<'a> TeaDocument<'a> {
    fn of(tea: &'a Tea) -> Self {
        let (time, note) = (times(&tea.times), tea.note.as_deref());
        Self { name: &tea.name, time, note, colour: tea.colour.map(hex) }
    }
}

pub fn times(times: &[Duration]) -> String {
    Vec::from_iter(times.iter().copied().map(time::write)).join(", ")
}

fn is_unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
