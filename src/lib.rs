//! Tic-tac-toe for a tea shop's tablet, as a native app and an accessible web page.
//!
//! [`run`] starts the whole product. [`TicTacToeApp`] is the game alone, for tests and for
//! embedding, and its controls can be found by their accessible names:
//!
//! ```
//! use egui_kittest::{Harness, kittest::Queryable};
//! use tic_tac_toe::TicTacToeApp;
//!
//! let mut game = Harness::new_eframe(|_| TicTacToeApp::default());
//! game.get_by_label("Row 2, column 2").click();
//! game.run();
//! assert!(game.query_by_label("Next player: O").is_some());
//! ```

mod app;
mod game;
mod platform;
mod save;
mod view;

pub use app::TicTacToeApp;
pub use platform::run;

// Lets the app's own tests borrow the helpers in `tests/ui`.
#[cfg(test)]
extern crate self as tic_tac_toe;
