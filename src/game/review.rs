//! What a review says of a finished round, in the same terms for every game.

use super::{
    advice::{Hint, WithLine},
    board::{Mark, Square},
    moves::Move,
    rules::Outcome,
};

/// The review of a finished round: its mistakes, and who was ahead at each move.
///
/// ```
/// use tic_tac_toe::game::{Chances, Cost, Mark, Outcome, Round};
///
/// let round: Round = "classic friend 5 2 1 9 7 3 4".parse()?;
/// let report = round.review().ok_or("the game is not over")?;
///
/// let slip = report.mistakes()[0];
/// assert_eq!((slip.after(), slip.mover(), slip.cost()), (1, Mark::O, Cost::AllowedWin));
/// assert_eq!(report.chances()[1], Chances::Proved(Outcome::Draw));
/// assert_eq!(report.chances()[2].percent_for(Mark::X), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The one that a review opens at, and then the rest in the order of play. Never empty.
    pub(crate) turning_points: Vec<WithLine<Review>>,
    pub(crate) lesser_mistakes: Vec<WithLine<Review>>,
    pub(crate) chances: Vec<Chances>,
}

impl Report {
    /// Who was ahead at the start, and after each move.
    pub fn chances(&self) -> &[Chances] {
        &self.chances
    }

    /// Both sides' mistakes, in the order of play. In Ultimate, one costs at least 5% of the points,
    /// or misses a win in one.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let points = self.turning_points.iter().chain(&self.lesser_mistakes);
        let mut mistakes: Vec<Mistake> = points.filter_map(|it| it.advice.mistake()).collect();
        mistakes.sort_by_key(|mistake| mistake.after());
        mistakes
    }

    /// The mistake that mattered most, if one stands out. In a lost game it may only lose sooner.
    pub fn turning_point(&self) -> Option<Mistake> {
        self.turning_points.first()?.advice.mistake()
    }
}

/// Who was ahead in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chances {
    /// The share of the points that X takes from here between equal players, from 1 to 99%.
    Likely(u8),
    /// The result of best play by both sides.
    Proved(Outcome),
    /// The game has ended.
    Over(Outcome),
}

impl Chances {
    /// A side's share of the points, from 0 to 100. A draw counts as half.
    pub fn percent_for(self, side: Mark) -> u8 {
        match self {
            Self::Likely(of_x) if side == Mark::X => of_x,
            Self::Likely(of_x) => 100u8.saturating_sub(of_x),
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

    pub fn mistake(self) -> Option<Mistake> {
        if let Self::Mistake(mistake) = self { Some(mistake) } else { None }
    }

    /// The move that it finds fault with, or that lost.
    #[cfg(feature = "app")]
    pub fn faulted(self) -> Option<Turn> {
        self.turn().filter(|_| !matches!(self, Self::BestMove(..)))
    }

    /// The move that it recommends, or praises.
    #[cfg(feature = "app")]
    pub fn starred(self) -> Option<Hint> {
        match self {
            Self::Mistake(Mistake { better: hint, .. }) | Self::BestMove(_, hint) => Some(hint),
            _ => None,
        }
    }
}

/// A move that was clearly worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub(crate) turn: Turn,
    pub(crate) better: Hint,
    pub(crate) cost: Cost,
    /// What a search adds, in Ultimate.
    pub(crate) slip: Option<Slip>,
}

impl Mistake {
    /// How many moves came before it. That is its index in the round's moves and in the chances.
    pub fn after(self) -> usize {
        self.turn.after
    }

    /// The side that made it.
    pub fn mover(self) -> Mark {
        self.turn.mover
    }

    /// The move that was made.
    pub fn played(self) -> Move {
        self.turn.played
    }

    /// The move that should have been, and why.
    pub fn better(self) -> Hint {
        self.better
    }

    /// What it did.
    pub fn cost(self) -> Cost {
        self.cost
    }
}

/// What a mistake did. All but the last are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cost {
    /// The better move wins, and the one played is not known to.
    MissedWin,
    /// The move played loses, and the better one is not known to.
    AllowedWin,
    /// Both moves win, and the better one does so sooner.
    SlowerWin,
    /// Both moves lose, and the better one holds out longer.
    FasterLoss,
    /// The search gives the better move higher chances.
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
