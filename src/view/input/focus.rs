//! Which element has the keyboard. There is always one.

use egui::accesskit::Role;

use crate::{
    game::Square,
    view::screen::{Element, Id, Screen},
};

pub struct Focus {
    id: Id,
    /// While focus rests on the board for want of a free square: where to carry on from.
    resume_from: Option<Square>,
    /// The ring is for keyboard users, and would only puzzle a guest who taps.
    has_ring: bool,
    has_moved: bool,
}

impl Default for Focus {
    fn default() -> Self {
        Self { id: Id::Board, resume_from: None, has_ring: false, has_moved: false }
    }
}

impl Focus {
    pub fn id(&self) -> Id {
        self.id
    }

    pub fn ringed(&self) -> Option<Id> {
        self.has_ring.then_some(self.id)
    }

    pub fn show_ring(&mut self) {
        self.has_ring = true;
    }

    pub fn hide_ring(&mut self) {
        self.has_ring = false;
    }

    pub fn move_to(&mut self, id: Id) {
        self.id = id;
        self.resume_from = None;
        self.has_moved = true;
    }

    /// The element to scroll into view, if the ring has moved since the last call.
    pub fn take_newly_shown(&mut self) -> Option<Id> {
        self.ringed().filter(|_| std::mem::take(&mut self.has_moved))
    }

    /// Moves to the next tab stop, or the one before. A radio group is one stop.
    pub fn tab(&mut self, screen: &Screen, backwards: bool) {
        let stops: Vec<Id> = (screen.elements().iter())
            .filter(|element| can_hold_focus(element, screen, self.id))
            .filter(|element| {
                element.role != Role::RadioButton
                    || element.checked == Some(true)
                    || element.id == self.id
            })
            .map(|element| element.id)
            .collect();
        if let Some(next) = neighbour(&stops, self.id, backwards) {
            self.move_to(next);
        }
    }

    /// Finds focus a new home if the screen has taken its old one away.
    pub fn settle(&mut self, screen: &Screen) {
        let is_home = |element| can_hold_focus(element, screen, self.id);
        let has_dialog = screen.get(Id::Board).is_some_and(|board| board.behind_dialog);
        match self.id {
            Id::Square(square) if !has_dialog => self.settle_on_board(screen, square),
            Id::Board if !has_dialog => {
                if self.resume_from.is_some() || screen.free_squares().next().is_none() {
                    self.settle_on_board(screen, self.resume_from.unwrap_or_default());
                }
            }
            id if screen.get(id).is_some_and(is_home) => {}
            _ if has_dialog => {
                self.move_to(screen.controls().next().map_or(self.id, |first| first.id));
            }
            // Not a square: one Enter too many on Undo must not play a move.
            _ => self.move_to(Id::Board),
        }
    }

    fn settle_on_board(&mut self, screen: &Screen, from: Square) {
        let next = screen.free_squares().min_by_key(|&square| (square < from, square));
        let id = next.map_or(Id::Board, Id::Square);
        if id != self.id {
            self.move_to(id);
        }
        self.resume_from = next.is_none().then_some(from);
    }
}

/// Controls can, and so can the board while it has focus or has no free square to give it to.
pub fn can_hold_focus(element: &Element, screen: &Screen, focus: Id) -> bool {
    match element.id {
        Id::Board if element.behind_dialog => false,
        Id::Board => focus == Id::Board || screen.free_squares().next().is_none(),
        _ => element.is_usable(),
    }
}

/// The item after `from`, or before it, wrapping round at the ends.
pub fn neighbour(items: &[Id], from: Id, backwards: bool) -> Option<Id> {
    let index = items.iter().position(|&id| id == from)?;
    let step = if backwards { items.len() - 1 } else { 1 };
    Some(items[(index + step) % items.len()])
}
