//! A game that can be brought back, in the stored format.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::round_record::{PuzzleRecord, RoundRecord};
use crate::table::{Game, KeptGame, Status};

/// A kept game has either a `round` with its `id`, or a `puzzle`.
#[derive(Serialize, Deserialize)]
pub struct KeptRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<RoundRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleRecord>,
    status: Status,
    #[serde(default)]
    moves_since: u8,
    #[serde(default)]
    swapped: bool,
}

impl From<&KeptGame> for KeptRecord {
    fn from(kept: &KeptGame) -> Self {
        let (round, id, puzzle) = match &*kept.game {
            Game::Round { round, id } => (Some(round.into()), Some(*id), None),
            Game::Puzzle(attempt) => (None, None, Some(attempt.into())),
        };
        let KeptGame { status, moves_since, was_swapped, .. } = *kept;
        Self { round, id, puzzle, status, moves_since, swapped: was_swapped }
    }
}

impl KeptRecord {
    /// The one round that versions 1 and 2 kept. The round on the board has the id 0.
    pub fn previous(round: RoundRecord, was_by_countdown: bool) -> Self {
        let status = if was_by_countdown { Status::PreviousByCountdown } else { Status::Previous };
        Self {
            round: Some(round),
            id: Some(1),
            puzzle: None,
            status,
            moves_since: 0,
            swapped: false,
        }
    }

    pub fn replay(&self) -> Option<KeptGame> {
        let game = match (&self.round, &self.puzzle) {
            (Some(round), None) => Game::Round { round: round.replay()?, id: self.id? },
            (None, Some(puzzle)) => Game::Puzzle(puzzle.replay()?),
            _ => return None,
        };
        let Self { status, moves_since, swapped, .. } = *self;
        Some(KeptGame { game: Rc::new(game), status, moves_since, was_swapped: swapped })
    }
}
