//! Hints and reviews: the solver's verdicts, with reasons a child can follow.

use std::cmp::Reverse;

use super::{
    board::{Line, Mark, Square},
    position::{Outcome, Position},
    round::Round,
    solver::{self, Value},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mover: Mark,
    pub square: Square,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins(Line),
    Blocks(Line),
    MakesTwoThreats,
    /// In this many of the mover's own moves, the hinted one included.
    ForcesWin(u8),
    PreventsTwoThreats,
    HoldsTie,
    HoldsOutLongest,
}

/// A best move and why, or `None` if the game is over.
pub fn hint(position: Position) -> Option<Hint> {
    let mover = position.turn();
    solver::best_moves(position)
        .map(|(square, next)| Hint { mover, square, reason: reason(position, square, next) })
        // Among equally good moves, show one whose point can be seen on the board.
        .min_by_key(|hint| (!hint.reason.is_visible(), Reverse(lines_through(hint.square))))
}

impl Reason {
    fn is_visible(self) -> bool {
        !matches!(self, Self::ForcesWin(_) | Self::HoldsTie | Self::HoldsOutLongest)
    }
}

fn reason(position: Position, square: Square, next: Position) -> Reason {
    if let Some(line) = next.winning_lines().next() {
        return Reason::Wins(line);
    }
    if let Some(line) = blocked_line(position, square, next) {
        return Reason::Blocks(line);
    }
    match solver::value(position) {
        Value::WinIn(_) if left_two_threats(next) => Reason::MakesTwoThreats,
        Value::WinIn(moves) => Reason::ForcesWin(moves.div_ceil(2)),
        Value::Tie if prevents_two_threats(position, next) => Reason::PreventsTwoThreats,
        Value::Tie => Reason::HoldsTie,
        Value::LossIn(_) => Reason::HoldsOutLongest,
    }
}

/// The line the other side was about to make on `square`, if taking it leaves them no other.
fn blocked_line(position: Position, square: Square, next: Position) -> Option<Line> {
    if next.outcome().is_some() || next.winning_squares().next().is_some() {
        return None;
    }
    position.pass().play(square).ok()?.winning_lines().next()
}

/// Whether the side that just moved has two squares to win on.
fn left_two_threats(position: Position) -> bool {
    !position.is_won() && position.pass().winning_squares().count() >= 2
}

fn prevents_two_threats(position: Position, next: Position) -> bool {
    let can_make_two = |side: Position| side.moves().any(|(_, next)| left_two_threats(next));
    can_make_two(position.pass()) && !can_make_two(next)
}

fn lines_through(square: Square) -> usize {
    Line::ALL.iter().filter(|line| line.squares().contains(&square)).count()
}

/// What decided a finished round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    Mistake {
        /// How many moves came before it.
        after: usize,
        mover: Mark,
        played: Square,
        better: Square,
        /// Whether the better move leads to a win, rather than a tie.
        missed_win: bool,
    },
    /// The loser never had a tie or a win to give up.
    Unavoidable { loser: Mark },
    /// A tie in which nobody missed a win.
    CleanTie,
}

/// The review of a round, or `None` if it has not ended.
pub fn review(round: &Round) -> Option<Review> {
    let loser = match round.end().outcome()? {
        Outcome::Win(winner) => Some(winner.other()),
        Outcome::Draw => None,
    };
    let mistake = (0..round.moves().len()).rev().find_map(|after| {
        let position = round.position_after(after);
        let could = solver::value(position).result();
        let did = solver::value_of_move_to(round.position_after(after + 1)).result();
        let counts = loser.map_or(could.is_gt(), |loser| position.turn() == loser);
        if !counts || did >= could {
            return None;
        }
        Some(Review::Mistake {
            after,
            mover: position.turn(),
            played: round.moves()[after],
            better: hint(position)?.square,
            missed_win: could.is_gt(),
        })
    });
    mistake.or(Some(loser.map_or(Review::CleanTie, |loser| Review::Unavoidable { loser })))
}
