use super::driver::Game;

#[test]
fn it_replies_after_one_second_with_the_board_locked() {
    let mut game = Game::against("Easy");
    game.play(&[5, 5, 5, 1]).wait(0.95);
    assert_eq!(game.marks(), "....X....");
    assert!(game.free_squares().is_empty() && game.shows("The computer is thinking"));
    game.wait(0.1);
    assert_eq!((game.mark_count(), game.free_squares().len()), (2, 7));
}

#[test]
fn its_move_never_lands_in_the_next_round() {
    for leave in ["Restart", "Undo", "Medium", "Two players", "Three marks"] {
        let mut game = Game::against("Easy");
        game.play(&[5]).click(leave).wait(2.0);
        assert_eq!(game.mark_count(), 0, "{leave}");
    }
}

#[test]
fn a_countdown_never_clears_the_next_round_and_the_computer_still_replies() {
    let mut game = Game::against("Easy");
    game.finish_round().click("Restart").play(&[5]).wait(5.0);
    assert_eq!((&game.marks()[4..5], game.mark_count()), ("X", 2));
}

#[test]
fn settings_and_the_history_s_current_entry_leave_its_pause_alone() {
    let mut game = Game::against("Easy");
    game.play(&[5]).wait(0.6);
    game.set("Dark").click("Go to move 1").click("Easy").wait(0.45);
    assert_eq!(game.mark_count(), 2);
}

#[test]
fn perfect_answers_opposite_corners_with_an_edge() {
    let mut game = Game::against("Perfect");
    game.play(&[9]).wait(1.1);
    game.play(&[1]).wait(1.1);
    assert!(["XO..O...X", "X..OO...X", "X...OO..X", "X...O..OX"].contains(&game.marks().as_str()));
}

#[test]
fn it_waits_while_a_person_looks_back() {
    let mut game = Game::against("Easy");
    game.play(&[5]).wait(1.1);
    game.click("Go to move 1").wait(10.0);
    assert_eq!(game.marks(), "....X....");
    assert!(
        game.free_squares().is_empty()
            && game.mentions("computer's turn")
            && game.shows("Go to move 2")
    );
}

#[test]
fn undo_goes_back_to_the_person_s_turn() {
    let mut game = Game::against("Easy");
    game.play(&[5]).wait(1.1);
    game.click("Undo").wait(2.0);
    assert_eq!(game.mark_count(), 0);
}

#[test]
fn undo_after_the_computer_has_opened_neither_crashes_nor_stalls() {
    let mut game = Game::against("Easy");
    let first_round = game.set("Take turns starting").finish_round().marks();
    game.wait(4.2);
    assert_eq!((game.mark_count(), game.status().as_str()), (1, "Next player: O"));
    assert!(game.shows("The computer is X this round"));
    assert_eq!(game.click("Medium").announcement(), "New round. You are X this round");
    assert_eq!(game.click("Undo").marks(), first_round);

    game.click("Restart").wait(1.1);
    let free = game.free_squares()[0];
    game.play(&[free]).click("Undo").play(&[free]).wait(1.1);
    assert_eq!(game.mark_count(), 3);
}

#[test]
fn the_next_round_starts_after_a_visible_countdown() {
    let mut game = Game::against("Easy");
    game.finish_round();
    for note in ["Next round in 3 seconds", "Next round in 2 seconds", "Next round in 1 second"] {
        game.wait(0.1);
        assert!(game.shows(note), "{note}");
        assert!(game.announcement().ends_with("Next round in 3 seconds"));
        game.wait(0.91);
    }
    assert_eq!(game.mark_count(), 0);
}

#[test]
fn stay_the_history_and_review_cancel_the_countdown() {
    for control in ["Stay", "Go to move 2", "Review"] {
        let mut game = Game::against("Perfect");
        let last = game
            .finish_round()
            .names()
            .into_iter()
            .rfind(|name| name.starts_with("Go to"))
            .unwrap();
        game.click(control).click(&last).wait(10.0);
        assert_eq!(game.status(), "Winner: O", "{control}");
    }
}

#[test]
fn a_round_brought_back_has_no_countdown() {
    let mut game = Game::against("Perfect");
    game.finish_round().wait(3.1);
    game.click("Undo").wait(10.0);
    assert_eq!(
        (game.status().as_str(), game.score()[2].as_str()),
        ("Winner: O", "Computer (O): 1")
    );
}

#[test]
fn the_countdown_waits_for_a_dialog() {
    let mut game = Game::against("Perfect");
    game.finish_round().click("Settings").wait(10.0);
    game.click("Close").wait(2.9);
    assert_eq!(game.status(), "Winner: O");
    game.wait(0.2);
    assert_eq!(game.mark_count(), 0);
}

#[test]
fn the_countdown_can_be_turned_off() {
    let mut game = Game::against("Perfect");
    game.set("Start next round automatically").finish_round().wait(10.0);
    assert!(game.shows("Winner: O") && !game.shows("Stay"));
}
