use egui::{Key, TouchPhase};

use tic_tac_toe::internals::{self, MemoryStore, StoreError, can_restart_unnoticed, decode};

use crate::{
    driver::{Game, TABLET},
    tablet::{Tablet, open},
};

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
    open(&store).set("Dark");
    tablet.open(&store, TABLET, true).set("Light").set("Kiosk mode");
    let mut game = tablet.open(&store, TABLET, true);
    game.wait(321.0);
    assert!(game.click("Settings").is_checked("Dark") && tablet.is_kiosk.get());
    assert!(game.is_checked("Kiosk mode") && !game.is_enabled("Kiosk mode"));
    assert!(!open(&store).click("Settings").is_checked("Kiosk mode"));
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
        internals::reload(hidden.harness.state_mut(), hidden.time);
        tablet.wait(&mut used, 310);
        used.control("Keep playing").click();
        tablet.wait(&mut used, 60);
        if only_kept_playing {
            internals::flush(used.harness.state_mut(), used.time);
        } else {
            used.play(&[1]);
        }
        hidden.time = used.time;
        internals::reload(hidden.harness.state_mut(), hidden.time);
        assert_eq!(hidden.step().marks(), used.marks());
        assert!(!hidden.shows("Keep playing"));
    }
}

#[test]
fn opening_a_locked_table_unlocked_changes_only_the_settings_changed_there() {
    for setting_is_on in [false, true] {
        let (store, tablet) = (MemoryStore::default(), Tablet::default());
        if setting_is_on {
            open(&store).set("Kiosk mode");
        }
        tablet.open(&store, TABLET, true).set("Dark").set("Face to face");
        let before = decode(&store.record()).unwrap().state;
        open(&store).wait(5.0);
        assert_eq!(decode(&store.record()).unwrap().state, before);

        open(&store).set("Take turns starting").set("Dark");
        let mut game = tablet.open(&store, TABLET, true);
        game.play(&[5]).wait(321.0);
        assert_eq!(game.mark_count(), 0);
        assert!(
            game.click("Settings").is_checked("Take turns starting") && game.is_checked("Dark")
        );
        assert!(!game.is_checked("Face to face"));
    }
}

#[test]
fn a_restart_waits_until_nobody_would_notice() {
    let store = MemoryStore::default();
    let mut game = open(&store);
    let is_free = |game: &Game| can_restart_unnoticed(game.harness.state(), game.time);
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
fn the_warning_counts_down_across_the_board_and_a_square_still_answers_it() {
    let mut game = kiosk();
    game.play(&[1]).wait(301.0);
    let board = game.rect("Board");
    let is_large =
        |it: &egui::epaint::TextShape| it.galley.size().y > 100.0 && board.contains(it.pos);
    assert!(game.texts().iter().any(is_large));
    assert!(!game.play(&[5]).texts().iter().any(is_large) && game.marks() == "X...O....");
}
