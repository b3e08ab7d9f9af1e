use egui::{
    Event, PointerButton, Pos2,
    TouchPhase::{Cancel, End, Move, Start},
    pos2, vec2,
};

use egui_kittest::kittest::NodeT;

use super::driver::{Game, PHONE, SHEET, TABLET};

fn tap(game: &mut Game, finger: u64, at: Pos2) {
    game.touch(finger, Start, at).touch(finger, End, at);
}

#[test]
fn one_touch_on_a_fresh_screen_shows_its_mark_in_the_same_frame() {
    let mut game = Game::new();
    let at = game.centre(5);
    tap(&mut game, 1, at);
    assert_eq!(game.marks(), "....X....");
}

#[test]
fn every_kind_of_control_answers_a_finger_at_once_and_a_slow_drifting_press() {
    let controls = ["Row 1, column 1", "Undo", "Three marks", "Go to game start", "Settings"];
    for control in controls {
        let mut game = Game::new();
        game.play(&[5]).wait(1.0);
        let (at, picture, before) =
            (game.control(control).rect().center(), game.picture(), (game.names(), game.marks()));
        assert!(game.touch(1, Start, at).picture() != picture, "{control} gave no feedback");
        game.wait(1.2);
        game.touch(1, Move, at + vec2(300.0, 0.0)).wait(1.5);
        game.touch(1, End, at + vec2(16.0, 16.0));
        assert_ne!((game.names(), game.marks()), before, "{control}");
    }
}

#[test]
fn sliding_off_and_a_cancelled_touch_do_nothing() {
    let mut game = Game::new();
    let (from, to) = (game.centre(1), game.centre(2));
    game.touch(1, Start, from).touch(1, Move, to).touch(1, End, to);
    game.touch(2, Start, from).touch(2, Cancel, from).touch(2, End, from);
    assert_eq!(game.mark_count(), 0);
}

#[test]
fn a_resting_hand_blocks_nothing_and_does_nothing() {
    for rests_on_a_square in [true, false] {
        let mut game = Game::new();
        let hand = if rests_on_a_square { game.centre(9) } else { pos2(5.0, 700.0) };
        let (first, second) = (game.centre(1), game.centre(2));
        tap(game.touch(1, Start, hand), 2, first);
        game.wait(3.1);
        tap(&mut game, 3, second);
        assert_eq!(game.touch(1, End, hand).marks(), "XO.......");
    }
}

#[test]
fn a_press_that_becomes_a_resting_hand_lets_go() {
    let mut game = Game::new();
    let (at, untouched) = (game.centre(5), game.picture());
    game.touch(1, Start, at).wait(3.1);
    assert!(game.picture() == untouched);
    assert_eq!(game.touch(1, End, at).mark_count(), 0);
}

#[test]
fn two_fingers_at_once_make_one_move() {
    let mut game = Game::new();
    let (first, second) = (game.centre(1), game.centre(9));
    game.touch(1, Start, first).touch(2, Start, second).touch(1, End, first).touch(2, End, second);
    assert_eq!(game.marks(), "X........");
}

#[test]
fn a_press_across_the_computer_s_move_or_a_new_round_makes_none() {
    let mut game = Game::against("Perfect");
    let at = game.centre(2);
    game.touch(1, Start, at).play(&[1]).touch(2, Start, at).wait(1.5);
    assert_eq!(game.touch(1, End, at).touch(2, End, at).marks(), "X...O....");
    game.touch(1, Start, at).click("Restart").touch(1, End, at);
    assert_eq!(game.mark_count(), 0);
}

#[test]
fn a_slow_press_on_stay_holds_the_countdown() {
    let mut game = Game::against("Perfect");
    game.finish_round().wait(2.5);
    let at = game.rect("Stay").center();
    game.touch(1, Start, at).wait(2.5);
    game.touch(1, End, at).wait(10.0);
    assert_eq!(game.status(), "Winner: O");
}

#[test]
fn a_resting_hand_does_not_hold_the_countdown() {
    let mut game = Game::against("Perfect");
    game.finish_round().touch(1, Start, pos2(5.0, 700.0)).wait(3.5);
    assert_eq!(game.mark_count(), 0);
}

