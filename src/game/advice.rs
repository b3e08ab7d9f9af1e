//! Hints and reviews, in the same terms for every game.

use super::{
    board::{Line, Mark},
    moves::Move,
};

/// A good move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mover: Mark,
    pub at: Move,
    pub reason: Reason,
}

/// Why a move is good. Every reason is either proved, or can be seen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move wins the game. In Ultimate the line is one of the large board.
    Wins(Line),
    /// In Ultimate, the move takes or saves the one board that the other side lacks.
    Blocks(Line),
    MakesTwoThreats([Line; 2]),
    /// In this many of the mover's own moves, the hinted one included, where that is known.
    ForcesWin(Option<u8>),
    PreventsTwoThreats([Line; 2]),
    HoldsTie,
    /// Some other move loses sooner.
    HoldsOutLongest,
    /// Every move loses to best play.
    LosesAnyway,
    /// Every move loses at once. The lines that the other side could then make, or already can.
    LosesAtOnce([Option<Line>; 2]),
    /// The move wins a second board in a line that is still open.
    MakesTwoBoards(Line),
    /// The other side has one board of an open line, and could have won this one at once.
    StopsTwoBoards(Line),
    WinsBoard,
    /// The move takes the last square on which the other side could have won this board at once.
    BlocksBoard,
    /// The mover could then win this board with one move, and could not before.
    ThreatensBoard,
    /// The other side cannot win the board that it is sent to at once. It could win some other.
    SendsSafely,
    /// The search likes the move, and nothing on the board shows why.
    Promising,
}

impl Hint {
    /// Whether the reason says that one side wins, whatever the other does.
    pub fn claims_forced_win(self) -> bool {
        matches!(
            self.reason,
            Reason::Wins(_)
                | Reason::MakesTwoThreats(_)
                | Reason::ForcesWin(_)
                | Reason::HoldsOutLongest
                | Reason::LosesAnyway
                | Reason::LosesAtOnce(_)
        )
    }

    /// The lines that the reason speaks of, and the side whose lines they are.
    pub fn lines(self) -> (Mark, Vec<Line>) {
        let other = self.mover.other();
        match self.reason {
            Reason::Wins(line) => (self.mover, vec![line]),
            Reason::MakesTwoThreats(lines) => (self.mover, lines.into()),
            Reason::Blocks(line) => (other, vec![line]),
            Reason::PreventsTwoThreats(lines) => (other, lines.into()),
            Reason::LosesAtOnce(lines) => (other, lines.into_iter().flatten().collect()),
            Reason::ForcesWin(_)
            | Reason::HoldsTie
            | Reason::HoldsOutLongest
            | Reason::LosesAnyway
            | Reason::MakesTwoBoards(_)
            | Reason::StopsTwoBoards(_)
            | Reason::WinsBoard
            | Reason::BlocksBoard
            | Reason::ThreatensBoard
            | Reason::SendsSafely
            | Reason::Promising => (self.mover, Vec::new()),
        }
    }
}

/// One thing to say about a finished round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    Mistake(Mistake),
    /// The person's best move against the computer, which came after so many others.
    BestMove {
        after: usize,
        played: Hint,
    },
    /// The loser was lost from the start, and both sides played their best.
    Unavoidable {
        loser: Mark,
    },
    /// A tie in which nobody missed a win.
    CleanTie,
    /// A search found no move that it could be sure was a mistake.
    NoClearMistake,
}

impl Review {
    /// The move that it is about, if any: how many came before it, and whose it was.
    pub fn turn(self) -> Option<(usize, Mark)> {
        match self {
            Self::Mistake(Mistake { after, better: hint, .. })
            | Self::BestMove { after, played: hint } => Some((after, hint.mover)),
            Self::Unavoidable { .. } | Self::CleanTie | Self::NoClearMistake => None,
        }
    }

    /// The first move of the forced win that it speaks of, if it speaks of one.
    pub fn start_of_forced_win(self) -> Option<Move> {
        match self {
            Self::Mistake(mistake) => match mistake.cost {
                Cost::MissedWin | Cost::SlowerWin => Some(mistake.better.at),
                Cost::AllowedWin | Cost::FasterLoss => Some(mistake.played),
                Cost::LooksWorse => None,
            },
            Self::BestMove { played, .. } if played.claims_forced_win() => Some(played.at),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub after: usize,
    pub played: Move,
    pub better: Hint,
    pub cost: Cost,
    pub flaw: Option<Flaw>,
}

/// What a mistake did. All but the last are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The better move wins, and the one played does not.
    MissedWin,
    /// The move played loses, and the better one is not known to.
    AllowedWin,
    SlowerWin,
    FasterLoss,
    LooksWorse,
}

/// What a guest can see was wrong with a move in Ultimate. The better move has no such flaw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    GaveFreeMove,
    /// The other side was sent to a board that it could win at once.
    GaveBoard,
    /// The better move wins a board.
    MissedBoard,
    /// The better move stops the other side from winning a board.
    MissedBlock,
}

/// A hint or a review, with the moves that `Show me` plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WithLine<T> {
    pub advice: T,
    /// Best play up to the win that the advice calls forced. Empty if it claims no such thing.
    pub line: Vec<Move>,
}

impl<T> WithLine<T> {
    pub fn bare(advice: T) -> Self {
        Self { advice, line: Vec::new() }
    }
}
