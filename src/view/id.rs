//! What each thing on the screen is, and what its controls ask for.

use std::mem::Discriminant;

use crate::{
    game::{Level, Move, Rules, Seat, Square},
    language::Language,
    table::{Action, Offer, Setting, Theme},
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
    Status,
    /// What heads the screen in the status's place.
    Headline,
    Note(usize),
    /// One of the buttons of the moment, at a player's edge.
    Offer(Discriminant<Offer>, Seat),
    Board,
    SmallBoard(Square),
    Square(Move),
    /// A row of the board, or of one of Ultimate's small ones.
    RowAloud(Option<Square>, u8),
    Score,
    /// A seat's points, or with no seat the ties.
    Points(Option<Seat>),
    History,
    HistoryItem(usize),
    HistoryEntry(usize),
    StepBack,
    StepForward,
    EarlierGame(usize),
    Opponents,
    TwoPlayers,
    VsComputer,
    FaceToFace,
    SwapSides,
    Levels,
    Level(Level),
    RuleSets,
    Rules(Rules),
    DailyPuzzle,
    Solves,
    Week,
    /// Monday is 0.
    WeekDay(usize),
    /// The button that opens a dialog.
    Opener(Dialog),
    TeaNews(usize),
    /// Cancel timer becomes Dismiss, so focus can stay on it.
    StopTea(usize),
    TeaStood(usize),
    SteepAgain(usize),
    Notice,
    /// Holds a hash of its notice, so that a double tap does not dismiss the next one unread.
    GotIt(u64),
    Dialog(Dialog),
    DialogBody(Dialog),
    Paragraph(usize),
    Close,
    Play,
    Cancel,
    Reset,
    Tea(usize),
    Code,
    Send(Sending),
    Switch(Discriminant<Setting>),
    Themes,
    Theme(Theme),
    Languages,
    Language(Language),
    Announcer,
    Announcement(u64),
}

impl Id {
    pub fn offer(offer: Offer, seat: Seat) -> Self {
        Self::Offer(std::mem::discriminant(&offer), seat)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dialog {
    Settings,
    ConfirmReset,
    Tea,
    HowToPlay,
    Language,
    EarlierGames,
    /// A phone's sheet.
    Choices,
    /// The timers and the notice that the band has no room for.
    News,
    TakeAway,
}

/// A way to pass a link on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sending {
    Share,
    Copy,
}

/// What a control does when it is chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Do(Action),
    DismissAlert,
    /// Does only what all input does: it shows the kiosk that somebody is still here.
    KeepPlaying,
    Open(Dialog),
    Close,
    /// Closes every dialog and acts.
    Confirm(Action),
    Send(Sending),
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}
