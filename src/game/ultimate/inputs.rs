//! What the network is told about a position: 25 yes-or-no inputs for each small board.

use super::{
    position::Position,
    sets::{ALL, has_line},
};
use crate::game::{Mark, Square};

pub const INPUTS_PER_BOARD: usize = 25;
/// The first inputs of a board are the viewer's nine squares, and then the other side's.
pub const MARK_INPUTS: usize = 18;

const WE_THREATEN: u32 = 1 << 18;
const THEY_THREATEN: u32 = 1 << 19;
const WE_CANNOT_WIN: u32 = 1 << 20;
const THEY_CANNOT_WIN: u32 = 1 << 21;
const WON: u32 = 1 << 22;
const LOST: u32 = 1 << 23;
const DRAWN: u32 = 1 << 24;

/// The inputs of each board, as one bit for each.
pub type Inputs = [u32; 9];

/// A position as one side sees it.
pub fn inputs(position: &Position, viewer: Mark) -> Inputs {
    std::array::from_fn(|board| board_inputs(position, Square::from_index(board), viewer))
}

/// One board as one side sees it. A move changes the inputs of its own board and no other.
#[inline(always)]
pub fn board_inputs(position: &Position, board: Square, viewer: Mark) -> u32 {
    let (us, them) = (position.side(viewer), position.side(viewer.other()));
    if us.won & board.bit() != 0 {
        return WON;
    }
    if them.won & board.bit() != 0 {
        return LOST;
    }
    if position.open_boards() & board.bit() == 0 {
        return DRAWN;
    }
    let (ours, theirs) = (us.marks_in(board), them.marks_in(board));
    ours as u32
        | (theirs as u32) << 9
        | input_if(us.threats & board.bit() != 0, WE_THREATEN)
        | input_if(them.threats & board.bit() != 0, THEY_THREATEN)
        | input_if(!has_line(ALL ^ theirs), WE_CANNOT_WIN)
        | input_if(!has_line(ALL ^ ours), THEY_CANNOT_WIN)
}

#[inline(always)]
fn input_if(condition: bool, input: u32) -> u32 {
    if condition { input } else { 0 }
}
