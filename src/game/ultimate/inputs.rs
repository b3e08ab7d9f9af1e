//! What the network is told about a position: yes-or-no inputs for each small board, and the
//! mover's options.

use super::{
    position::{Position, Side},
    sets::{ALL, Set, completing, in_lines, take_first, when},
};
use crate::game::{Mark, Square};

/// The first inputs of a board are sets of its squares: the viewer's marks, the squares where the
/// viewer would win it, and the same two for the other side.
pub const SQUARE_INPUTS: usize = 4 * 9;
/// Then come the facts about the whole board, for each side, and last whether it is drawn.
const FACTS: usize = 6;
const DRAWN: u64 = 1 << (SQUARE_INPUTS + 2 * FACTS);
pub const INPUTS_PER_BOARD: usize = SQUARE_INPUTS + 2 * FACTS + 1;

/// The inputs of each board, as one bit for each.
pub type Inputs = [u64; 9];

/// A position as one side sees it.
pub fn inputs(position: &Position, viewer: Mark) -> Inputs {
    std::array::from_fn(|board| board_inputs(position, Square::from_index(board), viewer))
}

/// One board as one side sees it. A move changes another board's inputs only if the other side can
/// then no longer win this one, or the mover has won it.
#[inline(always)]
pub fn board_inputs(position: &Position, board: Square, viewer: Mark) -> u64 {
    let (us, them) = (position.side(viewer), position.side(viewer.other()));
    if position.open_boards() & board.bit() == 0 {
        return match (us.won & board.bit() != 0, them.won & board.bit() != 0) {
            (true, _) => 1 << SQUARE_INPUTS,
            (_, true) => 1 << (SQUARE_INPUTS + FACTS),
            _ => DRAWN,
        };
    }
    let free = position.free_squares(board);
    let (our_squares, our_facts) = side_inputs(us, board, free);
    let (their_squares, their_facts) = side_inputs(them, board, free);
    our_squares | their_squares << 18 | (our_facts | their_facts << FACTS) << SQUARE_INPUTS
}

/// One side's squares and facts in an open board. The first fact is that it has won the board.
#[inline(always)]
fn side_inputs(side: &Side, board: Square, free: Set) -> (u64, u64) {
    let (marks, winning) = (side.marks_in(board), side.completing(board) & free);
    let threatens = winning != 0;
    let cannot_win = side.lost & board.bit() != 0;
    let would_win_game = completing(side.won) & board.bit() != 0;
    let has_no_use = in_lines(ALL ^ side.lost) & board.bit() == 0;
    let facts = (threatens as u64) << 1
        | (cannot_win as u64) << 2
        | (would_win_game as u64) << 3
        | ((would_win_game && threatens) as u64) << 4
        | (has_no_use as u64) << 5;
    (marks as u64 | (winning as u64) << 9, facts)
}

/// How many values [`options`] can take.
pub const OPTIONS: usize = 3 * 4 * 4;

/// What the mover can choose from, which sums of the other inputs tell poorly. A square is safe
/// if it sends the other side to an open board that it cannot win at once.
#[inline(always)]
pub fn options(position: &Position) -> usize {
    let (us, them, open) = (position.us(), position.them(), position.open_boards());
    let (mut free, mut winning, mut boards) = (0, 0, position.playable_boards());
    while boards != 0 {
        let board = take_first(&mut boards);
        free |= position.free_squares(board);
        winning |= position.free_squares(board) & us.completing(board);
    }
    let safe = open & !them.threats;
    let fatal = them.deciding_boards() | when(them.deciding_boards() != 0, ALL ^ open);
    let wins_board = (winning != 0) as usize + (winning & safe != 0) as usize;
    (wins_board * 4 + count_to_three(free & safe)) * 4 + count_to_three(free & !fatal)
}

#[inline(always)]
fn count_to_three(set: Set) -> usize {
    let count = set.count_ones() as usize;
    if count < 3 { count } else { 3 }
}
