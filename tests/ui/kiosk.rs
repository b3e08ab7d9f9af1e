use egui::{Key, TouchPhase};

use crate::driver::Game;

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
