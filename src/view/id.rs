//! What each thing on the screen is, and what its controls ask for.

use std::mem::Discriminant;

use crate::{
    game::{Level, Move, Rules, Seat, Square},
    language::Language,
    table::{Action, Setting, Theme},
    ui,
};

pub type Node = ui::Node<Id, Command>;
pub type Element = ui::Element<Id, Command>;
pub type Screen = ui::Screen<Id, Command>;

/// Identifies an element. It is the same in every language and arrangement, so that focus and a
/// screen reader keep their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Id {
    Page,
    Title,
    /// The strip of the band at the top or the side, and the one at the foot.
    Band,
    Foot,
    Status,
    Note(usize),
    /// The place of the card and of a notice.
    Messages,
    Stay,
    BackToLatest,
    ShowMe,
    NextTurningPoint,
    BringBack,
    SwapSides,
    NextLevel,
    EasierLevel,
    Board,
    SmallBoard(Square),
    Square(Move),
    /// A row of the board, or of one of Ultimate's small ones.
    RowAloud(Option<Square>, u8),
    Undo,
    Restart,
    Hint,
    Review,
    Score,
    /// A seat's points, or with no seat the ties.
    Points(Option<Seat>),
    History,
    HistoryItem(usize),
    HistoryEntry(usize),
    StepBack,
    StepForward,
    EarlierGame(usize),
    /// On a page that scrolls, the ways to the choice of game and back.
    ToChoices,
    ToBoard,
    Opponents,
    TwoPlayers,
    VsComputer,
    Levels,
    Level(Level),
    RuleSets,
    Rules(Rules),
    DailyPuzzle,
    LeavePuzzle,
    Solves,
    PuzzleRule,
    TakeBack,
    AnotherPuzzle,
    TodaysPuzzle,
    Week,
    /// Monday is 0.
    WeekDay(usize),
    /// The button that opens a dialog.
    Opener(Dialog),
    TeaNews(usize),
    /// Cancel timer becomes Dismiss, so focus can stay on it.
    StopTea(usize),
    ReadyTea(usize),
    SteepAgain(usize),
    Notice,
    /// Holds a hash of its notice, so that a double tap does not dismiss the next one unread.
    GotIt(u64),
    KioskWarning,
    KeepPlaying,
    Dialog(Dialog),
    DialogBody(Dialog),
    Paragraph(usize),
    Close,
    Cancel,
    Reset,
    Tea(usize),
    Switch(Discriminant<Setting>),
    Themes,
    Theme(Theme),
    Languages,
    Language(Language),
    Announcer,
    Announcement(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dialog {
    Settings,
    ConfirmReset,
    Tea,
    HowToPlay,
    Language,
    EarlierGames,
}

/// What a control does when it is chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Do(Action),
    DismissAlert,
    /// Does only what all input does: it shows the kiosk that somebody is still here.
    KeepPlaying,
    /// These two scroll the page.
    ShowChoices,
    ShowBoard,
    Open(Dialog),
    Close,
    /// Closes the dialog and acts.
    Confirm(Action),
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}
