//! Tic-tac-toe for a tea shop's tablet, as a native app and an accessible web page.
//!
//! - [`game`] has the rules, the computer's moves, hints, reviews and puzzles. It needs no egui.
//! - `TicTacToeApp` is the game's screen, for a window of its own or a part of an egui program.
//! - `run` starts the whole product, with its flags, its save and its shop.
//!
//! | Feature | Adds |
//! |---|---|
//! | `app`, the default | Everything beside [`game`], and `serde` |
//! | `serde` | `Serialize` and `Deserialize` for a round, its rules and opponent, and a day |
//!
//! For a web page, build with `-Ctarget-feature=+simd128`. Without it Ultimate's searches are up to
//! five times as slow, which weakens Strong.

pub mod game;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod json;
#[cfg(feature = "app")]
mod language;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod save;
#[cfg(feature = "app")]
mod shop;
#[cfg(feature = "app")]
mod sound;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod speaker;
#[cfg(feature = "app")]
mod table;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod ui;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use self::{
    app::{HostError, Response, TicTacToeApp},
    platform::run,
};

#[cfg(test)]
#[path = "../tests/ui/effort.rs"]
mod effort;
// These run the app on a made-up device, which takes more than the crate's interface.
#[cfg(all(test, feature = "app"))]
#[path = "../tests/ui/mod.rs"]
mod ui_tests;
