//! A screen in use: it keeps focus, fingers and scrolling from one layout to the next.

use std::time::Duration;

use egui::{
    Color32, Event, Painter, Ui, Vec2,
    accesskit::{Action, ActionData, ActionRequest, NodeId, TreeUpdate},
};

use super::{
    element::Identity,
    focus::{Focus, can_hold_focus},
    intent::{Intent, KeyPress},
    keys,
    node::PaintState,
    pen::Pen,
    pointers::Pointers,
    region::Region,
    screen::{Drawing, Item, Screen},
    tree::{self, node_id},
};

/// The ring has two colours, so that it shows on a dark control as well as on a light one.
#[derive(Clone, Copy)]
pub struct FocusRing {
    pub outer: Color32,
    pub inner: Color32,
    pub rounding: f32,
}

pub struct Surface<I, C> {
    region: Region,
    screen: Screen<I, C>,
    focus: Focus<I>,
    pointers: Pointers<I>,
    has_changed: bool,
}

impl<I: Identity, C> Default for Surface<I, C> {
    fn default() -> Self {
        Self {
            region: Region::default(),
            screen: Screen::blank(Vec2::ZERO, 1.0),
            focus: Focus::default(),
            pointers: Pointers::default(),
            has_changed: false,
        }
    }
}

impl<I: Identity, C: Copy> Surface<I, C> {
    /// `unasked_at` is the time, if no input brought this screen about.
    pub fn show(&mut self, mut screen: Screen<I, C>, unasked_at: Option<Duration>) {
        screen.scroll_like(&self.screen);
        if let Some(now) = unasked_at {
            let (before, after) = (self.screen.control_places(), screen.control_places());
            self.pointers.late_taps.note_change(before, &after, now);
        }
        self.screen = screen;
        self.focus.settle(&self.screen);
        self.scroll_to_focus();
    }

    /// Takes the room that is left in `ui`, and returns the events that are meant for this surface.
    pub fn enter(&mut self, ui: &mut Ui) -> Vec<Event> {
        let is_last_tab_stop = |backwards| self.focus.is_on_last_stop(&self.screen, backwards);
        let (region, events) =
            Region::claim(ui, is_last_tab_stop, |node| self.item_of(node).is_some());
        self.region = region;
        events
    }

    pub fn region(&self) -> Region {
        self.region
    }

    pub fn screen(&self) -> &Screen<I, C> {
        &self.screen
    }

    /// Forgets focus and scrolling.
    pub fn reset(&mut self) {
        self.focus = Focus::default();
        self.screen.areas.iter_mut().for_each(|area| area.offset = 0.0);
    }

    /// Gives focus to an element of this screen or the next.
    pub fn focus(&mut self, id: I) {
        self.focus.move_to(id);
    }

    pub fn reveal(&mut self, id: I) {
        self.screen.reveal(id, usize::MAX);
    }

    /// Scrolls only the innermost area around an element.
    pub fn reveal_in_list(&mut self, id: I) {
        self.screen.reveal(id, 1);
    }

