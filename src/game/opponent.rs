//! Who sits on the other side.

use strum::VariantArray;

/// Who a round is played against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Opponent {
    /// Another person.
    #[default]
    Friend,
    /// The computer, at this level.
    Computer(Level),
}

impl Opponent {
    /// A friend, and then the computer at each level.
    pub(crate) const ALL: [Self; 1 + Level::ALL.len()] = {
        let mut all = [Self::Friend; _];
        let mut index = 0;
        while index < Level::ALL.len() {
            all[1 + index] = Self::Computer(Level::ALL[index]);
            index += 1;
        }
        all
    };

    /// The computer's level, or `None` for a friend.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Friend => None,
            Self::Computer(level) => Some(level),
        }
    }

    /// This opponent's place in [`Self::ALL`].
    #[cfg(feature = "app")]
    pub(crate) fn index(self) -> usize {
        self.level().map_or(0, |level| 1 + level as usize)
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, at random.
    #[default]
    Easy,
    /// Looks one move ahead, to win or to block.
    Medium,
    /// Looks a little further, and can be outwitted. It never misses a win in one or an only block.
    Hard,
    /// Looks further than Hard and judges better, but can still be beaten.
    Expert,
    /// The best move there is. Ultimate is too large for that, so there it searches, and the screen
    /// calls it Strong.
    Perfect,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: &[Self] = Self::VARIANTS;
}
