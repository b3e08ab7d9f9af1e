//! X and O, as strokes of a brush.

use egui::{Color32, Pos2, Vec2, vec2};

use crate::{
    game::Mark,
    ui::{Pen, arc},
};

/// A stroke's width, as a share of the mark's radius.
const WEIGHT: f32 = 0.36;
/// How far the middle of each stroke of a large X sags, as a share of its radius.
const SAG: f32 = 0.05;

/// One mark in one place.
#[derive(Clone, Copy)]
pub struct MarkShape {
    pub mark: Mark,
    pub centre: Pos2,
    pub radius: f32,
}

impl MarkShape {
    pub fn paint(self, pen: &Pen, colour: Color32) {
        self.paint_share(pen, 1.0, colour);
    }

    /// Paints only the first part of its strokes. `drawn` goes from 0 to 1.
    pub fn paint_share(self, pen: &Pen, drawn: f32, colour: Color32) {
        self.strokes(pen, drawn, (self.radius * WEIGHT).max(1.6), colour);
    }

    /// In a finer line, for a mark that is large and should be quiet.
    pub fn paint_thin(self, pen: &Pen, colour: Color32) {
        self.strokes(pen, 1.0, (self.radius * WEIGHT * 0.62).max(1.6), colour);
    }

    /// Its outline only. One too small to have an outline is faint instead.
    pub fn paint_hollow(self, pen: &Pen, colour: Color32, inside: Color32) {
        let width = self.radius * WEIGHT;
        let core = width - (width * 0.3).max(2.6);
        if core < 1.0 {
            return self.paint(pen, colour.lerp_to_gamma(inside, 0.6));
        }
        self.paint(pen, colour);
        self.strokes(pen, 1.0, core, inside);
    }

    fn strokes(self, pen: &Pen, drawn: f32, width: f32, colour: Color32) {
        let Self { centre, radius, .. } = self;
        match self.mark {
            Mark::O if drawn >= 1.0 => pen.ring(centre, radius, width, colour),
            Mark::O => pen.stroke(arc(centre, radius, -0.3, -0.3 - drawn), width, colour),
            Mark::X => {
                for (way, share) in [(1.0, 2.0 * drawn), (-1.0, 2.0 * drawn - 1.0)] {
                    if share > 0.0 {
                        pen.stroke(self.slash(vec2(way, 1.0), share.min(1.0)), width, colour);
                    }
                }
            }
        }
    }

    /// The first share of one stroke of an X.
    fn slash(self, towards: Vec2, share: f32) -> impl Iterator<Item = Pos2> {
        // A little shorter than the radius, so that X and O look the same size.
        let reach = self.radius * 0.88;
        let steps: u8 = if self.radius > 24.0 { 8 } else { 1 };
        (0..=steps).map(move |step| {
            let along = 2.0 * share * f32::from(step) / f32::from(steps) - 1.0;
            let sag = if steps > 1 { SAG * self.radius * (1.0 - along * along) } else { 0.0 };
            self.centre + towards * reach * along + vec2(0.0, sag)
        })
    }
}
