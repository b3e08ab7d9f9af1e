//! `Swap sides`, and the offers of another level.

use super::{
    driver::{Game, TABLET},
    tablet::{Tablet, open},
};
use crate::save::MemoryStore;

/// Plays Easy until the person wins, restarting any round that would end otherwise.
fn beat_easy(game: &mut Game, takes_hint: bool) {
    loop {
        if takes_hint {
            game.click("Hint");
        }
        for number in [1, 2, 3] {
            if game.free_squares().contains(&number) {
                game.play(&[number]).wait(1.1);
            }
        }
        if game.shows("Winner: X") {
            return;
        }
        game.click("Restart");
    }
}

#[test]
fn swapping_sides_makes_the_computer_start_until_it_is_changed() {
    let store = MemoryStore::default();
    let mut game = open(&store);
    assert!(!game.shows("Swap sides"));
    game.click("Vs computer").click("Swap sides").wait(1.1);
    assert_eq!((game.mark_count(), game.score()[0].as_str()), (1, "Player (O): 0"));

    let mut game = open(&store);
    game.click("Hard").click("Three marks").wait(1.1);
    assert_eq!((game.mark_count(), game.status().as_str()), (1, "Next player: O"));
    game.click("Swap sides").wait(2.0);
    assert_eq!((game.mark_count(), game.score()[0].as_str()), (0, "Player (X): 0"));
    assert!(!game.play(&[5]).shows("Swap sides"));
}

#[test]
fn the_turns_go_on_from_a_swap_and_a_clear_ends_it() {
    let mut game = Tablet::default().open(&MemoryStore::default(), TABLET, true);
    game.set("Take turns starting").click("Vs computer").click("Swap sides");
    assert!(game.finish_round().click("Restart").shows("You are X this round"));
    game.click("Swap sides").wait(330.0);
    game.click("Vs computer").wait(2.0);
    assert_eq!(game.mark_count(), 0);
}

#[test]
fn two_wins_in_a_row_with_no_hint_offer_the_next_level() {
    let mut game = Game::against("Easy");
    for (takes_hint, is_offered) in [(false, false), (true, false), (false, false), (false, true)] {
        beat_easy(game.click("Restart"), takes_hint);
        assert_eq!(game.shows("Next level"), is_offered);
    }
    game.click("Go to move 2").click("Hint").click("Back to latest move");
    assert!(game.shows("Next level"), "a hint after the end took nothing from the win");
    game.click("Restart");
    assert!(game.mark_count() == 0 && game.shows("You keep winning. Try Medium?"));
    assert!(game.click("Next level").is_checked("Medium") && !game.shows("Next level"));
}

#[test]
fn three_losses_in_a_row_offer_an_easier_one() {
    let mut game = Game::against("Perfect");
    for is_offered in [false, false, true] {
        assert_eq!(game.click("Restart").finish_round().shows("Easier level"), is_offered);
    }
    assert!(!game.click("Restart").play(&[5]).shows("Easier level"), "it goes with the next move");
    assert!(game.click("Undo").click("Easier level").is_checked("Expert"));
}

#[test]
fn each_level_has_its_own_tally() {
    let mut game = Game::against("Expert");
    let score = game.finish_round().score();
    assert!(game.click("Hard").score().iter().all(|points| points.ends_with(": 0")));
    assert_eq!(game.click("Expert").score(), score);
}
