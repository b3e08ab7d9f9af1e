//! Paints egui's triangles into an image, so that snapshots need no graphics card.

use egui::{
    Color32, ColorImage, Context, FullOutput, ImageData, Pos2, Rect, TexturesDelta,
    epaint::{Primitive, Vertex},
    pos2,
};
use egui_kittest::TestRenderer;
use image::RgbaImage;

/// The app's only texture is the font atlas.
#[derive(Default)]
pub struct Raster(ColorImage);

impl TestRenderer for Raster {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for change in delta.set.drain().flat_map(|(_, changes)| changes) {
            let ImageData::Color(patch) = &change.image;
            let Some([left, top]) = change.pos else {
                self.0 = ColorImage::clone(patch);
                continue;
            };
            for (index, &texel) in patch.pixels().iter().enumerate() {
                self.0[(left + index % patch.width(), top + index / patch.width())] = texel;
            }
        }
        delta.clear();
    }

    fn render(&mut self, ctx: &Context, output: &FullOutput) -> Result<RgbaImage, String> {
        let window = ctx.content_rect();
        let mut image = RgbaImage::new(window.width() as u32, window.height() as u32);
        for clipped in ctx.tessellate(output.shapes.clone(), 1.0) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            for corners in mesh.indices.as_chunks().0 {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                self.fill(&mut image, corners, clipped.clip_rect.intersect(window));
            }
        }
        Ok(image)
    }
}

impl Raster {
    fn fill(&self, image: &mut RgbaImage, corners: [Vertex; 3], clip: Rect) {
        let [a, b, c] = corners.map(|corner| corner.pos);
        let area = |from: Pos2, to: Pos2, at: Pos2| (to - from).rot90().dot(at - from);
        let bounds = Rect::from_points(&[a, b, c]).intersect(clip);
        // Most of the pixels are in plain triangles, which need shading only once.
        let is_plain =
            corners.iter().all(|it| (it.color, it.uv) == (corners[0].color, corners[0].uv));
        let plain = is_plain.then(|| self.shade(corners, [1.0, 0.0, 0.0]));
        let whole = area(a, b, c);
        for y in bounds.top() as u32..bounds.bottom().ceil() as u32 {
            for x in bounds.left() as u32..bounds.right().ceil() as u32 {
                // Off the pixel's centre by a hair, so that no shared edge is painted twice.
                let at = pos2(x as f32 + 0.503, y as f32 + 0.507);
                let shares = [area(b, c, at), area(c, a, at), area(a, b, at)].map(|it| it / whole);
                if shares.iter().all(|share| (0.0..=1.0).contains(share)) {
                    let pixel = image.get_pixel_mut(x, y);
                    let [red, green, blue, alpha] = pixel.0;
                    let under = Color32::from_rgba_premultiplied(red, green, blue, alpha);
                    let over = plain.unwrap_or_else(|| self.shade(corners, shares));
                    pixel.0 = if over.is_opaque() { over } else { under.blend(over) }.to_array();
                }
            }
        }
    }

    fn shade(&self, corners: [Vertex; 3], shares: [f32; 3]) -> Color32 {
        let mix = |value: &dyn Fn(Vertex) -> f32| {
            (0..3).map(|at| value(corners[at]) * shares[at]).sum::<f32>()
        };
        let texel = |at: f32, size: usize| ((at * size as f32) as usize).min(size - 1);
        let (u, v) = (mix(&|it| it.uv.x), mix(&|it| it.uv.y));
        let [red, green, blue, alpha] =
            [0, 1, 2, 3].map(|at| mix(&|it| it.color[at].into()).round() as u8);
        Color32::from_rgba_premultiplied(red, green, blue, alpha)
            * self.0[(texel(u, self.0.width()), texel(v, self.0.height()))]
    }
}
