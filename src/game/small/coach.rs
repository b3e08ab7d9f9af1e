//! Hints: the solver's verdicts, with reasons a child can follow.

use std::cmp::Reverse;

use super::{
    position::Position,
    solver::{self, Value},
};
use crate::game::{
    Line, Move, Outcome, Square,
    advice::{Hint, Reason, SHORT_LINE, WithLine},
    puzzle::Idea,
};

/// A best move and why, or `None` if the game is over.
pub fn hint(position: Position) -> Option<Hint> {
    let mover = position.turn();
    solver::best_moves(position)
        .map(|(square, next)| Hint::new(mover, square, reason(position, square, next)))
        // Among equally good moves, show one whose point can be seen on the board.
        .min_by_key(|hint| {
            let (_, lines) = hint.lines();
            let crosses = |line: &Line| line.squares().contains(&hint.at.square());
            let lines_through = Line::ALL.iter().filter(|line| crosses(line)).count();
            (lines.is_empty(), !lines.iter().any(crosses), Reverse(lines_through))
        })
}

pub fn hint_with_line(position: Position) -> Option<WithLine<Hint>> {
    let advice = hint(position)?;
    let is_forced = advice.claims_forced_win();
    Some(if is_forced { with_line(advice, position, advice.at) } else { WithLine::bare(advice) })
}

/// The line is a move, and then the hinted move of each side in turn.
pub(super) fn with_line<T>(advice: T, mut position: Position, first: Move) -> WithLine<T> {
    let (mut line, mut at) = (Vec::new(), Some(first));
    while let Some(played) = at
        && let Ok(next) = position.play(played.square())
    {
        line.push(played);
        position = next;
        at = hint(position).map(|hint| hint.at);
    }
    if position.outcome() == Some(Outcome::Draw) {
        line.truncate(SHORT_LINE);
    }
    WithLine { advice, line, proved: position.outcome() }
}

/// The idea behind a hint in a puzzle.
pub fn idea(position: Position, hint: Hint) -> Option<Idea> {
    Some(match hint.reason {
        Reason::Wins(_) => Idea::Finish,
        Reason::Blocks(_) => Idea::Block,
        Reason::MakesTwoThreats(_) => Idea::TwoThreats,
        _ if is_threat(position.play(hint.at.square()).ok()?) => Idea::Threat,
        _ => Idea::Quiet,
    })
}

/// Whether the side that just moved would win, if it could move again.
pub(super) fn is_threat(position: Position) -> bool {
    threats(position.pass()).next().is_some()
}

pub(super) fn reason(position: Position, square: Square, next: Position) -> Reason {
    if let Some(line) = next.winning_lines().next() {
        return Reason::Wins(line);
    }
    if let Some(line) = line_made(position.pass(), square)
        && next.outcome().is_none()
        && threats(next).next().is_none()
    {
        return Reason::Blocks(line);
    }
    match solver::value(position) {
        Value::WinIn(moves) => two_threats_left(next)
            .map_or(Reason::ForcesWin(Some(moves.div_ceil(2))), Reason::MakesTwoThreats),
        Value::Tie => two_threats_prevented(position, square, next)
            .map_or(Reason::HoldsTie, Reason::PreventsTwoThreats),
        Value::LossIn(2) => {
            let blocked = line_made(position.pass(), square);
            let mut lines = blocked.into_iter().chain(threats(next));
            Reason::LosesAtOnce([lines.next(), lines.next()])
        }
        Value::LossIn(_) if solver::best_moves(position).count() == position.moves().count() => {
            Reason::LosesAnyway
        }
        Value::LossIn(_) => Reason::HoldsOutLongest,
    }
}

fn line_made(position: Position, square: Square) -> Option<Line> {
    position.play(square).ok()?.winning_lines().next()
}

/// A line for each square on which the side to move wins at once.
fn threats(position: Position) -> impl Iterator<Item = Line> {
    position.moves().filter_map(|(_, next)| next.winning_lines().next())
}

/// The lines of the side that just moved, if it has two squares to win on.
fn two_threats_left(position: Position) -> Option<[Line; 2]> {
    if position.is_won() {
        return None;
    }
    let mut lines = threats(position.pass());
    Some([lines.next()?, lines.next()?])
}

/// Two threats that the other side could have made, and after this move cannot.
fn two_threats_prevented(position: Position, square: Square, next: Position) -> Option<[Line; 2]> {
    let forks = |side: Position| {
        side.moves().filter_map(|(at, next)| two_threats_left(next).map(|lines| (at, lines)))
    };
    let (_, lines) = forks(position.pass()).min_by_key(|&(at, _)| at != square)?;
    if forks(next).next().is_some() { None } else { Some(lines) }
}
