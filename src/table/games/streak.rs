//! A run of like results, which leads to the offer of another level or another game.

use serde::{Deserialize, Serialize};

use crate::game::{Level, Outcome, Round, Rules};

const WINS_TO_MOVE_UP: u8 = 2;
const LOSSES_TO_MOVE_DOWN: u8 = 3;
const DRAWS_TO_MOVE_ON: u8 = 2;

/// The person's latest results against one level, or else the latest classic draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    rules: Rules,
    level: Level,
    /// Only wins with no hint count.
    wins: u8,
    losses: u8,
    pub classic_draws: u8,
}

impl Streak {
    /// The streak after one more round, which is the same if that is unfinished.
    pub fn after(self, round: &Round) -> Self {
        let (level, winner) = match (round.opponent().level(), round.outcome()) {
            (_, None) => return self,
            (Some(level), Some(Outcome::Win(winner))) => (level, winner),
            (_, Some(Outcome::Draw)) if round.rules() == Rules::Classic => {
                let classic_draws = self.classic_draws.saturating_add(1);
                return Self { classic_draws, ..Self::default() };
            }
            _ => return Self::default(),
        };
        let before = if self.is_about(round) { self } else { Self::default() };
        let none = Self { rules: round.rules(), level, ..Self::default() };
        if round.setup().is_computer(winner) {
            Self { losses: before.losses.saturating_add(1), ..none }
        } else if round.hints != 0 {
            none
        } else {
            Self { wins: before.wins.saturating_add(1), ..none }
        }
    }

    pub fn harder_level(self, round: &Round) -> Option<Level> {
        let is_due = self.is_about(round) && self.wins >= WINS_TO_MOVE_UP;
        Level::ALL.get(self.level as usize + 1).copied().filter(|_| is_due)
    }

    pub fn easier_level(self, round: &Round) -> Option<Level> {
        let is_due = self.is_about(round) && self.losses >= LOSSES_TO_MOVE_DOWN;
        Level::ALL.get((self.level as usize).checked_sub(1)?).copied().filter(|_| is_due)
    }

    pub fn keeps_tying(self) -> bool {
        self.classic_draws >= DRAWS_TO_MOVE_ON
    }

    fn is_about(self, round: &Round) -> bool {
        round.rules() == self.rules && round.opponent().level() == Some(self.level)
    }
}
