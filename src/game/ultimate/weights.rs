//! The layout of the weights: a table of signed bytes, with a column for each filter.
//!
//! There is a row for each input, one for the biases, and one for each output. The network applies
//! every filter under all eight symmetries of the board, so the table is an eighth of its size.

use super::inputs::{INPUTS_PER_BOARD, MARK_INPUTS};
use crate::game::Square;

pub const FILTERS: usize = 48;
pub const SYMMETRIES: usize = 8;

pub const BIAS_ROW: usize = 9 * INPUTS_PER_BOARD;
const FIRST_OUTPUT_ROW: usize = BIAS_ROW + 1;
const FREE_MOVE_ROW: usize = FIRST_OUTPUT_ROW + 9;
pub const ROWS: usize = FREE_MOVE_ROW + 1;

/// The table row by row, in two's complement.
pub type Weights = [u8; ROWS * FILTERS];

/// Learnt from self-play, by `scripts/train`.
pub static TRAINED: &Weights = include_bytes!("weights.bin");

#[inline(always)]
pub fn input_row(board: Square, input: usize) -> usize {
    board.index() * INPUTS_PER_BOARD + input
}

/// Each board that the mover can be sent to has its own output, and so does a free move.
#[inline(always)]
pub fn output_row(sent_to: Option<Square>) -> usize {
    match sent_to {
        Some(board) => FIRST_OUTPUT_ROW + board.index(),
        None => FREE_MOVE_ROW,
    }
}

/// The row that means the same as `row` once the board has been turned or flipped.
pub fn reflected_row(row: usize, symmetry: usize) -> usize {
    let reflect = |index| Square::from_index(index).reflected(symmetry);
    if row < BIAS_ROW {
        let (board, input) = (reflect(row / INPUTS_PER_BOARD), row % INPUTS_PER_BOARD);
        let is_mark = input < MARK_INPUTS;
        input_row(board, if is_mark { input / 9 * 9 + reflect(input % 9).index() } else { input })
    } else if (FIRST_OUTPUT_ROW..FREE_MOVE_ROW).contains(&row) {
        output_row(Some(reflect(row - FIRST_OUTPUT_ROW)))
    } else {
        row
    }
}
