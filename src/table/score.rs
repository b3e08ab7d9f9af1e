//! Points from past rounds, with a tally for each pairing of rules and opponent.

use super::streak::Streak;
use crate::game::{Opponent, Outcome, Round, Rules, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub near: u32,
    pub ties: u32,
    pub far: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    tallies: [[Tally; Opponent::ALL.len()]; Rules::ALL.len()],
    /// How many of the latest finished rounds were classic draws.
    pub classic_draws_in_a_row: u8,
    pub streak: Streak,
}

impl Scores {
    pub fn tally(&self, rules: Rules, opponent: Opponent) -> Tally {
        self.tallies[rules as usize][opponent.index()]
    }

    pub fn tally_mut(&mut self, rules: Rules, opponent: Opponent) -> &mut Tally {
        &mut self.tallies[rules as usize][opponent.index()]
    }

    /// Gives a round's point to the result at the end of its history, if it has one.
    pub(super) fn add(&mut self, round: &Round) {
        let setup = round.setup();
        let tally = self.tally_mut(setup.rules, setup.opponent);
        let points = match round.outcome() {
            None => return,
            Some(Outcome::Draw) => &mut tally.ties,
            Some(Outcome::Win(mark)) => match setup.seat_of(mark) {
                Seat::Near => &mut tally.near,
                Seat::Far => &mut tally.far,
            },
        };
        *points = points.saturating_add(1);
        self.streak = self.streak.after(round);
        self.classic_draws_in_a_row = match (setup.rules, round.outcome()) {
            (Rules::Classic, Some(Outcome::Draw)) => self.classic_draws_in_a_row.saturating_add(1),
            _ => 0,
        };
    }
}
