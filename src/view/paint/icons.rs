//! Line icons, as SVG paths on a grid 20 units across with its origin in the middle.

use egui::{Color32, Pos2, Vec2, vec2};
use kurbo::{BezPath, PathEl};

use super::tea::leaf;
use crate::ui::Pen;

const LINE_WIDTH: f32 = 1.9;
/// How far a curve may stray, in layout units.
const TOLERANCE: f32 = 0.03;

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
    /// A phone, with an arrow into it.
    ToPhone,
    Outbox,
    Sheets,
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
        let placed = |points: Vec<Vec2>| points.into_iter().map(|point| at(point.x, point.y));
        for line in flatten(self.lines(), TOLERANCE / unit) {
            pen.stroke(placed(line), LINE_WIDTH * unit, colour);
        }
        for outline in flatten(self.fills(), TOLERANCE / unit) {
            pen.shape(placed(outline), colour);
        }
        for &(x, y, radius) in self.rings() {
            pen.ring(at(x, y), radius * unit, LINE_WIDTH * unit, colour);
        }
        for &(x, y, radius) in self.dots() {
            pen.dot(at(x, y), radius * unit, colour);
        }
        if let Self::Leaves(count) = self {
            for index in 0..count {
                let x = 10.0 * (f32::from(index) - f32::from(count - 1) / 2.0);
                leaf(pen, at(x, 0.0), Vec2::angled(-1.1) * 8.5 * unit, colour);
            }
        }
    }

    fn lines(self) -> &'static str {
        match self {
            Self::Undo => "M-7,-3.5 H3 A5.5,5.5 0 0 1 3,7.5 H-3 M-3.5,-8 -8,-3.5 -3.5,1",
            Self::Redo => "M7,-3.5 H-3 A5.5,5.5 0 0 0 -3,7.5 H3 M3.5,-8 8,-3.5 3.5,1",
            Self::Restart => "M7.44,2.94 A8,8 0 1 1 7.01,-3.85 M8,-8.5 7.6,-3.2 2.4,-3.6",
            Self::Bulb => "M-2.8,5 -4.24,1.52 A6.2,6.2 0 1 1 4.24,1.52 L2.8,5 H-2.8 M-2,9 H2",
            Self::Magnifier => "M3,3 8.5,8.5",
            Self::Boards => "M-4.6,-5 V9 M0.6,-5 V9 M-9,4.6 H5 M-9,-0.6 H5 M-3,-9 H9 V3",
            Self::Cup => {
                "M-9,-2 H5 V1.5 A7,7 0 0 1 -9,1.5 V-2 M5.27,-0.85 A3,3 0 1 1 4.29,4.31 \
                 M-4.5,-9 V-6 M0.5,-9 V-6"
            }
            Self::Sliders => "M-8.5,-6 h17 M-8.5,0 h17 M-8.5,6 h17",
            Self::Globe => "M-9,0 H9 M0,-9 A12.1,12.1 0 0 1 0,9 M0,9 A12.1,12.1 0 0 1 0,-9",
            Self::Cross => "M-6,-6 6,6 M6,-6 -6,6",
            Self::Tick => "M-7,0.5 -2,5.5 7.5,-5",
            Self::Star => {
                "M-2.7,-2.9 0,-8.7 M0,-8.7 2.7,-2.9 9,-2.1 M9,-2.1 4.4,2.2 5.6,8.5 \
                 M5.6,8.5 0,5.4 -5.6,8.5 M-5.6,8.5 -4.4,2.2 -9,-2.1 M-9,-2.1 -2.7,-2.9"
            }
            Self::QuestionMark => "M-2.98,-2.78 A3,3 0 1 1 1.45,0.23 L0,1.6",
            Self::People => "M-11.8,8 A5.6,5.6 0 0 1 -0.6,8 M0.6,8 A5.6,5.6 0 0 1 11.8,8",
            Self::Robot => {
                "M0,-8 V-4.55 M0,-4.55 H5.55 a3,3 0 0 1 3,3 V5.55 a3,3 0 0 1 -3,3 H-5.55 \
                 a3,3 0 0 1 -3,-3 V-1.55 a3,3 0 0 1 3,-3 H0 M-3.2,4 -1.2,5.3 1.2,5.3 3.2,4"
            }
            Self::Play => "M-5,-7.5 7.5,0 -5,7.5 V-7.5",
            Self::Pause => "M-3.5,-6.5 v13 M3.5,-6.5 v13",
            Self::SkipToEnd => "M-6,-6.5 1,0 -6,6.5 M6,-6.5 v13",
            Self::Back => "M3,-7 -4,0 3,7",
            Self::Forward => "M-3,-7 4,0 -3,7",
            Self::Up => "M-7,3 0,-4 7,3",
            Self::Down => "M-7,-3 0,4 7,-3",
            Self::Bin => "M-8,-5 H8 M-2.5,-8.5 h5 M-6,-5 -5,8.5 H5 L6,-5",
            Self::Exit => "M8,0 H-7.5 M-1.5,-6.5 -8,0 -1.5,6.5",
            Self::ToPhone => {
                "M-2,-6 V-8 a2,2 0 0 1 2,-2 H7 a2,2 0 0 1 2,2 V8 a2,2 0 0 1 -2,2 H0 a2,2 0 0 1 -2,-2 \
                 V3 M-9.5,-1.5 H3.5 M1.2,-4.2 4,-1.5 1.2,1.2 M2.3,6.6 h2.4"
            }
            Self::Outbox => "M-4,-2 H-7 V8.5 H7 V-2 H4 M0,3 V-8.5 M-3.5,-5.5 0,-9 3.5,-5.5",
            Self::Sheets => "M-8,-4 H4 V8.5 H-8 V-4 M-3.5,-8.5 H8.5 V4",
            Self::Swap => {
                "M-8,-4.5 H7.5 M4.5,-8.2 8.2,-4.5 4.5,-0.8 M8,4.5 H-7.5 M-4.5,8.2 -8.2,4.5 -4.5,0.8"
            }
            Self::Opposite => "M-9,0 H9",
            Self::Waves => {
                "M-8,-4.2 c2,0 3.3,-3.6 5.3,-3.6 s3.3,3.6 5.3,3.6 s3.3,-3.6 5.3,-3.6 \
                 M-8,1.4 c2,0 3.3,-1.8 5.3,-1.8 s3.3,1.8 5.3,1.8 s3.3,-1.8 5.3,-1.8 M-8,6.5 H8"
            }
            Self::Lock => {
                "M0,-1.55 H5.05 a2,2 0 0 1 2,2 V6.55 a2,2 0 0 1 -2,2 H-5.05 a2,2 0 0 1 -2,-2 V0.45 \
                 a2,2 0 0 1 2,-2 H0 M-4.2,-2 V-4.5 A4.2,4.2 0 0 1 4.2,-4.5 V-2"
            }
            Self::Bell => "M-8,5 -5.6,1.5 V-2.5 A5.6,5.6 0 0 1 5.6,-2.5 V1.5 L8,5 M-8,5 H8",
            Self::Speaker => {
                "M0,-7.5 -4.5,-3 H-8.5 V3 H-4.5 L0,7.5 M0,-7.5 v15 \
                 M3.5,-2.9 A4.5,4.5 0 0 1 3.5,2.9 M6.8,-5.6 A8.8,8.8 0 0 1 6.8,5.6"
            }
            Self::Sun => {
                "M7.3,0 H9 M0,7.3 V9 M-7.3,0 H-9 M0,-7.3 V-9 \
                 M5.2,5.2 6.4,6.4 M-5.2,5.2 -6.4,6.4 M-5.2,-5.2 -6.4,-6.4 M5.2,-5.2 6.4,-6.4"
            }
            Self::Moon => "M7.86,1.5 A8,8 0 1 1 -1.5,-7.86 M7.86,1.5 A6.8,6.8 0 0 1 -1.5,-7.86",
            Self::HalfMoon | Self::Leaves(_) => "",
        }
    }

    /// Each must be convex.
    fn fills(self) -> &'static str {
        match self {
            Self::Star => {
                "M0,-8.7 2.7,-2.9 -2.7,-2.9 M9,-2.1 4.4,2.2 2.7,-2.9 M5.6,8.5 0,5.4 4.4,2.2 \
                 M-5.6,8.5 -4.4,2.2 0,5.4 M-9,-2.1 -2.7,-2.9 -4.4,2.2"
            }
            Self::HalfMoon => "M0,-8 A8,8 0 0 1 0,8",
            _ => "",
        }
    }

    /// The centre and radius of each.
    fn rings(self) -> &'static [(f32, f32, f32)] {
        match self {
            Self::Magnifier => &[(-1.8, -1.8, 6.4)],
            Self::Globe => &[(0.0, 0.0, 9.0)],
            Self::QuestionMark => &[(0.0, 0.0, 9.2)],
            Self::People => &[(-6.2, -4.5, 3.3), (6.2, -4.5, 3.3)],
            Self::Opposite => &[(0.0, -6.2, 2.9), (0.0, 6.2, 2.9)],
            Self::Sun => &[(0.0, 0.0, 3.8)],
            Self::HalfMoon => &[(0.0, 0.0, 8.0)],
            _ => &[],
        }
    }

    fn dots(self) -> &'static [(f32, f32, f32)] {
        match self {
            Self::Sliders => &[(3.0, -6.0, 2.7), (-4.0, 0.0, 2.7), (2.0, 6.0, 2.7)],
            Self::Star => &[(0.0, 0.8, 4.9)],
            Self::QuestionMark => &[(0.0, 5.0, 1.25)],
            Self::Robot => &[(0.0, -8.6, 1.6), (-3.6, 0.0, 1.6), (3.6, 0.0, 1.6)],
            Self::Lock => &[(0.0, 3.5, 1.6)],
            Self::Bell => &[(0.0, 8.4, 1.8)],
            _ => &[],
        }
    }
}

/// The points along each part of an SVG path.
fn flatten(path: &str, tolerance: f32) -> Vec<Vec<Vec2>> {
    let path = BezPath::from_svg(path);
    debug_assert!(path.is_ok(), "{path:?}");
    let mut parts: Vec<Vec<Vec2>> = Vec::new();
    kurbo::flatten(path.unwrap_or_default(), tolerance.into(), |step| {
        if let PathEl::MoveTo(_) = step {
            parts.push(Vec::new());
        }
        if let Some((part, point)) = parts.last_mut().zip(step.end_point()) {
            part.push(vec2(point.x as f32, point.y as f32));
        }
    });
    parts
}
