//! A move in any of the games, and its number.

use std::{error::Error, fmt, str::FromStr};

use super::board::Square;

/// Where a mark goes.
///
/// It prints and parses as its square's number, 1 to 9 in reading order. In Ultimate the number of
/// its board comes first.
///
/// ```
/// use tic_tac_toe::game::{Move, Square};
///
/// let at: Move = "53".parse()?;
/// assert_eq!(at.board(), Square::from_number(5));
/// assert_eq!(at.square().number(), 3);
/// assert_eq!(at.to_string(), "53");
/// # Ok::<(), tic_tac_toe::game::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    board: Option<Square>,
    square: Square,
}

impl Move {
    /// A move in Ultimate. In the other games, convert a [`Square`].
    pub fn in_board(board: Square, square: Square) -> Self {
        Self { board: Some(board), square }
    }

    /// The small board in Ultimate, and `None` in the other games.
    pub fn board(self) -> Option<Square> {
        self.board
    }

    /// The square, within its board.
    pub fn square(self) -> Square {
        self.square
    }

    pub(crate) fn from_number(number: u8) -> Option<Self> {
        let square = Square::from_number(number % 10)?;
        match number / 10 {
            0 => Some(square.into()),
            tens => Some(Self::in_board(Square::from_number(tens)?, square)),
        }
    }

    pub(crate) fn number(self) -> u8 {
        10 * self.board.map_or(0, Square::number) + self.square.number()
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Self {
        Self { board: None, square }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let digit = |byte: u8| Square::from_number(byte.wrapping_sub(b'0')).ok_or(ParseMoveError);
        match *text.as_bytes() {
            [square] => Ok(digit(square)?.into()),
            [board, square] => Ok(Self::in_board(digit(board)?, digit(square)?)),
            _ => Err(ParseMoveError),
        }
    }
}

/// A text is not a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseMoveError;

impl fmt::Display for ParseMoveError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a move is a digit from 1 to 9, or in Ultimate two of them, such as 53")
    }
}

impl Error for ParseMoveError {}
