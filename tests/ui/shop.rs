//! A table that a shop has made its own.

use super::{
    driver::{Game, TABLET},
    tablet::{Tablet, open},
};
use crate::save::MemoryStore;

const JUNIPER: &str = r#"{
    "name": "Juniper Tea Room",
    "teas": [{"name": "Sencha", "time": "1:30"}, {"name": "Assam", "time": "45 s"}],
    "start": {"rules": "three_marks", "opponent": "medium"},
    "settings": {"theme": "dark"},
    "kiosk": true,
    "idle_minutes": 1
}"#;

/// Leaves a kiosk with one idle minute until it clears.
fn walk_away(game: &mut Game) -> &mut Game {
    game.wait(81.0);
    game.step()
}

#[test]
fn the_shop_lays_the_table_and_lays_it_again_for_the_next_guest() {
    let tablet = Tablet::in_shop(JUNIPER);
    let mut game = tablet.fresh();
    for _ in 0..2 {
        assert!(game.shows("Juniper Tea Room") && tablet.is_kiosk.get());
        assert!(game.is_checked("Three marks") && game.is_checked("Medium"));
        assert!(game.click("Tea timer").shows("Sencha, 1 minute 30 seconds"));
        assert!(game.shows("Assam, 45 seconds") && !game.mentions("Oolong"));
        assert!(game.click("Close").click("Settings").is_checked("Dark"));
        assert!(game.is_checked("Kiosk mode") && !game.is_enabled("Kiosk mode"));
        game.click("Light").click("Close").click("Classic").click("Two players").play(&[5]);
        assert_eq!(walk_away(&mut game).mark_count(), 0);
    }
}

#[test]
fn an_edited_document_waits_for_the_clear() {
    let tablet = Tablet::in_shop(JUNIPER);
    let mut game = tablet.fresh();
    game.play(&[5]);
    tablet.document.replace(JUNIPER.replace("Juniper", "Larch").replace("medium", "friend"));
    game.wait(30.0);
    assert!(game.shows("Juniper Tea Room"));
    assert!(walk_away(&mut game).shows("Larch Tea Room") && game.is_checked("Two players"));
}

