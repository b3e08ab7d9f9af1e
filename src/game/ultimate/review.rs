//! Reviews: searches every position of a finished game, and judges the move made in it.

use std::ops::RangeInclusive;

use super::{
    flaws::flaw,
    line::{Variation, best_of},
    network::Network,
    position::{Cell, Position},
    position_search::{HINT_ITERATIONS, PositionSearch},
    reasons::visible_reason,
    search::Search,
    tree::Proof,
};
use crate::game::{
    Mark, Outcome, Round,
    advice::{Hint, Reason, WithLine},
    review::{Chances, Cost, Flaw, Mistake, Report, Review, Slip, Turn},
    turning_points::{self, CLEAR_MISTAKE, Verdict},
};

/// A count and not a time, so that a game always gets the same review.
const ITERATIONS_A_POSITION: u32 = 4000;
/// Two moves must differ by this much for either to be remarked on. It is 5% of the points.
const CLEAR_DIFFERENCE: f32 = 0.1;
/// A missed win in one is easy to see, so it outweighs any mistake that takes a search to see.
const WEIGHT_OF_MISSED_WIN_IN_ONE: f32 = 2.0;
/// A forced win is shown from where it takes so many moves, if it ever does. Fewer teach nothing,
/// and more are too many to follow.
const READABLE_WINS: RangeInclusive<usize> = 4..=12;
const CLEAR_LEAD: f32 = 0.5;

/// A review under way. It goes from the last position to the first. Each search is of the moves
/// that were not played, since the later searches have already valued the one that was.
#[derive(Debug)]
pub struct Reviewer {
    round: Round,
    outcome: Outcome,
    /// The moves still to be judged, each with the position it was made in.
    unjudged: Vec<(Position, Cell)>,
    /// The search of the last of those positions, once it has begun.
    search: Option<PositionSearch>,
    /// Best play from the position that was last judged.
    sequel: Option<Variation>,
    verdicts: Vec<Verdict>,
    /// The loser's last moves, from the end back to the first that is proved to lose.
    forced_wins: Vec<WithLine<Review>>,
    is_tracing_win: bool,
    /// From the end backwards.
    chances: Vec<Chances>,
    iterations: u32,
    evaluations: u64,
}

impl Reviewer {
    /// `None` unless the round is a whole game of Ultimate.
    pub fn new(round: &Round) -> Option<Self> {
        let turns = (0..).zip(round.moves());
        let turns =
            turns.map(|(after, &at)| round.position_after(after).ultimate().zip(Cell::of(at)));
        let outcome = round.outcome()?;
        Some(Self {
            round: round.clone(),
            outcome,
            unjudged: turns.collect::<Option<_>>()?,
            search: None,
            sequel: None,
            verdicts: Vec::new(),
            forced_wins: Vec::new(),
            is_tracing_win: true,
            chances: vec![Chances::Over(outcome)],
            iterations: 0,
            evaluations: 0,
        })
    }

    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    /// Those of the positions whose searches have finished.
    pub fn evaluations(&self) -> u64 {
        self.evaluations
    }

    /// In percent.
    pub fn progress(&self) -> u8 {
        (100 - 100 * self.unjudged.len() / self.round.moves().len()) as u8
    }

    /// Runs at most so many iterations. Returns whether there is more to do.
    pub fn step(&mut self, iterations: u32) -> bool {
        let end = self.iterations.saturating_add(iterations);
        while let Some(&(position, played)) = self.unjudged.last() {
            let mut search = self.search.take().unwrap_or_else(|| self.begin(position, played));
            let before = search.iterations();
            let has_more = search.step(end - self.iterations);
            self.iterations += search.iterations() - before;
            if has_more {
                self.search = Some(search);
                return true;
            }
            self.unjudged.pop();
            self.judge(search.search(), played);
            self.evaluations += search.evaluations();
        }
        false
    }

    /// It opens at the worst mistake of a side that did not win. `None` until every move is judged.
    pub fn report(&self) -> Option<Report> {
        if !self.unjudged.is_empty() {
            return None;
        }
        let is_decisive = |verdict: &&Verdict| {
            let mover = verdict.review.advice.turn().map(|turn| turn.mover);
            verdict.is_mistake() && verdict.weight > CLEAR_MISTAKE && mover != self.outcome.winner()
        };
        let decisive = self.verdicts.iter().filter(is_decisive);
        let worst = decisive.max_by(|one, other| one.weight.total_cmp(&other.weight));
        let readable = self.forced_wins.iter().rfind(|it| READABLE_WINS.contains(&it.line.len()));
        let forced_win = readable.or(self.forced_wins.last()).cloned();
        let opening = worst.map(|it| it.review.clone()).or(forced_win.clone());
        let opening = opening.unwrap_or(WithLine::bare(Review::NoClearMistake));
        let chances = self.chances.iter().rev().copied().collect();
        Some(turning_points::choose(opening, &self.verdicts, forced_win, chances, &self.round))
    }

