//! Hints, in the same terms for every game.

use std::fmt;

use super::{
    board::{Line, Mark},
    moves::Move,
    rules::Outcome,
};

/// A good move, and why.
///
/// ```
/// use tic_tac_toe::game::{Line, Reason, Round, Square};
///
/// let round: Round = "classic friend 1 5 2".parse()?;
/// let hint = round.position().hint().ok_or("the game is over")?;
/// assert_eq!(hint.best_move(), Square::TOP_RIGHT.into());
/// assert_eq!(hint.reason(), Reason::Blocks(Line::TopRow));
/// assert_eq!(hint.reason().to_string(), "blocks a line");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(crate) mover: Mark,
    pub(crate) at: Move,
    pub(crate) reason: Reason,
    pub(crate) equals: [Option<Move>; 2],
}

impl Hint {
    pub(crate) fn new(mover: Mark, at: impl Into<Move>, reason: Reason) -> Self {
        Self { mover, at: at.into(), reason, equals: [None; 2] }
    }

    /// The move to play.
    pub fn best_move(self) -> Move {
        self.at
    }

    /// Why it is good.
    pub fn reason(self) -> Reason {
        self.reason
    }

    /// In Ultimate, up to two other moves that are about as good. The reason holds for them too.
    pub fn equals(self) -> impl Iterator<Item = Move> {
        self.equals.into_iter().flatten()
    }

    /// Whether the reason says that one side wins, whatever the other does.
    pub(super) fn claims_forced_win(self) -> bool {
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
    pub(crate) fn lines(self) -> (Mark, Vec<Line>) {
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

/// Why a move is good. Every reason is either proved, or can be seen on the board.
///
/// In Ultimate a line is one of boards, and "the board" is the small one that the move is in. A
/// reason prints as English words that can follow the move, like "wins the board".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It wins the game.
    Wins(Line),
    /// It takes the one square, or takes or saves the one board, that the other side lacks.
    Blocks(Line),
    /// The other side can block only one of these.
    MakesTwoThreats([Line; 2]),
    /// It wins in this many of the mover's own moves, itself included, where that is known.
    ForcesWin(Option<u8>),
    /// The other side could otherwise threaten both of these.
    PreventsTwoThreats([Line; 2]),
    /// Best play ties from here.
    HoldsTie,
    /// Every move loses, and some other loses sooner.
    HoldsOutLongest,
    /// Every move loses to best play.
    LosesAnyway,
    /// Every move loses at once. The lines that the other side could then make, or already can.
    LosesAtOnce([Option<Line>; 2]),
    /// It wins a second board in a line that is still open.
    MakesTwoBoards(Line),
    /// The other side has one board of an open line, and could have won this one at once.
    StopsTwoBoards(Line),
    /// It wins the board.
    WinsBoard,
    /// It takes the last square on which the other side could have won the board at once.
    BlocksBoard,
    /// The mover could then win the board with one move, and could not before.
    ThreatensBoard,
    /// The other side cannot win the board that it is sent to at once. It could win some other.
    SendsSafely,
    /// No other move is legal.
    OnlyMove,
    /// Any other move is proved to lose.
    OnlyChance,
    /// The other side has no mark in the board that it is sent to.
    SendsToStart,
    /// It takes the middle of the board.
    TakesCentre,
    /// The other side must play in one board, where another move would let it play in any.
    DeniesFreeMove,
    /// It has equals, and no reason holds for them all.
    OneOfEquals,
    /// The search likes it, and nothing on the board shows why.
    Promising,
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Wins(_) => "wins the game",
            Self::Blocks(_) => "blocks a line",
            Self::MakesTwoThreats(_) => "makes two threats at once",
            Self::ForcesWin(_) => "wins by force",
            Self::PreventsTwoThreats(_) => "stops two threats at once",
            Self::HoldsTie => "holds the tie",
            Self::HoldsOutLongest => "holds out longest",
            Self::LosesAnyway | Self::LosesAtOnce(_) => "loses to best play, as every move does",
            Self::MakesTwoBoards(_) => "wins a second board in a row",
            Self::StopsTwoBoards(_) => "stops a second board in a row",
            Self::WinsBoard => "wins the board",
            Self::BlocksBoard => "blocks a line in the board",
            Self::ThreatensBoard => "threatens to win the board",
            Self::SendsSafely => "sends the other side to a board that it cannot win yet",
            Self::OnlyMove => "is the only move",
            Self::OnlyChance => "is the only move that may not lose",
            Self::SendsToStart => "sends the other side to a board where it has no mark",
            Self::TakesCentre => "takes the middle of the board",
            Self::DeniesFreeMove => "gives no free move",
            Self::OneOfEquals | Self::Promising => "looks as promising as any",
        })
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

    #[cfg(feature = "app")]
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> WithLine<U> {
        WithLine { advice: change(self.advice), line: self.line, proved: self.proved }
    }
}
