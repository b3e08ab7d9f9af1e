//! Line icons, drawn on a grid 20 units across with its origin in the middle.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Vec2, vec2};

use super::tea::leaf;
use crate::ui::{Pen, arc};

#[derive(Clone, Copy)]
pub enum Icon {
    Undo,
    Redo,
    Restart,
    Bulb,
    Magnifier,
    /// One board in front of another.
    Boards,
    Cup,
    Sliders,
    Globe,
    Cross,
    Tick,
    Star,
    QuestionMark,
    People,
    Robot,
    /// So many tea leaves, for the strength of an opponent.
    Leaves(u8),
    Play,
    Pause,
    SkipToEnd,
    Back,
    Forward,
    Up,
    Down,
    Bin,
    Exit,
    Swap,
    Opposite,
    Waves,
    Lock,
    Bell,
    Speaker,
    Sun,
    Moon,
    HalfMoon,
}

impl Icon {
    /// Its width, as a multiple of its size.
    pub fn aspect_ratio(self) -> f32 {
        match self {
            Self::People => 1.3,
            Self::Leaves(count) => 0.3 + 0.5 * f32::from(count),
            _ => 1.0,
        }
    }

    /// Whether it points backwards or onwards, and so turns round with the direction of reading.
    pub fn is_directional(self) -> bool {
        matches!(
            self,
            Self::Undo | Self::Redo | Self::SkipToEnd | Self::Back | Self::Forward | Self::Exit
        )
    }