#[test]
fn a_finger_that_is_also_reported_as_the_mouse_acts_once() {
    for mouse_first in [false, true] {
        let mut game = Game::new();
        let pos = game.play(&[1, 2, 3]).rect("Undo").center();
        for phase in [Start, End] {
            let (button, modifiers) = (PointerButton::Primary, egui::Modifiers::NONE);
            let mouse = Event::PointerButton { pos, button, pressed: phase == Start, modifiers };
            if mouse_first {
                game.harness.event(mouse);
                game.touch(1, phase, pos);
            } else {
                game.touch(1, phase, pos).harness.event(mouse);
            }
        }
        assert_eq!(game.step().marks(), "XO.......");
    }
}

#[test]
fn a_drag_scrolls_an_overflowing_history_and_chooses_nothing() {
    let mut game = Game::sized(PHONE);
    let at = game.play(&[1, 2, 3, 5, 4, 6, 8, 7, 9]).rect("Go to move 5").center();
    let to = at + vec2(40.0, 0.0);
    game.touch(1, Start, at).touch(1, Move, to).touch(1, End, to);
    assert_eq!((game.rect("Go to move 5").center(), game.status().as_str()), (to, "Draw"));
}

#[test]
fn a_drift_across_an_entry_chooses_it_when_the_history_fits() {
    let mut game = Game::new();
    let entry = game.play(&[1, 2, 3]).rect("Go to move 1").shrink(2.0);
    game.touch(1, Start, entry.left_center()).touch(1, End, entry.right_center());
    assert_eq!(game.marks(), "X........");
}

/// Taps a control, and then again after a pause and a little way off.
fn tap_twice(game: &mut Game, control: &str, pause: f64, drift: f32) {
    let at = game.control(control).rect().center();
    tap(game, 1, at);
    game.wait(pause);
    tap(game, 2, at + vec2(drift, 0.0));
}

#[test]
fn a_double_tap_neither_undoes_itself_nor_falls_through_what_it_opens_or_closes() {
    let paths: [&[&str]; 16] = [
        &["Restart", "Bring back"],
        &["Restart", "Earlier games"],
        &["Restart", "Earlier games", "Classic, two players, 3 moves, unfinished"],
        &["Vs computer", "Swap sides"],
        &["Face to face"],
        &["Vs computer", "Two players"],
        &["Settings", "Game sounds"],
        &["Daily puzzle"],
        &["Daily puzzle", "Leave puzzle"],
        &["Settings"],
        &["Settings", "Close"],
        &["Settings", "Reset scores"],
        &["Settings", "Reset scores", "Cancel"],
        &["Settings", "Reset scores", "Reset"],
        &["Tea timer"],
        &["Tea timer", "Oolong, 3 minutes"],
    ];
    for size in [TABLET, vec2(768.0, 1024.0), PHONE] {
        for path in paths {
            let (last, before) = path.split_last().unwrap();
            let [once, twice] = [false, true].map(|is_double| {
                let mut game = Game::sized(size);
                game.play(&[5, 1, 2]).click("Go to move 1");
                before.iter().for_each(|name| _ = game.open(name));
                if !game.shows(last) {
                    game.click(SHEET);
                }
                game.control(last).scroll_to_me();
                game.step().wait(1.0);
                if is_double {
                    tap_twice(&mut game, last, 0.15, 20.0)
                } else {
                    _ = game.click(last)
                }
                let checked = game.nodes().filter_map(|node| node.accesskit_node().toggled());
                (checked.collect::<Vec<_>>(), game.names())
            });
            assert_eq!(once, twice, "{path:?} at {size}");
        }
    }
}

#[test]
fn a_later_or_further_tap_counts_and_so_do_two_on_one_control() {
    for (pause, drift) in [(0.41, 0.0), (0.15, 25.0)] {
        let mut game = Game::new();
        tap_twice(game.click("Tea timer"), "Oolong, 3 minutes", pause, drift);
        assert_eq!(game.mark_count(), 1, "after {pause} s, {drift} points away");
    }
    let mut game = Game::new();
    tap_twice(game.play(&[1, 2, 3]), "Undo", 0.15, 0.0);
    assert_eq!(game.mark_count(), 1);
}

