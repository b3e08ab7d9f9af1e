//! A position in any of the games. Each question is passed to the game that it belongs to.

use super::{
    board::{Mark, Square},
    moves::Move,
    rules::{IllegalMove, Outcome, Rules},
    small::{self, Variant},
    ultimate::{self, Cell},
};

/// The board at one moment of a game, and whose turn it is.
///
/// ```
/// use tic_tac_toe::game::{IllegalMove, Position, Rules};
///
/// // X takes a top right square, which sends O to the top right board.
/// let position = Position::start(Rules::Ultimate).play("53".parse()?)?;
/// assert_eq!(position.legal_moves().count(), 9);
/// assert_eq!(position.play("11".parse()?), Err(IllegalMove::WrongBoard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) Board);

/// A position as its own game holds it, for what only that game can do or show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Board {
    Small(small::Position),
    Ultimate(ultimate::Position),
}

impl Position {
    /// The empty board, with X to move.
    pub fn start(rules: Rules) -> Self {
        Self(match rules {
            Rules::Classic => Board::Small(small::Position::start(Variant::Classic)),
            Rules::ThreeMarks => Board::Small(small::Position::start(Variant::ThreeMarks)),
            Rules::Ultimate => Board::Ultimate(ultimate::Position::start()),
        })
    }

    /// The game that this is a position of.
    pub fn rules(self) -> Rules {
        match self.0 {
            Board::Small(position) => match position.variant() {
                Variant::Classic => Rules::Classic,
                Variant::ThreeMarks => Rules::ThreeMarks,
            },
            Board::Ultimate(_) => Rules::Ultimate,
        }
    }

    /// The side to move, or that would have been if the game had not ended.
    pub fn turn(self) -> Mark {
        match self.0 {
            Board::Small(position) => position.turn(),
            Board::Ultimate(position) => position.turn(),
        }
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(self) -> Option<Outcome> {
        match self.0 {
            Board::Small(position) => position.outcome(),
            Board::Ultimate(position) => position.outcome(),
        }
    }

    /// Every move that can be played, from the lowest number. A finished game has none.
    pub fn legal_moves(self) -> impl ExactSizeIterator<Item = Move> {
        let moves: Vec<Move> = match self.0 {
            Board::Small(position) => position.moves().map(|(square, _)| square.into()).collect(),
            Board::Ultimate(position) => position.moves().map(Move::from).collect(),
        };
        moves.into_iter()
    }

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// If the move is not one of the [`legal_moves`](Self::legal_moves).
    pub fn play(self, at: Move) -> Result<Self, IllegalMove> {
        match (self.0, Cell::of(at)) {
            (Board::Small(position), None) => Ok(Self(Board::Small(position.play(at.square())?))),
            (Board::Ultimate(position), Some(cell)) => {
                Ok(Self(Board::Ultimate(position.play(cell)?)))
            }
            _ => Err(IllegalMove::WrongBoard),
        }
    }

    /// The mark in a square. `None` if the square is empty, or belongs to another game.
    pub fn mark_at(self, at: Move) -> Option<Mark> {
        match (self.0, Cell::of(at)) {
            (Board::Small(position), None) => position.mark_at(at.square()),
            (Board::Ultimate(position), Some(cell)) => position.mark_at(cell),
            _ => None,
        }
    }

    /// Every mark on the board, and where it is.
    pub(crate) fn marks(self) -> Vec<(Mark, Move)> {
        let squares = (1..=99).filter_map(Move::from_number);
        squares.filter_map(|at| Some((self.mark_at(at)?, at))).collect()
    }

    /// The small board that the mover must play in, in a game that has them.
    pub(crate) fn forced_board(self) -> Option<Square> {
        match self.0 {
            Board::Small(_) => None,
            Board::Ultimate(position) => position.forced_board(),
        }
    }

    /// How a small board ended, in a game that has them.
    pub(crate) fn outcome_of(self, board: Square) -> Option<Outcome> {
        match self.0 {
            Board::Small(_) => None,
            Board::Ultimate(position) => position.outcome_of(board),
        }
    }

    /// The square whose mark the next move removes, in a game where marks vanish.
    pub(crate) fn vanishing_square(self) -> Option<Square> {
        self.small()?.vanishing_square()
    }

    pub(super) fn moves_made(self) -> usize {
        match self.0 {
            Board::Small(position) => position.moves_made(),
            Board::Ultimate(position) => position.moves_made(),
        }
    }

    pub(crate) fn board(self) -> Board {
        self.0
    }

    pub(super) fn small(self) -> Option<small::Position> {
        match self.0 {
            Board::Small(position) => Some(position),
            Board::Ultimate(_) => None,
        }
    }
}
