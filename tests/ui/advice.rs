//! Hint and Review.

use super::driver::Game;

#[test]
fn a_hint_names_a_square_and_gives_its_reason() {
    let cases: [(&[u8], &str); 6] = [
        (&[], "Row 2, column 2: keeps you safe and holds the tie"),
        (&[1, 5, 2], "Row 1, column 3: blocks X's top row"),
        (&[1, 4, 2, 5], "Row 1, column 3: wins with the top row"),
        (&[5, 2, 1, 9], "Row 3, column 1: makes two threats, and O can only block one"),
        (&[5, 2], "Row 1, column 1: you can win in 3 moves, whatever O does"),
        (&[1, 2, 4, 6, 5], "Row 3, column 1: X can win next move, whatever you play"),
    ];
    for (moves, hint) in cases {
        let mut game = Game::new();
        game.wait(1.0);
        assert_eq!(game.play(moves).click("Hint").announcement(), hint);
        assert!(game.shows(hint));
        assert_eq!(game.click("Hint").announcement(), hint, "asking again says it again");
    }
}

#[test]
fn a_hint_goes_when_the_position_changes_and_not_before() {
    for change in ["Row 3, column 3", "Undo", "Go to move 1", "Restart"] {
        let mut game = Game::new();
        assert!(game.play(&[1, 5, 2]).click("Hint").set("Dark").mentions("blocks"));
        assert!(!game.click(change).mentions("blocks"), "{change}");
    }
}

#[test]
fn a_review_goes_back_to_the_deciding_move_and_changes_nothing() {
    let mut game = Game::new();
    game.play(&[1, 4, 2, 5, 3]).click("Review");
    assert!(game.shows("O played row 2, column 1, but row 2, column 2 would have held the tie"));
    assert_eq!((game.marks().as_str(), game.score()[0].as_str()), ("X........", "Player 1 (X): 1"));
    assert!(game.shows("Go to move 5"));
}

#[test]
fn a_review_says_when_no_move_decided_the_round() {
    let mut game = Game::new();
    game.play(&[5, 1, 9, 3, 2, 8, 4, 6, 7]).click("Review");
    assert!(game.shows("Nobody missed a win: a well-played tie") && game.shows("Draw"));
}

#[test]
fn a_review_outlasts_the_automatic_next_round_until_the_person_moves() {
    let mut game = Game::against("Perfect");
    game.finish_round().wait(3.1);
    assert_eq!(game.mark_count(), 0);
    game.click("Review").wait(10.0);
    assert!(game.mentions("would have held the tie") && game.shows("Computer (O): 1"));

    game.click("Back to latest move").pause().click("Restart").finish_round().wait(3.1);
    assert!(game.shows("Review") && !game.shows("Hint"));
    assert!(!game.play(&[5]).shows("Review") && game.shows("Hint"));
}

#[test]
fn a_review_is_not_on_offer_once_the_opponent_or_the_rules_have_changed() {
    for change in ["Two players", "Medium", "Three marks"] {
        let mut game = Game::against("Perfect");
        game.finish_round().wait(3.1);
        assert!(!game.click(change).shows("Review"), "{change}");
    }
}
