use egui::{TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{
    driver::{Game, SHEET, TABLET},
    tablet::Tablet,
};
use crate::save::MemoryStore;

/// The teas that describe the buttons of this name.
fn teas_of(game: &Game, button: &str) -> Vec<String> {
    let buttons = game.harness.query_all_by_label(button);
    buttons.map(|button| button.accesskit_node().description().unwrap()).collect()
}

fn steeping(game: &Game) -> Vec<String> {
    teas_of(game, "Cancel timer")
}

fn three_cups() -> Game {
    let mut game = Game::new();
    for tea in ["Black, 4 minutes", "Green, 2 minutes", "Oolong, 3 minutes"] {
        game.click("Tea timer").click(tea);
    }
    game
}

#[test]
fn each_tea_is_ready_on_time_and_stays_until_dismissed() {
    for (tea, minutes) in [("Green", 2_u8), ("Oolong", 3), ("Black", 4), ("Herbal", 5)] {
        let mut game = Game::new();
        game.click("Tea timer").click(&format!("{tea}, {minutes} minutes"));
        assert_eq!(game.announcement(), format!("Tea timer started: {tea}, {minutes} minutes"));
        assert!(game.shows(&format!("{tea} {minutes}:00")));
        game.wait(f64::from(minutes) * 60.0 - 0.5);
        assert!(game.shows(&format!("{tea} 0:01")));
        game.wait(600.0);
        assert_eq!(game.announcement(), "Your tea is ready");
        assert!(game.play(&[5]).shows("Your tea is ready"));
        assert!(game.click("Dismiss").shows("Tea timer"));
    }
}

#[test]
fn it_repaints_once_a_second_until_it_is_cancelled() {
    let mut game = Game::new();
    game.play(&[5]).click("Tea timer").click("Black, 4 minutes").wait(1.5);
    assert_eq!(game.wait(60.0), 60);
    game.click("Cancel timer").wait(1.0);
    assert_eq!((game.wait(600.0), game.marks().as_str()), (0, "....X...."));
}

#[test]
fn three_timers_run_at_once_and_each_is_cancelled_alone() {
    let mut game = three_cups();
    assert_eq!(steeping(&game), ["Black", "Green", "Oolong"]);
    assert!(!game.is_enabled("Tea timer"));
    game.wait(30.5);
    game.harness.get_all_by_label("Cancel timer").nth(1).unwrap().click();
    assert_eq!(steeping(game.step()), ["Black", "Oolong"]);
    assert!(game.shows("Black 3:30") && game.shows("Oolong 2:30") && game.is_enabled("Tea timer"));
}

#[test]
fn a_double_tap_cancels_one_timer_and_not_the_one_that_takes_its_place() {
    for index in 0..3 {
        let mut game = three_cups();
        let at = game.harness.get_all_by_label("Cancel timer").nth(index).unwrap().rect().center();
        for _ in 0..2 {
            game.touch(1, TouchPhase::Start, at).touch(1, TouchPhase::End, at).wait(0.15);
        }
        assert_eq!(steeping(&game).len(), 2);
    }
}

#[test]
fn ready_teas_are_named_in_turn_and_can_be_steeped_again() {
    let mut game = three_cups();
    game.wait(120.5);
    assert_eq!(game.announcement(), "Your tea is ready: Green");
    assert!(game.shows("Your tea is ready") && game.shows("Green, just now"));
    assert!(game.click("Steep again").shows("Green 2:00") && !game.shows("Your tea is ready"));
    game.wait(60.0);
    assert_eq!(game.description("Dismiss"), "Oolong");
    assert_eq!(steeping(game.click("Dismiss")), ["Black", "Green"]);
}

#[test]
fn ready_teas_have_the_same_buttons_and_a_double_tap_steeps_only_one_again() {
    let mut game = three_cups();
    game.wait(241.0);
    assert_eq!(teas_of(&game, "Dismiss"), ["Black", "Green", "Oolong"]);
    assert!(game.shows("Your tea is ready") && game.shows("Ready: Oolong"));
    let at = game.harness.get_all_by_label("Steep again").nth(1).unwrap().rect().center();
    game.tap(at).wait(0.15);
    assert_eq!(steeping(game.tap(at)), ["Green"]);
    assert_eq!(teas_of(&game, "Steep again"), ["Black", "Oolong"]);
}

#[test]
fn a_ready_tea_says_how_long_it_has_stood_and_rests_after_an_hour() {
    let mut game = Game::new();
    game.click("Tea timer").click("Green, 2 minutes").wait(120.0 + 130.0);
    assert!(game.paints("Tea is ready") && game.shows("Green, 2 min ago"));
    assert_eq!(game.wait(600.0), 10, "a frame a minute");
    game.wait(3600.0);
    assert!(game.shows("Green, over 1 h ago"));
    assert_eq!(game.wait(86_400.0), 0);
}

#[test]
fn a_phone_shows_the_most_urgent_tea_and_a_count_and_keeps_its_choice_within_reach() {
    let mut game = Game::sized(vec2(360.0, 600.0));
    for tea in ["Black, 4 minutes", "Green, 2 minutes", "Oolong, 3 minutes"] {
        game.open("Tea timer").click(tea);
    }
    game.wait(121.0);
    assert!(game.description("Dismiss") == "Green" && game.paints("+2") && game.shows(SHEET));
    assert_eq!(steeping(game.click("All timers and notices")), ["Black", "Oolong"]);
    assert_eq!(game.focused(), "Close");
    assert_eq!(game.pause().click("Dismiss").focused(), "Close");
}

#[test]
fn a_running_timer_keeps_the_screen_awake_until_its_last_chime() {
    let tablet = Tablet::default();
    let mut game = tablet.fresh();
    assert!(!tablet.is_awake.get());
    tablet.wait(game.click("Tea timer").click("Green, 2 minutes"), 149);
    assert!(tablet.is_awake.get() && !tablet.is_kiosk.get());
    tablet.wait(&mut game, 2);
    assert!(!tablet.is_awake.get());
}

#[test]
fn a_tea_that_the_shop_has_since_removed_still_finishes() {
    let tablet = Tablet::in_shop(r#"{"teas": [{"name": "Sencha", "time": "1:30"}]}"#);
    let store = MemoryStore::default();
    tablet.open(&store, TABLET, false).click("Tea timer").click("Sencha, 1 minute 30 seconds");
    tablet.document.replace(r#"{"teas": [{"name": "Assam", "time": 4}]}"#.into());
    let mut game = tablet.open(&store, TABLET, false);
    assert!(game.shows("Sencha 1:30"));
    tablet.wait(&mut game, 90);
    assert!(game.shows("Your tea is ready") && game.shows("Sencha, just now"));
}

#[test]
fn two_timers_of_one_tea_have_different_descriptions() {
    let mut game = Game::new();
    for _ in 0..2 {
        game.click("Tea timer").click("Green, 2 minutes");
    }
    assert_eq!(steeping(&game), ["Green", "Green, cup 2"]);
}

#[test]
fn steep_again_goes_through_the_infusions_and_a_reload_and_then_repeats_the_last() {
    let menu =
        r#"{"teas": [{"name": "Rou Gui", "note": "95 °C", "time": ["20 s", "30 s", "1 min"]}]}"#;
    let (tablet, store) = (Tablet::in_shop(menu), MemoryStore::default());
    let mut game = tablet.open(&store, TABLET, false);
    assert_eq!(game.click("Tea timer").description("Rou Gui, 20 seconds"), "95 °C, 3 infusions");
    assert!(game.click("Rou Gui, 20 seconds").shows("Rou Gui, infusion 1 of 3 0:20"));
    for (which, time, clock) in [
        ("infusion 2 of 3", "30 seconds", "0:30"),
        ("infusion 3 of 3", "1 minute", "1:00"),
        ("infusion 4", "1 minute", "1:00"),
    ] {
        tablet.wait(&mut game, 61);
        drop(game);
        game = tablet.open(&store, TABLET, false);
        game.wait(1.0);
        assert_eq!(game.description("Steep again"), format!("Rou Gui, {which}, {time}"));
        assert!(game.texts().iter().any(|it| it.galley.text().contains(clock)));
        assert!(game.click("Steep again").shows(&format!("Rou Gui, {which} {clock}")));
        assert_eq!(game.announcement(), format!("Tea timer started: Rou Gui, {which}, {time}"));
    }
}

#[test]
fn the_longest_name_does_not_take_steep_again_from_a_phone_s_band() {
    let name = "Pu-erh cuit de Menghai, galette de 2012";
    let tablet =
        Tablet::in_shop(&format!(r#"{{"teas": [{{"name": "{name}", "time": "10, 15 s"}}]}}"#));
    let mut game = tablet.open(&MemoryStore::default(), vec2(360.0, 600.0), false);
    game.click("Tea timer").click(&format!("{name}, 10 seconds"));
    tablet.wait(&mut game, 11);
    assert!(game.has_control("Steep again"));
}
