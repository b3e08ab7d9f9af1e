//! Reviews: which moves of a finished round were mistakes, and which were well found.

use super::{
    coach::{self, hint, reason},
    position::Position,
    solver::{self, Value},
};
use crate::game::{
    Move, Outcome, Round,
    advice::{Hint, Reason, WithLine},
    review::{Chances, Cost, Mistake, Report, Review, Turn},
    turning_points::{self, Verdict},
};

/// `None` if the round has not ended.
pub fn report(round: &Round) -> Option<Report> {
    let opening = with_line(round, review(round)?);
    let verdicts: Vec<Verdict> =
        (0..round.moves().len()).filter_map(|after| verdict(round, after)).collect();
    let forced_win = losing_turn(round).map(|turn| with_line(round, Review::ForcedWin(turn)));
    let positions = (0..=round.moves().len()).filter_map(|it| round.position_after(it).small());
    let chances = positions.map(chances).collect();
    Some(turning_points::choose(opening, &verdicts, forced_win, chances, round))
}

fn chances(position: Position) -> Chances {
    let best_play = match solver::value(position) {
        Value::WinIn(_) => Outcome::Win(position.turn()),
        Value::Tie => Outcome::Draw,
        Value::LossIn(_) => Outcome::Win(position.turn().other()),
    };
    position.outcome().map_or(Chances::Proved(best_play), Chances::Over)
}

/// What decided a round, or `None` if it has not ended.
pub fn review(round: &Round) -> Option<Review> {
    let loser = round.outcome()?.winner().map(|winner| winner.other());
    let mistakes = || (0..round.moves().len()).rev().filter_map(|after| mistake(round, after));
    let decided = |mistake: &Mistake| match loser {
        Some(loser) => {
            mistake.turn.mover == loser
                && matches!(mistake.cost, Cost::MissedWin | Cost::AllowedWin)
        }
        None => mistake.cost == Cost::MissedWin,
    };
    Some(match (mistakes().find(decided), losing_turn(round)) {
        (Some(mistake), _) => Review::Mistake(mistake),
        (None, Some(turn)) => mistakes().next().map_or(Review::Unavoidable(turn), Review::Mistake),
        (None, None) => Review::CleanTie,
    })
}

/// The loser's last move in a position that was not yet lost, or else their first.
fn losing_turn(round: &Round) -> Option<Turn> {
    let loser = round.outcome()?.winner()?.other();
    let is_lost = |after| {
        round.position_after(after).small().is_some_and(|it| solver::value(it) < Value::Tie)
    };
    let mut turns = (loser as usize..round.moves().len()).step_by(2);
    turn(round, turns.rfind(|&after| !is_lost(after)).unwrap_or(loser as usize))
}

fn turn(round: &Round, after: usize) -> Option<Turn> {
    let reply = hint(round.position_after(after + 1).small()?).map(|reply| reply.at);
    let (mover, played) = round.turns().nth(after)?;
    Some(Turn { after, mover, played, reply })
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
    Some(Mistake { turn: turn(round, after)?, better: hint(position)?, cost, slip: None })
}

fn verdict(round: &Round, after: usize) -> Option<Verdict> {
    let (position, at) = (round.position_after(after).small()?, round.moves()[after]);
    let (review, weight) = match mistake(round, after) {
        Some(mistake) => (Review::Mistake(mistake), harm(mistake, value_of(position, at)?)),
        None => {
            let reason = reason(position, at.square(), position.play(at.square()).ok()?);
            let played = Hint::new(position.turn(), at, reason);
            (Review::BestMove(turn(round, after)?, played), merit(position, reason)?)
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
    let start = advice.turn().and_then(|turn| {
        let first = match advice {
            Review::Mistake(mistake) if mistake.cost.is_lost_win() => mistake.better.at,
            _ => turn.played,
        };
        Some((round.position_after(turn.after).small()?, first))
    });
    start.map_or(WithLine::bare(advice), |(at, first)| coach::with_line(advice, at, first))
}
