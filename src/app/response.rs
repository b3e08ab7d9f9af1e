//! What a frame tells a host program.

use crate::{
    game::{Mark, Move, Outcome},
    table::Event,
};

/// What happened in a frame of [`TicTacToeApp::show`](crate::TicTacToeApp::show).
///
/// ```
/// # let mut game = tic_tac_toe::TicTacToeApp::default();
/// # let mut show_each_frame = |ui: &mut egui::Ui| {
/// for (mark, at) in game.show(ui).moves() {
///     println!("{mark} played {at}");
/// }
/// # };
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Response {
    moves: Vec<(Mark, Move)>,
    outcome: Option<Outcome>,
    changed: bool,
}

impl Response {
    /// The moves that a guest or the computer played, in order. A puzzle's count too.
    pub fn moves(&self) -> &[(Mark, Move)] {
        &self.moves
    }

    /// How the round ended, if one of those moves ended it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether [`round`](crate::TicTacToeApp::round) may have changed since the last frame: by a
    /// move, an undo, a step through its history, a new round or a call of the host's.
    pub fn changed(&self) -> bool {
        self.changed
    }

    pub(super) fn note(&mut self, event: &Event) {
        self.changed |= event.changes_position();
        match *event {
            Event::Placed { mark, at, .. } => self.moves.push((mark, at)),
            Event::Ended { outcome, .. } => self.outcome = Some(outcome),
            _ => {}
        }
    }
}
