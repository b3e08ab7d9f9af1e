//! Keyboard focus. Once there is a screen, some element always has it.
//!
//! Focus falls back to the home group, which is the element marked `is_home`.

use egui::accesskit::Role;

use super::{
    element::Identity,
    screen::{Item, Screen},
};

pub struct Focus<I> {
    id: Option<I>,
    /// The control to resume from, while the home group holds focus because none in it is usable.
    resume_from: Option<I>,
    /// Whether the focus ring is drawn. It is for keyboard users, and would puzzle someone who
    /// taps.
    pub has_ring: bool,
    has_moved: bool,
}

impl<I> Default for Focus<I> {
    fn default() -> Self {
        Self { id: None, resume_from: None, has_ring: false, has_moved: false }
    }
}

impl<I: Identity> Focus<I> {
    pub fn id(&self) -> Option<I> {
        self.id
    }

    pub fn ringed(&self) -> Option<I> {
        if self.has_ring { self.id } else { None }
    }

    pub fn move_to(&mut self, id: I) {
        self.id = Some(id);
        self.resume_from = None;
        self.has_moved = true;
    }

    /// The element to scroll into view, if the ring has moved since the last call.
    pub fn take_newly_shown(&mut self) -> Option<I> {
        let id = self.ringed()?;
        if std::mem::take(&mut self.has_moved) { Some(id) } else { None }
    }

    /// Moves to the next tab stop, or the one before.
    pub fn tab<C>(&mut self, screen: &Screen<I, C>, backwards: bool) {
        if let Some(next) =
            self.id.and_then(|from| neighbour(self.tab_stops(screen), from, backwards))
        {
            self.move_to(next);
        }
    }

    /// Whether the next Tab in this direction wraps round.
    pub fn is_on_last_stop<C>(&self, screen: &Screen<I, C>, backwards: bool) -> bool {
        let mut stops = self.tab_stops(screen);
        let last = if backwards { stops.next() } else { stops.last() };
        last.map(|item| item.id) == self.id
    }

    /// A radio group with a choice is one stop.
    fn tab_stops<'a, C>(
        &self,
        screen: &'a Screen<I, C>,
    ) -> impl Iterator<Item = &'a Item<I, C>> + use<'a, I, C> {
        let focused = self.id;
        screen.items.iter().filter(move |item| {
            let has_choice = |group| screen.controls_in(group).any(|it| it.checked == Some(true));
            let is_skipped = item.role == Role::RadioButton
                && item.checked == Some(false)
                && item.parent.is_some_and(has_choice);
            can_hold_focus(item, screen, focused) && (!is_skipped || Some(item.id) == focused)
        })
    }

    /// Finds focus a new place if the screen has taken its old one away.
    pub fn settle<C>(&mut self, screen: &Screen<I, C>) {
        let home = if screen.dialog().is_some() { None } else { screen.home() };
        match (self.id.and_then(|id| screen.get(id)), home) {
            (Some(item), Some(home)) if item.is_at_home || item.id == home => {
                let is_stranded = screen.home_controls().next().is_none();
                if item.id != home || self.resume_from.is_some() || is_stranded {
                    self.settle_at_home(screen, home, self.resume_from.unwrap_or(item.id));
                }
            }
            (Some(item), _) if item.is_usable() => {}
            // Focus goes to the home group and not to a control in it, so a stray Enter does nothing.
            (_, Some(home)) => self.move_to(home),
            (_, None) => {
                if let Some(first) = screen.controls().next() {
                    self.move_to(first.id);
                }
            }
        }
    }

    /// Focuses the home group's first usable control from `from` on, wrapping round. If there is
    /// none, the group itself takes focus.
    fn settle_at_home<C>(&mut self, screen: &Screen<I, C>, home: I, from: I) {
        let onward = screen.items.iter().skip_while(|item| item.id != from);
        let mut usable = onward.filter(|item| item.is_at_home && item.is_usable());
        let next = usable.next().or(screen.home_controls().next()).map(|control| control.id);
        if self.id != Some(next.unwrap_or(home)) {
            self.move_to(next.unwrap_or(home));
        }
        self.resume_from = if next.is_none() { Some(from) } else { None };
    }
}

/// A usable control can hold focus. So can the home group, while it has focus or has no such control.
pub fn can_hold_focus<I: Identity, C>(
    item: &Item<I, C>,
    screen: &Screen<I, C>,
    focus: Option<I>,
) -> bool {
    let is_resting_place = item.is_home && !item.is_behind_dialog;
    item.is_usable() && !item.is_touch_only
        || is_resting_place && (focus == Some(item.id) || screen.home_controls().next().is_none())
}

/// The item after `from`, or before it, wrapping round at the ends.
pub fn neighbour<'a, I: Identity, C: 'a>(
    items: impl Iterator<Item = &'a Item<I, C>>,
    from: I,
    backwards: bool,
) -> Option<I> {
    let ids: Vec<I> = items.map(|item| item.id).collect();
    let index = ids.iter().position(|&id| id == from)?;
    let step = if backwards { ids.len() - 1 } else { 1 };
    Some(ids[(index + step) % ids.len()])
}
