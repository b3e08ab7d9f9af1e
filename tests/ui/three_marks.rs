use egui::Key;

use super::driver::{Game, PHONE, TABLET, square};

#[test]
fn a_fourth_mark_removes_the_oldest_and_undo_puts_it_back() {
    let mut game = Game::new();
    game.click("Three marks").play(&[1, 4, 2, 5, 9, 7]);
    assert!(game.shows("Your fourth mark removes your oldest."));
    assert_eq!([1, 4].map(|number| game.description(&square(number))), ["X, goes next", "O"]);
    assert!(game.press(Key::B).announcement().starts_with("Row 1: X, goes next, X, empty."));

    assert_eq!(game.play(&[1, 3]).marks(), ".XXOO.O.X");
    assert!(game.announcement().starts_with("X played row 1, column 3 and left row 1, column 1."));
    assert_eq!(game.click("Undo").marks(), "XX.OO.O.X");
}

#[test]
fn move_sixty_is_a_draw_and_the_history_follows_without_moving_the_board() {
    for size in [TABLET, PHONE] {
        let mut game = Game::sized(size);
        let board = game.choose("Three marks").play(&[5]).rect("Board");
        for number in 2..=60 {
            let hint = game.click("Hint").announcement();
            game.click(hint.split(':').next().unwrap());
            assert!(
                game.rect("History")
                    .expand(0.1)
                    .contains_rect(game.rect(&format!("Go to move {number}")))
            );
            assert_eq!(game.rect("Board"), board);
        }
        assert_eq!((game.status().as_str(), game.score()[1].as_str()), ("Draw", "Tie: 1"));

        game.control("Go to move 3").focus();
        assert!(game.step().rect("History").contains_rect(game.rect("Go to move 3")));
    }
}

#[test]
fn undo_announces_the_marks_it_removes_and_restores() {
    assert_eq!(
        Game::new().click("Three marks").play(&[1, 4, 2, 5, 9, 7, 3]).click("Undo").announcement(),
        "Move taken back. X removed from row 1, column 3. X restored to row 1, column 1. \
         The hollow X goes when X plays. Kept: Three marks, two players, 7 moves, unfinished"
    );
}
