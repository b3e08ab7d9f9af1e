//! An attempt at a puzzle.

use crate::game::{
    Day, Mark, Outcome, Round, Rules,
    puzzle::{Puzzle, Refutation},
};

/// Which puzzle is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub day: Day,
    /// Three marks or Ultimate.
    pub rules: Rules,
    /// How many of that day's puzzles in those rules came before this one.
    pub extra: u32,
}

impl PuzzleId {
    pub fn daily(day: Day, rules: Rules) -> Self {
        Self { day, rules, extra: 0 }
    }

    /// Whether this is that day's own puzzle, and not one of its extras.
    pub fn is_daily_of(self, day: Day) -> bool {
        self.day == day && self.extra == 0
    }

    /// Monday is 0, and an extra puzzle has none.
    pub fn weekday(self) -> Option<usize> {
        if self.extra == 0 { Some(self.day.weekday()) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: PuzzleId,
    pub puzzle: Puzzle,
    round: Round,
    /// Of the last move. In Ultimate it takes a search, so it is found only when the moves change.
    refutation: Option<Refutation>,
}

impl Attempt {
    pub fn new(id: PuzzleId, puzzle: Puzzle) -> Self {
        Self { id, round: puzzle.attempt(), puzzle, refutation: None }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Round) -> T) -> T {
        let before = self.round.end();
        let result = change(&mut self.round);
        if self.round.end() != before {
            self.refutation = self.puzzle.refutation(self.round.end());
        }
        result
    }

    pub fn is_solved(&self) -> bool {
        self.round.outcome() == Some(Outcome::Win(Mark::X))
    }

    /// The attempt without a last move that spoils it, which nobody would want back.
    pub fn without_wrong_move(&self) -> Self {
        let mut attempt = self.clone();
        if self.refutation.is_some() {
            attempt.change(|round| round.truncate(round.moves().len() - 1));
        }
        attempt
    }

    /// Why the move on show spoils the puzzle, if it does.
    pub fn refutation(&self) -> Option<Refutation> {
        self.refutation.filter(|_| self.round.is_at_end())
    }
}
