//! The score, the previous round, and taking turns to start.

use crate::driver::Game;

const X_WINS: [u8; 5] = [1, 4, 2, 5, 3];

#[test]
fn two_lines_at_once_are_one_point() {
    assert_eq!(Game::new().play(&[2, 5, 3, 6, 4, 8, 7, 9, 1]).score()[0], "Player 1 (X): 1");
}

#[test]
fn replaying_the_winning_move_is_still_one_point() {
    let mut game = Game::new();
    assert_eq!(game.play(&X_WINS).click("Go to move 4").score()[0], "Player 1 (X): 1");
    assert_eq!(game.play(&[3]).score()[0], "Player 1 (X): 1");
}

#[test]
fn a_new_ending_takes_the_point_and_undo_withdraws_it() {
    let mut game = Game::new();
    game.play(&X_WINS).click("Go to move 4").play(&[9, 6]);
    assert_eq!(game.score(), ["Player 1 (X): 0", "Tie: 0", "Player 2 (O): 1"]);
    assert_eq!(game.click("Undo").click("Restart").score()[2], "Player 2 (O): 0");
}

#[test]
fn each_opponent_and_rule_set_keeps_its_own_tally() {
    let mut game = Game::new();
    game.play(&X_WINS).click("Restart").play(&X_WINS);
    assert_eq!(game.click("Three marks").score()[0], "Player 1 (X): 0");
    assert_eq!(
        game.click("Classic").click("Vs computer").score(),
        ["Player (X): 0", "Tie: 0", "Computer (O): 0"]
    );
    assert_eq!(game.click("Perfect").finish_round().score()[2], "Computer (O): 1");
    assert_eq!(game.click("Medium").score()[2], "Computer (O): 0");
    assert_eq!(game.click("Two players").score()[0], "Player 1 (X): 2");
    assert!(game.click("Vs computer").is_checked("Medium"));
}

#[test]
fn undo_brings_back_the_last_round_in_which_a_person_moved() {
    let mut game = Game::new();
    game.play(&X_WINS).click("Go to move 3");
    let before = game.names();
    game.click("Restart").click("Vs computer").click("Three marks").click("Restart").click("Undo");
    assert_eq!((game.names(), game.marks().as_str()), (before, "XX.O....."));
    assert!(game.is_checked("Two players") && game.is_checked("Classic"));
}

#[test]
fn a_move_in_the_new_round_lets_the_previous_one_go() {
    let mut game = Game::new();
    game.play(&X_WINS).click("Restart").play(&[5]).click("Undo");
    assert!(!game.is_enabled("Undo"));
    assert_eq!(game.score()[0], "Player 1 (X): 1");
}

#[test]
fn a_two_player_round_never_clears_itself() {
    let mut game = Game::new();
    game.play(&X_WINS).wait(3600.0);
    assert_eq!(game.status(), "Winner: X");
}

#[test]
fn taking_turns_swaps_the_marks_and_scores_follow_the_person() {
    let mut game = Game::new();
    game.set("Take turns starting").play(&X_WINS).click("Restart");
    assert_eq!(game.score(), ["Player 1 (O): 1", "Tie: 0", "Player 2 (X): 0"]);
    assert!(game.shows("Player 2 is X this round"));
    assert_eq!(
        game.play(&[1]).click("Restart").score()[0],
        "Player 1 (O): 1",
        "it was not finished"
    );
    assert_eq!(game.play(&X_WINS).score()[2], "Player 2 (X): 1");
}

#[test]
fn a_new_opponent_or_turning_it_off_puts_the_marks_back() {
    let mut game = Game::new();
    game.set("Take turns starting").play(&X_WINS).click("Restart");
    assert_eq!(game.click("Vs computer").score()[0], "Player (X): 0");
    game.click("Two players").play(&X_WINS).click("Restart").set("Take turns starting");
    assert_eq!(game.score()[0], "Player 1 (O): 2");
    assert_eq!(game.click("Restart").score()[0], "Player 1 (X): 2");
}

#[test]
fn reset_scores_asks_first_and_leaves_nothing_to_undo() {
    let mut game = Game::new();
    game.play(&X_WINS).click("Three marks").play(&X_WINS).click("Settings").click("Reset scores");
    assert_eq!(game.click("Cancel").score()[0], "Player 1 (X): 1");
    game.click("Reset scores").click("Reset");
    assert_eq!((game.score()[0].as_str(), game.mark_count()), ("Player 1 (X): 0", 0));
    assert!(!game.is_enabled("Undo"));
    assert_eq!(game.click("Classic").score()[0], "Player 1 (X): 0");
}

#[test]
fn nothing_behind_a_dialog_can_be_chosen() {
    let mut game = Game::new();
    game.play(&[1]).click("Settings").click("Undo").control("Restart").click_accesskit();
    assert_eq!(game.step().marks(), "X........");
}
