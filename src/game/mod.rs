//! The game and everything else a guest can change, as plain data.
//!
//! Nothing in here may know egui, a clock, a file or a browser. The time and the random
//! seed arrive as arguments.

mod board;
mod coach;
mod key;
mod kiosk;
mod opponent;
mod position;
mod round;
mod score;
mod settings;
mod solver;
mod state;
mod table;
mod tea;

pub use board::{Line, Mark, Square};
pub use coach::{Hint, Reason, Review};
pub use opponent::{Level, Opponent};
pub use position::{Outcome, Position, Rules};
pub use round::{Round, Seat, Setup};
pub use score::{Scores, Tally};
pub use settings::{Settings, Theme};
pub use state::{Advice, Previous, State};
pub use table::{Action, Attention, Change, Note, Now, Table};
pub use tea::{Tea, TeaTimer};

#[cfg(test)]
mod tests;
