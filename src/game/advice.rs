//! Hints, in the same terms for every game.

use super::{
    board::{Line, Mark},
    moves::Move,
    rules::Outcome,
};

/// A good move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mover: Mark,
    pub at: Move,
    pub reason: Reason,
    /// Other moves that a search finds about as good. The reason holds for them too.
    pub equals: [Option<Move>; 2],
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
    OnlyMove,
    /// Any other move is proved to lose.
    OnlyChance,
    /// The other side has no mark in the board that it is sent to.
    SendsToStart,
    TakesCentre,
    /// The other side must play in one board, where another move would let it play in any.
    DeniesFreeMove,
    /// The move has equals, and no reason holds for them all.
    OneOfEquals,
    /// The search likes the move, and nothing on the board shows why.
    Promising,
}

impl Hint {
    pub fn new(mover: Mark, at: impl Into<Move>, reason: Reason) -> Self {
        Self { mover, at: at.into(), reason, equals: [None; 2] }
    }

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
            _ => (self.mover, Vec::new()),
        }
    }
}

/// A hint or a point of a review, with the moves that `Show me` plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WithLine<T> {
    pub advice: T,
    /// Best play, up to the end of a forced win and otherwise for a few moves. A hint has a line
    /// only if it speaks of a forced win.
    pub line: Vec<Move>,
    /// The result that the line's first move leads to by force. `None` if the line is only likely.
    pub proved: Option<Outcome>,
}

/// How much is shown of a line that is no forced win.
pub(super) const SHORT_LINE: usize = 6;

impl<T> WithLine<T> {
    pub fn bare(advice: T) -> Self {
        Self { advice, line: Vec::new(), proved: None }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> WithLine<U> {
        WithLine { advice: change(self.advice), line: self.line, proved: self.proved }
    }
}
