//! What is painted: motion, themes and the far side.

use egui::{Pos2, Shape, Visuals};

use crate::driver::Game;

/// Straight strokes that pass through all of these points.
fn strokes_through(game: &Game, points: [Pos2; 2]) -> usize {
    let passes = |shape: &&Shape| {
        matches!(shape, Shape::Path(path) if path.points.len() == 2
            && points.iter().all(|&point| egui::Rect::from_points(&path.points).expand(1.0).contains(point)))
    };
    game.picture().iter().filter(passes).count()
}

#[test]
fn both_winning_lines_blink_slowly_and_then_stay_struck() {
    let mut game = Game::new();
    game.play(&[2, 5, 3, 6, 4, 8, 7, 9, 1]);
    let is_struck = |game: &Game| {
        [3, 7].map(|end| strokes_through(game, [game.centre(1), game.centre(end)]) > 0)
    };
    let mut flashes = 0;
    for _ in 0..60 {
        let was_struck = is_struck(&game);
        game.wait(0.05);
        flashes += usize::from(was_struck == [false; 2] && is_struck(&game) == [true; 2]);
    }
    assert_eq!(flashes, 3);
    assert_eq!((game.wait(60.0), is_struck(&game)), (0, [true; 2]));
}

#[test]
fn a_mark_draws_itself_in_and_nothing_moves_with_reduce_motion() {
    for reduces_motion in [false, true] {
        let mut game = Game::new();
        if reduces_motion {
            game.set("Reduce motion");
        }
        let first_frame = game.play(&[1, 4, 2, 5, 3]).picture();
        for seconds in [0.2, 0.5, 3.0] {
            game.wait(seconds);
            assert_eq!(game.step().picture() == first_frame, reduces_motion);
        }
    }
}

#[test]
fn an_idle_game_asks_for_no_frames() {
    let mut game = Game::against("Easy");
    game.play(&[5]).wait(2.0);
    assert_eq!(game.wait(86_400.0), 0);
}

#[test]
fn the_theme_follows_the_system_unless_one_is_chosen() {
    let is_dark = |game: &mut Game| {
        eframe::App::clear_color(game.step().harness.state(), &Visuals::default())[0] < 0.5
    };
    let mut game = Game::new();
    assert!(!is_dark(&mut game));
    assert!(is_dark(game.set("Dark")));
    game.harness.ctx.set_theme(egui::Theme::Dark);
    assert!(!is_dark(game.set("Light")));
    assert!(is_dark(game.set("System")));
}

#[test]
fn face_to_face_repeats_the_status_and_score_upside_down_but_does_not_announce_them() {
    let mut game = Game::new();
    let names = game.names();
    let upside_down: Vec<String> = (game.set("Face to face").picture().into_iter())
        .filter_map(|shape| match shape {
            Shape::Text(text) if text.angle != 0.0 => Some(text.galley.text().into()),
            _ => None,
        })
        .collect();
    assert_eq!(upside_down, ["Next player:", "Player 1 (X)", "0", "Tie", "0", "Player 2 (O)", "0"]);
    assert_eq!(game.names(), names);
}

#[test]
fn face_to_face_lights_the_edge_of_the_side_to_move() {
    let glow = |game: &Game| {
        game.picture()
            .iter()
            .find(|shape| matches!(shape, Shape::Mesh(_)))
            .unwrap()
            .visual_bounding_rect()
    };
    let mut game = Game::new();
    assert_eq!(glow(game.set("Face to face")).bottom(), 768.0);
    assert_eq!(glow(game.play(&[5])).top(), 0.0);
}
