//! X and O, as strokes of a brush.

use egui::{Color32, Pos2, vec2};

use super::pen::{Pen, arc};
use crate::game::Mark;

/// A stroke's width, as a share of the mark's radius.
const WEIGHT: f32 = 0.36;

impl Pen {
    pub fn mark(&self, mark: Mark, centre: Pos2, radius: f32) {
        self.partial_mark(mark, centre, radius, 1.0);
    }

    pub fn tinted_mark(&self, mark: Mark, centre: Pos2, radius: f32, colour: Color32) {
        self.mark_strokes(mark, centre, radius, 1.0, radius * WEIGHT, colour);
    }

    /// A mark with only the share `drawn` of its strokes made.
    pub fn partial_mark(&self, mark: Mark, centre: Pos2, radius: f32, drawn: f32) {
        self.mark_strokes(mark, centre, radius, drawn, radius * WEIGHT, self.palette.mark(mark));
    }

    /// A mark faded to its outline.
    pub fn hollow_mark(&self, mark: Mark, centre: Pos2, radius: f32) {
        let faded = self.palette.card.lerp_to_gamma(self.palette.mark(mark), 0.14);
        let width = radius * WEIGHT;
        self.mark(mark, centre, radius);
        self.mark_strokes(mark, centre, radius, 1.0, width - (width * 0.3).max(3.0), faded);
    }

    fn mark_strokes(
        &self,
        mark: Mark,
        centre: Pos2,
        radius: f32,
        drawn: f32,
        width: f32,
        colour: Color32,
    ) {
        match mark {
            Mark::O => self.stroke(arc(centre, radius, -0.3, -0.3 - drawn), width, colour),
            Mark::X => {
                // A little shorter than the radius, so that X and O look the same size.
                let reach = radius * 0.88;
                for (towards, share) in
                    [(vec2(reach, reach), 2.0 * drawn), (vec2(-reach, reach), 2.0 * drawn - 1.0)]
                {
                    if share > 0.0 {
                        let start = centre - towards;
                        self.stroke([start, start + 2.0 * share.min(1.0) * towards], width, colour);
                    }
                }
            }
        }
    }
}
