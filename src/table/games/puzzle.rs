//! An attempt at a puzzle.

use crate::game::{
    Round,
    small::{Day, Puzzle, Refutation},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub round: Round,
    /// The day that the puzzle belongs to.
    pub day: Day,
    /// How many of that day's puzzles came before this one.
    pub extra: u32,
}

impl Attempt {
    pub fn new(day: Day, extra: u32) -> Option<Self> {
        let puzzle = Puzzle::of(day, extra)?;
        Some(Self { round: puzzle.attempt(), puzzle, day, extra })
    }

    /// Whether this is that day's own puzzle, and not one of its extras.
    pub fn is_daily_of(&self, day: Day) -> bool {
        self.day == day && self.extra == 0
    }

    /// Monday is 0, and an extra puzzle has none.
    pub fn weekday(&self) -> Option<usize> {
        if self.extra == 0 { Some(self.day.weekday()) } else { None }
    }

    pub fn is_solved(&self) -> bool {
        self.round.is_finished()
    }

    /// The attempt without a last move that spoils it, which nobody would want back.
    pub fn without_wrong_move(&self) -> Self {
        let mut attempt = self.clone();
        if self.puzzle.refutation(self.round.end()).is_some() {
            attempt.round.truncate(self.round.moves().len().saturating_sub(1));
        }
        attempt
    }

    /// Why the move on show spoils the puzzle, if it does.
    pub fn refutation(&self) -> Option<Refutation> {
        self.puzzle.refutation(self.round.position())
    }
}
