//! Playing Ultimate. A move is its board's number and then its square's.

use egui::{Key, TouchPhase, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{
    driver::{BOARDS, DRAWN_GAME, Game, SHORT_GAME, square},
    tablet::{open, saved},
};
use crate::save::MemoryStore;

fn after(moves: &[u8]) -> Game {
    let mut game = Game::new();
    game.click("Ultimate").play(moves);
    game
}

fn board_states(game: &Game) -> [String; 9] {
    let group = |name| game.harness.get_by_role_and_label(Role::Group, name);
    BOARDS.map(|name| group(name).accesskit_node().description().unwrap())
}

#[test]
fn only_legal_squares_are_enabled_and_the_note_says_why() {
    let mut game = after(&[]);
    assert_eq!(game.free_squares().len(), 81);
    assert_eq!(game.play(&[53]).free_squares(), Vec::from_iter(31..=39));
    let why = "X took a top right square, so O plays in the top right board";
    assert!(game.shows(why));
    assert_eq!(game.announcement(), format!("X played centre board, row 1, column 3. {why}"));
    assert_eq!(game.control("Centre board, row 1, column 3").value().unwrap(), "X");
}

#[test]
fn being_sent_to_a_closed_board_frees_the_move() {
    let drawn = [13, 31, 15, 51, 18, 81, 11, 12, 21, 14, 41, 16, 61, 17, 71, 19, 91];
    for (moves, free, state) in [
        (&[15, 51, 13, 31, 17, 71][..], 69, "won by X"),
        (&[15, 51, 19, 91, 11], 70, "won by X"),
        (&drawn, 64, "tied"),
    ] {
        let game = after(moves);
        assert_eq!(game.free_squares().len(), free);
        assert_eq!(board_states(&game)[..2], [state, "open"]);
        assert!(game.mentions("The top left board is closed, so"));
    }
    assert_eq!(
        after(&[15, 51, 19, 91, 11]).announcement(),
        "X played top left board, row 1, column 1. X won the top left board. \
         The top left board is closed, so O may play in any open board"
    );
}

#[test]
fn it_has_its_own_tally_of_wins_and_draws() {
    let mut game = after(&SHORT_GAME);
    assert_eq!((game.status().as_str(), game.free_squares().len()), ("Winner: X", 0));
    assert_eq!(game.click("Restart").play(&DRAWN_GAME).status(), "Draw");
    assert!(game.shows("Every board is closed, and nobody has three in a row"));
    assert_eq!(game.score(), ["Player 1 (X): 1", "Tie: 1", "Player 2 (O): 0"]);
    assert_eq!(game.click("Classic").score(), ["Player 1 (X): 0", "Tie: 0", "Player 2 (O): 0"]);
}

#[test]
fn a_tap_in_a_wrong_board_says_so() {
    let mut game = after(&[53]);
    let at = game.centre(77);
    game.touch(1, TouchPhase::Start, at).touch(1, TouchPhase::End, at);
    assert!(game.announcement().starts_with("Not that board") && game.mentions("top right board"));
    assert_eq!(game.status(), "Next player: O");
}

#[test]
fn a_held_finger_outlines_the_board_that_it_would_send_to() {
    let mut game = after(&[55]);
    game.wait(2.0);
    let is_outlined = |game: &Game, board| {
        let board = game.rect(board);
        game.picture().iter().any(|shape| {
            matches!(shape, egui::Shape::Rect(it) if it.stroke.width > 2.0
                && it.rect.min.distance(board.min) + it.rect.max.distance(board.max) < 12.0)
        })
    };
    assert!(!is_outlined(&game, "Bottom left board"));
    let at = game.centre(57);
    game.touch(1, TouchPhase::Start, at);
    assert!(is_outlined(&game, "Bottom left board") && !is_outlined(&game, "Top left board"));
    assert_eq!(game.description(&square(57)), "empty, sends X to the bottom left board");
}

#[test]
fn a_free_move_takes_two_digits_and_a_forced_one_takes_one() {
    let mut game = after(&[]);
    game.control(&square(11)).focus();
    assert_eq!(
        game.step().press(Key::Num2).announcement(),
        "Top middle board: now choose its square"
    );
    game.press(Key::Escape).press(Key::Num5).press(Key::Num1).press(Key::Num5);
    assert_eq!([51, 15].map(|it| game.control(&square(it)).value().unwrap()), ["X", "O"]);
    assert_eq!(game.focused(), square(52));
    assert_eq!(
        game.press(Key::B).announcement(),
        "Centre board. Row 1: X, empty, empty. Row 2: empty, empty, empty. \
         Row 3: empty, empty, empty. Large board. Row 1: open, open, open. \
         Row 2: open, open, open. Row 3: open, open, open"
    );
}

#[test]
fn the_large_board_s_rows_say_whose_they_are() {
    let game = after(&[51]);
    let rows: Vec<_> = game.names().into_iter().filter(|it| it.contains("Row 1: ")).collect();
    assert_eq!(rows, ["Row 1: X, empty, empty", "Large board. Row 1: open, open, open"]);
}

#[test]
fn a_picked_board_takes_focus_and_does_not_hide_that_this_is_the_past() {
    let mut game = after(&[53, 37]);
    game.click("Go to game start").control(&square(11)).focus();
    assert_eq!(game.step().press(Key::Num5).focused(), square(51));
    assert!(game.mentions("now choose its square") && game.shows("Back to latest move"));
    assert!(!game.press(Key::Escape).mentions("now choose its square"));
}

#[test]
fn arrows_cross_from_board_to_board_on_a_free_move() {
    let mut game = after(&[]);
    game.control(&square(13)).focus();
    assert_eq!(game.step().press(Key::ArrowRight).focused(), square(21));
    (0..3).for_each(|_| _ = game.press(Key::ArrowDown));
    assert_eq!(game.focused(), square(51));
}

#[test]
fn undo_the_history_and_a_reload_all_keep_the_forced_board() {
    let store = MemoryStore::default();
    open(&store).click("Ultimate").play(&[53, 37, 71]).click("Undo").click("Go to move 1");
    let mut game = open(&store);
    assert_eq!(game.free_squares(), Vec::from_iter(31..=39));
    assert_eq!(game.click("Back to latest move").free_squares(), Vec::from_iter(71..=79));
}

#[test]
fn an_impossible_game_is_a_damaged_save() {
    for round in [
        r#""ultimate", "moves": [53, 11]"#,
        r#""ultimate", "moves": [5]"#,
        r#""classic", "moves": [55]"#,
    ] {
        assert!(saved(&format!(r#""round": {{"rules": {round}}}"#)).mentions("damaged"), "{round}");
    }
}

#[test]
fn strong_takes_perfect_s_place_and_no_next_round_starts_by_itself() {
    let mut game = Game::against("Perfect");
    assert!(game.click("Ultimate").is_checked("Strong") && !game.shows("Perfect"));
    game.finish_round().wait(60.0);
    assert_eq!(game.status(), "Winner: O");
    assert!(game.shows("Strong wins this one") && !game.shows("Stay"));
}

#[test]
fn a_hint_and_a_review_word_proof_and_estimate_differently() {
    let mut game = after(&[55]);
    game.click("Hint").wait(0.7);
    let hint = game.announcement();
    assert!(hint.contains("as good: Centre board, row ") && !hint.contains("force"), "{hint}");
    assert!(game.paints("about"));
    game.click("Restart").play(&SHORT_GAME[..16]).click("Hint").wait(0.7);
    assert_eq!(game.announcement(), "Top right board, row 2, column 3: wins the game");
    game.play(&[36]).click("Review").wait(2.1);
    assert!(game.mentions("looks better") && game.status() == "Next player: O");
    assert!(game.announcement().contains("O played "), "{}", game.announcement());
}

#[test]
fn a_wrong_tap_while_looking_back_leaves_the_way_forward_on_show() {
    let mut game = after(&[53, 37, 71]);
    let at = game.click("Go to move 1").centre(15);
    game.touch(1, TouchPhase::Start, at).touch(1, TouchPhase::End, at);
    assert!(game.shows("Back to latest move") && !game.mentions("Not that board"));
}

#[test]
fn it_says_so_when_neither_side_can_make_a_row() {
    const NO_ROW: &str = "Neither side can make a row of boards now, so it will be a tie";
    let moves = [
        17, 76, 63, 38, 84, 47, 72, 26, 62, 21, 18, 85, 59, 96, 66, 64, 45, 55, 52, 27, 74, 49, 94,
        42, 23, 37, 71, 11, 19, 97, 77, 93, 31, 86, 61, 46, 34, 48, 82, 28, 89, 99, 54, 58, 87, 35,
        53,
    ];
    let mut game = after(&moves);
    assert!(!game.shows(NO_ROW) && game.play(&[39]).shows(NO_ROW));
}
