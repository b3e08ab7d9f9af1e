//! The areas that scroll when their contents do not fit, and how far each has gone.

use egui::Rect;

use super::screen::{Id, Screen};

/// Room left beside a revealed element, so that its neighbour peeks in.
const REVEAL_MARGIN: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Area {
    Page,
    History,
    Dialog,
}

impl Area {
    /// Its index into a vector: 0 for across, 1 for down.
    pub fn axis(self) -> usize {
        usize::from(self != Self::History)
    }
}

/// How an area is scrolled on one screen.
#[derive(Clone, Copy, Debug)]
pub struct Scroll {
    pub area: Area,
    pub offset: f32,
    pub max: f32,
}

impl Scroll {
    pub fn overflows(self) -> bool {
        self.max > 0.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offsets([f32; 3]);

impl Offsets {
    /// The scrolling of an area that shows `length` of content through `window`.
    pub fn scroll(self, area: Area, window: Rect, length: f32) -> Scroll {
        // A sliver left by arithmetic does not count as overflow.
        let max = (length - window.size()[area.axis()] - 0.01).ceil().max(0.0);
        Scroll { area, offset: self.0[area as usize].min(max), max }
    }

    pub fn reset(&mut self, area: Area) {
        self.0[area as usize] = 0.0;
    }

    pub fn set(&mut self, scroll: Scroll, offset: f32) {
        self.0[scroll.area as usize] = offset.max(0.0).min(scroll.max);
    }

    pub fn nudge(&mut self, scroll: Scroll, distance: f32) {
        self.set(scroll, scroll.offset + distance);
    }

    /// Scrolls every area around an element just far enough to show it.
    pub fn reveal(&mut self, screen: &Screen, id: Id) {
        let parents = std::iter::successors(screen.get(id), |element| screen.parent_of(element));
        for scroll in parents.skip(1).filter_map(|parent| parent.scroll) {
            self.reveal_in(scroll.area, screen, id);
        }
    }

    pub fn reveal_in(&mut self, area: Area, screen: &Screen, id: Id) {
        if let Some(window) = screen.get(Id::Area(area))
            && let Some(scroll) = window.scroll
            && let Some(element) = screen.get(id)
        {
            let axis = area.axis();
            let before_start = window.rect.min[axis] - element.rect.min[axis];
            let past_end = element.rect.max[axis] - window.rect.max[axis];
            if before_start > 0.0 {
                self.nudge(scroll, -before_start - REVEAL_MARGIN);
            } else if past_end > 0.0 {
                self.nudge(scroll, past_end + REVEAL_MARGIN);
            }
        }
    }
}
