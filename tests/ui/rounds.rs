//! The score, the previous round, and taking turns to start.

use super::driver::{Game, SHORT_GAME};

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
    let before = game.play(&X_WINS).names();
    game.click("Go to move 3");
    game.click("Restart").click("Vs computer").click("Three marks").click("Restart").click("Undo");
    assert_eq!((game.names(), game.marks().as_str()), (before, "XXXOO...."));
    assert!(game.is_checked("Two players") && game.is_checked("Classic"));
}

#[test]
fn undo_walks_back_through_the_new_round_into_the_one_it_replaced() {
    for replace in ["Restart", "Three marks", "Vs computer"] {
        let mut game = Game::new();
        game.play(&[1, 2, 3]).click(replace).play(&[5]).wait(1.1);
        assert!(!game.click("Go to game start").is_enabled("Undo"), "that would cost a move");
        assert_eq!(game.click("Go to move 1").click("Undo").mark_count(), 0);
        assert_eq!(game.click("Undo").marks(), "XOX......", "{replace}");
    }
}

#[test]
fn undo_opens_the_newest_other_round_even_after_this_one_has_ended() {
    let mut game = Game::new();
    game.play(&X_WINS).click("Restart").play(&[1, 4, 2, 5, 9, 6]);
    (0..6).for_each(|_| _ = game.click("Undo"));
    assert_eq!(game.click("Undo").marks(), "XXXOO....");
    assert_eq!(game.score(), ["Player 1 (X): 1", "Tie: 0", "Player 2 (O): 0"]);

    game.click("Restart").play(&[9]).click("Restart");
    assert_eq!(game.click("Undo").marks(), "........X");
    assert_eq!(game.click("Undo").score()[0], "Player 1 (X): 1");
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
fn each_opponent_remembers_whose_start_it_is_until_that_is_turned_off() {
    let mut game = Game::new();
    game.set("Take turns starting").play(&X_WINS);
    assert_eq!(game.click("Vs computer").score()[0], "Player (X): 0");
    assert_eq!(game.click("Two players").score()[0], "Player 1 (O): 1");
    assert_eq!(game.set("Take turns starting").score()[0], "Player 1 (O): 1");
    assert_eq!(game.click("Restart").score()[0], "Player 1 (X): 1");
}

#[test]
fn reset_scores_gives_player_1_the_start() {
    let mut game = Game::new();
    game.set("Take turns starting").play(&X_WINS).click("Settings").click("Reset scores");
    assert_eq!(game.click("Reset").score()[0], "Player 1 (X): 0");
    assert!(game.announcement().starts_with("Every score is back to 0. New round"));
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
    game.play(&[1]).click("Settings").control("Restart").click_accesskit();
    assert_eq!(game.step().marks(), "X........");
}

#[test]
fn a_tap_outside_a_dialog_closes_it_and_does_nothing_else() {
    let mut game = Game::new();
    assert!(!game.play(&[1]).click("Settings").click("Undo").shows("Close"));
    assert_eq!(game.marks(), "X........");
}

#[test]
fn a_long_history_can_be_stepped_through() {
    let mut game = Game::new();
    assert!(!game.click("Ultimate").play(&SHORT_GAME[..3]).shows("Step back"));
    assert!(!game.play(&SHORT_GAME[3..]).is_enabled("Step forward"));
    assert!(game.click("Step back").click("Step back").shows("Looking back at move 15"));
    assert!(game.click("Step forward").shows("Looking back at move 16"));
}