    pub fn paint(self, pen: &Pen, centre: Pos2, size: f32, colour: Color32) {
        let unit = size / 20.0;
        let at = |x: f32, y: f32| centre + unit * vec2(x, y);
        let draw = |points: &mut dyn Iterator<Item = Pos2>| pen.stroke(points, 1.9 * unit, colour);
        let line = |points: &[(f32, f32)]| draw(&mut points.iter().map(|&(x, y)| at(x, y)));
        let curve = |x, y, radius: f32, from, to| arc(at(x, y), radius * unit, from, to);
        let ring = |x, y, radius: f32| pen.ring(at(x, y), radius * unit, 1.9 * unit, colour);
        let dot = |x, y, radius: f32| pen.dot(at(x, y), radius * unit, colour);
        match self {
            Self::Undo => {
                let bend = curve(3.0, 2.0, 5.5, -0.25, 0.25);
                draw(&mut [at(-7.0, -3.5)].into_iter().chain(bend).chain([at(-3.0, 7.5)]));
                line(&[(-3.5, -8.0), (-8.0, -3.5), (-3.5, 1.0)]);
            }
            Self::Redo => {
                let bend = curve(-3.0, 2.0, 5.5, 0.75, 0.25);
                draw(&mut [at(7.0, -3.5)].into_iter().chain(bend).chain([at(3.0, 7.5)]));
                line(&[(3.5, -8.0), (8.0, -3.5), (3.5, 1.0)]);
            }
            Self::Play => line(&[(-5.0, -7.5), (7.5, 0.0), (-5.0, 7.5), (-5.0, -7.5)]),
            Self::Restart => {
                draw(&mut curve(0.0, 0.0, 8.0, 0.06, 0.92));
                line(&[(8.0, -8.5), (7.6, -3.2), (2.4, -3.6)]);
            }
            Self::Bulb => {
                let glass = curve(0.0, -3.0, 6.2, 0.37, 1.13);
                draw(
                    &mut [at(-2.8, 5.0)]
                        .into_iter()
                        .chain(glass)
                        .chain([at(2.8, 5.0), at(-2.8, 5.0)]),
                );
                line(&[(-2.0, 9.0), (2.0, 9.0)]);
            }
            Self::Magnifier => {
                ring(-1.8, -1.8, 6.4);
                line(&[(3.0, 3.0), (8.5, 8.5)]);
            }
            Self::Boards => {
                for across in [-4.6, 0.6] {
                    line(&[(across, -5.0), (across, 9.0)]);
                    line(&[(-9.0, -across), (5.0, -across)]);
                }
                line(&[(-3.0, -9.0), (9.0, -9.0), (9.0, 3.0)]);
            }
            Self::Cup => {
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
            Self::Sliders => {
                for (y, knob) in [(-6.0, 3.0), (0.0, -4.0), (6.0, 2.0)] {
                    line(&[(-8.5, y), (8.5, y)]);
                    dot(knob, y, 2.7);
                }
            }
            Self::Globe => {
                ring(0.0, 0.0, 9.0);
                line(&[(-9.0, 0.0), (9.0, 0.0)]);
                draw(&mut curve(-8.1, 0.0, 12.1, -0.133, 0.133));
                draw(&mut curve(8.1, 0.0, 12.1, 0.367, 0.633));
            }
            Self::QuestionMark => {
                ring(0.0, 0.0, 9.2);
                draw(&mut curve(0.0, -2.4, 3.0, 0.52, 1.17).chain([at(0.0, 1.6)]));
                dot(0.0, 5.0, 1.25);
            }
            Self::People => {
                for x in [-6.2, 6.2] {
                    ring(x, -4.5, 3.3);
                    draw(&mut curve(x, 8.0, 5.6, 0.5, 1.0));
                }
            }
            Self::Robot => {
                let head = egui::Rect::from_min_max(at(-9.5, -5.5), at(9.5, 9.5));
                pen.outline(head, 4.0 * unit, 1.9 * unit, colour);
                line(&[(0.0, -5.0), (0.0, -8.0)]);
                [(0.0, -8.6), (-3.6, 0.0), (3.6, 0.0)]
                    .into_iter()
                    .for_each(|(x, y)| dot(x, y, 1.6));
                line(&[(-3.2, 4.0), (-1.2, 5.3), (1.2, 5.3), (3.2, 4.0)]);
            }
            Self::Leaves(count) => {
                for index in 0..count {
                    let x = 10.0 * (f32::from(index) - f32::from(count - 1) / 2.0);
                    leaf(pen, at(x, 0.0), Vec2::angled(-1.1) * 8.5 * unit, colour);
                }
            }
            Self::Pause => [-3.5, 3.5].into_iter().for_each(|x| line(&[(x, -6.5), (x, 6.5)])),
            Self::SkipToEnd => {
                line(&[(-6.0, -6.5), (1.0, 0.0), (-6.0, 6.5)]);
                line(&[(6.0, -6.5), (6.0, 6.5)]);
            }
            Self::Back => line(&[(3.0, -7.0), (-4.0, 0.0), (3.0, 7.0)]),
            Self::Forward => line(&[(-3.0, -7.0), (4.0, 0.0), (-3.0, 7.0)]),
            Self::Up => line(&[(-7.0, 3.0), (0.0, -4.0), (7.0, 3.0)]),
            Self::Down => line(&[(-7.0, -3.0), (0.0, 4.0), (7.0, -3.0)]),
            Self::Bin => {
                line(&[(-8.0, -5.0), (8.0, -5.0)]);
                line(&[(-2.5, -8.5), (2.5, -8.5)]);
                line(&[(-6.0, -5.0), (-5.0, 8.5), (5.0, 8.5), (6.0, -5.0)]);
            }
            Self::Exit => {
                line(&[(8.0, 0.0), (-7.5, 0.0)]);
                line(&[(-1.5, -6.5), (-8.0, 0.0), (-1.5, 6.5)]);
            }
            Self::Swap => {
                for way in [-1.0, 1.0] {
                    line(&[(-8.0 * way, -4.5 * way), (7.5 * way, -4.5 * way)]);
                    line(&[
                        (4.5 * way, -8.2 * way),
                        (8.2 * way, -4.5 * way),
                        (4.5 * way, -0.8 * way),
                    ]);
                }
            }
            Self::Opposite => {
                line(&[(-9.0, 0.0), (9.0, 0.0)]);
                [-6.2, 6.2].into_iter().for_each(|y| ring(0.0, y, 2.9));
            }
            Self::Waves => {
                for (y, height) in [(-6.0, 1.8), (0.5, 0.9), (6.5, 0.0)] {
                    let xs = (-8_i8..=8).map(f32::from);
                    draw(&mut xs.map(|x| at(x, y + height * (x * 0.6).sin())));
                }
            }
            Self::Lock => {
                let body = egui::Rect::from_min_max(at(-8.0, -2.5), at(8.0, 9.5));
                pen.outline(body, 3.0 * unit, 1.9 * unit, colour);
                let shackle = curve(0.0, -4.5, 4.2, 0.5, 1.0);
                draw(&mut [at(-4.2, -2.0)].into_iter().chain(shackle).chain([at(4.2, -2.0)]));
                dot(0.0, 3.5, 1.6);
            }
            Self::Bell => {
                let (dome, rim) = (curve(0.0, -2.5, 5.6, 0.5, 1.0), [at(-8.0, 5.0), at(-5.6, 1.5)]);
                draw(&mut rim.into_iter().chain(dome).chain([at(5.6, 1.5), at(8.0, 5.0)]));
                line(&[(-8.0, 5.0), (8.0, 5.0)]);
                dot(0.0, 8.4, 1.8);
            }
            Self::Speaker => {
                line(&[
                    (0.0, -7.5),
                    (-4.5, -3.0),
                    (-8.5, -3.0),
                    (-8.5, 3.0),
                    (-4.5, 3.0),
                    (0.0, 7.5),
                ]);
                line(&[(0.0, -7.5), (0.0, 7.5)]);
                [4.5, 8.8]
                    .into_iter()
                    .for_each(|radius| draw(&mut curve(0.0, 0.0, radius, -0.11, 0.11)));
            }
            Self::Sun => {
                ring(0.0, 0.0, 3.8);
                for ray in (0..8_u8).map(|index| Vec2::angled(TAU * f32::from(index) / 8.0)) {
                    line(&[(ray * 7.3).into(), (ray * 9.0).into()]);
                }
            }
            Self::Moon => {
                draw(&mut curve(0.0, 0.0, 8.0, 0.03, 0.72));
                draw(&mut curve(4.2, -4.2, 6.8, 0.16, 0.59));
            }
            Self::HalfMoon => {
                ring(0.0, 0.0, 8.0);
                pen.shape(curve(0.0, 0.0, 8.0, -0.25, 0.25), colour);
            }
            Self::Cross => {
                line(&[(-6.0, -6.0), (6.0, 6.0)]);
                line(&[(6.0, -6.0), (-6.0, 6.0)]);
            }
            Self::Tick => line(&[(-7.0, 0.5), (-2.0, 5.5), (7.5, -5.0)]),
            Self::Star => {
                let corner = |index: u8| {
                    let radius = if index.is_multiple_of(2) { 9.5 } else { 4.6 };
                    at(0.0, 0.8)
                        + unit * radius * Vec2::angled(TAU * (f32::from(index) / 10.0 - 0.25))
                };
                for tip in (0..10).step_by(2) {
                    let point = [corner(tip + 9), corner(tip), corner(tip + 1)];
                    pen.shape(point, colour);
                    point.windows(2).for_each(|side| draw(&mut side.iter().copied()));
                }
                dot(0.0, 0.8, 4.9);
            }
        }
    }
}
