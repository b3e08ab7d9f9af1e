//! Tea in pictures: a cup, a timer's ring, a leaf, and the leaves that drift over a win.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::colours::{Colours, rgb};
use crate::ui::{Pen, arc};

const LEAF_COLOURS: [Color32; 4] = [rgb(0x4F7A45), rgb(0x7D9B4E), rgb(0xD9A02E), rgb(0x93B060)];
const LEAF_COUNT: u8 = 22;
const WATER: Color32 = rgb(0xF3EEDC);

pub fn teacup(pen: &Pen, rect: Rect, [red, green, blue]: [u8; 3], colours: Colours) {
    let brewed = Color32::from_rgb(red, green, blue);
    let unit = rect.width() / 24.0;
    let at = |x: f32, y: f32| rect.center() + unit * vec2(x, y);
    let bowl = || {
        [at(-10.5, -3.0), at(6.5, -3.0)].into_iter().chain(arc(at(-2.0, 2.0), 8.5 * unit, 0.0, 0.5))
    };
    let width = 1.6 * unit;
    pen.shape(bowl(), brewed);
    pen.stroke(bowl().chain([at(-10.5, -3.0)]), width, colours.text);
    pen.stroke(arc(at(7.4, 2.4), 3.4 * unit, -0.28, 0.34), width, colours.text);
    for x in [-5.0, 1.0] {
        let wisp = (0..=6_u8).map(f32::from).map(|up| at(x + 0.9 * up.sin(), -6.2 - 0.8 * up));
        pen.stroke(wisp, 0.85 * width, colours.text_subdued);
    }
}

/// A ring around a drop of the tea, of which the share `left` is lit.
pub fn steeping_ring(
    pen: &Pen,
    rect: Rect,
    [red, green, blue]: [u8; 3],
    left: f32,
    colours: Colours,
) {
    let (centre, width) = (rect.center(), rect.width() / 7.0);
    let radius = (rect.width() - width) / 2.0;
    pen.dot(centre, radius - 1.2 * width, Color32::from_rgb(red, green, blue));
    pen.ring(centre, radius, width, colours.border);
    pen.stroke(arc(centre, radius, -0.25, left - 0.25), width, colours.text);
}

/// A leaf whose tip is `reach` from its middle.
pub fn leaf(pen: &Pen, middle: Pos2, reach: Vec2, colour: Color32) {
    let outline = (0..16_u8).map(|index| {
        let (across, along) = (TAU * f32::from(index) / 16.0).sin_cos();
        middle + reach * along - reach.rot90() * 0.46 * across * across.abs()
    });
    pen.shape(outline, colour);
}

/// Leaves thrown up from a board and falling back, `drifted` of the way through.
pub fn drifting_leaves(pen: &Pen, board: Rect, drifted: f32) {
    let mut rng = fastrand::Rng::with_seed(3);
    let side = board.width();
    for (index, colour) in (0..LEAF_COUNT).zip(LEAF_COLOURS.into_iter().cycle()) {
        let [turn, size] = [(); 2].map(|()| rng.f32());
        // Steps of the golden ratio spread them evenly, where chance would leave clumps.
        let across = f32::from(index) / f32::from(LEAF_COUNT - 1);
        let rise = (f32::from(index) * 0.618).fract();
        let burst = 1.0 - (1.0 - drifted).powi(4);
        let sway = 0.03 * (drifted * 7.0 + turn * TAU).sin();
        let x = (across - 0.5) * 1.04 * burst + sway;
        let y = (0.3 - rise * 0.85) * burst + 0.25 * drifted * drifted;
        let grown = (drifted * PI).sin().sqrt().max(0.0);
        let reach = Vec2::angled(turn * TAU + drifted * 5.0 * (across - 0.5));
        let reach = reach * side * (0.032 + 0.022 * size) * grown;
        let middle = board.center() + side * vec2(x, y);
        leaf(pen, middle, reach, colour);
        pen.stroke(
            [middle - reach * 0.6, middle + reach * 0.5],
            1.0,
            colour.lerp_to_gamma(WATER, 0.4),
        );
    }
}
