//! The buttons of the moment: which there are, and in what order.

use egui::Rect;

use super::{
    driver::Game,
    fit::{PHONES, TABLETS},
    tablet::Tablet,
};
use crate::save::MemoryStore;

pub const BUTTONS: [&str; 15] = [
    "Undo",
    "Take back",
    "Restart",
    "Hint",
    "Review",
    "Stay",
    "Back to latest move",
    "Bring back",
    "Show me",
    "Try again",
    "Next turning point",
    "Next level",
    "Easier level",
    "Leave puzzle",
    "Keep playing",
];

/// The buttons as they are painted, along their row or down their column.
fn buttons(game: &Game) -> String {
    let mut shown: Vec<&str> = BUTTONS.into_iter().filter(|it| game.has_control(it)).collect();
    let distance = |rect: Rect| (rect.left() + rect.top()) as i32;
    shown.sort_by_key(|name| distance(game.control(name).rect()));
    shown.join(", ")
}

/// A second win over Easy is one move away, at each size.
fn nearly_won() -> [Game; 4] {
    let save = r#"{"version": 4, "round": {"opponent": "easy", "moves": [1, 4, 2, 5]},
        "streak": {"wins": 1}}"#;
    [TABLETS[0], TABLETS[1], PHONES[1], PHONES[3]]
        .map(|size| Tablet::default().open(&MemoryStore::holding(save), size, false))
}

#[test]
fn they_follow_the_moment_in_the_same_order_at_every_size() {
    for mut game in nearly_won() {
        assert_eq!(buttons(&game), "Undo, Restart, Hint");
        assert_eq!(buttons(game.play(&[3])), "Undo, Restart, Review, Stay, Next level");
        assert_eq!(buttons(game.click("Stay")), "Undo, Restart, Review, Next level");
        assert_eq!(buttons(game.pause().click("Undo")), "Undo, Restart, Hint, Bring back");
    }
}

#[test]
fn the_last_two_places_go_to_the_most_pressing() {
    let mut game = Game::new();
    game.play(&[5, 2, 1, 9, 3]).click("Undo").click("Go to move 2").click("Hint");
    assert_eq!(buttons(&game), "Undo, Restart, Hint, Back to latest move, Bring back");
    game.click("Back to latest move").click("Hint");
    assert_eq!(buttons(&game), "Undo, Restart, Hint, Bring back, Show me");
}

#[test]
fn a_review_has_a_row_of_its_own_in_which_one_place_steps_through_every_point() {
    for size in [TABLETS[0], TABLETS[1], PHONES[1]] {
        let save = r#"{"version": 4, "round": {"opponent": "perfect", "moves": [2, 3, 1, 9, 6, 7, 4, 5]}}"#;
        let mut game = Tablet::default().open(&MemoryStore::holding(save), size, false);
        let next = game.click("Review").rect("Next turning point").center();
        let mut points = std::collections::HashSet::new();
        for _ in 0..4 {
            assert_eq!(
                buttons(&game),
                "Show me, Try again, Next turning point, Back to latest move"
            );
            points.insert(game.pause().tap(next).marks());
        }
        assert!(points.len() > 1);
    }
}
