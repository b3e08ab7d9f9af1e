//! Line icons, drawn on a grid 20 units across with its origin in the middle.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Vec2, vec2};

use super::pen::{Pen, arc};

#[derive(Clone, Copy)]
pub enum Icon {
    Undo,
    Restart,
    Bulb,
    Magnifier,
    Cup,
    Sliders,
    Cross,
    Tick,
    Star,
    Grid,
}

impl Pen {
    pub fn icon(&self, icon: Icon, centre: Pos2, size: f32, colour: Color32) {
        let unit = size / 20.0;
        let at = |x: f32, y: f32| centre + unit * vec2(x, y);
        let draw = |points: &mut dyn Iterator<Item = Pos2>| self.stroke(points, 1.9 * unit, colour);
        let line = |points: &[(f32, f32)]| draw(&mut points.iter().map(|&(x, y)| at(x, y)));
        let curve = |x, y, radius: f32, from, to| arc(at(x, y), radius * unit, from, to);
        match icon {
            Icon::Undo => {
                let bend = curve(3.0, 2.0, 5.5, -0.25, 0.25);
                draw(&mut [at(-7.0, -3.5)].into_iter().chain(bend).chain([at(-3.0, 7.5)]));
                line(&[(-3.5, -8.0), (-8.0, -3.5), (-3.5, 1.0)]);
            }
            Icon::Restart => {
                draw(&mut curve(0.0, 0.0, 8.0, 0.06, 0.92));
                line(&[(8.0, -8.5), (7.6, -3.2), (2.4, -3.6)]);
            }
            Icon::Bulb => {
                let glass = curve(0.0, -3.0, 6.2, 0.37, 1.13);
                draw(
                    &mut [at(-2.8, 5.0)]
                        .into_iter()
                        .chain(glass)
                        .chain([at(2.8, 5.0), at(-2.8, 5.0)]),
                );
                line(&[(-2.0, 9.0), (2.0, 9.0)]);
            }
            Icon::Magnifier => {
                draw(&mut curve(-1.8, -1.8, 6.4, 0.0, 1.0));
                line(&[(3.0, 3.0), (8.5, 8.5)]);
            }
            Icon::Cup => {
                let bowl = curve(-2.0, 1.5, 7.0, 0.0, 0.5);
                draw(
                    &mut [at(-9.0, -2.0), at(5.0, -2.0)]
                        .into_iter()
                        .chain(bowl)
                        .chain([at(-9.0, -2.0)]),
                );
                draw(&mut curve(6.2, 2.0, 3.0, -0.3, 0.36));
                line(&[(-4.5, -9.0), (-4.5, -6.0)]);
                line(&[(0.5, -9.0), (0.5, -6.0)]);
            }
            Icon::Sliders => {
                for (y, knob) in [(-6.0, 3.0), (0.0, -4.0), (6.0, 2.0)] {
                    line(&[(-8.5, y), (8.5, y)]);
                    self.dot(at(knob, y), 2.7 * unit, colour);
                }
            }
            Icon::Grid => {
                for third in [-3.0, 3.0] {
                    line(&[(third, -8.5), (third, 8.5)]);
                    line(&[(-8.5, third), (8.5, third)]);
                }
            }
            Icon::Cross => {
                line(&[(-6.0, -6.0), (6.0, 6.0)]);
                line(&[(6.0, -6.0), (-6.0, 6.0)]);
            }
            Icon::Tick => line(&[(-7.0, 0.5), (-2.0, 5.5), (7.5, -5.0)]),
            Icon::Star => {
                let corner = |index: u8| {
                    let radius = if index.is_multiple_of(2) { 9.5 } else { 4.6 };
                    at(0.0, 0.8)
                        + unit * radius * Vec2::angled(TAU * (f32::from(index) / 10.0 - 0.25))
                };
                (0..10).for_each(|index| draw(&mut [corner(index), corner(index + 1)].into_iter()));
            }
        }
    }
}
