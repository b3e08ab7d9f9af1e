use egui::{Key, TouchPhase};

use super::{
    driver::{Game, TABLET},
    tablet::{Tablet, open},
};
use crate::save::{MemoryStore, StoreError};

fn kiosk() -> Game {
    let mut game = Game::new();
    game.set("Dark").set("Kiosk mode");
    game
}

#[test]
fn a_table_left_alone_is_warned_and_then_laid_afresh() {
    let mut game = kiosk();
    game.set("Light")
        .play(&[1, 4, 2, 5, 3])
        .click("Three marks")
        .click("Vs computer")
        .click("Settings")
        .wait(299.0);
    assert!(!game.shows("Keep playing"));
    game.wait(1.5);
    assert!(game.shows("Keep playing") && !game.shows("Close"));
    game.wait(19.0);
    assert_eq!(game.announcement(), "Still playing? The table clears in 20 seconds.");
    game.wait(1.0);
    assert!(game.announcement().starts_with("The table was cleared, scores and all"));
    assert!(
        game.is_checked("Two players") && game.is_checked("Classic") && !game.is_enabled("Undo")
    );
    assert_eq!(game.score()[0], "Player 1 (X): 0");
    assert!(game.click("Settings").is_checked("Dark") && game.is_checked("Kiosk mode"));
}

#[test]
fn keep_playing_or_any_other_input_buys_five_more_minutes() {
    let mut game = kiosk();
    game.play(&[5]).wait(319.0);
    let at = game.rect("Keep playing").center();
    game.touch(1, TouchPhase::Start, at).wait(2.5);
    game.touch(1, TouchPhase::End, at).wait(310.0);
    game.press(Key::Tab).wait(299.0);
    assert_eq!((game.mark_count(), game.shows("Keep playing")), (1, false));
}

#[test]
fn with_nothing_to_clear_it_sleeps() {
    let mut game = kiosk();
    game.wait(1.0);
    assert_eq!(game.wait(3600.0), 0);
}

#[test]
fn it_waits_for_the_tea_and_then_for_the_guest_to_see_it() {
    let mut game = kiosk();
    game.play(&[5]).click("Tea timer").click("Herbal, 5 minutes").wait(599.0);
    assert!(game.shows("Your tea is ready") && !game.shows("Keep playing"));
    game.wait(22.0);
    assert!(game.shows("Tea timer") && game.mark_count() == 0);
}

#[test]
fn outside_kiosk_mode_nothing_is_ever_cleared() {
    let mut game = kiosk();
    game.play(&[5]).set("Kiosk mode").wait(86_400.0);
    assert_eq!(game.step().mark_count(), 1);
}

#[test]
fn a_locked_kiosk_remembers_the_owner_s_settings_through_a_reload() {
    let (store, tablet) = (MemoryStore::default(), Tablet::default());
    open(&store).set("Dark").set("Kiosk mode");
    tablet.open(&store, TABLET, true).set("Light").set("Kiosk mode");
    let mut game = tablet.open(&store, TABLET, true);
    game.wait(321.0);
    assert!(game.click("Settings").is_checked("Dark") && tablet.is_kiosk.get());
    assert!(game.is_checked("Kiosk mode") && !game.is_enabled("Kiosk mode"));
}

#[test]
fn the_kiosk_clears_messages() {
    let mut game = Tablet::default().open(&MemoryStore::holding("{"), TABLET, true);
    assert!(game.mentions("damaged") && game.announcement().is_empty());
    game.wait(0.6);
    assert!(game.announcement().contains("damaged"));
    game.wait(321.0);
    assert!(!game.mentions("damaged"));
}

#[test]
fn a_kiosk_closed_or_asleep_overnight_is_fresh_in_the_morning() {
    for is_reloaded in [false, true] {
        let (store, tablet) = (MemoryStore::default(), Tablet::default());
        let mut game = tablet.open(&store, TABLET, true);
        game.play(&[1, 4, 2, 5, 3]).click("Settings");
        game.harness.state_mut().flush(game.time);
        tablet.wall_seconds.set(36_000);
        if is_reloaded {
            game = tablet.open(&store, TABLET, true);
        }
        assert_eq!(game.step().mark_count(), 0);
        assert!(game.shows("Player 1 (X): 0") && !game.shows("Close"));
    }
}

#[test]
fn a_hidden_tab_counts_idle_time_from_the_last_guest_in_any_tab() {
    for only_kept_playing in [false, true] {
        let (store, tablet) = (MemoryStore::default(), Tablet::default());
        let [mut hidden, mut used] = [(); 2].map(|()| tablet.open(&store, TABLET, true));
        used.play(&[5]);
        hidden.harness.state_mut().reload(hidden.time);
        tablet.wait(&mut used, 310);
        used.control("Keep playing").click();
        tablet.wait(&mut used, 60);
        if only_kept_playing {
            used.harness.state_mut().flush(used.time);
        } else {
            used.play(&[1]);
        }
        hidden.time = used.time;
        hidden.harness.state_mut().reload(hidden.time);
        assert_eq!(hidden.step().marks(), used.marks());
        assert!(!hidden.shows("Keep playing"));
    }
}

