//! The keyboard.

use egui::{Key, Modifiers, accesskit::Role};

use super::focus::neighbour;
use crate::{
    game::{Action, Square, Table},
    view::{
        Command, Request, View,
        screen::{Id, Screen},
        words,
    },
};

impl View {
    pub(super) fn press_key(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
        table: &Table,
    ) -> Request {
        let focused = self.focus.id();
        if modifiers.command || modifiers.ctrl || modifiers.alt {
            let is_undo = key == Key::Z && !modifiers.shift && !modifiers.alt;
            if is_undo && !repeat && !self.has_dialog() {
                return self.obey(Action::Undo.into());
            }
            return Request::Present;
        }
        self.focus.show_ring();
        let is_on_board = matches!(focused, Id::Board | Id::Square(_));
        match key {
            Key::Tab => self.focus.tab(&self.screen, modifiers.shift),
            Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown if is_on_board => {
                if let Some(square) = square_towards(&self.screen, focused, key) {
                    self.focus.move_to(Id::Square(square));
                }
            }
            Key::ArrowLeft | Key::ArrowUp => return self.step_through_group(true),
            Key::ArrowRight | Key::ArrowDown => return self.step_through_group(false),
            // A key held down by a slow hand is one press.
            _ if repeat => {}
            Key::Enter | Key::Space => return self.choose(focused),
            Key::Escape => return self.obey(Command::Close),
            Key::B if is_on_board => self.announcer.say(words::board_aloud(table.round().shown())),
            _ if is_on_board => return self.play_by_number(key, table),
            _ => {}
        }
        Request::Present
    }

    fn play_by_number(&mut self, key: Key, table: &Table) -> Request {
        let Some(square) = key.name().parse().ok().and_then(Square::from_number) else {
            return Request::Present;
        };
        if table.round().shown().mark_at(square).is_some() {
            self.announcer.say(format!("{} is taken", words::square(square)));
        }
        self.obey(Action::Play(square).into())
    }

    /// Arrows choose the next radio button in a group, and only visit the next history entry.
    fn step_through_group(&mut self, backwards: bool) -> Request {
        let Some(focused) = self.screen.get(self.focus.id()) else {
            return Request::Present;
        };
        let is_radio = focused.role == Role::RadioButton;
        let group: Vec<Id> = (self.screen.controls())
            .filter(|control| match (control.id, focused.id) {
                (Id::Entry(_), Id::Entry(_)) => true,
                _ => is_radio && control.parent == focused.parent,
            })
            .map(|control| control.id)
            .collect();
        match neighbour(&group, focused.id, backwards) {
            Some(next) if is_radio => return self.choose(next),
            Some(next) => self.focus.move_to(next),
            None => {}
        }
        Request::Present
    }
}

/// The free square that an arrow key leads to.
fn square_towards(screen: &Screen, from: Id, arrow: Key) -> Option<Square> {
    let free = || screen.free_squares();
    let Id::Square(from) = from else {
        let backwards = matches!(arrow, Key::ArrowLeft | Key::ArrowUp);
        return if backwards { free().next_back() } else { free().next() };
    };
    let distance = |to: &Square| {
        let rows = to.row().abs_diff(from.row());
        (rows.pow(2) + to.column().abs_diff(from.column()).pow(2), rows)
    };
    match arrow {
        Key::ArrowRight => free().min_by_key(|&to| (to <= from, to)),
        Key::ArrowLeft => free().max_by_key(|&to| (to < from, to)),
        Key::ArrowUp => free().filter(|to| to.row() < from.row()).min_by_key(distance),
        _ => free().filter(|to| to.row() > from.row()).min_by_key(distance),
    }
}
