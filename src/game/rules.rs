//! Which game is played, how one ends, and why a move is refused.

use std::{error::Error, fmt};

use strum::VariantArray;

use super::board::Mark;

/// One of the games. X moves first in all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Rules {
    /// Three in a row wins, and a full board is a draw.
    #[default]
    Classic,
    /// A side's fourth mark removes its oldest. Move 60 without a win is a draw.
    ThreeMarks,
    /// Nine small boards form a large one, and the square taken picks the opponent's board.
    Ultimate,
}

impl Rules {
    /// Every game, from the simplest.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether best play is known for every position, so that advice needs no search.
    #[cfg(feature = "app")]
    pub(crate) fn is_solved(self) -> bool {
        match self {
            Self::Classic | Self::ThreeMarks => true,
            Self::Ultimate => false,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side made three in a row.
    Win(Mark),
    /// No move is left, and nobody has won.
    Draw,
}

impl Outcome {
    /// The side that won, or `None` for a draw.
    pub fn winner(self) -> Option<Mark> {
        if let Self::Win(winner) = self { Some(winner) } else { None }
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square holds a mark.
    SquareTaken,
    /// The game has ended.
    GameOver,
    /// The move names a board that is closed, or is not the one that the mover was sent to. A move
    /// with no board in Ultimate, or with one in another game, is refused in the same way.
    WrongBoard,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::SquareTaken => "that square is taken",
            Self::GameOver => "the game is over",
            Self::WrongBoard => "that square is not on a board that can be played in",
        })
    }
}

impl Error for IllegalMove {}
