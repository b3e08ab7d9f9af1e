//! The basic behaviours, played by accessible label. Squares are 1 to 9 in reading order.

use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use tic_tac_toe::TicTacToeApp;

type Game = Harness<'static, TicTacToeApp>;

#[test]
fn the_board_starts_empty_with_x_to_move() {
    let game = after(&[]);
    assert_eq!(board(&game), "... ... ...");
    assert!(shows(&game, "Next player: X"));
}

#[test]
fn the_players_take_turns() {
    let mut game = Harness::new_eframe(|_| TicTacToeApp::default());
    game.get_by_label("Row 2, column 2").click();
    game.run();
    assert!(game.query_by_label("Next player: O").is_some());

    click(&mut game, "Row 1, column 1");
    assert_eq!(board(&game), "O.. .X. ...");
    assert!(shows(&game, "Next player: X"));
}

#[test]
fn a_taken_square_cannot_be_played() {
    let game = after(&[1, 1]);
    assert_eq!(board(&game), "X.. ... ...");
    assert!(is_disabled(&game, 1) && shows(&game, "Next player: O"));
}

#[test]
fn a_row_or_a_column_wins() {
    assert!(shows(&after(&[1, 4, 2, 5, 3]), "Winner: X"));
    assert!(shows(&after(&[1, 2, 4, 5, 9, 8]), "Winner: O"));
}

#[test]
fn either_diagonal_wins() {
    assert!(shows(&after(&[1, 2, 5, 3, 9]), "Winner: X"));
    assert!(shows(&after(&[1, 3, 2, 5, 9, 7]), "Winner: O"));
}

#[test]
fn no_move_follows_a_win() {
    let game = after(&[1, 4, 2, 5, 3, 9]);
    assert_eq!(board(&game), "XXX OO. ...");
    assert!((1..=9).all(|square| is_disabled(&game, square)));
}

#[test]
fn a_full_board_with_no_line_is_a_draw() {
    let game = after(&[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    assert!(shows(&game, "Draw") && shows(&game, "Tie: 1"));
    assert!(game.query_by_label_contains("Winner").is_none());
}

#[test]
fn a_line_on_the_ninth_move_is_a_win() {
    let game = after(&[1, 2, 3, 5, 4, 6, 8, 9, 7]);
    assert!(shows(&game, "Winner: X") && !shows(&game, "Draw"));
}

#[test]
fn restart_clears_the_board_and_the_history() {
    let mut game = after(&[1, 5, 9]);
    click(&mut game, "Restart");
    assert_eq!(board(&game), "... ... ...");
    assert!(shows(&game, "Next player: X") && !shows(&game, "Go to move 1"));
}

#[test]
fn playing_from_an_earlier_move_drops_the_later_ones() {
    let mut game = after(&[1, 5, 9]);
    click(&mut game, "Go to move 1");
    click(&mut game, "Row 1, column 3");
    assert_eq!(board(&game), "X.O ... ...");
    assert!(shows(&game, "Go to move 2") && !shows(&game, "Go to move 3"));
}

fn after(squares: &[u8]) -> Game {
    let mut game = Harness::new_eframe(|_| TicTacToeApp::default());
    for &square in squares {
        click(&mut game, &label(square));
    }
    game
}

fn click(game: &mut Game, label: &str) {
    game.get_by_label(label).click();
    game.run();
}

fn label(square: u8) -> String {
    format!("Row {}, column {}", (square - 1) / 3 + 1, (square - 1) % 3 + 1)
}

fn shows(game: &Game, label: &str) -> bool {
    game.query_by_label(label).is_some()
}

fn is_disabled(game: &Game, square: u8) -> bool {
    game.get_by_label(&label(square)).accesskit_node().is_disabled()
}

/// The three rows, with a dot for an empty square.
fn board(game: &Game) -> String {
    let mark = |square| game.get_by_label(&label(square)).value()?.chars().next();
    let row = |first| (first..first + 3).map(|square| mark(square).unwrap_or('.')).collect();
    [1, 4, 7].map::<_, String>(row).join(" ")
}
