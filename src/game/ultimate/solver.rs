//! Whether a side can force a win within a few moves, by trying every move that could matter.

use super::{
    position::{Cell, Position},
    sets::{ALL, has_line, take_first},
};
use crate::game::{Line, Mark};

/// The most positions that one question may visit, so that it never holds up a tap. After that the
/// answer is "no". The puzzles are chosen so that this changes no answer about them.
const MOST_POSITIONS: u32 = 40_000;

/// In how many moves of its own the side to move wins, if that is no more than `limit`.
pub fn win_length(position: Position, limit: u8) -> Option<u8> {
    Solver::default().win_length(&position, limit)
}

#[derive(Default)]
pub struct Solver {
    visited: u32,
}

impl Solver {
    pub fn win_length(&mut self, position: &Position, limit: u8) -> Option<u8> {
        (1..=limit).find(|&moves| !position.is_won() && self.wins(position, moves))
    }

    /// Whether the side that has just moved has won, or will with so many more moves.
    pub fn has_won(&mut self, position: &Position, moves: u8) -> bool {
        self.visited += 1;
        position.is_won()
            || self.visited < MOST_POSITIONS
                && !position.has_win_in_one()
                && may_win(position, position.turn().other(), moves)
                && !any_move(position, |next| !self.wins(next, moves))
    }

    fn wins(&mut self, position: &Position, moves: u8) -> bool {
        self.visited += 1;
        position.has_win_in_one()
            || moves > 1
                && may_win(position, position.turn(), moves)
                && any_move(position, |next| self.has_won(next, moves - 1))
    }
}

#[inline(always)]
fn any_move(position: &Position, mut holds: impl FnMut(&Position) -> bool) -> bool {
    let mut boards = position.playable_boards();
    while boards != 0 {
        let board = take_first(&mut boards);
        let mut squares = position.free_squares(board);
        while squares != 0 {
            if holds(&position.after(Cell { board, square: take_first(&mut squares) })) {
                return true;
            }
        }
    }
    false
}

/// False if so many marks are too few for any row of boards, even with nobody in the way.
fn may_win(position: &Position, side: Mark, marks: u8) -> bool {
    const OUT_OF_REACH: u8 = 50;
    let (us, them) = (position.side(side), position.side(side.other()));
    let mut needed = [OUT_OF_REACH; 9];
    let mut boards = position.open_boards() | us.won;
    while boards != 0 {
        let board = take_first(&mut boards);
        needed[board.index()] = if us.won & board.bit() != 0 {
            0
        } else if us.threats & board.bit() != 0 {
            1
        } else if has_line(ALL ^ them.marks_in(board)) {
            2 + u8::from(us.marks_in(board) == 0)
        } else {
            OUT_OF_REACH
        };
    }
    Line::ALL.iter().any(|line| {
        let [first, middle, last] = line.squares();
        needed[first.index()] + needed[middle.index()] + needed[last.index()] <= marks
    })
}
