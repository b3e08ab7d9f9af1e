//! The rules of Classic, Three marks and Ultimate, and a computer that plays and coaches them. This
//! module needs no egui: turn the crate's default features off to have it alone.
//!
//! - A [`Position`] has all that it takes to draw a board, and plays a [`Move`].
//! - A [`Round`] is a game with its history, which prints and parses as one line.
//! - [`Position::computer_move`], [`Position::hint`] and [`Round::review`] ask the computer. A
//!   [`Search`] does the same a step at a time.
//! - A [`Puzzle`] is the one that the table shows on a [`Day`].
//!
//! ```
//! use tic_tac_toe::game::{Mark, Outcome, Position, Rules};
//!
//! let mut position = Position::start(Rules::Classic);
//! for text in ["1", "4", "2", "5", "3"] {
//!     position = position.play(text.parse()?)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing in here reads a clock or a source of randomness, so a seed always gives the same game.

pub(crate) mod advice;
pub(crate) mod analysis;
mod board;
mod day;
mod moves;
mod opponent;
mod position;
pub(crate) mod puzzle;
pub(crate) mod review;
mod round;
mod round_text;
mod rules;
mod search;
mod setup;
pub(crate) mod small;
mod turning_points;
pub(crate) mod ultimate;

// The trainer's program needs it, and it is no part of the interface.
#[cfg(feature = "training")]
#[doc(hidden)]
pub use self::ultimate::training;
pub use self::{
    advice::{Hint, Reason},
    board::{Line, Mark, Square},
    day::Day,
    moves::{Move, ParseMoveError},
    opponent::{Level, Opponent},
    position::Position,
    puzzle::{Idea, Puzzle, Refutation},
    review::{Chances, Cost, Mistake, Report},
    round::Round,
    round_text::ParseRoundError,
    rules::{IllegalMove, Outcome, Rules},
    search::Search,
};
#[cfg(feature = "app")]
pub(crate) use self::{
    position::Board,
    setup::{Seat, Setup},
};
