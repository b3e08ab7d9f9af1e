//! Who plays a round, and with which mark.

use super::{board::Mark, opponent::Opponent, rules::Rules};

/// A side of the table. Scores follow the seat, whichever mark it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
pub enum Seat {
    /// Player 1, or the person against the computer.
    #[default]
    #[cfg_attr(feature = "app", serde(rename = "player_1"))]
    Near,
    /// Player 2, or the computer.
    #[cfg_attr(feature = "app", serde(rename = "player_2"))]
    Far,
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::Near => Self::Far,
            Self::Far => Self::Near,
        }
    }
}

/// What stays fixed for the length of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub x_seat: Seat,
}

impl Setup {
    pub fn mark_of(self, seat: Seat) -> Mark {
        if seat == self.x_seat { Mark::X } else { Mark::O }
    }

    pub fn seat_of(self, mark: Mark) -> Seat {
        match mark {
            Mark::X => self.x_seat,
            Mark::O => self.x_seat.other(),
        }
    }

    pub fn has_computer(self) -> bool {
        self.opponent != Opponent::Friend
    }

    pub fn is_computer(self, mark: Mark) -> bool {
        self.has_computer() && self.seat_of(mark) == Seat::Far
    }
}
