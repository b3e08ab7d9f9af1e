//! Keeps egui's font atlas small while the window is resized or zoomed.
//!
//! Each scale puts a fresh set of glyphs in the atlas, and egui drops the old ones only when it is
//! nearly as large as a texture can be, which is hundreds of megabytes. egui also starts afresh when
//! the limit on a texture's side changes, so that limit is made to follow the scale.

use egui::{Context, RawInput};

use crate::view;

/// The atlas's side in layout units. This holds a busy screen's glyphs several times over.
const SIDE: f32 = 2048.0;
/// egui panics at anything smaller.
const SMALLEST_SIDE: usize = 1024;

#[derive(Default)]
pub struct FontAtlas {
    /// The longest side that the GPU allows a texture. eframe reports it only once.
    gpu_limit: Option<usize>,
}

impl FontAtlas {
    /// Sets the limit in the input for the coming frame.
    pub fn fit(&mut self, ctx: &Context, input: &mut RawInput, text_scale: f32) {
        self.gpu_limit = self.gpu_limit.or(input.max_texture_side);
        let (Some(gpu_limit), Some(window)) = (self.gpu_limit, input.screen_rect) else { return };
        let pixels_per_point =
            input.viewport().native_pixels_per_point.unwrap_or(1.0) * ctx.zoom_factor();
        let side = SIDE * view::scale(window.size(), text_scale) * pixels_per_point;
        input.max_texture_side = Some((side as usize).max(SMALLEST_SIDE).min(gpu_limit));
    }
}
