//! `Show me`, and the turning points of a review.

use egui::Key;

use super::{
    driver::{Game, SHORT_GAME, square},
    tablet::{open, saved},
};
use crate::save::MemoryStore;

/// The person wins as X, after missing a win in one.
const UNTIDY_WIN: &str = r#""round": {"opponent": "easy", "moves": [5, 2, 1, 3, 4, 6, 9]}"#;

impl Game {
    pub fn paints(&self, words: &str) -> bool {
        let lines: Vec<String> =
            self.texts().iter().map(|it| it.galley.text().trim().into()).collect();
        lines.join(" ").contains(words)
    }
}

#[test]
fn it_plays_the_line_a_step_at_a_time_and_leaves_the_game_and_the_save_alone() {
    let store = MemoryStore::default();
    let mut game = open(&store);
    game.play(&[5, 2, 1, 9]).click("Hint").wait(1.0);
    let (names, marks, record) = (game.names(), game.marks(), store.record());
    game.click("Show me");
    for step in [
        "Preview: step 1 of 3. X played row 3, column 1",
        "Preview: step 2 of 3. O played",
        "Preview: step 3 of 3. X played",
    ] {
        assert!(game.announcement().starts_with(step), "{}", game.announcement());
        assert_eq!((game.marks(), game.status().as_str()), (marks.clone(), "Next player: X"));
        game.wait(1.55);
    }
    assert!(game.announcement().ends_with("X wins") && game.paints("Preview: X wins"));
    game.wait(3.0);
    assert_eq!((game.names(), store.record(), game.wait(600.0)), (names, record, 0));
}

#[test]
fn pressing_it_again_steps_on_and_then_starts_over() {
    let mut game = Game::new();
    game.play(&[5, 2, 1, 9]).click("Hint").control("Show me").focus();
    for step in [1, 2, 3, 1] {
        assert!(game.step().press(Key::Enter).mentions(&format!("step {step} of 3")));
    }
}

#[test]
fn a_tap_on_the_board_ends_it_and_plays_nothing() {
    let mut game = Game::new();
    game.play(&[5, 2, 1, 9]).click("Hint").click("Show me").wait(1.6);
    assert!(!game.play(&[7]).mentions("Preview") && game.marks() == "XO..X...O");
    game.wait(1.0);
    assert_eq!(game.play(&[7]).marks(), "XO..X.X.O");

    let mut game = Game::new();
    let ghost = game.play(&[1, 4, 2, 5, 3]).click("Review").click("Show me").centre(4);
    game.wait(1.0);
    game.tap(ghost).wait(0.15);
    assert!(!game.tap(ghost).mentions("Preview") && game.shows("Go to move 5"));
    assert!(game.mark_count() == 1 && game.shows("Player 1 (X): 1"));
}

#[test]
fn it_is_offered_only_beside_a_forced_win() {
    for (moves, is_forced) in
        [(&[][..], false), (&[1, 5, 2], false), (&[5, 2], true), (&[1, 2, 4, 6, 5], true)]
    {
        assert_eq!(Game::new().play(moves).click("Hint").shows("Show me"), is_forced, "{moves:?}");
    }
    assert!(!Game::new().play(&[5, 1, 9, 3, 2, 8, 4, 6, 7]).click("Review").shows("Show me"));
}

#[test]
fn beside_a_review_it_shows_how_the_mistake_loses() {
    let mut game = Game::new();
    game.play(&[1, 4, 2, 5, 3]).click("Review").click("Show me");
    let line = "After the move that O played: X wins by force";
    assert!(game.announcement().ends_with(&format!("O played row 2, column 1. {line}")));
    assert!(game.paints(line) && !game.paints("starred"));
    game.wait(7.6);
    assert!(game.paints("Preview: X wins") && game.marks() == "X........");
    assert_eq!(game.click("Back to latest move").marks(), "XXXOO....");
}

#[test]
fn ultimate_has_it_too() {
    let mut game = Game::new();
    game.click("Ultimate").play(&SHORT_GAME[..16]).click("Hint").wait(0.7);
    assert!(game.mentions("wins the game"), "{}", game.announcement());
    let free = game.free_squares();
    game.click("Show me");
    for _ in 0..20 {
        if game.paints("Preview: X wins") {
            return assert_eq!(game.free_squares(), free);
        }
        game.wait(1.55);
    }
    panic!("the line never ended");
}