#[test]
fn a_change_reaches_a_saved_table_in_all_that_its_guests_left_alone() {
    let store = MemoryStore::holding(r#"{"version": 1, "settings": {"theme": "light"}}"#);
    let document =
        r#"{"start": {"opponent": "easy"}, "settings": {"theme": "dark", "game_sounds": true}}"#;
    let mut game = Tablet::in_shop(document).open(&store, TABLET, false);
    assert!(game.is_checked("Easy"));
    assert!(game.click("Settings").is_checked("Game sounds") && game.is_checked("Light"));

    game.click("Close").play(&[5]);
    let mut game = open(&store);
    assert!(game.is_checked("Easy") && game.mark_count() == 1, "a game under way is left alone");
    assert!(!game.click("Settings").is_checked("Game sounds"));
}

#[test]
fn a_new_start_waits_for_the_sitting_to_end_unless_a_guest_picks_a_game() {
    for (button, rules) in [("Restart", "Ultimate"), ("Vs computer", "Classic")] {
        let store = MemoryStore::default();
        open(&store).play(&[1, 4, 2, 5, 3]);
        let tablet = Tablet::in_shop(r#"{"start": {"rules": "ultimate"}}"#);
        assert_eq!(tablet.open(&store, TABLET, false).status(), "Winner: X");
        assert!(tablet.open(&store, TABLET, false).click(button).is_checked("Classic"));
        let mut game = tablet.open(&store, TABLET, false);
        assert!(game.is_checked("Classic"));
        assert!(game.click("Settings").click("Reset scores").click("Reset").is_checked(rules));
    }
}

#[test]
fn a_table_that_never_clears_takes_up_a_document_once_it_is_quiet() {
    let tablet = Tablet::default();
    let mut game = tablet.fresh();
    game.play(&[5]);
    tablet.publish(JUNIPER);
    game.step().wait(290.0);
    assert!(!game.shows("Juniper Tea Room"));
    game.wait(20.0);
    assert!(game.shows("Juniper Tea Room") && tablet.is_kiosk.get());
    assert_eq!(game.mark_count(), 1);
}

#[test]
fn a_mistake_is_told_after_every_clear_until_it_is_mended() {
    let (store, tablet) = (MemoryStore::default(), Tablet::default());
    tablet.open(&store, TABLET, true).play(&[5]);
    tablet.wall_seconds.set(36_000);
    tablet.publish(r#"{"colour": "sky"}"#);
    let mut game = tablet.open(&store, TABLET, true);
    assert!(game.mark_count() == 0 && game.mentions("“colour” must be"));
    assert!(!game.click("Got it").mentions("“colour” must be"));
    game.wait(321.0);
    assert!(game.mentions("“colour” must be"));

    // The mended document waits for this guest to leave, and the notice does not.
    game.play(&[5]);
    tablet.publish(r#"{"colour": "blue"}"#);
    assert!(!game.step().mentions("“colour” must be"));
}

#[test]
fn where_the_shop_is_silent_a_clear_restores_the_owner_s_settings() {
    let store = MemoryStore::default();
    open(&store).set("Game sounds").set("Light").set("Kiosk mode");
    let mut game = Tablet::in_shop(JUNIPER).open(&store, TABLET, false);
    walk_away(game.set("Game sounds")).click("Settings");
    assert!(game.is_checked("Game sounds") && game.is_checked("Dark"));
}

#[test]
fn the_address_locks_whatever_the_document_says() {
    let tablet = Tablet::in_shop(r#"{"kiosk": false}"#);
    let mut game = tablet.open(&MemoryStore::default(), TABLET, true);
    assert!(!game.click("Settings").is_enabled("Kiosk mode") && tablet.is_kiosk.get());
}

#[test]
fn what_is_hidden_is_gone() {
    for (key, name) in [
        ("settings", "Settings"),
        ("hint", "Hint"),
        ("tea_timer", "Tea timer"),
        ("daily_puzzle", "Daily puzzle"),
    ] {
        let mut others = Game::new().names();
        others.retain(|other| other != name);
        assert_eq!(Tablet::in_shop(&format!(r#"{{"hide": ["{key}"]}}"#)).fresh().names(), others);
    }
}

#[test]
fn each_mistake_is_told_and_costs_only_itself() {
    let mut game = Tablet::in_shop(r#"{"name": "Larch", "colour": "sky", "kiosc": 1}"#).fresh();
    assert!(game.shows("Larch") && game.mentions("should “kiosc” be “kiosk”?"));
    assert!(game.click("Got it").mentions("“colour” must be like #23453a"));
    assert!(!game.pause().click("Got it").play(&[5]).shows("Got it"));
}

#[test]
fn a_name_is_only_ever_text() {
    let name = "<img src=x onerror=f()> { $mark }";
    assert!(Tablet::in_shop(&format!(r#"{{"name": "{name}"}}"#)).fresh().shows(name));
}

#[test]
fn a_tea_that_outlives_the_hiding_of_its_timer_can_only_be_dismissed() {
    let store = MemoryStore::holding(
        r#"{"version": 2, "tea_timers": [{"tea": "green", "ready_at_ms": 0}]}"#,
    );
    let game = Tablet::in_shop(r#"{"hide": "tea_timer"}"#).open(&store, TABLET, false);
    assert!(game.shows("Dismiss") && !game.shows("Steep again"));
}

#[test]
fn a_new_starting_game_leaves_a_score_alone_until_it_is_reset() {
    let (tablet, store) = (Tablet::default(), MemoryStore::default());
    let mut game = tablet.open(&store, TABLET, false);
    game.play(&[1, 4, 2, 5, 3]).click("Restart");
    drop(game);
    tablet.publish(r#"{"start": {"opponent": "easy"}}"#);
    let mut game = tablet.open(&store, TABLET, false);
    assert!(game.is_checked("Two players") && game.shows("Player 1 (X): 1"));
    assert!(game.click("Settings").click("Reset scores").click("Reset").is_checked("Easy"));
}

#[test]
fn steep_again_takes_the_time_that_the_shop_now_gives() {
    let tablet = Tablet::in_shop(r#"{"teas": {"name": "Sencha", "time": "1:00"}}"#);
    let mut game = tablet.fresh();
    game.click("Tea timer").click("Sencha, 1 minute");
    tablet.publish(r#"{"teas": {"name": "Sencha", "time": "2:30"}}"#);
    tablet.wait(&mut game, 301);
    assert!(game.click("Steep again").shows("Sencha 2:30"));
}

#[test]
fn a_kiosk_keeps_its_shop_while_the_file_is_missing_and_any_other_table_ends_it() {
    const MISSING: &str = "shop.json is missing";
    let unlocked = r#"{"name": "Juniper Tea Room"}"#;
    for (document, has_flag, has_setting) in [
        (JUNIPER, false, false),
        (unlocked, true, false),
        (unlocked, false, true),
        (unlocked, false, false),
    ] {
        for is_reloaded in [false, true] {
            let (store, tablet) = (MemoryStore::default(), Tablet::in_shop(document));
            let mut game = tablet.open(&store, TABLET, has_flag);
            if has_setting {
                game.set("Kiosk mode");
            }
            let is_kiosk = tablet.is_kiosk.get();
            tablet.publish("");
            if is_reloaded {
                game = tablet.open(&store, TABLET, has_flag);
            }
            game.step().wait(301.0);
            assert_eq!([game.shows("Juniper Tea Room"), game.mentions(MISSING)], [is_kiosk; 2]);
            assert_eq!(tablet.is_kiosk.get(), is_kiosk);
            assert_eq!(tablet.open(&store, TABLET, true).shows("Juniper Tea Room"), is_kiosk);

            tablet.publish("{}");
            game.step().wait(301.0);
            assert!(!game.shows("Juniper Tea Room") && !game.mentions(MISSING));
        }
    }
}

#[test]
fn a_guest_s_choice_outlasts_a_change_of_the_shop_s_even_if_it_once_agreed_with_it() {
    let (store, tablet) = (MemoryStore::default(), Tablet::in_shop("{settings: {theme: dark}}"));
    tablet.open(&store, TABLET, false).set("Light").set("Dark");
    tablet.publish("{settings: {theme: light, game_sounds: on}}");
    let mut game = tablet.open(&store, TABLET, false);
    assert!(game.click("Settings").is_checked("Dark") && game.is_checked("Game sounds"));
}
