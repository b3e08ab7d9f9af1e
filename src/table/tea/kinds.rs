//! A tea: its name, how long it steeps, and its colour.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// As many as a shop may list teas, and each unlike its neighbours.
const SPARE_COLOURS: [[u8; 3]; 12] = [
    [0xC9, 0x8A, 0x2E],
    [0x7D, 0x9B, 0x4E],
    [0xC2, 0x50, 0x6A],
    [0x5A, 0x2E, 0x1A],
    [0x4E, 0x7F, 0xC0],
    [0xEB, 0xD3, 0x4F],
    [0x8A, 0x55, 0xA8],
    [0xD9, 0x5A, 0x22],
    [0x2F, 0x7A, 0x62],
    [0xF0, 0xA9, 0xB8],
    [0x7A, 0x1F, 0x3A],
    [0x8F, 0xD0, 0xC8],
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tea {
    pub name: TeaName,
    pub time: Duration,
    pub colour: [u8; 3],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TeaName {
    Standard(StandardTea),
    /// As the shop spells it.
    Own(String),
}

/// The teas of a shop that lists none of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum StandardTea {
    Green,
    Oolong,
    Black,
    Herbal,
}

impl StandardTea {
    pub const ALL: &[Self] = Self::VARIANTS;
}

impl Tea {
    /// A colour for a shop's tea that is given none: the first that no other tea has.
    pub fn spare_colour(taken: &[[u8; 3]]) -> [u8; 3] {
        SPARE_COLOURS.into_iter().find(|it| !taken.contains(it)).unwrap_or(SPARE_COLOURS[0])
    }
}

impl From<StandardTea> for Tea {
    fn from(kind: StandardTea) -> Self {
        let (minutes, colour) = match kind {
            StandardTea::Green => (2, [0x7D, 0x9B, 0x4E]),
            StandardTea::Oolong => (3, [0xC9, 0x8A, 0x2E]),
            StandardTea::Black => (4, [0x8A, 0x45, 0x22]),
            StandardTea::Herbal => (5, [0xC2, 0x50, 0x6A]),
        };
        Self { name: TeaName::Standard(kind), time: Duration::from_mins(minutes), colour }
    }
}
