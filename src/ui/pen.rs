//! Paints in layout units, the right way up or upside down.

use std::f32::consts::{PI, TAU};

use egui::{
    Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2,
    emath::GuiRounding,
    epaint::TextShape,
    pos2,
    text::{LayoutJob, TextFormat},
    vec2,
};

use super::typeset::Line;

/// The thinnest line that gets round ends, in points. On a thinner one they would not show, and
/// each costs as much to draw as the line.
const FINEST_ROUNDED: f32 = 1.8;

#[derive(Clone)]
pub struct Pen {
    painter: Painter,
    scale: f32,
    shift: Vec2,
    /// The point to turn everything half a circle about.
    pivot: Option<Pos2>,
    /// The x coordinate to flip everything about, from left to right.
    mirror: Option<f32>,
}

impl Pen {
    pub(super) fn new(painter: &Painter, scale: f32) -> Self {
        Self { painter: painter.clone(), scale, shift: Vec2::ZERO, pivot: None, mirror: None }
    }

    pub fn clipped(&self, clip: Rect) -> Self {
        let clip = if clip.is_finite() { self.place_rect(clip) } else { clip };
        Self { painter: self.painter.with_clip_rect(clip), ..*self }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { shift: self.shift + by, ..self }
    }

    pub fn turned(self, about: Option<Pos2>) -> Self {
        Self { pivot: about, ..self }
    }

    pub fn mirrored(&self, about: Option<f32>) -> Self {
        Self { mirror: about, ..self.clone() }
    }

    pub fn fill(&self, rect: Rect, rounding: f32, colour: Color32) {
        self.painter.rect_filled(self.place_rect(rect), rounding * self.scale, colour);
    }

    /// Draws a border just inside the rectangle.
    pub fn outline(&self, rect: Rect, rounding: f32, width: f32, colour: Color32) {
        let (rect, stroke) = (self.place_rect(rect), Stroke::new(width * self.scale, colour));
        self.painter.rect_stroke(rect, rounding * self.scale, stroke, StrokeKind::Inside);
    }

    pub fn dot(&self, centre: Pos2, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.place(centre), radius * self.scale, colour);
    }

    /// A circle whose line is centred on the radius.
    pub fn ring(&self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        // egui draws the line outside the radius.
        let (radius, width) = ((radius - width / 2.0) * self.scale, width * self.scale);
        self.painter.circle_stroke(self.place(centre), radius, Stroke::new(width, colour));
    }

    /// A line through the points, with round ends.
    pub fn stroke(&self, points: impl IntoIterator<Item = Pos2>, width: f32, colour: Color32) {
        let points: Vec<Pos2> = points.into_iter().map(|point| self.place(point)).collect();
        let width = width * self.scale;
        if width >= FINEST_ROUNDED {
            for &end in points.first().into_iter().chain(points.last()) {
                self.painter.circle_filled(end, width / 2.0, colour);
            }
        }
        self.painter.add(Shape::line(points, Stroke::new(width, colour)));
    }

    /// Fills a convex polygon.
    pub fn shape(&self, outline: impl IntoIterator<Item = Pos2>, colour: Color32) {
        let points = outline.into_iter().map(|point| self.place(point)).collect();
        self.painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }

    /// Fills some squares of a grid. Each is a whole number of pixels, so that all are sharp.
    pub fn mosaic(
        &self,
        rect: Rect,
        count: i32,
        is_set: impl Fn(i32, i32) -> bool,
        colour: Color32,
    ) {
        let (rect, pixels) = (self.place_rect(rect), self.painter.pixels_per_point());
        let side = (rect.width() * pixels / count as f32).floor().max(1.0) / pixels;
        let corner =
            (rect.center() - Vec2::splat(side * count as f32 / 2.0)).round_to_pixels(pixels);
        let mut mesh = Mesh::default();
        for (x, y) in (0..count * count).map(|index| (index % count, index / count)) {
            if is_set(x, y) {
                let at = corner + side * vec2(x as f32, y as f32);
                mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(side)), colour);
            }
        }
        self.painter.add(mesh);
    }

    pub(super) fn line_of_text(&self, line: &Line) {
        let font = FontId::new(line.font.size * self.scale, line.font.family.clone());
        let mut job = LayoutJob::default();
        for fragment in &line.fragments {
            // A leading space, however small, makes egui shape this fragment apart from the last.
            job.append(fragment, f32::MIN_POSITIVE, TextFormat::simple(font.clone(), line.colour));
        }
        let galley = self.painter.layout_job(job);
        let corner = line.anchor - galley.size() * vec2(line.align.to_factor(), 0.5) / self.scale;
        let angle = if self.pivot.is_some() { PI } else { 0.0 };
        self.painter.add(TextShape::new(self.place(corner), galley, line.colour).with_angle(angle));
    }

    fn place(&self, point: Pos2) -> Pos2 {
        let point = self.mirror.map_or(point, |mirror| pos2(2.0 * mirror - point.x, point.y));
        (self.pivot.map_or(point, |pivot| pivot + (pivot - point)) + self.shift) * self.scale
    }

    fn place_rect(&self, rect: Rect) -> Rect {
        Rect::from_two_pos(self.place(rect.min), self.place(rect.max))
    }
}

/// Points along part of a circle. Angles are in turns, clockwise from three o'clock.
pub fn arc(centre: Pos2, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Pos2> {
    let steps = ((to - from).abs() * (16.0 + radius)).ceil().max(1.0) as u16;
    (0..=steps).map(move |step| {
        let turn = egui::lerp(from..=to, f32::from(step) / f32::from(steps));
        centre + radius * Vec2::angled(turn * TAU)
    })
}
