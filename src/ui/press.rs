//! What counts as a press, for every control on both platforms.
//!
//! These rules know nothing of the screen: `T` is whatever tells one control from another,
//! and `A` one scrolling area from another.

use std::time::Duration;

use egui::{Pos2, Vec2};

/// A contact held for longer than this is a resting hand, and chooses nothing.
const LONGEST_PRESS: Duration = Duration::from_secs(3);
/// Points of travel, along an overflowing area, beyond which a contact scrolls it.
const SCROLL_TRAVEL: f32 = 30.0;

/// A finger, a pen or the mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Touch(u64),
}

/// What a contact came down on.
#[derive(Clone, Copy, Debug)]
pub struct Landing<T, A> {
    pub control: Option<T>,
    /// The horizontal and the vertical area that can be scrolled there.
    pub areas: [Option<A>; 2],
}

/// The fingers and mouse button that are down. Each is judged alone, so none can block another.
pub struct Presses<T, A>(Vec<Contact<T, A>>);

struct Contact<T, A> {
    pointer: Pointer,
    landing: Landing<T, A>,
    down_at: Duration,
    /// Where it came down, or how far its scrolling has been passed on.
    anchor: Pos2,
    position: Pos2,
    scroll_axis: Option<usize>,
}

impl<T, A> Default for Presses<T, A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + PartialEq, A: Copy> Presses<T, A> {
    pub fn down(
        &mut self,
        pointer: Pointer,
        position: Pos2,
        landing: Landing<T, A>,
        now: Duration,
    ) {
        // Forgetting resting hands here bounds the list even if their lifts never arrive.
        self.0.retain(|contact| {
            contact.pointer != pointer && (contact.is_press(now) || contact.scroll_axis.is_some())
        });
        let (down_at, anchor) = (now, position);
        self.0.push(Contact { pointer, landing, down_at, anchor, position, scroll_axis: None });
    }

    /// Returns the area that this movement drags, and by how many points.
    pub fn moved(&mut self, pointer: Pointer, position: Pos2, now: Duration) -> Option<(A, f32)> {
        let contact = self.0.iter_mut().find(|contact| contact.pointer == pointer)?;
        contact.position = position;
        let travel: Vec2 = position - contact.anchor;
        if contact.is_press(now) {
            let areas = contact.landing.areas;
            contact.scroll_axis =
                (0..2).find(|&axis| areas[axis].is_some() && travel[axis].abs() > SCROLL_TRAVEL);
        }
        let axis = contact.scroll_axis?;
        contact.anchor = position;
        Some((contact.landing.areas[axis]?, travel[axis]))
    }

    /// Ends a contact over the control `under`. Returns that control if this chose it.
    pub fn up(&mut self, pointer: Pointer, under: Option<T>, now: Duration) -> Option<T> {
        let index = self.0.iter().position(|contact| contact.pointer == pointer)?;
        let contact = self.0.swap_remove(index);
        let chosen = under?;
        if !contact.is_press(now) || contact.landing.control != under {
            return None;
        }
        // Two fingers on one control are one tap.
        self.0.retain(|other| other.landing.control != under);
        Some(chosen)
    }

    /// Where a contact came down or last scrolled to, and when it came down.
    pub fn landed(&self, pointer: Pointer) -> Option<(Pos2, Duration)> {
        let contact = self.0.iter().find(|contact| contact.pointer == pointer)?;
        Some((contact.anchor, contact.down_at))
    }

    pub fn cancel(&mut self, pointer: Pointer) {
        self.0.retain(|contact| contact.pointer != pointer);
    }

    /// The presses under way: the control that each came down on, and where it is now.
    pub fn under_way(&self, now: Duration) -> impl Iterator<Item = (T, Pos2)> {
        (self.0.iter().filter(move |contact| contact.is_press(now)))
            .filter_map(|contact| Some((contact.landing.control?, contact.position)))
    }

    /// How long until the oldest press becomes a resting hand, if any is under way.
    pub fn until_lapse(&self, now: Duration) -> Option<Duration> {
        (self.0.iter().filter(|contact| contact.is_press(now)))
            .map(|contact| contact.down_at + LONGEST_PRESS - now)
            .min()
    }

    /// The contacts at exactly this position.
    pub fn at(&self, position: Pos2) -> impl Iterator<Item = Pointer> {
        self.0
            .iter()
            .filter(move |contact| contact.position == position)
            .map(|contact| contact.pointer)
    }
}

impl<T, A> Contact<T, A> {
    fn is_press(&self, now: Duration) -> bool {
        self.scroll_axis.is_none() && now <= self.down_at + LONGEST_PRESS
    }
}

#[cfg(test)]
mod tests;
