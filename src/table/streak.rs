//! A run of wins or losses against one level, which leads to the offer of another.

use serde::{Deserialize, Serialize};

use super::offer::Offer;
use crate::game::{Level, Outcome, Round, Rules};

const WINS_TO_MOVE_UP: u8 = 2;
const LOSSES_TO_MOVE_DOWN: u8 = 3;

/// The person's latest results in one pairing. A tie, or a round in another pairing, ends it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    rules: Rules,
    level: Level,
    /// Only wins with no hint count.
    wins: u8,
    losses: u8,
}

impl Streak {
    /// The streak after one more finished round.
    pub(super) fn after(self, round: &Round) -> Self {
        let (Some(level), Some(Outcome::Win(winner))) = (round.opponent().level(), round.outcome())
        else {
            return Self::default();
        };
        let before = if self.is_about(round) { self } else { Self::default() };
        let none = Self { rules: round.rules(), level, wins: 0, losses: 0 };
        if round.setup().is_computer(winner) {
            Self { losses: before.losses.saturating_add(1), ..none }
        } else if round.had_hint {
            none
        } else {
            Self { wins: before.wins.saturating_add(1), ..none }
        }
    }

    /// The level to offer beside this round, if there is one.
    pub(super) fn offer(self, round: &Round) -> Option<Offer> {
        let index = Level::ALL.iter().position(|&level| level == self.level)?;
        if !self.is_about(round) {
            None
        } else if self.wins >= WINS_TO_MOVE_UP {
            Some(Offer::NextLevel(*Level::ALL.get(index + 1)?))
        } else if self.losses >= LOSSES_TO_MOVE_DOWN {
            Some(Offer::EasierLevel(Level::ALL[index.checked_sub(1)?]))
        } else {
            None
        }
    }

    fn is_about(self, round: &Round) -> bool {
        round.rules() == self.rules && round.opponent().level() == Some(self.level)
    }
}
