//! Reviews: which moves of a finished round were mistakes, and which were well found.

use super::{
    coach::{best_line, hint, reason},
    position::Position,
    solver::{self, Value},
};
use crate::game::{
    Move, Outcome, Round,
    advice::{Cost, Hint, Mistake, Reason, Review, WithLine},
    turning_points::{self, Verdict},
};

/// Every point of a round's review, or `None` if it has not ended.
pub fn turning_points(round: &Round) -> Option<Vec<WithLine<Review>>> {
    let opening = with_line(round, review(round)?);
    let verdicts: Vec<Verdict> =
        (0..round.moves().len()).filter_map(|after| verdict(round, after)).collect();
    Some(turning_points::choose(opening, &verdicts, round.setup()))
}

/// What decided a round, or `None` if it has not ended.
pub fn review(round: &Round) -> Option<Review> {
    let loser = match round.outcome()? {
        Outcome::Win(winner) => Some(winner.other()),
        Outcome::Draw => None,
    };
    let mistakes = || (0..round.moves().len()).rev().filter_map(|after| mistake(round, after));
    let decided = |mistake: &Mistake| match loser {
        Some(loser) => {
            mistake.better.mover == loser
                && matches!(mistake.cost, Cost::MissedWin | Cost::AllowedWin)
        }
        None => mistake.cost == Cost::MissedWin,
    };
    Some(match (mistakes().find(decided), loser) {
        (Some(mistake), _) => Review::Mistake(mistake),
        (None, Some(loser)) => {
            mistakes().next().map_or(Review::Unavoidable { loser }, Review::Mistake)
        }
        (None, None) => Review::CleanTie,
    })
}

/// The move that came after so many others, if it was not one of the best.
fn mistake(round: &Round, after: usize) -> Option<Mistake> {
    let position = round.position_after(after).small()?;
    let played = round.moves()[after];
    let cost = match (solver::value(position), value_of(position, played)?) {
        (could, did) if could == did => return None,
        (Value::WinIn(_), Value::WinIn(_)) => Cost::SlowerWin,
        (Value::WinIn(_), _) => Cost::MissedWin,
        (Value::Tie, _) => Cost::AllowedWin,
        (Value::LossIn(_), _) => Cost::FasterLoss,
    };
    Some(Mistake { after, played, better: hint(position)?, cost, flaw: None })
}

fn verdict(round: &Round, after: usize) -> Option<Verdict> {
    let (position, at) = (round.position_after(after).small()?, round.moves()[after]);
    let (review, weight) = match mistake(round, after) {
        Some(mistake) => (Review::Mistake(mistake), harm(mistake, value_of(position, at)?)),
        None => {
            let reason = reason(position, at.square(), position.play(at.square()).ok()?);
            let played = Hint { mover: position.turn(), at, reason };
            (Review::BestMove { after, played }, merit(position, reason)?)
        }
    };
    Some(Verdict { review: with_line(round, review), weight })
}

fn harm(mistake: Mistake, value_played: Value) -> f32 {
    let harm = match mistake.cost {
        Cost::MissedWin if value_played < Value::Tie => 2.0,
        Cost::MissedWin | Cost::AllowedWin => 1.0,
        Cost::SlowerWin | Cost::FasterLoss | Cost::LooksWorse => 0.2,
    };
    if is_obvious(mistake.better.reason) { harm + 0.5 } else { harm }
}

/// The share of the other moves that were worse. `None` where no move made any difference.
fn merit(position: Position, reason: Reason) -> Option<f32> {
    if matches!(reason, Reason::LosesAnyway | Reason::LosesAtOnce(_)) {
        return None;
    }
    let (best, all) = (solver::best_moves(position).count(), position.moves().count());
    let share = 1.0 - best as f32 / all as f32;
    Some(if is_obvious(reason) { share / 4.0 } else { share })
}

fn is_obvious(reason: Reason) -> bool {
    matches!(reason, Reason::Wins(_) | Reason::Blocks(_))
}

fn value_of(position: Position, at: Move) -> Option<Value> {
    Some(solver::value_of_move_to(position.play(at.square()).ok()?))
}

fn with_line(round: &Round, advice: Review) -> WithLine<Review> {
    if let Some((after, _)) = advice.turn()
        && let Some(first) = advice.start_of_forced_win()
        && let Some(position) = round.position_after(after).small()
    {
        return WithLine { advice, line: best_line(position, first) };
    }
    WithLine::bare(advice)
}
