//! The chart of who was ahead, in a review of Ultimate.

use egui::{Key, TouchPhase, vec2};
use egui_kittest::kittest::NodeT;

use super::{
    driver::{Game, PHONE, TABLET},
    tablet::{Tablet, open},
};
use crate::save::MemoryStore;

/// The person, as X, is ahead for a while and then loses.
pub const LOSS: &str = r#"{"version": 4, "round": {"rules": "ultimate", "opponent": "hard", "moves":
    [92, 28, 83, 35, 58, 86, 64, 41, 15, 56, 63, 39, 91, 19, 93, 31, 13, 17, 77, 72, 25, 54, 48, 84,
     42, 27, 76, 66, 67, 78, 85, 55, 65, 75]}}"#;

impl Game {
    pub fn review(&mut self) -> &mut Self {
        self.click("Review").wait(0.7);
        self.pause()
    }

    /// How many moves are on the board.
    pub fn shown_move(&self) -> usize {
        let is_current = |count: &usize| {
            let entry = self.control(&format!("Go to move {count}"));
            entry.accesskit_node().data().aria_current().is_some()
        };
        (1..)
            .take_while(|count| self.shows(&format!("Go to move {count}")))
            .find(is_current)
            .unwrap_or(0)
    }
}

#[test]
fn each_entry_of_the_history_says_who_was_ahead_and_only_a_proof_says_force() {
    let mut game = open(&MemoryStore::holding(LOSS));
    assert!(!game.description("Go to move 16").contains("ahead"));
    game.review();
    let chances = |count| {
        game.description(&format!("Go to move {count}")).split_once(". ").unwrap().1.to_owned()
    };
    assert!(chances(16).starts_with("X is ahead: ") && chances(28).starts_with("O is ahead: "));
    assert_eq!([32, 33, 34].map(chances), ["O can force a win", "O can force a win", "O won"]);
}

#[test]
fn a_tap_on_it_goes_to_that_move_though_the_finger_slips_and_the_review_stays() {
    for size in [TABLET, PHONE] {
        let mut game = Tablet::default().open(&MemoryStore::holding(LOSS), size, false);
        let chart = game.review().rect("History");
        let at = chart.lerp_inside(vec2(8.5 / 35.0, 0.2));
        game.touch(1, TouchPhase::Start, at).touch(1, TouchPhase::End, at + vec2(12.0, 3.0));
        assert_eq!((game.shown_move(), game.rect("History")), (8, chart));
        assert!(game.shows("Looking back at move 8") && !game.is_enabled("Show me"));
        assert_eq!(game.pause().click("Step forward").shown_move(), 9);

        game.pause().click("Back to latest move");
        assert!(game.shown_move() == 34 && game.shows("Review") && !game.shows("Try again"));
    }
}

#[test]
fn the_keys_step_through_it_and_find_each_slip_with_its_size_and_its_reply() {
    let mut game = open(&MemoryStore::holding(LOSS));
    game.review().click("Go to game start").control("Step forward").focus();
    let mut slips = 0;
    for count in 1..34 {
        assert_eq!(game.step().press(Key::Enter).shown_move(), count);
        // A move that loses by force is never called a small slip.
        if game.mentions("chances fell from") && !game.mentions("to 0%") {
            assert!(game.paints(&format!("Move {}: a", count + 1)) && game.paints("with the star"));
            assert!(game.mentions("best reply is") && game.is_enabled("Show me"));
            slips += 1;
        }
    }
    assert!(slips >= 3);
}

#[test]
fn turning_points_follow_in_the_order_of_play_and_one_shows_the_forced_win() {
    let mut game = open(&MemoryStore::holding(LOSS));
    let (mut moves, mut lines) = (vec![game.review().shown_move()], Vec::new());
    while moves.len() == 1 || moves.last() != moves.first() {
        let names = game.click("Show me").names();
        lines.extend(names.into_iter().filter(|it| it.contains("force") && it.contains(": ")));
        moves.push(game.pause().click("Next turning point").shown_move());
    }
    moves.pop();
    assert!(moves.len() >= 3 && moves[1..].is_sorted() && lines.len() == moves.len(), "{lines:?}");
    assert!(lines.contains(&"After the move that X played: O wins by force".into()));
    assert!(lines.contains(&"After the move that X played: likely play, not forced".into()));

    assert!(game.click("Go to move 30").mentions("to 0%") && game.paints("with the star"));

    let first = *moves.iter().min().unwrap();
    assert_eq!(game.click("Go to game start").click("Next turning point").shown_move(), first);
}

#[test]
fn a_reload_keeps_the_place_on_it() {
    for control in ["Go to move 3", "Next turning point"] {
        let store = MemoryStore::holding(LOSS);
        let names = open(&store).review().click(control).names();
        let mut game = open(&store);
        game.wait(0.7);
        assert_eq!(game.names(), names);
    }
}
