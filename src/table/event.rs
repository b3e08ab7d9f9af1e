//! What goes into the table and what comes out: actions and events.

use super::{kiosk::settings::Setting, tea::kinds::Tea};
use crate::{
    game::{Day, Mark, Move, Opponent, Outcome, Rules, Square},
    language::Language,
};

/// Something a guest asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    test,
    derive(strum::EnumDiscriminants),
    strum_discriminants(name(ActionKind), derive(strum::VariantArray))
)]
pub enum Action {
    Play(Move),
    /// A tap on a square that cannot be played.
    AskAbout(Move),
    /// The small board for a free move, ahead of its square. `None` takes that back.
    Pick(Option<Square>),
    GoTo(usize),
    BackToLatest,
    Undo,
    BringBack,
    /// Opens the entry at this index of the earlier games.
    Open(usize),
    Restart,
    SwapSides,
    Stay,
    Hint,
    Review,
    ShowMe,
    NextTurningPoint,
    TryAgain,
    DailyPuzzle,
    PuzzleOf(Day),
    /// The same day's puzzle in these rules.
    PuzzleIn(Rules),
    AnotherPuzzle,
    LeavePuzzle,
    SetOpponent(Opponent),
    SetRules(Rules),
    Set(Setting),
    SetLanguage(Language),
    ResetScores,
    /// Starts the tea at this index in the shop's list.
    StartTea(usize),
    /// This action and the next take a timer's slot, as do the events about tea.
    StopTea(usize),
    SteepAgain(usize),
}

/// Something that has happened, for the announcer, the animations and the sounds to act on. They
/// get it later in the frame, so it carries whatever might have changed by then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Placed {
        mark: Mark,
        at: Move,
        vacated: Option<Square>,
        /// How the move ended its small board, in Ultimate.
        closed: Option<Outcome>,
    },
    /// Follows the move that ended the round.
    Ended {
        outcome: Outcome,
        person_won: bool,
    },
    Undone {
        removed: Vec<(Mark, Move)>,
        restored: Vec<(Mark, Move)>,
    },
    Jumped {
        to: usize,
    },
    NewRound,
    /// Comes before the new round that it starts.
    ScoresReset,
    /// A position of the reviewed round is on the board, to be played again.
    PracticeStarted,
    /// An earlier game is on the board again.
    Opened,
    /// A link's round is on the board.
    Received,
    /// A puzzle was started, or started again.
    PuzzleStarted,
    PuzzleLeft,
    /// Kiosk mode cleared the table for the next guest.
    Cleared,
    /// A state from the save took the place of this one.
    Loaded,
    /// A guest asked for advice or tapped an unplayable square, and the first note is the answer.
    Answered,
    /// `Show me` put another ghost move on the board, or took them all away.
    GhostMoved,
    /// A guest chose the board of a free move, of which this is the first free square.
    BoardPicked(Move),
    /// A guest tried to play in a board that is closed, or is not the forced one.
    WrongBoard,
    Refused(ActionError),
    CountdownStarted,
    TeaStarted(usize, Tea),
    TeaStopped {
        was_ready: bool,
    },
    TeaReady {
        slot: usize,
        tea: Tea,
        is_only_cup: bool,
    },
    /// Comes when a tea is ready, and twice more if it is left.
    TeaChime,
    /// Holds the seconds until the clear.
    WarningStarted(u64),
    WarningEnded,
}

impl Event {
    /// Whether the first note is the answer to what a guest has just done.
    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Answered | Self::WrongBoard | Self::BoardPicked(_))
    }

    /// Whether another position is on show after it.
    pub fn changes_position(&self) -> bool {
        matches!(
            self,
            Self::Placed { .. }
                | Self::Undone { .. }
                | Self::Jumped { .. }
                | Self::NewRound
                | Self::PracticeStarted
                | Self::Opened
                | Self::Received
                | Self::PuzzleStarted
                | Self::PuzzleLeft
                | Self::Cleared
                | Self::Loaded
        )
    }
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionError {
    Taken(Move),
    RoundIsOver,
    ComputerIsThinking,
    /// A past move is on show, and the turn after it was the computer's.
    ComputerIsWaiting,
    /// The move on show no longer wins in time.
    PuzzleIsLost,
    PuzzleIsSolved,
    NothingToUndo,
    NothingToBringBack,
}
