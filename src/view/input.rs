//! Turns a guest's input into a command, and carries out those that open and close dialogs.

use std::time::Duration;

use egui::{Event, Key};

use super::{
    View,
    id::{Command, Dialog, Id, Sending},
    scene::Reply,
};
use crate::{
    game::{Board, Move, Square},
    table::{Action, Table},
    ui::{Intent, KeyPress},
};

impl View {
    /// Handles one event against the screen last composed, and returns what is left for the app to
    /// do. That is `None` for an event that is no deliberate input, such as a mouse passing over.
    pub fn handle(&mut self, event: &Event, table: &Table, now: Duration) -> Option<Command> {
        let intent = self.surface.handle(event, now)?;
        self.has_new_input = true;
        let command = match intent {
            Intent::Choose(id) => self.surface.screen().get(id)?.command,
            Intent::TapDisabled(Id::Square(at)) => return Some(Action::AskAbout(at).into()),
            Intent::TapOutside => Some(Command::Close),
            Intent::Key(press) => self.shortcut(press, table),
            Intent::TapDisabled(_) | Intent::Navigate => None,
        };
        Some(command.map_or(Command::KeepPlaying, |command| self.run_command(command)))
    }

    /// The mouse click now under way is the second or a later one of a double-click.
    pub fn note_repeat_click(&mut self) {
        self.surface.note_repeat_click();
    }

    /// Closes the dialog at this depth and any above it, and returns focus to its button.
    pub(super) fn close_dialogs_from(&mut self, depth: usize) {
        if let Some(&dialog) = self.dialogs.get(depth) {
            self.surface.focus(Id::Opener(dialog));
        }
        self.dialogs.truncate(depth);
    }

    fn shortcut(&mut self, press: KeyPress, table: &Table) -> Option<Command> {
        if press.is_chord() {
            return if self.has_dialog() { None } else { chord(press).map(Command::Do) };
        }
        let sentences = match press.key {
            Key::Escape if table.picked_board().is_some() && !self.has_dialog() => {
                return Some(Action::Pick(None).into());
            }
            Key::Escape => return Some(Command::Close),
            _ if self.has_dialog() => return None,
            Key::B => self.words.board_aloud(table),
            // Focus is on the board itself, or this would have chosen a square.
            Key::Enter | Key::Space => vec![match table.why_not_playable() {
                Some(error) => self.words.refusal(error),
                None => self.words.get("refused-no-square"),
            }],
            _ => return digit(press).map(|square| action_for_digit(square, table).into()),
        };
        self.announcer.interrupt();
        self.announcer.say(sentences);
        None
    }

    fn run_command(&mut self, command: Command) -> Command {
        self.reply = None;
        match command {
            Command::Send(Sending::Copy) => {
                self.reply = Some(Reply::Copied);
                self.announcer.say([self.words.get("take-copied")]);
            }
            Command::Do(_) | Command::DismissAlert | Command::KeepPlaying | Command::Send(_) => {
                self.announcer.interrupt()
            }
            Command::Confirm(_) => {
                self.close_dialogs_from(0);
                self.announcer.interrupt();
            }
            Command::Open(dialog) => self.dialogs.push(dialog),
            Command::Close => self.close_dialogs_from(self.dialogs.len().saturating_sub(1)),
        }
        // One Enter too many must not restart somebody else's tea.
        if self.dialogs.last() == Some(&Dialog::News) {
            self.surface.focus(Id::Close);
        }
        command
    }
}

fn chord(press: KeyPress) -> Option<Action> {
    match (press.key, press.modifiers.shift) {
        _ if press.modifiers.alt => None,
        (Key::Z, false) => Some(Action::Undo),
        (Key::Z, true) | (Key::Y, false) => Some(Action::BringBack),
        _ => None,
    }
}

/// In Ultimate a free move takes two digits: its board, and then its square.
fn action_for_digit(square: Square, table: &Table) -> Action {
    match (table.round().position().board(), table.active_board()) {
        (Board::Small(_), _) => Action::Play(square.into()),
        (Board::Ultimate(_), Some(board)) => Action::Play(Move::in_board(board, square)),
        (Board::Ultimate(_), None) => Action::Pick(Some(square)),
    }
}

/// Some layouts need Shift for a digit, so the key's place counts too.
fn digit(press: KeyPress) -> Option<Square> {
    let mut keys = [press.key].into_iter().chain(press.physical_key);
    Square::from_number(keys.find_map(|key| key.name().parse().ok())?)
}
