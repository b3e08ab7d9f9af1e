//! Ultimate tic-tac-toe: its rules, and a search that plays it, hints and reviews.
//! `docs/engine.md` explains the search and its network.
//!
//! The search has no clock and no thread. Its caller steps it for as long as it likes.
//!
//! The page is built for size, and such a build inlines next to nothing. So whatever an iteration
//! runs is marked `#[inline(always)]` and uses plain loops. Vector code needs that mark too, to be
//! compiled for the instructions that its caller has chosen.

mod choice;
mod evaluator;
mod flaws;
mod greedy;
mod hint;
mod inputs;
mod levels;
mod line;
mod network;
mod position;
mod position_search;
mod puzzle;
mod reasons;
mod review;
mod search;
mod sets;
mod solver;
#[cfg(any(test, feature = "training"))]
pub mod training;
mod tree;
mod weights;

pub use levels::{Choice, choose};
pub use position::{Cell, Position};
pub use position_search::PositionSearch;
pub use puzzle::{best_in_puzzle, idea};
pub use review::Reviewer;
pub use solver::win_length;

#[cfg(test)]
mod tests;
