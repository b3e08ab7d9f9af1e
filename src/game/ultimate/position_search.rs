//! A search for the best move in one position, which knows when to stop.

use super::{
    choice::{best_move, is_settled},
    hint::hint,
    network::Network,
    position::{Cell, Position},
    search::Search,
};
use crate::game::advice::{Hint, WithLine};

/// A count and not a time, so that a position always gets the same hint.
pub const HINT_ITERATIONS: u32 = 40_000;
/// Whether to stop is asked at fixed counts, so that the size of the steps changes nothing.
const ITERATIONS_BETWEEN_CHECKS: u32 = 64;

#[derive(Debug)]
pub struct PositionSearch {
    search: Search<'static>,
    limit: u32,
    is_for_advice: bool,
}

impl PositionSearch {
    pub(super) fn for_move(search: Search<'static>, limit: u32) -> Self {
        Self { search, limit, is_for_advice: false }
    }

    pub(super) fn for_advice(search: Search<'static>, limit: u32) -> Self {
        Self { search, limit, is_for_advice: true }
    }

    /// `None` if the game is over.
    pub fn for_hint(position: Position) -> Option<Self> {
        let search =
            || Self::for_advice(Search::new(Network::trained(), position), HINT_ITERATIONS);
        position.outcome().is_none().then(search)
    }

    pub fn set_limit(&mut self, iterations: u32) {
        self.limit = iterations;
    }

    /// Runs at most so many iterations. Returns whether there is more to do.
    pub fn step(&mut self, iterations: u32) -> bool {
        let end = self.limit.min(self.iterations().saturating_add(iterations));
        while !self.is_finished() {
            let done = self.iterations();
            if done == end {
                return true;
            }
            let until_check = ITERATIONS_BETWEEN_CHECKS - done % ITERATIONS_BETWEEN_CHECKS;
            self.search.run(until_check.min(end - done));
        }
        false
    }

    fn is_finished(&self) -> bool {
        let done = self.iterations();
        if self.search.is_solved() || done >= self.limit {
            return true;
        }
        if !done.is_multiple_of(ITERATIONS_BETWEEN_CHECKS) {
            false
        } else if self.is_for_advice {
            // A settled move may yet get a better reason. Pruning would lose the line behind it.
            self.search.may_fill_tree(ITERATIONS_BETWEEN_CHECKS)
        } else {
            is_settled(&self.search, self.limit - done)
        }
    }

    pub(super) fn search(&self) -> &Search<'static> {
        &self.search
    }

    pub(super) fn into_search(self) -> Search<'static> {
        self.search
    }

    pub fn best_move(&self) -> Cell {
        best_move(&self.search).cell
    }

    /// The best move so far, and why.
    pub fn hint(&self) -> WithLine<Hint> {
        hint(&self.search)
    }

    pub fn iterations(&self) -> u32 {
        self.search.iterations()
    }

    pub fn evaluations(&self) -> u64 {
        self.search.evaluations()
    }
}
