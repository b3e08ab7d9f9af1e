//! Which puzzles have been solved at this table, and by the guest who is at it now.

use serde::{Deserialize, Serialize};

use super::puzzle::PuzzleId;
use crate::game::{Day, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solves {
    pub three_marks: GameSolves,
    pub ultimate: GameSolves,
    pub run: Option<Run>,
}

/// Days in a row, on each of which one of its own puzzles was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    last: Day,
    days: u32,
}

impl Solves {
    pub fn of(self, rules: Rules) -> GameSolves {
        if rules == Rules::Ultimate { self.ultimate } else { self.three_marks }
    }

    pub fn count_on(self, day: Day) -> u32 {
        self.three_marks.count_on(day).saturating_add(self.ultimate.count_on(day))
    }

    /// How many days in a row this puzzle makes, once it is solved.
    pub fn days_in_a_row(self, id: PuzzleId) -> Option<u32> {
        self.run.filter(|run| id.is_daily_of(run.last)).map(|run| run.days)
    }

    pub fn note_hint(&mut self, id: PuzzleId, today: Day) {
        self.of_mut(id.rules).note_hint(id, today);
    }

    pub fn add(&mut self, solved: PuzzleId, today: Day) {
        self.of_mut(solved.rules).add(solved, today);
        if solved.is_daily_of(today) {
            let days = match self.run {
                Some(run) if run.last == today => run.days,
                Some(run) if today.0.checked_sub(1) == Some(run.last.0) => {
                    run.days.saturating_add(1)
                }
                _ => 1,
            };
            self.run = Some(Run { last: today, days });
        }
    }

    /// What the next guest finds.
    pub fn after_clear(self) -> Self {
        let [three_marks, ultimate] =
            [self.three_marks, self.ultimate].map(GameSolves::after_clear);
        Self { three_marks, ultimate, run: None }
    }

    fn of_mut(&mut self, rules: Rules) -> &mut GameSolves {
        if rules == Rules::Ultimate { &mut self.ultimate } else { &mut self.three_marks }
    }
}

/// Those of one game's puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSolves {
    /// The day that all but `week` are about.
    day: Day,
    /// How often its own puzzle was solved on the day, with no hint, and once for each guest.
    count: u32,
    /// This guest has solved it or had a hint, so a solve would not count.
    #[serde(rename = "spent")]
    is_spent: bool,
    /// The hint came first.
    #[serde(rename = "hinted")]
    is_spent_on_hint: bool,
    /// How many of the day's puzzles this guest has solved: its own, and then its extras.
    solved_by_guest: u32,
    /// For each weekday, the last date whose puzzle was solved.
    week: [Option<Day>; 7],
}

/// A day of this week, as its button shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeekDay {
    /// `None` for a day that is still to come.
    pub day: Option<Day>,
    pub is_solved: bool,
    pub is_on_board: bool,
}

impl GameSolves {
    /// Fills in what saves before version 3 did not record.
    pub fn migrate(&mut self) {
        if self.count > 0 {
            self.week[self.day.weekday()] = Some(self.day);
            self.solved_by_guest = self.is_spent.into();
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn count_on(self, day: Day) -> u32 {
        if self.day == day { self.count } else { 0 }
    }

    pub fn is_solved(self, day: Day) -> bool {
        self.week[day.weekday()] == Some(day)
    }

    /// From Monday to Sunday.
    pub fn week(self, on_board: PuzzleId, today: Day) -> [WeekDay; 7] {
        std::array::from_fn(|weekday| {
            let day = today.with_weekday(weekday).filter(|&day| day <= today);
            WeekDay {
                day,
                is_solved: day.is_some_and(|day| self.is_solved(day)),
                is_on_board: day.is_some_and(|day| on_board.is_daily_of(day)),
            }
        })
    }

    pub fn solved_by_guest(self, day: Day) -> u32 {
        if self.day == day { self.solved_by_guest } else { 0 }
    }

    /// Whether a hint is why solving this does not count.
    pub fn is_lost_to_hint(self, id: PuzzleId) -> bool {
        self.is_spent_on_hint && id.is_daily_of(self.day)
    }

    fn note_hint(&mut self, id: PuzzleId, today: Day) {
        if id.is_daily_of(today) {
            self.turn_to(today);
            self.is_spent_on_hint |= !self.is_spent;
            self.is_spent = true;
        }
    }

    fn add(&mut self, solved: PuzzleId, today: Day) {
        // A link may bring any week's puzzle, which must not take the place of this week's tick.
        if solved.extra == 0 && today.with_weekday(solved.day.weekday()) == Some(solved.day) {
            self.week[solved.day.weekday()] = Some(solved.day);
        }
        if solved.day != today {
            return;
        }
        self.turn_to(today);
        self.solved_by_guest = self.solved_by_guest.max(solved.extra.saturating_add(1));
        if solved.extra == 0 && !self.is_spent {
            self.count = self.count.saturating_add(1);
            self.is_spent = true;
        }
    }

    fn after_clear(self) -> Self {
        Self { day: self.day, count: self.count, week: self.week, ..Self::default() }
    }

    fn turn_to(&mut self, day: Day) {
        if self.day != day {
            *self = Self { day, week: self.week, ..Self::default() };
        }
    }
}
