use eframe::App;
use egui::{Vec2, vec2};

use super::driver::{Game, TABLET};

/// The page's memory must stay under 25 MB. It starts at 5, and egui copies an atlas to upload it.
const MOST_BYTES_ON_A_TABLET: f32 = 6e6;

/// A game on a graphics card that allows large textures, and so large atlases.
fn game_on_a_desktop() -> Game {
    let mut game = Game::new();
    game.harness.input_mut().max_texture_side = Some(16_384);
    game
}

/// Runs a frame with the app's input hook, which eframe calls and egui_kittest does not.
fn atlas_bytes_after_frame(game: &mut Game, window: Vec2) -> f32 {
    game.harness.set_size(window);
    let ctx = game.harness.ctx.clone();
    let mut input = game.harness.input().clone();
    game.harness.state_mut().raw_input_hook(&ctx, &mut input);
    *game.harness.input_mut() = input;
    game.step();
    let [width, height] = ctx.fonts(|fonts| fonts.font_image_resolution());
    (width * height * 4) as f32
}

#[test]
fn growing_the_window_does_not_fill_the_font_atlas() {
    let mut game = game_on_a_desktop();
    for step in 0..=75 {
        let bytes = atlas_bytes_after_frame(&mut game, TABLET + step as f32 * vec2(4.0, 3.0));
        assert!(bytes < MOST_BYTES_ON_A_TABLET, "{bytes} bytes after {step} steps");
    }
}

#[test]
fn zooming_does_not_fill_the_font_atlas() {
    let mut game = game_on_a_desktop();
    for step in 0..=30 {
        game.harness.set_pixels_per_point(1.0 + step as f32 / 100.0);
        let bytes = atlas_bytes_after_frame(&mut game, TABLET);
        assert!(bytes < MOST_BYTES_ON_A_TABLET, "{bytes} bytes after {step} steps");
    }
}

/// egui empties an atlas that is 80% full, and garbles a frame that overflows it.
#[test]
fn every_dialog_fits_in_the_font_atlas_with_room_to_spare() {
    for size in [TABLET, vec2(3840.0, 2160.0)] {
        let mut game = game_on_a_desktop();
        atlas_bytes_after_frame(&mut game, size);
        for opener in ["Settings", "How to play", "Language", "Tea timer"] {
            game.click(opener).press(egui::Key::Escape);
        }
        let fill = game.harness.ctx.fonts(|fonts| fonts.font_atlas_fill_ratio());
        assert!(fill < 0.3, "{fill} full at {size}");
    }
}
