//! Gives each position a number, its key. Positions that play out alike share one.
//!
//! A key leaves out the move count, which side is X, and which way round the board lies. The last
//! makes the solver's work an eighth of what it would be.

use std::{array, sync::OnceLock};

use super::position::{Position, Side, Variant};
use crate::game::Square;

/// The ways to turn or flip a square board.
const SYMMETRIES: usize = 8;

/// A number below [`key_count`].
pub fn key(position: Position) -> usize {
    let images = images(position.variant());
    let [us, them] = position.sides().map(|side| &images[code(side, position.variant())]);
    let mut least = usize::MAX;
    for symmetry in 0..SYMMETRIES {
        least = least.min(usize::from(us[symmetry]) * images.len() + usize::from(them[symmetry]));
    }
    least
}

pub fn key_count(variant: Variant) -> usize {
    images(variant).len().pow(2)
}

/// All that matters about one side: its set of squares, or their numbers in order as digits.
fn code(side: Side, variant: Variant) -> usize {
    let digit = |square: Option<Square>| usize::from(square.map_or(0, Square::number));
    match variant {
        Variant::Classic => side.squares.into(),
        Variant::ThreeMarks => {
            side.recent.into_iter().fold(0, |code, square| code * 10 + digit(square))
        }
    }
}

/// What each side's code becomes under each symmetry.
fn images(variant: Variant) -> &'static [[u16; SYMMETRIES]] {
    static IMAGES: [OnceLock<Vec<[u16; SYMMETRIES]>>; Variant::ALL.len()] =
        [const { OnceLock::new() }; _];
    IMAGES[variant as usize].get_or_init(|| {
        let (codes, image): (u16, fn(u16, usize) -> u16) = match variant {
            Variant::Classic => (512, image_of_set),
            Variant::ThreeMarks => (1000, image_of_digits),
        };
        (0..codes).map(|code| array::from_fn(|symmetry| image(code, symmetry))).collect()
    })
}

fn image_of_set(set: u16, symmetry: usize) -> u16 {
    let squares = Square::all().filter(|square| set & square.bit() != 0);
    squares.map(|square| square.reflected(symmetry).bit()).sum()
}

fn image_of_digits(digits: u16, symmetry: usize) -> u16 {
    let image_at = |place: u16| {
        let square = Square::from_number((digits / place % 10) as u8);
        square.map_or(0, |square| place * u16::from(square.reflected(symmetry).number()))
    };
    image_at(100) + image_at(10) + image_at(1)
}