#[test]
fn what_was_chosen_with_no_lock_is_a_guest_s_and_ends_at_a_clear() {
    let (store, tablet) = (MemoryStore::default(), Tablet::default());
    tablet.open(&store, TABLET, true).play(&[5]);
    open(&store).set("Take turns starting").set("Dark");
    let mut game = tablet.open(&store, TABLET, true);
    game.wait(321.0);
    assert!(game.click("Settings").is_checked("System") && !game.is_checked("Take turns starting"));
    assert!(!open(&store).click("Settings").is_checked("Kiosk mode"));
}

#[test]
fn play_from_outside_kiosk_mode_gets_the_whole_wait_and_the_warning_however_often_it_is_closed() {
    let (store, tablet) = (MemoryStore::default(), Tablet::default());
    open(&store).play(&[1, 4, 2, 5, 3]);
    for day in 1..3 {
        tablet.wall_seconds.set(day * 86_400);
        let mut game = tablet.open(&store, TABLET, true);
        tablet.wait(&mut game, 295);
        assert!(game.mark_count() == 5 && !game.shows("Keep playing"));
    }
    let mut game = tablet.open(&store, TABLET, true);
    game.harness.state_mut().flush(game.time);
    tablet.wall_seconds.set(3 * 86_400);
    tablet.wait(&mut game, 19);
    assert!(game.mark_count() == 5 && game.shows("Keep playing"));
    tablet.wait(&mut game, 2);
    assert!(game.mark_count() == 0 && !game.shows("Earlier games"));
}

#[test]
fn a_clock_set_forward_leaves_the_game_and_the_tea_until_the_warning_has_run() {
    let tablet = Tablet::default();
    let mut game = tablet.open(&MemoryStore::default(), TABLET, true);
    game.play(&[5]).click("Tea timer").click("Herbal, 5 minutes");
    tablet.wall_seconds.set(3600);
    tablet.wait(&mut game, 19);
    assert!(game.mark_count() == 1 && game.shows("Dismiss") && game.shows("Keep playing"));
}

#[test]
fn a_restart_waits_until_nobody_would_notice() {
    let store = MemoryStore::default();
    let mut game = open(&store);
    let is_free = |game: &Game| game.harness.state().can_restart_unnoticed(game.time);
    assert!(is_free(&game));
    game.play(&[5]).wait(299.0);
    assert!(!is_free(&game));
    game.wait(2.0);
    assert!(is_free(&game));
    game.click("Tea timer").wait(301.0);
    assert!(!is_free(&game), "a dialog is open");
    game.click("Green, 2 minutes").wait(301.0);
    assert!(!is_free(&game), "the wall clock has stood still, so the tea is steeping");
    store.contents().broken = Some(StoreError::Full);
    game.click("Cancel timer").click("Got it").wait(301.0);
    assert!(!is_free(&game), "the game is not saved");
}

#[test]
fn every_guest_is_told_that_the_game_is_not_being_saved_and_an_idle_table_rests() {
    let full = MemoryStore::default();
    full.contents().broken = Some(StoreError::Full);
    for store in [full, MemoryStore::holding(r#"{"version": 99}"#)] {
        let tablet = Tablet::default();
        let mut game = tablet.open(&store, TABLET, true);
        for _ in 0..2 {
            assert!(game.play(&[5]).mentions("not being saved"));
            assert!(!game.click("Got it").play(&[1]).mentions("not being saved"));
            tablet.wait(&mut game, 325);
            assert!(game.mark_count() == 0 && game.mentions("not being saved"));
        }
        tablet.wait(&mut game, 305);
        assert!(!game.shows("Keep playing"), "there is nothing to clear");
    }
}

#[test]
fn the_warning_counts_down_across_the_board_and_a_tap_there_only_keeps_the_game() {
    let mut game = kiosk();
    game.play(&[1]).wait(301.0);
    let board = game.rect("Board");
    let is_large =
        |it: &egui::epaint::TextShape| it.galley.size().y > 100.0 && board.contains(it.pos);
    assert!(game.texts().iter().any(is_large));
    let at = game.centre(5);
    assert!(!game.tap(at).texts().iter().any(is_large) && game.marks() == "X........");
    game.wait(301.0);
    assert!(!game.press(Key::Num5).shows("Keep playing") && game.mark_count() == 1);
    game.wait(301.0);
    game.tap(at).wait(0.1);
    assert_eq!(game.tap(at).mark_count(), 1, "a double tap is one");
    game.wait(1.0);
    assert_eq!(game.tap(at).marks(), "X...O....");
}
