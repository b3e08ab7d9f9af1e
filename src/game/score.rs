//! Points from past rounds, with a tally for each pairing of rules and opponent.

use super::{
    opponent::Opponent,
    position::{Outcome, Rules},
    round::{Round, Seat},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub near: u32,
    pub ties: u32,
    pub far: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scores([[Tally; Opponent::ALL.len()]; Rules::ALL.len()]);

impl Scores {
    pub fn tally(&self, rules: Rules, opponent: Opponent) -> Tally {
        self.0[rules as usize][column(opponent)]
    }

    pub fn tally_mut(&mut self, rules: Rules, opponent: Opponent) -> &mut Tally {
        &mut self.0[rules as usize][column(opponent)]
    }

    /// Gives a round's point to the result at the end of its history, if it has one.
    pub(super) fn add(&mut self, round: &Round) {
        let setup = round.setup();
        let tally = self.tally_mut(setup.rules, setup.opponent);
        let points = match round.end().outcome() {
            None => return,
            Some(Outcome::Draw) => &mut tally.ties,
            Some(Outcome::Win(mark)) => match setup.seat_of(mark) {
                Seat::Near => &mut tally.near,
                Seat::Far => &mut tally.far,
            },
        };
        *points = points.saturating_add(1);
    }
}

fn column(opponent: Opponent) -> usize {
    opponent.level().map_or(0, |level| 1 + level as usize)
}
