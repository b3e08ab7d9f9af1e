//! Tea in pictures: a cup, a leaf, and the leaves that drift over a win.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::colours::{Colours, rgb};
use crate::ui::{Pen, arc};

const LEAF_COLOURS: [Color32; 4] = [rgb(0x4F7A45), rgb(0x7D9B4E), rgb(0xF2C35B), rgb(0x93B060)];
const LEAF_COUNT: usize = 26;
const WATER: Color32 = rgb(0xF3EEDC);

/// A cup of tea, which darkens as the share `steeped` goes from 0 to 1.
pub fn teacup(pen: &Pen, rect: Rect, [red, green, blue]: [u8; 3], steeped: f32, colours: Colours) {
    let brewed = Color32::from_rgb(red, green, blue);
    let unit = rect.width() / 24.0;
    let at = |x: f32, y: f32| rect.center() + unit * vec2(x, y);
    let bowl = || {
        [at(-10.5, -3.0), at(6.5, -3.0)].into_iter().chain(arc(at(-2.0, 2.0), 8.5 * unit, 0.0, 0.5))
    };
    let width = 1.6 * unit;
    pen.shape(bowl(), WATER.lerp_to_gamma(brewed, 0.3 + 0.7 * steeped));
    pen.stroke(bowl().chain([at(-10.5, -3.0)]), width, colours.text);
    pen.stroke(arc(at(7.4, 2.4), 3.4 * unit, -0.28, 0.34), width, colours.text);
    for x in [-5.0, 1.0] {
        let wisp = (0..=6_u8).map(f32::from).map(|up| at(x + 0.9 * up.sin(), -6.2 - 0.8 * up));
        pen.stroke(wisp, 0.85 * width, colours.text_subdued);
    }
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
    for colour in LEAF_COLOURS.into_iter().cycle().take(LEAF_COUNT) {
        let [across, rise, turn, size] = [(); 4].map(|()| rng.f32());
        let burst = 1.0 - (1.0 - drifted).powi(4);
        let sway = 0.03 * (drifted * 7.0 + turn * TAU).sin();
        let x = (across - 0.5) * 1.04 * burst + sway;
        let y = 0.1 - rise * 0.8 * burst + 0.42 * drifted * drifted;
        let grown = (drifted * PI).sin().sqrt().max(0.0);
        let reach = Vec2::angled(turn * TAU + drifted * 5.0 * (across - 0.5));
        let reach = reach * side * (0.02 + 0.016 * size) * grown;
        let middle = board.center() + side * vec2(x, y);
        leaf(pen, middle, reach, colour);
        pen.stroke(
            [middle - reach * 0.6, middle + reach * 0.5],
            1.0,
            colour.lerp_to_gamma(WATER, 0.4),
        );
    }
}
