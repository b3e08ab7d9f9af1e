//! A tea: its name, how long it steeps, and its colour.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Each is unlike its neighbours.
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
    pub note: Option<String>,
    /// The time of each infusion. After the last, that one repeats.
    pub times: Vec<Duration>,
    /// How many times these leaves have steeped before.
    pub infusion: u8,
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
    pub fn time(&self) -> Duration {
        self.time_of(self.infusion)
    }

    pub fn time_of(&self, infusion: u8) -> Duration {
        self.times.get(usize::from(infusion)).or(self.times.last()).copied().unwrap_or_default()
    }

    pub fn has_infusions(&self) -> bool {
        self.times.len() > 1
    }

    /// A colour for a shop's tea that is given none: the first that the fewest other teas have.
    pub fn spare_colour(taken: &[[u8; 3]]) -> [u8; 3] {
        let uses = |colour: &[u8; 3]| taken.iter().filter(|&it| it == colour).count();
        SPARE_COLOURS.into_iter().min_by_key(uses).unwrap_or_default()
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
        let times = vec![Duration::from_mins(minutes)];
        Self { name: TeaName::Standard(kind), note: None, times, infusion: 0, colour }
    }
}
