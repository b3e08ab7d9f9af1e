//! All that the parts of the screen are made from.

use super::{motion::Motion, paint::Palette, platform_info::PlatformInfo};
use crate::{
    language::Language, save::SaveWarning, shop::Problem, table::Table, text::Catalogue,
    ui::Typesetter,
};

/// A message that stays until a guest has answered it.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Alert {
    Save(SaveWarning),
    Shop(Problem),
}

impl Alert {
    pub(super) fn words(&self, catalogue: &Catalogue) -> String {
        match self {
            Self::Save(save_warning) => catalogue.save_warning(*save_warning),
            Self::Shop(problem) => catalogue.shop_problem(problem),
        }
    }
}

/// A table, and all else that it takes to show it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub table: &'a Table,
    pub title: &'a str,
    pub alert: Option<&'a Alert>,
    /// A language that a guest has just chosen, and whose files have not arrived.
    pub missing_language: Option<Language>,
    pub platform_info: PlatformInfo,
    pub words: &'a Catalogue,
    pub typesetter: &'a Typesetter,
    pub palette: Palette,
    pub motion: Motion,
    pub spacing: Spacing,
    pub density: Density,
}

impl Scene<'_> {
    pub fn is_face_to_face(&self) -> bool {
        self.table.settings().face_to_face
    }
}

/// The form of the card, a notice and the teas. The view takes the first in which they all fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Density {
    Full,
    /// No pictures, and the teas' buttons have words only where that costs no height.
    Compact,
    /// The card's buttons have no words either.
    Smallest,
}

/// How generous the parts are with room. The plan for the window decides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spacing {
    pub margin: f32,
    pub gap: f32,
    /// The least height of a button, and of a card that is meant to catch the eye.
    pub button: f32,
    pub card: f32,
    /// The least height that portrait keeps for the card.
    pub card_room: f32,
    /// Sizes of type.
    pub status: f32,
    pub note: f32,
}

impl Spacing {
    pub const ROOMY: Self = Self {
        margin: 16.0,
        gap: 8.0,
        button: 50.0,
        card: 66.0,
        card_room: 96.0,
        status: 38.0,
        note: 18.0,
    };
    pub const SNUG: Self = Self {
        margin: 12.0,
        gap: 6.0,
        button: 46.0,
        card: 54.0,
        card_room: 96.0,
        status: 30.0,
        note: 16.0,
    };
    /// For a small phone or the smallest tablet, where every line of height comes off the board.
    pub const TIGHT: Self =
        Self { gap: 4.0, button: TOUCH, card_room: 64.0, status: 24.0, ..Self::SNUG };
}

/// How far Ultimate's rim lies outside its squares, which need every point.
pub const RIM_OVERHANG: f32 = 3.0;
/// The room kept empty around the board's squares.
pub const CLEARANCE: f32 = RIM_OVERHANG + 12.0;
/// The side of the smallest control.
pub const TOUCH: f32 = 44.0;
