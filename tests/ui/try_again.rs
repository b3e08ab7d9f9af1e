//! `Try again`: a practice round from a position of a review.

use super::{
    chart::LOSS,
    driver::Game,
    tablet::{open, saved},
};
use crate::save::MemoryStore;

const PRACTICE: &str = "Practice: this round scores nothing";
const LOST: &str = r#""round": {"opponent": "perfect", "moves": [1, 5, 2, 3, 4, 7]}"#;

#[test]
fn it_starts_from_the_position_on_show_and_scores_nothing_even_after_a_reload() {
    let store = MemoryStore::holding(LOSS);
    let mut game = open(&store);
    let (shown, free) = (game.review().shown_move(), game.free_squares());
    game.click("Try again");
    assert!(game.shows(PRACTICE) && game.is_checked("Hard") && !game.shows("Bring back"));
    assert_eq!((game.shown_move(), game.free_squares()), (shown, free));
    assert!(!game.shows(&format!("Go to move {}", shown + 1)));
    drop(game);

    let mut game = open(&store);
    let score = ["Player (X): 0", "Tie: 0", "Computer (O): 1"];
    assert_eq!(game.finish_round().score(), score);
    game.open_earlier("Ultimate against Hard, 34 moves, O won");
    assert!(game.score() == score && !game.shows(PRACTICE));
}

#[test]
fn the_round_after_it_counts_again_and_no_practice_leads_to_another_level() {
    let mut game = saved(LOST);
    for _ in 0..3 {
        game.pause().click("Review").pause().click("Try again").play(&[4]).wait(1.1);
        assert!(game.shows("Winner: O") && !game.shows("Easier level"));
    }
    game.wait(3.1);
    assert!(game.mark_count() == 0 && !game.shows(PRACTICE));
    assert_eq!(game.finish_round().score()[2], "Computer (O): 2");
}

#[test]
fn at_a_mistake_of_the_computer_s_it_is_the_person_s_turn_to_punish_it() {
    let mut game = saved(r#""round": {"opponent": "easy", "moves": [5, 2, 1, 3, 9]}"#);
    assert_eq!(game.click("Review").pause().click("Try again").marks(), ".O..X....");
    assert_eq!(game.score()[0], "Player (X): 1");
}

#[test]
fn two_friends_can_try_again_too_and_a_double_tap_starts_one_round() {
    let mut game = Game::new();
    let at = game.play(&[1, 4, 2, 5, 3]).click("Review").pause().rect("Try again").center();
    game.tap(at).wait(0.1);
    assert!(game.tap(at).shows(PRACTICE) && game.marks() == "X........");
    assert_eq!(game.score()[0], "Player 1 (X): 1");
}

#[test]
fn after_a_tie_with_no_mistake_it_starts_from_the_empty_board() {
    let mut game = Game::new();
    game.play(&[5, 1, 9, 3, 2, 8, 4, 6, 7]).click("Review").pause().click("Try again");
    assert!(game.mark_count() == 0 && game.shows(PRACTICE));
}
