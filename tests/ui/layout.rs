use egui::{Event, MouseWheelSource, MouseWheelUnit, TouchPhase, accesskit::Action, vec2};
use egui_kittest::kittest::NodeT;

use super::{
    driver::{Game, SHEET, name},
    fit::{CRAMPED, PHONES, TABLETS},
    tablet::Tablet,
};
use crate::{save::MemoryStore, view::PlatformInfo};

#[test]
fn the_status_is_above_the_board_and_a_whole_history_below_it() {
    for size in &TABLETS[..10] {
        let mut game = Game::sized(*size);
        game.play(&[1, 2, 3, 5, 4, 6, 8, 7, 9]);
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
        game.choose("Vs computer").finish_round();
        for opener in ["Stay", SHEET, "Close", "Settings"] {
            game.pause().click(opener);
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
fn a_phone_s_sheet_shows_what_is_chosen_and_leaves_the_board_where_it_was() {
    for size in PHONES {
        let mut game = Game::sized(size);
        let board = game.rect("Board");
        assert!(!game.shows("Vs computer"));
        assert_eq!(game.description(SHEET), "Classic, two players");
        game.click(SHEET).pause().click("Ultimate").click("Vs computer").pause().click("Hard");
        assert_eq!(game.click("Play").description(SHEET), "Ultimate against Hard");
        assert_eq!((game.rect("Board"), game.focused().as_str()), (board, SHEET));
    }
}

#[test]
fn a_dialog_that_was_opened_from_the_sheet_leads_back_to_it() {
    let mut game = Game::sized(PHONES[1]);
    assert!(!game.open("Language").shows("Ultimate"));
    assert!(game.click("Close").shows("Ultimate") && game.focused() == "Language");
}

#[test]
fn a_tablet_has_its_choices_on_the_first_screen_and_so_a_sheet_closes_as_the_window_grows() {
    for size in TABLETS {
        let mut game = Game::sized(PHONES[1]);
        game.click(SHEET).harness.set_size(size);
        assert!(game.step().shows("Ultimate") && game.shows("Vs computer"), "{size}");
        assert!(!game.shows(SHEET) && !game.shows("Close"), "{size}");
    }
}

#[test]
fn a_hint_is_above_the_board_and_its_button_below_or_beside_it() {
    for size in [TABLETS[0], TABLETS[1], PHONES[1]] {
        let mut game = Game::sized(size);
        let board = game.play(&[5, 2]).click("Hint").rect("Board");
        let hint = game.rect("Row 1, column 1: you can win in 3 moves, whatever O does");
        let button = game.rect("Show me");
        assert!(hint.bottom() < board.top(), "{hint}");
        assert!(button.top() > board.bottom() || button.left() > board.right(), "{button}");
    }
}
