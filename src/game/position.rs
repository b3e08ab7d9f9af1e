//! A position in any of the games. Each question is passed to the game that it belongs to.

use std::fmt;

use super::{
    board::{Line, Mark, Square},
    moves::Move,
    rules::{IllegalMove, Outcome, Rules},
    small::{self, Variant},
    ultimate::{self, Cell},
};

/// The board at one moment of a game, and whose turn it is.
///
/// ```
/// use tic_tac_toe::game::{IllegalMove, Position, Rules, Square};
///
/// // X takes a top right square, which sends O to the top right board.
/// let position = Position::start(Rules::Ultimate).play("53".parse()?)?;
/// assert_eq!(position.forced_board(), Some(Square::TOP_RIGHT));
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

    /// Every mark on the board and where it is, from the lowest number.
    pub fn marks(self) -> impl Iterator<Item = (Mark, Move)> {
        (1..=99).filter_map(Move::from_number).filter_map(move |at| Some((self.mark_at(at)?, at)))
    }

    /// The line that won the game, which in Ultimate is one of boards. A move may make two at once.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        Line::ALL.into_iter().filter(move |line| match self.0 {
            Board::Small(position) => position.winning_lines().any(|it| it == *line),
            Board::Ultimate(position) => position.winning_lines().any(|it| it == *line),
        })
    }

    /// The small board that the mover must play in. `None` if they may choose any open board, if
    /// the game is over, and in any game but Ultimate.
    pub fn forced_board(self) -> Option<Square> {
        self.ultimate()?.forced_board()
    }

    /// How one of Ultimate's small boards ended. `None` while it is open, and in the other games.
    pub fn outcome_of(self, board: Square) -> Option<Outcome> {
        self.ultimate()?.outcome_of(board)
    }

    /// The square whose mark the next move removes. `None` while the mover has fewer than three
    /// marks, if the game is over, and in any game but Three marks.
    pub fn vanishing_square(self) -> Option<Square> {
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
        if let Board::Small(position) = self.0 { Some(position) } else { None }
    }

    pub(super) fn ultimate(self) -> Option<ultimate::Position> {
        if let Board::Ultimate(position) = self.0 { Some(position) } else { None }
    }
}

/// A diagram for people to read, with a last line that says how the game stands. The mark that is
/// about to vanish is in lower case. For text that can be read back, print a [`Round`](super::Round).
///
/// ```
/// use tic_tac_toe::game::Round;
///
/// let round: Round = "three_marks friend 1 2 3 5 8 7".parse()?;
/// assert_eq!(round.position().to_string(), "x O X\n. O .\nO X .\nX to move");
/// # Ok::<(), tic_tac_toe::game::ParseRoundError>(())
/// ```
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let letter = |at: Move| match self.mark_at(at) {
            Some(mark) if self.vanishing_square() == Some(at.square()) => {
                mark.to_string().to_ascii_lowercase()
            }
            mark => mark.map_or(".".into(), |mark| mark.to_string()),
        };
        let rows = [Line::TopRow, Line::MiddleRow, Line::BottomRow].map(Line::squares);
        let lines = |boards: [Square; 3]| {
            let row = |board, squares: [Square; 3]| {
                squares.map(|square| letter(Move::in_board(board, square))).join(" ")
            };
            rows.map(|squares| boards.map(|board| row(board, squares)).join(" | ")).join("\n")
        };
        let diagram = match self.0 {
            Board::Small(_) => rows.map(|row| row.map(|it| letter(it.into())).join(" ")).join("\n"),
            Board::Ultimate(_) => rows.map(lines).join("\n------+-------+------\n"),
        };
        writeln!(formatter, "{diagram}")?;
        match (self.outcome(), self.forced_board()) {
            (Some(Outcome::Win(winner)), _) => write!(formatter, "{winner} has won"),
            (Some(Outcome::Draw), _) => write!(formatter, "Drawn"),
            (_, None) => write!(formatter, "{} to move", self.turn()),
            (_, Some(it)) => write!(formatter, "{} to move in board {}", self.turn(), it.number()),
        }
    }
}
