//! A Three marks position that X must win in so many moves, and the judging of an attempt.

use super::{
    coach,
    position::{Position, Variant},
    solver::{self, Value},
};
use crate::game::{
    self, Board, Level, Line, Mark, Opponent, Round, Rules, Seat, Setup, Square, advice::Reason,
};

/// X is to move, and can force a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    prefix: Vec<Square>,
    start: Position,
    length: u8,
}

/// Why the last move of X's no longer wins in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// O makes a line of its own.
    Wins(Square, Line),
    /// O blocks the line that X threatens.
    Blocks(Square, Line),
    /// After O's reply X has no win at all, or only a slower one.
    Escapes(Square),
}

impl Refutation {
    pub fn square(self) -> Square {
        let (Self::Wins(square, _) | Self::Blocks(square, _) | Self::Escapes(square)) = self;
        square
    }
}

/// What the best move is about, without saying where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Finish,
    Block,
    TwoThreats,
    Threat,
    Quiet,
}

impl Puzzle {
    /// The position after these moves, if it is one that X is to play and can win.
    pub fn after(prefix: Vec<Square>) -> Option<Self> {
        let empty = Position::start(Variant::ThreeMarks);
        let start = prefix.iter().try_fold(empty, |at, &square| at.play(square).ok())?;
        match (start.turn(), solver::value(start)) {
            (Mark::X, Value::WinIn(moves)) => {
                Some(Self { prefix, start, length: moves.div_ceil(2) })
            }
            _ => None,
        }
    }

    /// How many moves X has to win in.
    pub fn length(&self) -> u8 {
        self.length
    }

    /// The moves that set it up.
    pub fn prefix(&self) -> &[Square] {
        &self.prefix
    }

    /// An attempt that has yet to begin. The computer defends as long as it can.
    pub fn attempt(&self) -> Round {
        let opponent = Opponent::Computer(Level::Perfect);
        let setup = Setup { rules: Rules::ThreeMarks, opponent, x_seat: Seat::Near };
        let lead_in = self.prefix.iter().map(|&square| square.into()).collect();
        Round::starting_from(setup, lead_in, game::Position(Board::Small(self.start)))
    }

    /// How many more moves X may make from a position of an attempt.
    pub fn moves_left(&self, position: game::Position) -> u8 {
        let made = position.small().map_or(0, Position::moves_made);
        let made = made.saturating_sub(self.start.moves_made()).div_ceil(2);
        self.length.saturating_sub(made as u8)
    }

    /// O's reply, if X has just made a move that does not win in time.
    pub fn refutation(&self, position: game::Position) -> Option<Refutation> {
        let in_time = Value::LossIn(2 * self.moves_left(position));
        let position = position.small()?;
        if position.turn() == Mark::X || solver::value(position) <= in_time {
            return None;
        }
        let reply = coach::hint(position)?;
        let square = reply.at.square();
        Some(match reply.reason {
            Reason::Wins(line) => Refutation::Wins(square, line),
            Reason::Blocks(line) => Refutation::Blocks(square, line),
            _ => Refutation::Escapes(square),
        })
    }
}

impl Idea {
    /// The idea behind the move that a hint would show in a puzzle's position.
    pub fn of(position: game::Position) -> Option<Self> {
        let position = position.small()?;
        let hint = coach::hint(position)?;
        Some(match hint.reason {
            Reason::Wins(_) => Self::Finish,
            Reason::Blocks(_) => Self::Block,
            Reason::MakesTwoThreats(_) => Self::TwoThreats,
            _ if is_threat(position.play(hint.at.square()).ok()?) => Self::Threat,
            _ => Self::Quiet,
        })
    }
}

/// Whether the side that just moved would win, if it could move again.
pub(super) fn is_threat(position: Position) -> bool {
    coach::threats(position.pass()).next().is_some()
}
