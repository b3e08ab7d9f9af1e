//! What is worth telling the guests, beyond whose turn it is.

use super::advice::Advice;
use crate::{
    game::{
        Level, Line, Mark, Move, Outcome, Square,
        advice::Hint,
        puzzle::{Idea, Refutation},
        review::{Chances, Flaw, Review},
    },
    table::games::{game::Summary, puzzle::PuzzleId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Hint(Hint),
    /// The moves that are about as good as a hint's own.
    Equals(Hint),
    Review(Review),
    /// The headline of a review's point.
    Reviewing(Review),
    /// What was plainly wrong with the move of this side's that a review shows, if anything.
    Flaw(Mark, Option<Flaw>),
    /// This side's best answer to that move.
    Reply(Mark, Move),
    Chances(Chances),
    /// Which line of a review's point `Show me` is playing: the starred move's, or else the one
    /// that was played.
    Line {
        mover: Mark,
        is_starred: bool,
        proved: Option<Outcome>,
    },
    Practice,
    TurningPoint {
        number: usize,
        total: usize,
    },
    /// The latest move that `Show me` has put on the board.
    GhostMove {
        number: usize,
        total: usize,
        mover: Mark,
        at: Move,
        wins: bool,
    },
    /// A search for this advice is under way.
    Searching(Advice),
    /// How far it has come, in percent.
    Progress(u8),
    /// The side to move was sent to this board by the square of the same name.
    Sent(Mark, Square),
    /// The side to move was sent to this board, which is closed, so the move is free.
    Freed(Mark, Square),
    /// The last move won a small board, or filled it.
    BoardClosed(Square, Outcome),
    /// A tap in a board that cannot be played in. It holds the forced board, if there is one.
    WrongBoard(Option<Square>),
    Picked(Square),
    UltimateGoal,
    UltimateRule,
    NoRowOfBoards,
    /// Boards are still open, but neither side can win three in a row.
    NoRowPossible,
    /// The puzzle's task: X must win in so many more moves.
    WinIn(u8),
    /// A puzzle, and how many moves it takes in all.
    PuzzleTitle(PuzzleId, u8),
    PuzzleOnItsWay,
    PuzzleRule,
    OtherDay,
    /// How many guests have solved today's puzzle.
    Solves(u32),
    /// A hint has kept the solve from counting.
    NotCounted,
    Idea(Idea),
    OnTrack,
    Refuted(Refutation),
    Solved,
    DaysInARow(u32),
    /// Seconds until the next round.
    Countdown(u64),
    /// So many moves are on show, and there are more.
    PastMove(usize),
    /// A past move is on show, and the turn after it was the computer's.
    Waiting,
    /// The side whose next move removes the hollow mark.
    Hollow(Mark),
    /// A line that did not count, as its side's oldest mark left it.
    Spoiled(Mark, Line),
    MovesLeft(usize),
    LimitReached,
    Result(Outcome),
    OtherGames,
    WhoIsX,
    /// Goes with the offer to swap sides.
    WhoStarts,
    /// These go with the offer of another level.
    TryHarder(Level),
    TryEasier(Level),
    Thinking,
    /// The game that `Bring back` would open.
    Kept(Summary),
    ThreeMarksRule,
    Invitation,
    /// Seconds until kiosk mode clears the table.
    KioskWarning(u64),
}

impl Note {
    /// Whether an event's own words say as much, or only a guest who can see has use for it.
    pub fn is_only_seen(self) -> bool {
        use Note::*;
        matches!(self, Reviewing(_) | TurningPoint { .. } | PastMove(_) | BoardClosed(..))
            || matches!(self, WhoStarts | PuzzleRule | Solves(_) | Invitation | KioskWarning(_))
            || matches!(self, Progress(_))
    }

    /// Whether the note is a hint or a review.
    pub fn is_advice(self) -> bool {
        matches!(
            self,
            Self::Hint(_) | Self::Equals(_) | Self::Review(_) | Self::Flaw(..) | Self::Idea(_)
        )
    }
}
