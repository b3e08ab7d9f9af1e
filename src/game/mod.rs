//! The rules of Classic, Three marks and Ultimate, a round with its history, and the computer's
//! moves. This module needs no egui: turn the crate's default features off to have it alone.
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

// Hints, reviews and puzzles have only the app to call them.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub(crate) mod advice;
// Hidden, because the benchmarks reach it through `internals`.
#[doc(hidden)]
pub(crate) mod analysis;
mod board;
pub(crate) mod day;
mod moves;
mod opponent;
mod position;
pub(crate) mod puzzle;
pub(crate) mod review;
mod round;
mod round_text;
mod rules;
mod setup;
pub(crate) mod small;
mod turning_points;
pub(crate) mod ultimate;

// The trainer's program needs it, and it is no part of the interface.
#[cfg(feature = "training")]
#[doc(hidden)]
pub use self::ultimate::training;
pub(crate) use self::{
    board::Line,
    day::Day,
    position::Board,
    setup::{Seat, Setup},
};
pub use self::{
    board::{Mark, Square},
    moves::{Move, ParseMoveError},
    opponent::{Level, Opponent},
    position::Position,
    round::Round,
    round_text::ParseRoundError,
    rules::{IllegalMove, Outcome, Rules},
};