    /// The forced win is traced as far back as a hint could prove it.
    fn begin(&self, position: Position, played: Cell) -> PositionSearch {
        let mut search = Search::new(Network::trained(), position);
        search.rule_out(played);
        PositionSearch::for_advice(
            search,
            if self.is_traced(position) { HINT_ITERATIONS } else { ITERATIONS_A_POSITION },
        )
    }

    fn is_traced(&self, position: Position) -> bool {
        self.is_tracing_win && self.outcome == Outcome::Win(position.turn().other())
    }

    fn judge(&mut self, search: &Search, cell: Cell) {
        let (position, mover) = (search.position(), search.position().turn());
        let played = match &self.sequel {
            Some(sequel) => sequel.preceded_by(cell),
            None => Variation::ending(position, cell),
        };
        let other = best_of(search, search.moves().iter().filter(|node| node.cell != cell));
        let other = other.map(|node| Variation::of(search, node));
        let reply = played.moves.get(1).map(|&reply| reply.into());
        let turn = Turn { after: self.unjudged.len(), mover, played: cell.into(), reply };
        let verdict = other.as_ref().and_then(|other| verdict(position, turn, &played, other));
        self.verdicts.extend(verdict);

        let mut best = other.filter(|it| it.is_better_than(&played)).unwrap_or(played.clone());
        // A move that is proved to draw proves nothing of the moves beside it.
        if best.proof == Proof::Draw && !(search.is_solved() && played.proof != Proof::Unknown) {
            best.proof = Proof::Unknown;
        }
        if self.is_traced(position) {
            self.forced_wins.push(played.with(Review::ForcedWin(turn), position));
            self.is_tracing_win = best.proof == Proof::Loss;
        }
        self.chances.push(chances(&best, mover));
        self.sequel = Some(best);
    }
}

/// `None` for a move that was neither clearly worse than the best of the others, nor clearly better.
fn verdict(
    position: Position,
    turn: Turn,
    played: &Variation,
    other: &Variation,
) -> Option<Verdict> {
    let hint = |it: &Variation| {
        let reason = match visible_reason(position, it.moves[0]) {
            Some(Reason::Wins(line)) => Reason::Wins(line),
            _ if it.proof == Proof::Win => Reason::ForcesWin(None),
            reason => reason.unwrap_or(Reason::Promising),
        };
        Hint::new(turn.mover, it.moves[0], reason)
    };
    let weight = (standing(other.value) - standing(played.value)).abs();
    if played.value - other.value >= CLEAR_DIFFERENCE {
        // Anybody sees the first, and the second teaches nothing.
        let is_notable = !matches!(hint(played).reason, Reason::Wins(_) | Reason::Promising);
        let review = played.with(Review::BestMove(turn, hint(played)), position);
        return is_notable.then_some(Verdict { review, weight });
    }
    let flaw = flaw(position, played, other);
    let has_missed_one = flaw == Some(Flaw::MissedWinInOne) && played.proof != Proof::Win;
    if other.value - played.value < CLEAR_DIFFERENCE && !has_missed_one {
        return None;
    }
    let cost = match (other.proof, played.proof) {
        (Proof::Win, _) => Cost::MissedWin,
        (_, Proof::Loss) => Cost::AllowedWin,
        _ => Cost::LooksWorse,
    };
    let [from, to] = [other, played].map(|it| chances(it, turn.mover).percent_for(turn.mover));
    let mistake = Mistake { turn, better: hint(other), cost, slip: Some(Slip { from, to, flaw }) };
    let shown = if cost.is_lost_win() { other } else { played };
    let weight = weight + if has_missed_one { WEIGHT_OF_MISSED_WIN_IN_ONE } else { 0.0 };
    Some(Verdict { review: shown.with(Review::Mistake(mistake), position), weight })
}

fn chances(variation: &Variation, mover: Mark) -> Chances {
    let for_x = if mover == Mark::X { variation.value } else { -variation.value };
    let percent = (50.0 + 50.0 * for_x).round().clamp(1.0, 99.0) as u8;
    variation.proof.outcome(mover).map_or(Chances::Likely(percent), Chances::Proved)
}

/// A value, with less made of any lead beyond a clear one. Falling behind then outweighs going
/// from behind to lost, which is mostly the search seeing at last what was already so.
fn standing(value: f32) -> f32 {
    0.7 * value.clamp(-CLEAR_LEAD, CLEAR_LEAD) + 0.3 * value
}
