//! This week's seven puzzles.

use super::Table;
use crate::game::small::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeekDay {
    /// `None` for a day that is still to come.
    pub day: Option<Day>,
    pub is_solved: bool,
    pub is_on_board: bool,
}

impl Table {
    /// From Monday to Sunday. It is there during a puzzle, unless the guest has more to read.
    pub fn week(&self) -> Option<[WeekDay; 7]> {
        let attempt = self.sitting.puzzle.as_ref()?;
        let is_busy = self.coach.advice().is_some()
            || self.refutation().is_some()
            || !attempt.round.is_at_end();
        if is_busy || !self.policy.offers_puzzles {
            return None;
        }
        let today = self.now.today();
        Some(std::array::from_fn(|weekday| {
            let day = today.with_weekday(weekday).filter(|&day| day <= today);
            WeekDay {
                day,
                is_solved: day.is_some_and(|day| self.sitting.solves.is_solved(day)),
                is_on_board: day.is_some_and(|day| attempt.is_daily_of(day)),
            }
        }))
    }
}