    /// Returns what an event asks for. That is `None` for one that is no deliberate input, such as
    /// a mouse passing over, or a finger that has yet to lift.
    pub fn handle(&mut self, event: &Event, now: Duration) -> Option<Intent<I>> {
        let intent = match *event {
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                let press = KeyPress { key, physical_key, modifiers, repeat };
                keys::press(press, &self.screen, &mut self.focus)
            }
            Event::AccessKitActionRequest(ref request) => self.handle_reader_request(request)?,
            _ => {
                let intent = self.pointers.handle(event, &mut self.screen, now)?;
                if matches!(intent, Intent::Choose(_)) {
                    self.focus.has_ring = false;
                }
                intent
            }
        };
        if let Intent::Choose(id) = intent
            && self.screen.controls().any(|control| control.id == id)
        {
            self.focus.move_to(id);
        }
        self.scroll_to_focus();
        Some(intent)
    }

    /// The mouse click now under way is the second or a later one of a double-click.
    pub fn note_repeat_click(&mut self) {
        self.pointers.note_repeat_click();
    }

    /// How long until the oldest press becomes a resting hand, if any is under way.
    pub fn until_presses_lapse(&self, now: Duration) -> Option<Duration> {
        self.pointers.until_presses_lapse(now)
    }

    /// Whether the AccessKit tree may have changed since the last call.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn tree(&self, title: &str, pixels_per_point: f32) -> TreeUpdate {
        tree::build(self.region.id, &self.screen, title, self.focus.id(), pixels_per_point)
    }

    pub fn paint(&self, painter: &Painter, ring: FocusRing, thumb: Color32, now: Duration) {
        let screen = &self.screen;
        let origin = self.region.rect.min.to_vec2() / screen.scale;
        let pen = Pen::new(&painter.with_clip_rect(self.region.rect), screen.scale).moved(origin);
        let ringed = if self.region.has_keyboard { self.focus.ringed() } else { None };
        let (hovered, pressed) =
            (self.pointers.hovered(screen), self.pointers.pressed(screen, now));
        for layer in &screen.layers {
            let (rect, clip) = (screen.rect(layer.place), screen.clip(layer.place));
            // What is upside down is painted somewhere else than in its own place.
            if !clip.intersects(rect) && layer.pivot.is_none() {
                continue;
            }
            let pen = pen.clipped(clip).moved(rect.min - layer.place.rect.min).turned(layer.pivot);
            match &layer.drawing {
                Drawing::Text(lines, lift) => {
                    let pen = pen.moved(Vec2::UP * lift.as_ref().map_or(0.0, |lift| lift(now)));
                    lines.iter().for_each(|line| pen.line_of_text(line));
                }
                Drawing::Paint(paint) => {
                    let hovered = hovered.is_some() && hovered == layer.owner;
                    let pressed = layer.owner.is_some_and(|id| pressed.contains(&id));
                    let ringed = layer.owner.is_some() && layer.owner == ringed;
                    let (rect, is_mirrored) = (layer.place.rect, layer.is_mirrored);
                    paint(&pen, PaintState { rect, now, hovered, pressed, ringed, is_mirrored });
                }
            }
        }
        for &area in &screen.areas {
            let is_on_top = screen.get(area.id).is_some_and(|item| !item.is_behind_dialog);
            if is_on_top && let Some(rect) = screen.thumb(area) {
                pen.clipped(screen.clip(area.place)).fill(rect, 2.0, thumb);
            }
        }
        if let Some(item) = ringed.and_then(|id| screen.get(id)) {
            let (pen, rect) = (pen.clipped(screen.clip(item.place)), screen.rect(item.place));
            pen.outline(rect, ring.rounding, 6.0, ring.inner);
            pen.outline(rect, ring.rounding, 3.5, ring.outer);
        }
        if hovered.is_some() {
            painter.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
    }

    fn handle_reader_request(&mut self, request: &ActionRequest) -> Option<Intent<I>> {
        let item = self.item_of(request.target_node)?;
        let id = item.id;
        match (request.action, &request.data) {
            (Action::Click, _) if item.is_usable() => return Some(Intent::Choose(id)),
            (Action::Click, _) => {}
            (Action::Focus, _) if self.focus.id() == Some(id) => {}
            (Action::Focus, _) if can_hold_focus(item, &self.screen, Some(id)) => {
                self.focus.has_ring = true;
                self.focus.move_to(id);
            }
            (Action::ScrollIntoView, _) => self.reveal(id),
            (Action::SetScrollOffset, Some(ActionData::SetScrollOffset(offset))) => {
                let axis = self.screen.area(id)?.axis;
                self.screen.scroll_to(id, [offset.x, offset.y][axis as usize] as f32);
            }
            _ => return None,
        }
        Some(Intent::Navigate)
    }

    fn item_of(&self, node: NodeId) -> Option<&Item<I, C>> {
        self.screen.items.iter().find(|item| node_id(self.region.id, item.id) == node)
    }

    fn scroll_to_focus(&mut self) {
        self.has_changed = true;
        if let Some(id) = self.focus.take_newly_shown() {
            self.reveal(id);
        }
    }
}
