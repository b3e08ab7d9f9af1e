//! The two games on one board of nine squares. They are small enough to be solved outright.

mod coach;
mod key;
mod levels;
mod position;
mod puzzle_book;
mod review;
mod solver;

pub use coach::{hint, hint_with_line, idea};
pub use levels::choose;
pub use position::{Position, Variant};
pub use puzzle_book::puzzle_prefix;
pub use review::report;
#[cfg(test)]
pub use review::review;
#[cfg(feature = "app")]
pub use solver::prepare;
pub use solver::win_length;

#[cfg(test)]
pub mod tests;
