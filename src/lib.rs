//! Tic-tac-toe for a tea shop's tablet, as a native app and an accessible web page.
//!
//! - [`game`] has the rules, and the computer's moves. It is all that is left with
//!   `default-features = false`, and needs no egui.
//! - `TicTacToeApp` is the game's screen, for a window of its own or a part of an egui program.
//! - `run` starts the whole product, with its flags, its save and its shop.

pub mod game;

// Some are hidden, because `internals` shows parts of them that are no part of the interface.
#[cfg(feature = "app")]
#[doc(hidden)]
mod app;
#[cfg(test)]
#[path = "../tests/ui/effort.rs"]
mod effort;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "app")]
mod json;
#[cfg(feature = "app")]
#[doc(hidden)]
mod language;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
#[doc(hidden)]
mod save;
#[cfg(feature = "app")]
#[doc(hidden)]
mod shop;
#[cfg(feature = "app")]
#[doc(hidden)]
mod sound;
#[cfg(feature = "app")]
#[doc(hidden)]
mod table;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod ui;
#[cfg(feature = "app")]
#[doc(hidden)]
mod view;

#[cfg(feature = "app")]
#[doc(inline)]
pub use app::TicTacToeApp;
#[cfg(feature = "app")]
pub use platform::run;
