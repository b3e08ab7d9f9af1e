//! Puts puzzles on the board. On the page, Ultimate's list may be yet to arrive.

use std::borrow::Cow;

use super::{
    Table,
    coach::answer::Coach,
    event::Event,
    games::puzzle::{Attempt, PuzzleId},
};
use crate::game::{Day, Rules, puzzle::Puzzle};

impl Table {
    /// Whether a guest is waiting for Ultimate's list, or is one tap from that.
    pub fn wants_ultimate_puzzles(&self) -> bool {
        let is_near = self.games().puzzle().is_some() || matches!(self.coach, Coach::Awaiting(_));
        is_near && self.ultimate_puzzles.is_none()
    }

    pub fn set_ultimate_puzzles(&mut self, list: Cow<'static, str>) {
        self.ultimate_puzzles = Some(list);
        if let Coach::Awaiting(id) = self.coach {
            self.start_puzzle(id);
        }
    }

    /// Choosing the puzzle that is on the board leaves it as it is.
    pub(super) fn start_puzzle(&mut self, id: PuzzleId) {
        if self.games().puzzle().is_some_and(|attempt| attempt.id == id) {
            return;
        }
        let puzzle = match (id.rules, &self.ultimate_puzzles) {
            (Rules::Ultimate, Some(list)) => Puzzle::of_ultimate(id.day, id.extra, list),
            (Rules::Ultimate, None) => {
                self.coach = Coach::Awaiting(id);
                return self.emit(Event::Answered);
            }
            _ => Puzzle::of_three_marks(id.day, id.extra),
        };
        if let Some(puzzle) = puzzle {
            self.sitting.games.start_puzzle(Attempt::new(id, puzzle));
            self.emit(Event::PuzzleStarted);
        }
    }

    /// It is in the rules of the puzzle on the board, if there is one.
    pub(super) fn start_puzzle_of(&mut self, day: Day) {
        let rules = self.games().puzzle().map_or(Rules::ThreeMarks, |attempt| attempt.id.rules);
        if day <= self.now.today() {
            self.start_puzzle(PuzzleId::daily(day, rules));
        }
    }

    pub(super) fn switch_puzzle_to(&mut self, rules: Rules) {
        if let Some(attempt) = self.games().puzzle() {
            self.start_puzzle(PuzzleId::daily(attempt.id.day, rules));
        }
    }

    pub(super) fn start_another_puzzle(&mut self) {
        if let Some(id) = self.sitting.another_puzzle() {
            self.start_puzzle(id);
        }
    }

    pub(super) fn leave_puzzle(&mut self) {
        if self.games().puzzle().is_some() {
            self.sitting.games.leave_puzzle();
            self.emit(Event::PuzzleLeft);
        }
    }
}
