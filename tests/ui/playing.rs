use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::{Game, square};

#[test]
fn the_first_screen_is_an_empty_board_with_x_to_move() {
    let game = Game::new();
    assert_eq!((game.marks().as_str(), game.free_squares().len()), (".........", 9));
    assert_eq!(game.status(), "Next player: X");
    assert_eq!(game.description(&square(1)), "empty");
    assert_eq!(game.score(), ["Player 1 (X): 0", "Tie: 0", "Player 2 (O): 0"]);
    assert!(game.is_checked("Two players") && game.is_checked("Classic"));
    assert!(!game.is_enabled("Undo") && !game.shows("Review") && !game.shows("Easy"));
}

#[test]
fn the_sides_alternate() {
    let mut game = Game::new();
    assert_eq!(game.play(&[1]).status(), "Next player: O");
    assert_eq!(game.play(&[5]).status(), "Next player: X");
    assert_eq!(game.marks(), "X...O....");
    assert_eq!([1, 5].map(|number| game.description(&square(number))), ["X", "O"]);
}

#[test]
fn a_taken_square_is_disabled() {
    let mut game = Game::new();
    game.play(&[1, 1]).control(&square(1)).click_accesskit();
    assert_eq!(game.step().marks(), "X........");
    assert!(!game.is_enabled(&square(1)));
    assert_eq!(game.status(), "Next player: O");
}

#[test]
fn rows_columns_and_diagonals_win() {
    let cases: [(&[u8], &str); 4] = [
        (&[1, 4, 2, 5, 3], "Winner: X"),
        (&[1, 2, 4, 5, 9, 8], "Winner: O"),
        (&[1, 2, 5, 3, 9], "Winner: X"),
        (&[1, 3, 2, 5, 9, 7], "Winner: O"),
    ];
    for (moves, status) in cases {
        let mut game = Game::new();
        assert_eq!(game.play(moves).status(), status);
        assert_eq!(game.harness.query_all_by_label_contains("Winner").count(), 1);
    }
}

#[test]
fn the_history_marks_its_current_entry_and_later_ones_still_work() {
    let mut game = Game::new();
    game.play(&[1, 5, 9]).click("Go to game start");
    let is_current =
        |game: &Game, name| game.control(name).accesskit_node().data().aria_current().is_some();
    assert!(is_current(&game, "Go to game start") && !is_current(&game, "Go to move 3"));
    assert_eq!(game.click("Go to move 2").marks(), "X...O....");
    assert_eq!(game.description("Go to move 2"), "O played row 2, column 2");
}

#[test]
fn undo_deletes_the_shown_move_and_any_later_ones() {
    let mut game = Game::new();
    assert_eq!(game.play(&[1, 5, 9]).click("Go to move 2").click("Undo").marks(), "X........");
    assert!(!game.shows("Go to move 2"));
    assert!(!game.click("Undo").is_enabled("Undo"));
}

#[test]
fn each_row_is_spelled_out_for_a_reader_that_skips_disabled_buttons() {
    let mut game = Game::new();
    game.play(&[1, 3, 8]);
    for row in ["Row 1: X, empty, O", "Row 2: empty, empty, empty", "Row 3: empty, X, empty"] {
        assert!(game.shows(row), "{row}");
    }
}
