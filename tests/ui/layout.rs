use egui::{Event, MouseWheelSource, MouseWheelUnit, TouchPhase, accesskit::Action, vec2};
use egui_kittest::kittest::NodeT;

use crate::{
    driver::{Game, name},
    fit::{CRAMPED, DESIGNED, IN_BROWSER, assert_fits, page_overflow},
};

/// Goes through every part that comes and goes, calling `check` at each.
fn tour(game: &mut Game, mut check: impl FnMut(&Game)) {
    check(game);
    check(game.click("Hint"));
    check(game.play(&[1, 2, 3, 5, 4, 6, 8, 7, 9]));
    check(game.click("Review"));
    check(game.click("Restart").play(&[1, 5, 9, 2, 8, 3, 7]).click("Review"));
    check(game.click("Tea timer"));
    check(game.click("Oolong, 3 minutes"));
    check(game.click("Settings"));
    check(game.click("Reset scores"));
    check(game.click("Reset").click("Vs computer").play(&[5]));
    check(game.click("Go to game start").click("Go to move 1"));
    check(game.finish_round());
    check(game.click("Three marks").click("Hint"));
    check(game.finish_round().click("Go to move 1"));
    game.wait(180.0);
    check(game);
}

#[test]
fn everything_fits_and_the_board_never_moves() {
    for size in DESIGNED.into_iter().chain(IN_BROWSER).chain(CRAMPED) {
        for face_to_face in [false, true] {
            let mut game = Game::sized(size);
            if face_to_face {
                game.set("Face to face");
            }
            // Within the page, so that scrolling does not count as moving.
            let board = |game: &Game| {
                let scrolled =
                    game.nodes().find_map(|node| node.accesskit_node().data().scroll_y()).unwrap();
                game.rect("Board").translate(vec2(0.0, scrolled as f32))
            };
            let first = board(&game);
            assert!(
                (first.width() - first.height()).abs() < 0.01
                    && first.width() >= 0.55 * size.min_elem()
            );
            tour(&mut game, |game| {
                assert_fits(game);
                assert_eq!(board(game), first, "at {size}");
                assert!(CRAMPED.contains(&size) || page_overflow(game) == 0.0, "{size} scrolls");
            });
        }
    }
}

#[test]
fn the_status_is_above_the_board_and_a_whole_history_below_it() {
    for size in &DESIGNED[..5] {
        let mut game = Game::sized(*size);
        game.set("Face to face").play(&[1, 2, 3, 5, 4, 6, 8, 7, 9]);
        let (board, history) = (game.rect("Board"), game.rect("History").expand(0.1));
        assert!(game.rect("Draw").bottom() <= board.top());
        assert!(game.rect("Score").top() >= board.bottom() && history.top() >= board.bottom());
        assert!(
            history.contains_rect(game.rect("Go to game start").union(game.rect("Go to move 9")))
        );
    }
}

#[test]
fn focusing_any_control_on_a_cramped_screen_brings_it_into_view() {
    for size in CRAMPED {
        let mut game = Game::sized(size);
        game.click("Vs computer").finish_round();
        for opener in ["Stay", "Settings"] {
            game.click(opener);
            let controls = game
                .nodes()
                .filter(|node| node.accesskit_node().data().supports_action(Action::Click));
            for control in controls.map(|node| name(&node)).collect::<Vec<_>>() {
                game.control(&control).focus();
                let rect = game.step().control(&control).rect();
                assert!(game.harness.ctx.content_rect().contains_rect(rect), "{control} at {size}");
            }
        }
    }
}

#[test]
fn the_wheel_scrolls_a_page_that_overflows() {
    let mut game = Game::sized(CRAMPED[1]);
    let top = game.rect("Board").top();
    game.harness.event(Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -50.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: egui::Modifiers::NONE,
    });
    assert_eq!(game.step().rect("Board").top(), top - 50.0);
}

#[test]
fn a_window_of_any_size_has_a_large_board_that_plays() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut game = Game::new();
    for _ in 0..300 {
        let size = vec2(rng.u16(320..1500).into(), rng.u16(320..1500).into());
        game.harness.set_size(size);
        game.step().set("Face to face").click("Restart").play(&[1, 4, 2, 5, 3]).click("Review");
        assert_eq!(game.marks(), "X........");
        assert!(game.rect("Board").width() >= 0.55 * size.min_elem(), "at {size}");
        assert_fits(&game);
    }
}

#[test]
fn a_window_shrunk_to_nothing_keeps_its_game() {
    let mut game = Game::new();
    game.play(&[5]).click("Settings");
    for size in [vec2(0.0, 0.0), vec2(1.0, 2000.0), vec2(2000.0, 1.0)] {
        game.harness.set_size(size);
        assert_eq!(game.step().marks(), "....X....");
    }
}