#[test]
fn a_mouse_s_double_click_is_held_back_too_but_not_two_single_clicks() {
    for (drift, marks) in [(0.0, 0), (12.0, 1)] {
        let mut game = Game::new();
        let at = game.click("Tea timer").control("Oolong, 3 minutes").rect().center();
        for pos in [at, at + vec2(drift, 0.0)] {
            game.wait(0.15);
            for pressed in [true, false] {
                let (button, modifiers) = (PointerButton::Primary, egui::Modifiers::NONE);
                game.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
                game.step();
            }
        }
        assert_eq!(game.mark_count(), marks);
    }
}

#[test]
fn a_control_that_has_just_come_under_the_finger_ignores_a_second_tap() {
    let mut game = Game::sized(vec2(768.0, 1024.0));
    let at = game.play(&[5, 1]).rect("Restart").right_center() - vec2(8.0, 0.0);
    tap(&mut game, 1, at);
    assert!(game.rect("Hint").contains(at));
    game.wait(0.15);
    tap(&mut game, 2, at);
    assert!(!game.mentions("holds the tie"));
}

#[test]
fn a_double_tap_on_an_ultimate_square_only_plays_it() {
    let mut game = Game::new();
    tap_twice(game.click("Ultimate"), "Centre board, row 1, column 3", 0.15, 0.0);
    assert!(game.shows("Go to move 1") && !game.mentions("Not that board"));
}

#[test]
fn a_quick_tap_on_a_neighbour_that_was_already_there_counts() {
    let mut game = Game::new();
    let edge = game.rect("Row 1, column 1").right_center();
    tap(&mut game, 1, edge - vec2(5.0, 0.0));
    game.wait(0.15);
    tap(&mut game, 2, edge + vec2(5.0, 0.0));
    assert_eq!(game.marks(), "XO.......");
}

#[test]
fn the_list_of_languages_stays_in_place_while_it_is_open() {
    for size in [TABLET, vec2(768.0, 1024.0), vec2(800.0, 600.0), PHONE] {
        let mut game = Game::sized(size);
        let place = game.open("Language").rect("العربية");
        for language in ["العربية", "हिन्दी", "Deutsch", "English"] {
            assert_eq!(game.click(language).rect("العربية"), place, "{language} at {size}");
        }
    }
}

#[test]
fn a_double_tap_dismisses_one_notice_and_not_the_next() {
    let tablet = super::tablet::Tablet::in_shop(r#"{"hide": ["everything"]}"#);
    let save = r#"{"version": 2, "notice": "mended"}"#;
    let store = crate::save::MemoryStore::holding(save);
    let mut game = tablet.open(&store, super::driver::TABLET, false);
    let at = game.rect("Got it").center();
    for _ in 0..2 {
        game.touch(1, Start, at).touch(1, End, at).wait(0.15);
    }
    assert!(game.mentions("hide") && game.rect("Got it").contains(at));
}

#[test]
fn a_finger_that_lands_on_stay_just_too_late_hits_nothing() {
    for size in [TABLET, vec2(768.0, 1024.0), PHONE] {
        for (late, counts) in [(0.1, false), (0.5, false), (0.7, true)] {
            let save = r#"{"version": 4, "round": {"opponent": "easy", "moves": [1, 4, 2, 5]}, "streak": {"wins": 1}}"#;
            let store = crate::save::MemoryStore::holding(save);
            let mut game = super::tablet::Tablet::default().open(&store, size, false);
            let stay = game.play(&[3]).rect("Stay");
            game.wait(3.0 + late);
            let newcomers = ["Review", "Next level"].map(|name| game.rect(name).intersect(stay));
            let overlap = newcomers.into_iter().find(|it| it.is_positive()).unwrap();
            let before = game.names();
            assert_eq!(game.tap(overlap.center()).names() != before, counts, "{late} s at {size}");
        }
    }
}

#[test]
fn a_square_can_be_tapped_the_moment_that_the_computer_has_moved() {
    let mut game = Game::against("Perfect");
    game.play(&[1]).wait(1.05);
    let at = game.centre(9);
    assert_eq!(game.tap(at).marks(), "X...O...X");
}
