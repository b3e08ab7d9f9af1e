//! No tap is final.

use egui::{Key, Modifiers};
use tic_tac_toe::internals::MemoryStore;

use crate::{
    driver::{Game, SHORT_GAME},
    tablet,
};

const X_WINS: [u8; 5] = [1, 4, 2, 5, 3];
const FOUR_MOVES: [u8; 4] = [5, 1, 9, 3];
const AFTER_FOUR_MOVES: &str = "O.O.X...X";

#[test]
fn undo_during_a_review_loses_neither_the_game_nor_its_point() {
    for (rules, moves) in [("Classic", &X_WINS[..]), ("Ultimate", &SHORT_GAME)] {
        let mut game = Game::new();
        game.click(rules).play(moves).click("Review").wait(2.1);
        assert!(game.shows("Back to latest move"), "{rules}");
        assert_eq!(game.click("Undo").score()[0], "Player 1 (X): 0");
        assert_eq!(game.click("Bring back").status(), "Winner: X");
        assert_eq!(game.score()[0], "Player 1 (X): 1");
        assert!(game.shows(&format!("Go to move {}", moves.len())) && !game.shows("Bring back"));
    }
}

#[test]
fn a_run_of_undos_is_said_to_be_kept_and_comes_back_as_one() {
    let mut game = Game::new();
    game.play(&FOUR_MOVES).click("Undo").click("Undo").click("Undo");
    assert!(game.shows("Your undone moves are kept"));
    assert!(game.announcement().ends_with("Your undone moves are kept"));
    assert_eq!(game.click("Bring back").marks(), AFTER_FOUR_MOVES);
}

#[test]
fn a_stray_move_does_not_displace_a_real_game() {
    let mut game = Game::new();
    game.play(&FOUR_MOVES).click("Restart").play(&[2]).click("Restart");
    assert_eq!(game.click("Bring back").marks(), AFTER_FOUR_MOVES);
}

#[test]
fn each_pairing_keeps_its_own_game() {
    let mut game = Game::new();
    game.play(&FOUR_MOVES).click("Vs computer").play(&[2]).click("Two players");
    assert!(game.mark_count() == 0 && game.shows("Your earlier game is kept"));
    assert_eq!(game.click("Bring back").marks(), AFTER_FOUR_MOVES);
}

#[test]
fn ultimate_waits_through_rounds_of_classic_and_a_reload() {
    let store = MemoryStore::default();
    let mut game = tablet::open(&store);
    game.click("Ultimate").play(&SHORT_GAME[..9]).click("Classic");
    game.play(&X_WINS).click("Restart").play(&X_WINS);
    drop(game);
    let mut game = tablet::open(&store);
    assert!(!game.click("Ultimate").shows("Go to move 1"));
    assert!(game.click("Bring back").shows("Go to move 9"));
    assert_eq!(game.click("Classic").score()[0], "Player 1 (X): 2");
}

#[test]
fn a_change_of_game_can_be_taken_back_from_the_new_board() {
    let mut game = Game::new();
    game.play(&FOUR_MOVES).click("Three marks").click("Bring back");
    assert!(game.is_checked("Classic") && game.marks() == AFTER_FOUR_MOVES);
}

#[test]
fn one_undo_too_many_after_a_restart_can_be_taken_back() {
    let mut game = Game::new();
    game.play(&FOUR_MOVES).click("Restart").click("Undo").click("Undo");
    assert_eq!(game.click("Bring back").marks(), AFTER_FOUR_MOVES);
}

#[test]
fn it_swaps_with_the_board_and_two_endings_of_one_round_are_one_point() {
    let mut game = Game::new();
    game.play(&X_WINS).click("Go to move 4").play(&[9, 6]);
    for _ in 0..2 {
        assert_eq!(
            game.click("Bring back").score(),
            ["Player 1 (X): 1", "Tie: 0", "Player 2 (O): 0"]
        );
        assert_eq!(
            game.click("Bring back").score(),
            ["Player 1 (X): 0", "Tie: 0", "Player 2 (O): 1"]
        );
    }
    game.click("Restart").click("Bring back").click("Bring back");
    assert_eq!(game.score(), ["Player 1 (X): 1", "Tie: 0", "Player 2 (O): 0"]);
}

#[test]
fn the_offer_goes_at_the_third_move_and_at_a_reset() {
    let mut game = Game::new();
    assert!(game.play(&X_WINS).click("Restart").play(&[9, 8]).shows("Bring back"));
    assert!(!game.play(&[7]).shows("Bring back"));
    assert_eq!(game.score()[0], "Player 1 (X): 1");
    game.click("Undo").click("Settings").click("Reset scores").click("Reset");
    assert!(!game.shows("Bring back"));
}

#[test]
fn the_countdown_discards_nothing_that_needs_an_offer() {
    let mut game = Game::against("Perfect");
    game.finish_round().wait(3.1);
    assert!(game.mark_count() == 0 && !game.shows("Bring back") && game.is_enabled("Undo"));
}

#[test]
fn ctrl_shift_z_and_ctrl_y_bring_back() {
    for (modifiers, key) in
        [(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z), (Modifiers::CTRL, Key::Y)]
    {
        let mut game = Game::new();
        game.play(&FOUR_MOVES).click("Restart").harness.key_press_modifiers(modifiers, key);
        assert_eq!(game.step().marks(), AFTER_FOUR_MOVES);
        game.harness.key_press_modifiers(modifiers, key);
        assert_eq!(game.step().announcement(), "There is nothing to bring back");
    }
}

#[test]
fn a_game_whose_ending_was_undone_waits_while_another_is_played() {
    let mut game = Game::new();
    game.click("Ultimate").play(&SHORT_GAME).click("Undo");
    game.click("Classic").play(&X_WINS).click("Ultimate").click("Bring back");
    assert!(game.shows("Go to move 16"));
}

#[test]
fn an_undone_ending_is_not_offered_once_the_guests_have_moved_on_from_the_real_one() {
    let mut game = Game::new();
    game.play(&[1, 4, 2, 5, 9, 6]).click("Undo").click("Undo").play(&[3]).click("Restart");
    assert!(
        !game
            .click("Daily puzzle")
            .solve()
            .click("Restart")
            .solve()
            .click("Leave puzzle")
            .shows("Bring back")
    );
    assert_eq!(game.score(), ["Player 1 (X): 1", "Tie: 0", "Player 2 (O): 0"]);
}

#[test]
fn a_move_from_the_past_says_that_the_later_ones_are_kept() {
    let mut game = Game::new();
    game.play(&[1, 4, 2, 5, 3]).click("Go to move 2").play(&[9]);
    assert!(game.announcement().ends_with("Your undone moves are kept"));
}
