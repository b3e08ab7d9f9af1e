//! The two games on one board of nine squares. They are small enough to be solved outright.

mod coach;
mod key;
mod levels;
mod position;
mod puzzle;
mod puzzle_book;
mod review;
mod solver;

pub use coach::hint_with_line;
pub use levels::choose;
pub use position::{Position, Variant};
pub use puzzle::{Idea, Puzzle, Refutation};
pub use puzzle_book::Day;
pub use review::turning_points;
pub use solver::prepare;
#[cfg(test)]
pub use {coach::hint, review::review};

#[cfg(test)]
pub mod tests;
