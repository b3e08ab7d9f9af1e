//! What the project's own tests and benchmarks reach in for.
//!
//! This is no part of the crate's interface. Any release may change or remove any of it.

use crate::{
    TicTacToeApp,
    game::{Move, Position},
};

pub use crate::{
    app::platform::Platform,
    game::{
        analysis::{Analysis, SearchRequest, SearchResult},
        day::Day,
        puzzle::{Puzzle, ULTIMATE_PUZZLES, WEEK, WEEKS},
    },
    language::{Language, Pack},
    save::{MemoryStore, StoreError, decode, encode},
    shop::{Answer, ParsedShop, decide},
    sound::Sound,
    table::SearchJob,
    view::{OfflineCopy, PlatformInfo, Sending},
};

/// The app as a platform would start it.
pub fn app(platform: impl Platform + 'static, store: &MemoryStore, locked: bool) -> TicTacToeApp {
    TicTacToeApp::new(Box::new(platform), Box::new(store.handle()), 9, locked)
}

pub fn can_restart_unnoticed(app: &TicTacToeApp, seconds: f64) -> bool {
    app.can_restart_unnoticed(seconds)
}

/// What a page does when another tab has saved.
pub fn reload(app: &mut TicTacToeApp, seconds: f64) {
    app.reload(seconds);
}

/// What a page does when it is hidden.
pub fn flush(app: &mut TicTacToeApp, seconds: f64) {
    app.flush(seconds);
}

/// The app in a made-up language. Call it before the first frame.
pub fn reworded(app: TicTacToeApp, rewording: fn(&str) -> std::borrow::Cow<str>) -> TicTacToeApp {
    app.reworded(rewording)
}

/// A box on the screen that is too small for what is in it.
pub fn overflow(app: &TicTacToeApp) -> Option<egui::Rect> {
    app.overflow()
}

/// Whether a square of Ultimate lies in a board that is neither won nor full.
pub fn is_in_open_board(position: Position, at: Move) -> bool {
    at.board().is_some_and(|board| position.outcome_of(board).is_none())
}
