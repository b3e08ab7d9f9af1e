//! The layout of the weights: a table of signed bytes, with a column for each filter.
//!
//! There is a row for each input and for each output. The network applies every filter under all
//! eight symmetries of the board, so the table is an eighth of its size.

use super::inputs::{INPUTS_PER_BOARD, OPTIONS, SQUARE_INPUTS};
use crate::game::Square;

pub const FILTERS: usize = 56;
pub const SYMMETRIES: usize = 8;

/// The mover is sent to one of nine boards, or has a free move.
const PLACES: usize = 10;
/// One of these rows is always on, so they serve as the biases too.
pub const FIRST_OPTIONS_ROW: usize = 9 * INPUTS_PER_BOARD;
/// From here on the rows come in groups, with one for each place.
const FIRST_PLACE_ROW: usize = FIRST_OPTIONS_ROW + OPTIONS;
pub const ROWS: usize = FIRST_PLACE_ROW + 3 * PLACES;

/// The table row by row, in two's complement.
pub type Weights = [u8; ROWS * FILTERS];

/// Learnt from self-play, by `scripts/train`.
pub static TRAINED: &Weights = include_bytes!("weights.bin");

/// The rows that depend on where the mover is sent: an input, and the two outputs.
#[derive(Clone, Copy)]
pub enum ByPlace {
    Input,
    Value,
    Doubt,
}

#[inline(always)]
pub fn input_row(board: Square, input: usize) -> usize {
    board.index() * INPUTS_PER_BOARD + input
}

#[inline(always)]
pub fn place_row(group: ByPlace, sent_to: Option<Square>) -> usize {
    let place = if let Some(board) = sent_to { board.index() } else { 9 };
    FIRST_PLACE_ROW + group as usize * PLACES + place
}

/// The row that means the same as `row` once the board has been turned or flipped.
pub fn reflected_row(row: usize, symmetry: usize) -> usize {
    let reflect = |index| Square::from_index(index).reflected(symmetry);
    if row < FIRST_OPTIONS_ROW {
        let (board, input) = (reflect(row / INPUTS_PER_BOARD), row % INPUTS_PER_BOARD);
        let is_square = input < SQUARE_INPUTS;
        input_row(board, if is_square { input / 9 * 9 + reflect(input % 9).index() } else { input })
    } else if let Some(place @ 0..9) = row.checked_sub(FIRST_PLACE_ROW).map(|it| it % PLACES) {
        row - place + reflect(place).index()
    } else {
        row
    }
}
