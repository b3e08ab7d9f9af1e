use egui::{Event, MouseWheelSource, MouseWheelUnit, TouchPhase, accesskit::Action, vec2};
use egui_kittest::kittest::NodeT;
use tic_tac_toe::internals::{MemoryStore, PlatformInfo};

use crate::{
    driver::{Game, name},
    fit::{CRAMPED, PHONES, TABLETS},
    tablet::Tablet,
};

#[test]
fn the_status_is_above_the_board_and_a_whole_history_below_it() {
    for size in &TABLETS[..10] {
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
    for size in CRAMPED.into_iter().chain(PHONES) {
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
    let mut game = Game::sized(PHONES[2]);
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
fn text_follows_the_reader_s_size_up_to_half_as_large_again() {
    let tablet = Tablet::default();
    let mut game = tablet.open(&MemoryStore::default(), TABLETS[0], false);
    for (text_scale, smallest) in
        [(0.5, 16.0), (1.25, 20.0), (1.5, 24.0), (3.0, 24.0), (f32::NAN, 16.0)]
    {
        tablet.platform_info.set(PlatformInfo { text_scale, ..PlatformInfo::default() });
        let sizes = game
            .step()
            .texts()
            .into_iter()
            .map(|text| text.galley.job.sections[0].format.font_id.size);
        assert_eq!(sizes.reduce(f32::min), Some(smallest), "at {text_scale}");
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

#[test]
fn on_a_phone_the_other_games_and_the_way_back_are_each_one_tap_away() {
    for size in [vec2(390.0, 664.0), vec2(320.0, 568.0)] {
        let mut game = Game::sized(size);
        let is_in_view =
            |game: &Game, name| game.harness.ctx.content_rect().contains_rect(game.rect(name));
        for (tap, then_in_view) in [
            ("More games, or the computer", "Vs computer"),
            ("Vs computer", "Perfect"),
            ("Up to the board", "Board"),
        ] {
            assert!(is_in_view(&game, tap), "{tap} at {size}");
            game.control(tap).click();
            game.step().wait(1.0);
            assert!(is_in_view(&game, then_in_view), "{then_in_view} at {size}");
        }
    }
}

#[test]
fn a_phone_of_any_height_opens_on_the_choices_or_on_a_button_that_leads_there() {
    let mut game = Game::sized(vec2(390.0, 568.0));
    let mut heights_with_choices = 0;
    for height in (568..=932_u16).step_by(13) {
        game.harness.set_size(vec2(390.0, height.into()));
        let game = game.step().step();
        let is_in_view = |name| game.harness.ctx.content_rect().contains_rect(game.rect(name));
        if game.shows("More games, or the computer") {
            assert!(is_in_view("More games, or the computer"), "at {height}");
            assert!(!is_in_view("Vs computer"), "the button leads nowhere at {height}");
        } else {
            assert!(is_in_view("Ultimate") && is_in_view("Vs computer"), "at {height}");
            heights_with_choices += 1;
        }
    }
    assert!(heights_with_choices > 0);
}

#[test]
fn in_portrait_the_card_is_just_under_the_board_and_moves_nothing() {
    let mut game = Game::sized(vec2(768.0, 1024.0));
    let places =
        |game: &Game| ["Board", "Score", "Go to game start"].map(|name| game.rect(name).left_top());
    let before = places(game.play(&[5, 1, 9, 3, 2]));
    let [board, score] = ["Board", "Score"].map(|name| game.rect(name));
    let button = game.click("Undo").rect("Bring back");
    assert!(button.top() < board.bottom() + 44.0 && button.bottom() < score.top(), "{button}");
    assert_eq!(places(&game), before);
}

#[test]
fn on_a_phone_a_short_hint_is_above_the_board() {
    let mut game = Game::sized(vec2(390.0, 844.0));
    game.play(&[5, 1, 9, 3]).click("Hint");
    let hint = game.rect("Row 1, column 2: blocks O's top row");
    assert!(hint.bottom() < game.rect("Board").top(), "{hint}");
}

#[test]
fn in_face_to_face_the_status_is_larger_at_the_edge_of_the_player_to_move() {
    let mut game = Game::new();
    let size = |game: &Game, is_far: bool| {
        let mut texts = game.texts().into_iter();
        let status =
            texts.find(|it| it.galley.text() == "Next player:" && (it.angle != 0.0) == is_far);
        status.unwrap().galley.job.sections[0].format.font_id.size
    };
    game.set("Face to face");
    assert!(size(&game, false) > size(&game, true));
    game.play(&[5]);
    assert!(size(&game, true) > size(&game, false));
}
