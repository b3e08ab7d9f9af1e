//! Whether the game can still be won, however badly either side plays.

use super::position::{Cell, Position};
use crate::game::{Line, Mark, Outcome, Square};

impl Position {
    /// False once neither side can make a row of boards.
    pub fn can_anybody_win(self) -> bool {
        let can_win = |mark| has_line_of(|board| self.can_take(board, mark));
        can_win(Mark::X) || can_win(Mark::O)
    }

    fn can_take(self, board: Square, mark: Mark) -> bool {
        match self.outcome_of(board) {
            Some(outcome) => outcome == Outcome::Win(mark),
            None => {
                has_line_of(|square| self.mark_at(Cell { board, square }) != Some(mark.other()))
            }
        }
    }
}

fn has_line_of(is_usable: impl Fn(Square) -> bool) -> bool {
    Line::ALL.into_iter().any(|line| line.squares().into_iter().all(&is_usable))
}
