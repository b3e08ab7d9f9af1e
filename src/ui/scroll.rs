//! Scrolling a screen's areas, which needs no new layout.

use egui::Rect;

use super::{
    element::Identity,
    node::Axis,
    screen::{Area, Screen},
};

/// Room left above or below a revealed element, so that its neighbour peeks in.
const REVEAL_MARGIN: f32 = 16.0;
const THUMB_WIDTH: f32 = 3.0;
const THUMB_INSET: f32 = 12.0;

impl<I: Identity, C> Screen<I, C> {
    pub(super) fn scroll_to(&mut self, id: I, offset: f32) {
        if let Some(area) = self.areas.iter_mut().find(|area| area.id == id) {
            area.offset = offset.max(0.0).min(area.max);
        }
    }

    pub(super) fn scroll_by(&mut self, id: I, distance: f32) {
        self.scroll_to(id, self.area(id).map_or(0.0, |area| area.offset) + distance);
    }

    /// Copies the offsets of the areas that an earlier screen also had.
    pub(super) fn scroll_like(&mut self, earlier: &Self) {
        earlier.areas.iter().for_each(|area| self.scroll_to(area.id, area.offset));
    }

    /// Scrolls the `depth` innermost areas around an element just far enough to show it.
    pub(super) fn reveal(&mut self, id: I, depth: usize) {
        let Some(place) = self.get(id).map(|item| item.place) else { return };
        for area in self.areas_around(place).take(depth).collect::<Vec<_>>() {
            let window = self.rect(area.place);
            let rect = self.rect(place);
            let axis = area.axis as usize;
            let before_start = window.min[axis] - rect.min[axis];
            let past_end = rect.max[axis] - window.max[axis];
            let margin = if area.axis == Axis::Vertical { REVEAL_MARGIN } else { 0.0 };
            if before_start > 0.0 {
                self.scroll_by(area.id, -before_start - margin);
            } else if past_end > 0.0 {
                self.scroll_by(area.id, past_end + margin);
            }
        }
    }

    /// The bar that shows how far down an area has gone, if it overflows.
    pub(super) fn thumb(&self, area: Area<I>) -> Option<Rect> {
        let (mut thumb, axis) = (self.rect(area.place), area.axis as usize);
        let length = thumb.size()[axis];
        let shrink = (length - 2.0 * THUMB_INSET) / (length + area.max);
        thumb.min[1 - axis] = thumb.max[1 - axis] - THUMB_WIDTH;
        thumb.min[axis] += THUMB_INSET + area.offset * shrink;
        thumb.max[axis] = thumb.min[axis] + length * shrink;
        if area.max > 0.0 && area.axis == Axis::Vertical { Some(thumb) } else { None }
    }
}
