//! The game on the board, the earlier ones, and what they have scored.

pub mod board;
pub mod earlier;
pub mod game;
pub mod ledger;
pub mod puzzle;
pub mod sitting;
pub mod solves;
pub mod streak;
