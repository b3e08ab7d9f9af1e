//! The score. A round has one result, which can change until it is banked.

use serde::{Deserialize, Serialize};

use super::{
    game::{Pairing, RoundId},
    streak::Streak,
};
use crate::game::{Opponent, Round, Rules, Seat};

/// The points of one pairing, which has no default: a guess would credit them to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub rules: Rules,
    pub opponent: Opponent,
    #[serde(default, rename = "player_1")]
    pub near: u32,
    #[serde(default)]
    pub ties: u32,
    #[serde(default, rename = "player_2")]
    pub far: u32,
}

/// How a round stood when it was last on the board, if it had ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    id: RoundId,
    rules: Rules,
    opponent: Opponent,
    /// `None` for a tie.
    winner: Option<Seat>,
}

/// The round that was last played to its end, and the streak without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastEnding {
    id: RoundId,
    streak_before: Streak,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// The points of rounds that nobody can open any more.
    pub banked: Vec<Tally>,
    pub results: Vec<RoundResult>,
    pub streak: Streak,
    pub last_ending: Option<LastEnding>,
}

impl Ledger {
    pub fn tally(&self, Pairing { rules, opponent }: Pairing) -> Tally {
        let mut total = Tally { rules, opponent, ..Tally::default() };
        let points = self.banked.iter().copied().chain(self.results.iter().map(|it| it.point()));
        points.for_each(|points| _ = total.add(points));
        total
    }

    /// Makes this version's result the round's.
    pub fn record(&mut self, id: RoundId, round: &Round) {
        self.results.retain(|result| result.id != id);
        self.results.extend(round.outcome().filter(|_| !round.is_unscored).map(|outcome| {
            let winner = outcome.winner().map(|mark| round.setup().seat_of(mark));
            RoundResult { id, rules: round.rules(), opponent: round.opponent(), winner }
        }));
        if let Some(last) = self.last_ending.filter(|last| last.id == id) {
            self.streak = last.streak_before.after(round);
        }
    }

    /// The same for a version that a move has just made. If that ends it, the streak goes on.
    pub fn record_play(&mut self, id: RoundId, round: &Round) {
        let has_ended = round.is_finished() && !round.is_unscored;
        if has_ended && self.last_ending.is_none_or(|last| last.id != id) {
            self.last_ending = Some(LastEnding { id, streak_before: self.streak });
        }
        self.record(id, round);
    }

    /// Banks the result of each round that has no version left.
    pub fn bank(&mut self, has_version: impl Fn(RoundId) -> bool) {
        self.last_ending.take_if(|last| !has_version(last.id));
        for result in self.results.extract_if(.., |result| !has_version(result.id)) {
            if !self.banked.iter_mut().any(|tally| tally.add(result.point())) {
                self.banked.push(result.point());
            }
        }
    }
}

impl Tally {
    /// Adds the points if they are this pairing's, and returns whether they are.
    fn add(&mut self, points: Self) -> bool {
        let is_same_pairing = (self.rules, self.opponent) == (points.rules, points.opponent);
        if is_same_pairing {
            self.near = self.near.saturating_add(points.near);
            self.ties = self.ties.saturating_add(points.ties);
            self.far = self.far.saturating_add(points.far);
        }
        is_same_pairing
    }
}

impl RoundResult {
    fn point(self) -> Tally {
        let Self { rules, opponent, winner, .. } = self;
        let [near, ties, far] =
            [Some(Seat::Near), None, Some(Seat::Far)].map(|seat| u32::from(seat == winner));
        Tally { rules, opponent, near, ties, far }
    }
}
