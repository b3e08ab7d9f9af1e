//! The ways back to a game: `Bring back`, `Earlier games` and Undo.

use egui::{Key, Modifiers};

use super::{
    driver::{Game, SHORT_GAME},
    tablet::{self, Tablet},
};
use crate::save::MemoryStore;

const X_WINS: [u8; 5] = [1, 4, 2, 5, 3];
const FOUR_MOVES: [u8; 4] = [5, 1, 9, 3];
const FRIENDS_GAME: &str = "Classic, two players, 4 moves, unfinished";
const FRIENDS_WIN: &str = "Classic, two players, 5 moves, X won";
const AFTER_FOUR_MOVES: &str = "O.O.X...X";

#[test]
fn undo_during_a_review_loses_neither_the_game_nor_its_point() {
    for (rules, moves) in [("Classic", &X_WINS[..]), ("Ultimate", &SHORT_GAME)] {
        let mut game = Game::new();
        game.click(rules).play(moves).click("Review").wait(2.1);
        assert!(game.shows("Back to latest move"), "{rules}");
        game.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
        assert_eq!(game.step().score()[0], "Player 1 (X): 0");
        assert_eq!(game.click("Bring back").status(), "Winner: X");
        assert_eq!(game.score()[0], "Player 1 (X): 1");
        assert!(game.shows(&format!("Go to move {}", moves.len())) && !game.shows("Bring back"));
    }
}

#[test]
fn a_run_of_undos_is_said_to_be_kept_and_comes_back_as_one() {
    let mut game = Game::new();
    let kept = format!("Kept: {FRIENDS_GAME}");
    assert!(game.play(&FOUR_MOVES).click("Undo").announcement().ends_with(&kept));
    assert!(game.click("Undo").click("Undo").shows(&kept));
    assert_eq!(game.description("Bring back"), FRIENDS_GAME);
    assert_eq!(game.click("Bring back").marks(), AFTER_FOUR_MOVES);
}

#[test]
fn a_stray_move_does_not_displace_a_real_game() {
    let mut game = Game::new();
    for away in ["Restart", "Three marks"] {
        game.play(&FOUR_MOVES).click(away).play(&[2]).click("Restart");
        assert!(game.click("Bring back").is_checked("Classic") && game.marks() == AFTER_FOUR_MOVES);
        game.click("Restart");
    }
}

