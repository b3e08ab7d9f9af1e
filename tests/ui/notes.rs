//! Nothing happens unexplained: the note line, and How to play.

use super::{driver::Game, tablet::saved};

const DRAW: [u8; 9] = [1, 2, 3, 5, 4, 6, 8, 7, 9];

#[test]
fn a_game_that_a_tap_has_replaced_is_named() {
    const NOTE: &str = "Kept: Classic, two players, 1 move, unfinished";
    assert!(!Game::new().click("Restart").mentions("Kept"));
    for replace in ["Restart", "Vs computer", "Three marks", "Ultimate", "Daily puzzle"] {
        let mut game = Game::new();
        assert!(game.play(&[5]).click(replace).shows(NOTE), "{replace}");
        assert!(game.paints("Your game is kept: Classic, 1 move"), "{replace}");
    }
}

#[test]
fn a_past_move_is_said_to_be_one_and_has_a_way_back() {
    let mut game = Game::new();
    assert!(game.play(&[1, 5, 9]).click("Go to move 1").shows("Looking back at move 1"));
    assert_eq!(game.click("Back to latest move").marks(), "X...O...X");
    assert!(!game.shows("Back to latest move"));
    assert_eq!(game.focused(), "Board");
    assert!(
        !game.click("Go to game start").click("Hint").mentions("Looking back"),
        "a hint comes first"
    );
}

#[test]
fn the_result_is_told_in_terms_of_people_and_shares_its_line_with_the_countdown() {
    assert!(Game::new().play(&[1, 4, 2, 5, 9, 6]).shows("Player 2 wins this one"));
    let mut game = saved(r#""round": {"opponent": "medium", "moves": [1, 5, 9, 3, 7, 4]}"#);
    game.play(&[8]);
    assert!(game.shows("You beat Medium") && game.shows("Next round in 3 seconds"));
    assert!(game.click("Stay").shows("You beat Medium") && !game.mentions("Next round"));
    assert!(Game::against("Perfect").finish_round().shows("Perfect wins this one"));
}

#[test]
fn two_classic_draws_in_a_row_bring_word_of_other_games() {
    const NOTE: &str = "Tied again? Try Three marks or Ultimate";
    let mut game = Game::new();
    assert!(!game.play(&DRAW).shows(NOTE));
    assert!(game.click("Restart").play(&DRAW).shows(NOTE));
    assert!(!game.click("Restart").play(&[1, 4, 2, 5, 3]).click("Restart").play(&DRAW).shows(NOTE));
}

#[test]
fn the_hollow_mark_is_explained_when_it_first_appears_and_when_tapped() {
    let mut game = Game::new();
    assert!(
        game.click("Three marks").play(&[1, 4, 2, 5, 9, 7]).shows("The hollow X goes when X plays")
    );
    assert!(!game.play(&[6]).mentions("hollow") && !game.play(&[5]).mentions("hollow"));
    assert!(game.play(&[4]).shows("The hollow O goes when O plays"));
    assert!(!game.play(&[8]).mentions("hollow"));
}

#[test]
fn a_line_that_did_not_count_is_explained() {
    let mut game = Game::new();
    game.click("Three marks").play(&[1, 4, 2, 5, 9, 7, 3]);
    assert!(game.mentions("The top row does not count"));
    assert!(game.announcement().contains("does not count"));
}

#[test]
fn it_stays_explained_through_the_computer_s_reply_and_in_a_puzzle() {
    for keys in [
        r#""round": {"rules": "three_marks", "opponent": "perfect", "moves": [1, 6, 2, 4, 9, 8]}"#,
        r#""puzzle": {"day": 0, "prefix": [1, 6, 2, 4, 9, 8]}"#,
    ] {
        let mut game = super::tablet::saved(keys);
        assert!(game.play(&[3]).mentions("The top row does not count"), "{keys}");
        game.wait(1.1);
        assert_eq!(game.status(), "Next player: X");
        assert!(game.mentions("The top row does not count"), "{:?}", game.names());
        assert!(!game.announcement().contains("The top row"), "it is said once");
    }
}

#[test]
fn sentences_that_are_spoken_together_have_one_full_stop_between_them() {
    let said = Game::new().play(&[5]).click("Ultimate").announcement();
    assert!(said.starts_with("New round. ") && !said.contains(".."), "{said}");
    let said = Game::new().click("Ultimate").announcement();
    assert!(said.contains("win the game. The square"), "{said}");
}

#[test]
fn the_move_limit_is_counted_down_and_named_when_it_ends_the_round() {
    let mut game = Game::new();
    game.click("Three marks");
    let moves = [5, 1, 2, 8, 3, 4, 6, 9].repeat(7).into_iter().chain([1, 2, 5, 3]);
    for (number, square) in (1..).zip(moves) {
        let left = 60 - number;
        let note = format!("{left} move{} left before a tie", if left == 1 { "" } else { "s" });
        assert_eq!(game.play(&[square]).shows(&note), (50..60).contains(&number), "move {number}");
    }
    assert!(game.shows("Draw") && game.shows("Nobody won within 60 moves"));
}

#[test]
fn a_review_shows_a_move_that_only_changed_the_speed() {
    let review =
        |moves: &[u8]| Game::new().click("Three marks").play(moves).click("Review").announcement();
    assert!(
        review(&[2, 5, 1, 4, 3])
            .contains("O played row 2, column 1, but row 1, column 3 would have blocked X")
    );
    assert!(review(&[2, 1, 5, 4, 7, 6, 3]).contains(", but "));
}

#[test]
fn how_to_play_has_three_steps_for_the_chosen_rules() {
    let mut game = Game::new();
    assert!(game.click("How to play").mentions("Take turns to tap") && !game.mentions("hollow"));
    assert_eq!(game.click("Close").focused(), "How to play");
    assert!(game.click("Three marks").click("How to play").mentions("Your oldest turns hollow"));
}
