//! The part of an egui window that a screen is given, and the input that belongs to it.
//!
//! To egui, a screen beside other widgets is one large widget: a click or Tab gives it the
//! keyboard, and Tab from its last control passes the keyboard on.

use egui::{
    Event, EventFilter, FocusDirection, Id, Key, Pos2, Rect, Sense, TouchPhase, Ui,
    accesskit::NodeId,
};

#[derive(Clone, Copy)]
pub struct Region {
    pub id: Id,
    /// In the window's points.
    pub rect: Rect,
    pub fills_window: bool,
    pub has_keyboard: bool,
}

impl Default for Region {
    fn default() -> Self {
        Self { id: Id::NULL, rect: Rect::ZERO, fills_window: true, has_keyboard: true }
    }
}

impl Region {
    /// Takes the room left in `ui`. Also returns the events meant for that room, with their
    /// positions counted from its corner.
    ///
    /// `is_last_tab_stop` is told whether Tab is going backwards.
    pub(super) fn claim(
        ui: &mut Ui,
        is_last_tab_stop: impl Fn(bool) -> bool,
        has_node: impl Fn(NodeId) -> bool,
    ) -> (Self, Vec<Event>) {
        let window = ui.content_rect();
        let room = ui.available_rect_before_wrap();
        let fills_window = room.contains_rect(window);
        let rect = if fills_window {
            window
        } else {
            Rect::from_min_size(room.min, room.size().min(window.size()))
        };
        ui.advance_cursor_after_rect(rect);

        let id = ui.make_persistent_id("screen");
        let focused = ui.memory(|memory| memory.focused());
        let has_keyboard = if fills_window { focused.is_none() } else { focused == Some(id) };
        let mut region = Self { id, rect, fills_window, has_keyboard };

        let mut events = ui.input(|input| input.events.clone());
        events.retain_mut(|event| ui.is_enabled() && region.accept(event, ui, &has_node));
        if !fills_window {
            region.share_keyboard(ui, &events, is_last_tab_stop);
        }
        (region, events)
    }

    /// Returns whether an event is for this region, and moves its position into the region's terms.
    fn accept(&self, event: &mut Event, ui: &Ui, has_node: impl Fn(NodeId) -> bool) -> bool {
        let (pos, begins_press) = match event {
            Event::Key { .. } => return self.has_keyboard,
            Event::AccessKitActionRequest(request) => return has_node(request.target_node),
            Event::MouseWheel { .. } => {
                return self.fills_window && ui.pointer_latest_pos().is_none()
                    || ui.pointer_latest_pos().is_some_and(|pos| self.is_exposed_at(pos, ui));
            }
            Event::PointerGone => return true,
            Event::PointerMoved(pos) if !self.is_exposed_at(*pos, ui) && !is_pressing(ui) => {
                *event = Event::PointerGone;
                return true;
            }
            Event::PointerMoved(pos) => (pos, false),
            Event::PointerButton { pos, pressed, .. } => (pos, *pressed),
            Event::Touch { pos, phase, .. } => (pos, *phase == TouchPhase::Start),
            _ => return false,
        };
        // A press that began here is followed wherever it goes.
        let is_ours = !begins_press || self.is_exposed_at(*pos, ui);
        *pos -= self.rect.min.to_vec2();
        is_ours
    }

    /// Whether this region is what lies at a position, with no window or menu of the host's over it.
    fn is_exposed_at(&self, pos: Pos2, ui: &Ui) -> bool {
        self.rect.intersect(ui.clip_rect()).contains(pos)
            && ui.layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id())
    }

    fn share_keyboard(
        &mut self,
        ui: &Ui,
        events: &[Event],
        is_last_tab_stop: impl Fn(bool) -> bool,
    ) {
        for event in events {
            match event {
                Event::Key { key: Key::Tab, pressed: true, modifiers, .. }
                    if is_last_tab_stop(modifiers.shift) =>
                {
                    let direction = if modifiers.shift {
                        FocusDirection::Previous
                    } else {
                        FocusDirection::Next
                    };
                    ui.memory_mut(|memory| memory.move_focus(direction));
                }
                Event::PointerButton { pressed: true, .. }
                | Event::Touch { phase: TouchPhase::Start, .. }
                | Event::AccessKitActionRequest(_) => {
                    ui.memory_mut(|memory| memory.request_focus(self.id));
                }
                _ => {}
            }
        }
        self.has_keyboard = ui.interact(self.rect, self.id, Sense::click_and_drag()).has_focus();
        let keep_every_key =
            EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(self.id, keep_every_key));
    }
}

fn is_pressing(ui: &Ui) -> bool {
    ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
}