#[test]
fn a_change_of_opponent_is_offered_back() {
    let mut game = Game::new();
    game.play(&FOUR_MOVES).click("Vs computer").play(&[2]).click("Two players");
    assert!(game.mark_count() == 0 && game.mentions(FRIENDS_GAME));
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
fn two_endings_of_one_round_are_one_point_and_bring_back_does_not_cycle() {
    let mut game = Game::new();
    game.play(&X_WINS).click("Go to move 4").play(&[9, 6]);
    assert_eq!(game.click("Bring back").score(), ["Player 1 (X): 1", "Tie: 0", "Player 2 (O): 0"]);
    assert!(!game.shows("Bring back"));
    game.open_earlier("Classic, two players, 6 moves, O won");
    assert_eq!(game.score(), ["Player 1 (X): 0", "Tie: 0", "Player 2 (O): 1"]);
    game.click("Restart").open_earlier(FRIENDS_WIN);
    assert_eq!(game.score(), ["Player 1 (X): 1", "Tie: 0", "Player 2 (O): 0"]);
}

#[test]
fn a_finished_round_gets_no_offer_and_only_a_reset_empties_the_list() {
    let mut game = Game::new();
    assert!(!game.play(&X_WINS).shows("Earlier games"));
    assert!(!game.click("Restart").shows("Bring back") && !game.mentions("Kept"));
    assert!(game.play(&FOUR_MOVES).click("Restart").shows("Bring back"));
    game.click("Settings").click("Reset scores").click("Reset");
    assert!(!game.shows("Bring back") && !game.shows("Earlier games") && !game.is_enabled("Undo"));
}

#[test]
fn a_win_that_was_undone_and_lost_comes_back_after_the_countdown_and_a_reload() {
    let store = MemoryStore::holding(
        r#"{"version": 4, "round": {"opponent": "medium", "moves": [1, 4, 2, 5]}}"#,
    );
    let mut game = tablet::open(&store);
    game.play(&[3]).click("Undo").play(&[9]).wait(5.0);
    assert_eq!(game.score(), ["Player (X): 0", "Tie: 0", "Computer (O): 1"]);
    assert!(game.mark_count() == 0 && game.shows("Bring back"));
    let mut game = tablet::open(&store);
    game.click("Bring back").wait(5.0);
    assert_eq!(game.status(), "Winner: X");
    assert_eq!(game.score(), ["Player (X): 1", "Tie: 0", "Computer (O): 0"]);
}

#[test]
fn rounds_that_the_countdown_replaced_are_listed_newest_first_with_no_offer() {
    let mut game = tablet::saved(r#""round": {"opponent": "perfect", "moves": [1, 4, 2, 5]}"#);
    game.play(&[3]).wait(3.1);
    game.finish_round().wait(3.1);
    assert!(game.mark_count() == 0 && !game.shows("Bring back") && game.is_enabled("Undo"));
    let mut names = game.click("Earlier games").names();
    names.retain(|name| name.starts_with("Classic against Perfect, "));
    assert!(
        names.len() == 2 && names[0].ends_with("O won") && names[1].ends_with("5 moves, X won")
    );
}

#[test]
fn choosing_other_rules_offers_their_unfinished_game_whatever_its_opponent() {
    const NAME: &str = "Ultimate against Easy, 16 moves, unfinished";
    let round =
        format!(r#"{{"rules": "ultimate", "opponent": "easy", "moves": {:?}}}"#, &SHORT_GAME[..16]);
    let mut game = tablet::saved(&format!(r#""round": {round}"#));
    game.click("Classic").click("Medium").finish_round().click("Ultimate");
    assert!(game.shows(&format!("Kept: {NAME}")) && game.description("Bring back") == NAME);
    game.click("Two players").play(&SHORT_GAME[..3]);
    assert!(!game.shows("Bring back"));
    assert!(game.open_earlier(NAME).is_checked("Easy") && game.shows("Go to move 16"));
}

#[test]
fn replaying_the_beginning_of_an_undone_game_keeps_the_whole_of_it() {
    let mut game = Game::new();
    game.play(&[5, 1, 9, 3, 2, 8, 4, 6]);
    (0..8).for_each(|_| _ = game.click("Undo"));
    game.play(&[5, 1, 9]).open_earlier("Classic, two players, 8 moves, unfinished");
    assert!(game.mark_count() == 8 && !game.shows("Earlier games"));
}

#[test]
fn sunday_s_puzzle_solved_just_after_midnight_is_in_the_list() {
    let tablet = Tablet::default();
    // The first Sunday of 1970 ends after four days.
    tablet.wall_seconds.set(4 * 86_400 - 60);
    let mut game = tablet.fresh();
    game.click("Daily puzzle");
    tablet.wall_seconds.set(4 * 86_400 + 60);
    game.solve().click("Today's puzzle").pause().open_earlier("Sunday's puzzle, 11 moves, solved");
    assert_eq!(game.status(), "Winner: X");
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
    game.click("Classic").play(&X_WINS).open_earlier("Ultimate, two players, 17 moves, X won");
    assert_eq!(game.score()[0], "Player 1 (X): 1");
}

#[test]
fn a_move_from_the_past_says_that_the_later_ones_are_kept() {
    let mut game = Game::new();
    game.play(&[1, 4, 2, 5, 3]).click("Go to move 2").play(&[9]);
    assert!(game.announcement().ends_with(&format!("Kept: {FRIENDS_WIN}")));
}
