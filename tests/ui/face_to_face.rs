//! Face to face: an edge for each player.

use egui::Pos2;

use super::{
    driver::Game,
    fit::{PHONES, TABLETS},
};

/// The words painted at the near edge and at the far one.
fn edges(game: &Game) -> [Vec<String>; 2] {
    [false, true].map(|is_far| {
        let texts = game.texts().into_iter().filter(|text| (text.angle != 0.0) == is_far);
        texts.map(|text| text.galley.text().into()).collect()
    })
}

fn edges_that_say(game: &Game, words: &str) -> [bool; 2] {
    edges(game).map(|edge| edge.iter().any(|it| it == words))
}

fn far_button(game: &Game, words: &str) -> Pos2 {
    let text = game.texts().into_iter().find(|it| it.angle != 0.0 && it.galley.text() == words);
    text.unwrap().visual_bounding_rect().center()
}

#[test]
fn each_edge_speaks_to_its_own_player() {
    let mut game = Game::new();
    assert_eq!(edges_that_say(game.click("Face to face"), "Your turn"), [true, false]);
    assert_eq!(edges_that_say(game.play(&[7]), "Your turn"), [false, true]);
    assert_eq!(edges_that_say(game.play(&[1, 8, 2, 4, 3]), "You win"), [false, true]);
    assert_eq!(edges_that_say(&game, "You"), [true, true]);
    assert_eq!(game.status(), "Winner: O");
}

#[test]
fn the_far_edge_adds_nothing_to_what_is_read() {
    let mut game = Game::new();
    let mut names = [game.play(&[5]).names(), game.click("Face to face").names()];
    names.iter_mut().for_each(|it| it.sort());
    assert_eq!(names[0], names[1]);
}

#[test]
fn the_far_player_s_buttons_answer_a_finger() {
    for size in [TABLETS[0], TABLETS[1], PHONES[0]] {
        let mut game = Game::sized(size);
        game.choose("Face to face").play(&[1, 5, 2]);
        let [undo, hint] = ["Undo", "Hint"].map(|words| far_button(&game, words));
        assert!(game.tap(hint).mentions("blocks X's top row"), "{size}");
        assert_eq!(game.pause().tap(undo).marks(), "X...O....", "{size}");
    }
}

#[test]
fn it_applies_only_to_two_players_and_waits_for_them() {
    let mut game = Game::new();
    assert!(!game.click("Face to face").click("Vs computer").shows("Face to face"));
    assert!(edges(&game)[1].is_empty());
    assert!(game.click("Two players").is_checked("Face to face") && !edges(&game)[1].is_empty());
}

#[test]
fn on_a_page_that_has_scrolled_the_far_words_by_the_board_are_still_painted() {
    let mut game = Game::sized(egui::vec2(390.0, 600.0));
    game.choose("Face to face").play(&[5]).control("Restart").scroll_to_me();
    assert!(super::fit::page_scroll(game.step().step())[0] > 60.0);
    assert_eq!(edges_that_say(&game, "Your turn"), [false, true]);
}
