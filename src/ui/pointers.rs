//! Feeds egui's mouse and touch events to the press rules, and looks up what they land on.

use std::time::Duration;

use egui::{Event, MouseWheelUnit, PointerButton, Pos2, TouchPhase, Vec2, accesskit::Role};

use super::{
    element::Identity,
    intent::Intent,
    node::Axis,
    press::{Landing, Pointer, Presses},
    screen::{Area, Item, Screen},
    stray_taps::{DoubleTapGuard, LateTapGuard, Tap},
};

const WHEEL_LINE: f32 = 40.0;
/// A control narrower than this, such as a bar of a chart, is chosen by where a press lands.
const THIN: f32 = 24.0;

/// A control, as it was at one moment.
#[derive(Clone, Copy, PartialEq)]
struct Target<I> {
    id: I,
    enabled: bool,
    generation: u64,
}

pub struct Pointers<I> {
    presses: Presses<Target<I>, I>,
    double_taps: DoubleTapGuard<I>,
    pub late_taps: LateTapGuard<I>,
    is_repeat_click: bool,
    mouse: Option<Pos2>,
}

impl<I> Default for Pointers<I> {
    fn default() -> Self {
        Self {
            presses: Presses::default(),
            double_taps: DoubleTapGuard::default(),
            late_taps: LateTapGuard::default(),
            is_repeat_click: false,
            mouse: None,
        }
    }
}

impl<I: Identity> Pointers<I> {
    pub fn handle<C>(
        &mut self,
        event: &Event,
        screen: &mut Screen<I, C>,
        now: Duration,
    ) -> Option<Intent<I>> {
        if let Event::MouseWheel { unit, delta, .. } = *event {
            self.wheel(unit, delta, screen);
            return Some(Intent::Navigate);
        }
        let (pointer, phase, position) = self.contact_in(event)?;
        let mut drag = None;
        match phase {
            TouchPhase::Start => {
                self.presses.down(pointer, position, landing(screen, position), now)
            }
            TouchPhase::Cancel => self.presses.cancel(pointer),
            TouchPhase::Move | TouchPhase::End => drag = self.presses.moved(pointer, position, now),
        }
        if let Some((area, travel)) = drag {
            screen.scroll_by(area, -travel / screen.scale);
        }
        if phase == TouchPhase::End {
            Some(match self.lift(pointer, position, screen, now) {
                Some(id) if screen.dialog() == Some(id) => Intent::TapOutside,
                Some(id) if screen.get(id)?.enabled => Intent::Choose(id),
                Some(id) => Intent::TapDisabled(id),
                None => Intent::Navigate,
            })
        } else {
            drag.map(|_| Intent::Navigate)
        }
    }

    pub fn note_repeat_click(&mut self) {
        self.is_repeat_click = true;
    }

    pub fn hovered<C>(&self, screen: &Screen<I, C>) -> Option<I> {
        target(screen, self.mouse?).filter(|target| target.enabled).map(|target| target.id)
    }

    /// The controls that lifting a finger now would choose.
    pub fn pressed<C>(&self, screen: &Screen<I, C>, now: Duration) -> Vec<I> {
        (self.presses.under_way(now))
            .filter(|&(pressed, at)| pressed.enabled && target(screen, at) == Some(pressed))
            .map(|(pressed, _)| pressed.id)
            .collect()
    }

    pub fn until_presses_lapse(&self, now: Duration) -> Option<Duration> {
        self.presses.until_lapse(now)
    }

