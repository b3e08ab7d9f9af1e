//! Paints in layout units, the right way up or upside down.

use std::f32::consts::{PI, TAU};

use egui::{
    Align, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2,
    epaint::TextShape,
    pos2,
    text::{LayoutJob, TextFormat},
};

use super::{Palette, Type};

/// The corner radius of controls.
pub const ROUNDING: f32 = 12.0;

#[derive(Clone)]
pub struct Pen {
    pub palette: &'static Palette,
    painter: Painter,
    scale: f32,
    /// The point to turn everything half a circle about, for the guest opposite.
    pivot: Option<Pos2>,
}

impl Pen {
    pub fn new(painter: Painter, palette: &'static Palette, scale: f32) -> Self {
        Self { palette, painter, scale, pivot: None }
    }

    pub fn clipped(&self, clip: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(clip * self.scale), ..*self }
    }

    pub fn upside_down(&self, about: Pos2) -> Self {
        Self { pivot: Some(about), ..self.clone() }
    }

    pub fn fill(&self, rect: Rect, rounding: f32, colour: Color32) {
        self.painter.rect_filled(self.place_rect(rect), rounding * self.scale, colour);
    }

    pub fn outline(&self, rect: Rect, rounding: f32, width: f32, colour: Color32) {
        let stroke = Stroke::new(width * self.scale, colour);
        self.painter.rect_stroke(
            self.place_rect(rect),
            rounding * self.scale,
            stroke,
            StrokeKind::Inside,
        );
    }

    /// A filled shape with a fine outline.
    pub fn panel(&self, rect: Rect, rounding: f32, fill: Color32, outline: Color32) {
        let (rect, stroke) = (self.place_rect(rect), Stroke::new(self.scale, outline));
        self.painter.rect(rect, rounding * self.scale, fill, stroke, StrokeKind::Inside);
    }

    /// A wash of colour that fades from the bottom edge to nothing at the top.
    pub fn glow(&self, rect: Rect, colour: Color32) {
        let mut mesh = Mesh::default();
        mesh.colored_vertex(self.place(rect.left_top()), Color32::TRANSPARENT);
        mesh.colored_vertex(self.place(rect.right_top()), Color32::TRANSPARENT);
        mesh.colored_vertex(self.place(rect.left_bottom()), colour);
        mesh.colored_vertex(self.place(rect.right_bottom()), colour);
        mesh.add_triangle(0, 1, 2);
        mesh.add_triangle(1, 2, 3);
        self.painter.add(mesh);
    }

    pub fn dot(&self, centre: Pos2, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.place(centre), radius * self.scale, colour);
    }

    /// A line through the points, with round ends.
    pub fn stroke(&self, points: impl IntoIterator<Item = Pos2>, width: f32, colour: Color32) {
        let points: Vec<Pos2> = points.into_iter().map(|point| self.place(point)).collect();
        let width = width * self.scale;
        for &end in points.first().into_iter().chain(points.last()) {
            self.painter.circle_filled(end, width / 2.0, colour);
        }
        self.painter.add(Shape::line(points, Stroke::new(width, colour)));
    }

    /// Two tones, so that it shows on a dark control as well as on a light one.
    pub fn focus_ring(&self, rect: Rect) {
        self.outline(rect, ROUNDING, 5.5, self.palette.card);
        self.outline(rect, ROUNDING, 3.5, self.palette.focus);
    }

    pub fn width_of(&self, text: &str, style: Type) -> f32 {
        let font = style.font(self.scale);
        self.painter.layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x / self.scale
    }

    /// Text in the middle of a rectangle. If it needs two lines, they come out about even.
    pub fn text(&self, rect: Rect, text: &str, style: Type, colour: Color32) {
        let (whole, room) = (self.width_of(text, style), rect.width());
        let width = if whole > room { room.min(whole * 0.6) } else { room };
        let rect = Rect::from_center_size(rect.center(), Vec2::new(width, rect.height()));
        self.paragraph(rect, Align::Center, &[(text, style, colour)]);
    }

    /// Runs of text, wrapped to a rectangle's width and centred in its height.
    pub fn paragraph(&self, rect: Rect, align: Align, runs: &[(&str, Type, Color32)]) {
        let mut job = LayoutJob { halign: align, ..LayoutJob::default() };
        job.wrap.max_width = rect.width() * self.scale;
        for &(text, style, colour) in runs {
            job.append(text, 0.0, TextFormat::simple(style.font(self.scale), colour));
        }
        let galley = self.painter.layout_job(job);
        let x = egui::lerp(rect.x_range(), align.to_factor());
        let origin = self.place(pos2(x, rect.center().y - galley.size().y / self.scale / 2.0));
        let angle = if self.pivot.is_some() { PI } else { 0.0 };
        self.painter.add(TextShape::new(origin, galley, self.palette.ink).with_angle(angle));
    }

    fn place(&self, point: Pos2) -> Pos2 {
        self.pivot.map_or(point, |pivot| pivot + (pivot - point)) * self.scale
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
