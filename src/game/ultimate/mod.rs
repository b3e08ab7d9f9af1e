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
mod greedy;
mod hint;
mod inputs;
mod levels;
mod network;
mod position;
mod position_search;
mod prospects;
mod proved_line;
mod reasons;
mod review;
mod search;
mod sets;
#[cfg(any(test, feature = "training"))]
pub mod training;
mod tree;
mod weights;

pub use levels::{Choice, choose};
pub use position::{Cell, Position};
pub use position_search::PositionSearch;
pub use review::Reviewer;

#[cfg(test)]
mod tests;