    fn lift<C>(
        &mut self,
        pointer: Pointer,
        position: Pos2,
        screen: &Screen<I, C>,
        now: Duration,
    ) -> Option<I> {
        let may_repeat = pointer != Pointer::Mouse || std::mem::take(&mut self.is_repeat_click);
        let (landed_at, down_at) = self.presses.landed(pointer)?;
        // No finger could lift from so thin a control just where it landed.
        let is_thin = |item: &Item<I, C>| screen.rect(item.place).width() < THIN;
        let has_kept_near = landed_at.distance(position) < THIN * screen.scale;
        let is_forgiven = has_kept_near && screen.control_at(landed_at).is_some_and(is_thin);
        let position = if is_forgiven { landed_at } else { position };
        let Target { id, enabled, .. } = self.presses.up(pointer, target(screen, position), now)?;
        // By custom, a double-click ticks a box and unticks it again.
        let item = screen.get(id)?;
        let counts_once =
            item.counts_once && (pointer != Pointer::Mouse || item.role != Role::CheckBox);
        let control = (id, enabled);
        let tap = Tap { position: landed_at, down_at, up_at: now, control, counts_once };
        // A mouse rests on its target, and its user sees what lies under it.
        let is_in_time = pointer == Pointer::Mouse || self.late_taps.allows(tap);
        let counts =
            is_in_time && self.double_taps.allows(tap, may_repeat, screen.control_places());
        counts.then_some(id)
    }

    /// The first finger is also reported as the mouse, at the very same position.
    /// Whichever report comes first, only the finger's counts.
    fn contact_in(&mut self, event: &Event) -> Option<(Pointer, TouchPhase, Pos2)> {
        let is_finger =
            |position| self.presses.at(position).any(|pointer| pointer != Pointer::Mouse);
        match *event {
            Event::Touch { id, phase, pos, .. } => {
                if self.presses.at(pos).any(|pointer| pointer == Pointer::Mouse) {
                    self.presses.cancel(Pointer::Mouse);
                }
                self.mouse = None;
                Some((Pointer::Touch(id.0), phase, pos))
            }
            Event::PointerMoved(pos) if !is_finger(pos) => {
                self.mouse = Some(pos);
                Some((Pointer::Mouse, TouchPhase::Move, pos))
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. }
                if !is_finger(pos) =>
            {
                Some((
                    Pointer::Mouse,
                    if pressed { TouchPhase::Start } else { TouchPhase::End },
                    pos,
                ))
            }
            Event::PointerGone => {
                self.mouse = None;
                self.presses.cancel(Pointer::Mouse);
                None
            }
            _ => None,
        }
    }

    fn wheel<C>(&self, unit: MouseWheelUnit, delta: Vec2, screen: &mut Screen<I, C>) {
        let step = match unit {
            MouseWheelUnit::Point => 1.0 / screen.scale,
            MouseWheelUnit::Line => WHEEL_LINE,
            MouseWheelUnit::Page => screen.size.y,
        };
        // Most wheels only go up and down, so either direction scrolls either kind of area.
        let distance = -(delta.x + delta.y) * step;
        let position = self.mouse.unwrap_or((screen.size * screen.scale / 2.0).to_pos2());
        let has_room = |area: &Area<I>| {
            if distance < 0.0 { area.offset > 0.0 } else { area.offset < area.max }
        };
        let area = overflowing(screen, position).find(has_room);
        if let Some(area) = area {
            screen.scroll_by(area.id, distance);
        }
    }
}

fn landing<I: Identity, C>(screen: &Screen<I, C>, position: Pos2) -> Landing<Target<I>, I> {
    let area_along =
        |axis| overflowing(screen, position).find(|area| area.axis == axis).map(|area| area.id);
    Landing {
        control: target(screen, position),
        areas: [Axis::Horizontal, Axis::Vertical].map(area_along),
    }
}

fn target<I: Identity, C>(screen: &Screen<I, C>, position: Pos2) -> Option<Target<I>> {
    // All that lies outside a dialog is one target, so the rules for a press apply to it too.
    if let Some(dialog) = screen.dialog()
        && screen.under(position).all(|item| item.id != dialog)
    {
        return Some(Target { id: dialog, enabled: false, generation: 0 });
    }
    let control = screen.control_at(position)?;
    Some(Target { id: control.id, enabled: control.enabled, generation: control.generation })
}

fn overflowing<I: Identity, C>(
    screen: &Screen<I, C>,
    position: Pos2,
) -> impl Iterator<Item = Area<I>> {
    screen.under(position).filter_map(|item| screen.area(item.id)).filter(|area| area.max > 0.0)
}
