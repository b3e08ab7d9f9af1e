//! What a review says of a finished round, in the same terms for every game.

use super::{
    advice::{Hint, WithLine},
    board::{Mark, Square},
    moves::Move,
    rules::Outcome,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The one that a review opens at, and then the rest in the order of play. Never empty.
    pub turning_points: Vec<WithLine<Review>>,
    pub lesser_mistakes: Vec<WithLine<Review>>,
    /// For the start, and for the position after each move. A solved game has none.
    pub chances: Vec<Chances>,
}

/// Who was ahead in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chances {
    /// The share of the points that X takes from here between equal players, from 1 to 99%.
    Likely(u8),
    Proved(Outcome),
    Over(Outcome),
}

impl Chances {
    /// A draw counts as half.
    pub fn percent_for(self, side: Mark) -> u8 {
        match self {
            Self::Likely(of_x) if side == Mark::X => of_x,
            Self::Likely(of_x) => 100 - of_x,
            Self::Proved(outcome) | Self::Over(outcome) => {
                outcome.winner().map_or(50, |winner| 100 * u8::from(winner == side))
            }
        }
    }
}

/// One thing to say about a finished round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    Mistake(Mistake),
    /// The person's best move against the computer, of those that they found with no hint.
    BestMove(Turn, Hint),
    /// A move of the loser's after which the other side could force the win, and did.
    ForcedWin(Turn),
    /// The same where the loser was lost from the start, and both sides played their best.
    Unavoidable(Turn),
    /// A tie in which nobody missed a win.
    CleanTie,
    /// A search found no move that it could be sure was a mistake.
    NoClearMistake,
}

/// A move of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// How many moves came before it.
    pub after: usize,
    pub mover: Mark,
    pub played: Move,
    /// The best answer to it, unless it ended the game.
    pub reply: Option<Move>,
}

impl Review {
    /// The move that it is about, if any.
    pub fn turn(self) -> Option<Turn> {
        match self {
            Self::Mistake(Mistake { turn, .. })
            | Self::BestMove(turn, _)
            | Self::ForcedWin(turn)
            | Self::Unavoidable(turn) => Some(turn),
            Self::CleanTie | Self::NoClearMistake => None,
        }
    }

    /// The move that it finds fault with, or that lost.
    pub fn faulted(self) -> Option<Turn> {
        self.turn().filter(|_| !matches!(self, Self::BestMove(..)))
    }

    /// The move that it recommends, or praises.
    pub fn starred(self) -> Option<Hint> {
        match self {
            Self::Mistake(Mistake { better: hint, .. }) | Self::BestMove(_, hint) => Some(hint),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub turn: Turn,
    pub better: Hint,
    pub cost: Cost,
    /// What a search adds, in Ultimate.
    pub slip: Option<Slip>,
}

/// What a mistake did. All but the last are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The better move wins, and the one played is not known to.
    MissedWin,
    /// The move played loses, and the better one is not known to.
    AllowedWin,
    SlowerWin,
    FasterLoss,
    LooksWorse,
}

impl Cost {
    /// Whether the better move's line shows it best. If not, the line of the move played does.
    pub(super) fn is_lost_win(self) -> bool {
        matches!(self, Self::MissedWin | Self::SlowerWin)
    }
}

/// How large a mistake was, and what was wrong with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The mover's chances in percent, with the better move and with the one played.
    pub from: u8,
    pub to: u8,
    pub flaw: Option<Flaw>,
}

/// What a guest can see was wrong with a move in Ultimate. The better move has no such flaw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    MissedWinInOne,
    MissedWin,
    AllowedWin,
    /// The best reply wins this board.
    GaveBoard(Square),
    /// The better move wins a board.
    MissedBoard,
    GaveFreeMove,
    /// The better move stops the other side from winning a board.
    MissedBlock,
    /// The other side wins this board later in the likely line, and the mover wins none.
    LosesBoardSoon(Square),
    /// After the best reply, the other side needs only one more mark in its board.
    GaveThreat,
    /// The best reply takes the square that the mover needed to win its board.
    LostThreat,
}
