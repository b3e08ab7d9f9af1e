//! What can be on the board: a round, or an attempt at a puzzle.

use serde::{Deserialize, Serialize};

use super::puzzle::{Attempt, PuzzleId};
use crate::game::{Opponent, Outcome, Round, Rules};

/// A game with fewer moves is a stray, which gives way to a longer one.
const REAL_GAME_MOVES: usize = 4;

/// Shared by the versions of a round that differ by an Undo or a branch.
pub type RoundId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Round { round: Round, id: RoundId },
    Puzzle(Attempt),
}

/// Rules and an opponent. Each pairing has its own score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pairing {
    pub rules: Rules,
    pub opponent: Opponent,
}

/// What a game is called in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    Round { pairing: Pairing, moves: usize, outcome: Option<Outcome> },
    Puzzle { id: PuzzleId, moves: usize, is_solved: bool },
}

impl Pairing {
    pub fn of(round: &Round) -> Self {
        Self { rules: round.rules(), opponent: round.opponent() }
    }
}

impl Game {
    pub fn round(&self) -> &Round {
        match self {
            Self::Round { round, .. } => round,
            Self::Puzzle(attempt) => attempt.round(),
        }
    }

    pub fn id(&self) -> Option<RoundId> {
        if let Self::Round { id, .. } = *self { Some(id) } else { None }
    }

    pub fn length(&self) -> usize {
        self.round().moves().len()
    }

    pub fn is_stray(&self) -> bool {
        self.length() < REAL_GAME_MOVES
    }

    pub fn summary(&self) -> Summary {
        let moves = self.length();
        match self {
            Self::Round { round, .. } => {
                Summary::Round { pairing: Pairing::of(round), moves, outcome: round.outcome() }
            }
            Self::Puzzle(it) => Summary::Puzzle { id: it.id, moves, is_solved: it.is_solved() },
        }
    }

    pub fn is_version_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Puzzle(one), Self::Puzzle(other)) => one.puzzle == other.puzzle,
            _ => self.id() == other.id(),
        }
    }

    /// Whether `other` is a version of this game with all of its moves, and perhaps more.
    pub fn is_beginning_of(&self, other: &Self) -> bool {
        self.is_version_of(other) && other.round().moves().starts_with(self.round().moves())
    }
}