#[test]
fn a_painted_hint_points_with_its_star_and_a_spoken_one_names_the_square() {
    let mut game = Game::new();
    assert!(
        game.play(&[1, 5, 2]).click("Hint").shows(&format!("{}: blocks X's top row", square(3)))
    );
    assert!(game.paints("Starred square: blocks X's top row") && !game.paints("column"));
}

#[test]
fn turning_points_include_the_winner_s_worst_and_best_and_come_round_again() {
    let mut game = saved(UNTIDY_WIN);
    assert!(
        game.click("Review").mentions("The computer played") && game.shows("Turning point 1 of 3")
    );
    let mut said = [(); 2].map(|()| game.pause().click("Next turning point").announcement());
    said.sort_by_key(|it| it.contains("Your best"));
    assert!(
        said[0].contains("X played row 2, column 1, but row 3, column 3 would have won at once"),
        "{said:?}"
    );
    assert!(said[1].contains("Your best move. Row "), "{said:?}");
    assert!(game.click("Next turning point").shows("Turning point 1 of 3"));
    assert_eq!(game.score()[0], "Player (X): 1");
}

#[test]
fn a_reload_keeps_the_turning_point() {
    let store = MemoryStore::holding(format!(r#"{{"version": 2, {UNTIDY_WIN}}}"#));
    let names = open(&store).click("Review").click("Next turning point").names();
    assert_eq!(open(&store).names(), names);
}

#[test]
fn a_tie_that_missed_a_win_in_one_says_so() {
    let mut game = Game::new();
    assert_eq!(game.play(&[1, 5, 2, 4, 6, 3, 7, 9, 8]).status(), "Draw");
    assert!(game.click("Review").mentions("would have won at once"), "{:?}", game.names());
}

#[test]
fn the_words_say_whose_line_it_is_and_how_sure_its_end_is() {
    let mut game = saved(UNTIDY_WIN);
    let mut lines: Vec<String> = (0..3)
        .map(|count| {
            game.pause()
                .click(if count == 0 { "Review" } else { "Next turning point" })
                .click("Show me");
            game.names().into_iter().find(|name| name.contains("by force")).unwrap()
        })
        .collect();
    lines.dedup();
    assert_eq!(
        lines,
        [
            "After the move that O played: X wins by force",
            "If X plays the starred square: X wins by force"
        ]
    );

    let mut game = saved(r#""round": {"opponent": "perfect", "moves": [1, 5, 2, 3, 7, 4, 8, 6]}"#);
    game.click("Review").pause().click("Next turning point");
    assert!(game.mentions("Your best move") && game.click("Show me").paints("best play ties"));
}

#[test]
fn a_game_that_was_lost_from_the_start_shows_how() {
    let mut game = saved(
        r#""round": {"rules": "three_marks", "opponent": "perfect", "x": "player_2",
            "moves": [4, 3, 5, 6, 9, 1, 7, 8, 3, 5, 2, 9, 1]}"#,
    );
    assert!(game.click("Review").shows("No move could save O: X never slipped"));
    game.click("Show me").wait(11.0 * 1.55);
    assert!(game.paints("Preview: X wins"));
}

#[test]
fn a_move_made_with_a_hint_is_never_praised_even_after_a_reload_or_an_undo() {
    let praised = |is_hinted: bool| {
        let save = r#"{"version": 4, "round": {"opponent": "perfect", "moves": [1, 5, 2, 3]}}"#;
        let store = MemoryStore::holding(save);
        let mut game = open(&store);
        if is_hinted {
            game.click("Hint").play(&[7]).click("Undo");
        }
        drop(game);
        let mut game = open(&store);
        game.play(&[7]).wait(1.1);
        game.play(&[8]).wait(1.1);
        game.click("Review").pause().click("Next turning point");
        game.names().into_iter().find(|name| name.starts_with("Your best: "))
    };
    assert_eq!(praised(false).as_deref(), Some("Your best: move 5"));
    assert_ne!(praised(true).as_deref(), Some("Your best: move 5"));
}
