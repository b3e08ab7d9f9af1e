use std::collections::{HashMap, HashSet};

use egui::{
    Key, Modifiers, Rect,
    accesskit::{Action, Role, Toggled},
    vec2,
};
use egui_kittest::{Node, kittest::NodeT};

use super::driver::{Game, PHONE, TABLET, name, square};
use crate::effort::effort;

impl Game {
    /// Presses each key, and checks where it leaves focus.
    #[track_caller]
    fn steps(&mut self, steps: &[(Key, &str)]) -> &mut Self {
        for &(key, focus) in steps {
            assert_eq!(self.press(key).focused(), focus, "after {key:?}");
        }
        self
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.step()
    }

    fn focus(&mut self, name: &str) -> &mut Self {
        self.control(name).focus();
        self.step()
    }
}

#[test]
fn a_whole_game_needs_no_pointer() {
    let mut game = Game::new();
    assert_eq!(game.focused(), "Board");
    game.steps(&[
        (Key::Tab, &square(1)),
        (Key::Enter, &square(2)),
        (Key::ArrowDown, &square(5)),
        (Key::Space, &square(6)),
        (Key::ArrowLeft, &square(4)),
        (Key::ArrowUp, &square(2)),
        (Key::ArrowUp, &square(2)),
        (Key::ArrowLeft, &square(9)),
        (Key::ArrowRight, &square(2)),
        (Key::Num2, &square(3)),
        (Key::Num9, &square(3)),
        (Key::Enter, "Board"),
        (Key::Enter, "Board"),
    ]);
    assert_eq!((game.marks().as_str(), game.status().as_str()), ("XXX.O...O", "Winner: X"));
    assert_eq!(
        game.press(Key::B).announcement(),
        "Row 1: X, X, X. Row 2: empty, O, empty. Row 3: empty, empty, O"
    );
    assert_eq!(game.chord(Modifiers::COMMAND, Key::Z).focused(), square(3));
    assert_eq!(game.marks(), "XX..O...O");
}

#[test]
fn tab_goes_down_and_across_the_screen_with_one_stop_for_each_radio_group() {
    for size in [TABLET, vec2(768.0, 1024.0), vec2(600.0, 1200.0), PHONE, vec2(844.0, 390.0)] {
        let mut game = Game::sized(size);
        game.play(&[1, 4, 2, 5, 3]);
        let is_stop = |node: &Node| {
            let node = node.accesskit_node();
            let is_skipped =
                node.role() == Role::RadioButton && node.toggled() == Some(Toggled::False);
            node.data().supports_action(Action::Click) && !is_skipped
        };
        let mut stops: Vec<String> = game.nodes().filter(is_stop).map(|it| name(&it)).collect();
        stops.push("Board".into());
        let rects: HashMap<String, Rect> =
            stops.iter().map(|stop| (stop.clone(), game.rect(stop))).collect();

        let mut visited: Vec<String> =
            stops.iter().map(|_| game.press(Key::Tab).focused()).collect();
        assert_eq!(game.chord(Modifiers::SHIFT, Key::Tab).focused(), visited[stops.len() - 2]);
        let first = visited.iter().position(|stop| *stop == stops[0]).unwrap();
        visited.rotate_left(first);
        for (index, later) in visited.iter().enumerate() {
            for earlier in &visited[..index] {
                let gap = rects[later].min - rects[earlier].max;
                assert!(gap.max_elem() >= -0.1, "{earlier:?} comes before {later:?} at {size}");
            }
        }
        assert_eq!(HashSet::<String>::from_iter(visited), HashSet::from_iter(stops));
    }
}

#[test]
fn focus_rests_on_the_board_while_the_computer_thinks() {
    let mut game = Game::against("Perfect");
    game.focus(&square(1)).steps(&[(Key::Enter, "Board"), (Key::Num2, "Board")]).wait(1.1);
    assert_eq!((game.marks().as_str(), game.focused()), ("X...O....", square(2)));
}

#[test]
fn arrows_choose_within_a_radio_group() {
    let mut game = Game::new();
    game.focus("Two players").steps(&[
        (Key::ArrowRight, "Vs computer"),
        (Key::Tab, "Easy"),
        (Key::ArrowDown, "Medium"),
        (Key::ArrowUp, "Easy"),
        (Key::ArrowLeft, "Perfect"),
    ]);
    assert!(game.is_checked("Vs computer") && game.is_checked("Perfect"));
}

#[test]
fn arrows_visit_history_entries_and_enter_chooses_one() {
    let mut game = Game::new();
    game.play(&[1, 2, 3]).focus("Go to move 3").steps(&[(Key::ArrowLeft, "Go to move 2")]);
    assert_eq!(game.mark_count(), 3);
    assert_eq!(game.steps(&[(Key::Enter, "Go to move 2")]).mark_count(), 2);
}

#[test]
fn a_dialog_holds_focus_and_hands_it_back() {
    let mut game = Game::new();
    game.focus("Settings").steps(&[
        (Key::Enter, "Take turns starting"),
        (Key::Space, "Take turns starting"),
        (Key::Tab, "Start next round automatically"),
        (Key::Tab, "Reduce motion"),
        (Key::Tab, "Kiosk mode"),
        (Key::Tab, "System"),
        (Key::ArrowLeft, "Dark"),
        (Key::Tab, "Tea chime"),
        (Key::Tab, "Game sounds"),
        (Key::Tab, "Reset scores"),
        (Key::Enter, "Cancel"),
        (Key::Escape, "Reset scores"),
        (Key::Tab, "Close"),
        (Key::Tab, "Take turns starting"),
    ]);
    assert!(game.is_checked("Take turns starting") && game.is_checked("Dark"));
    game.steps(&[(Key::Escape, "Settings"), (Key::Escape, "Settings")]);
    game.focus("Tea timer").steps(&[
        (Key::Enter, "Green, 2 minutes"),
        (Key::Enter, "Cancel timer"),
        (Key::Enter, "Tea timer"),
    ]);
}

#[test]
fn one_enter_too_many_on_undo_plays_nothing() {
    let mut game = Game::new();
    game.play(&[5]).focus("Undo").steps(&[(Key::Enter, "Board"), (Key::Enter, "Board")]);
    assert_eq!(game.mark_count(), 0);
}

#[test]
fn a_key_held_down_is_one_press() {
    let mut game = Game::new();
    game.press(Key::Tab);
    (0..5).for_each(|_| game.harness.key_down(Key::Enter));
    assert_eq!(game.step().marks(), "X........");
}

#[test]
fn an_arrow_held_on_a_radio_group_is_one_step() {
    let mut game = Game::against("Easy");
    game.focus("Easy");
    (0..5).for_each(|_| game.harness.key_down(Key::ArrowRight));
    assert!(game.step().is_checked("Medium"));
    game.harness.key_up(Key::ArrowRight);
    (0..4).for_each(|_| game.harness.key_down(Key::ArrowRight));
    assert!(game.step().is_checked("Hard"));
}

#[test]
fn a_digit_that_needs_shift_on_this_layout_plays_without_it() {
    let mut game = Game::new();
    let (key, physical_key, modifiers) = (Key::Minus, Some(Key::Num6), Modifiers::NONE);
    game.harness.event(egui::Event::Key {
        key,
        physical_key,
        pressed: true,
        repeat: false,
        modifiers,
    });
    assert_eq!(game.step().marks(), ".....X...");
}

#[test]
fn a_key_on_the_board_that_does_nothing_says_why() {
    let says = |game: &mut Game, key| game.press(key).announcement();
    let mut game = Game::new();
    assert_eq!(game.chord(Modifiers::COMMAND, Key::Z).announcement(), "There is nothing to undo");
    assert!(says(&mut game, Key::Enter).starts_with("Choose a square first"));
    assert_eq!(says(game.press(Key::Num1), Key::Num1), "Row 1, column 1 is taken");
    game.play(&[4, 2, 5, 3]);
    assert_eq!(says(&mut game, Key::Num9), "This round is over. Restart begins another");

    let mut game = Game::against("Easy");
    assert_eq!(says(game.play(&[5]), Key::Num1), "Not yet: it is the computer's turn");
    assert_eq!(says(&mut game, Key::Enter), "Not yet: it is the computer's turn");
}

#[test]
fn random_keys_never_leave_focus_on_nothing() {
    use Key::*;
    let keys = [Tab, Tab, Tab, Tab, Enter, Enter, Escape, ArrowLeft, ArrowDown, Num1, Num5, B];
    let mut rng = fastrand::Rng::with_seed(8);
    let mut game = Game::new();
    for _ in 0..effort(1000, 3000) {
        game.press(rng.choice(keys).unwrap()).wait(rng.f64().powi(4) * 2.0);
        let focused = game.nodes().find(Node::is_focused).unwrap();
        let is_usable = focused.accesskit_node().data().supports_action(Action::Click);
        assert!(is_usable || focused.accesskit_node().role() == Role::Group, "{}", game.focused());
    }
}

#[test]
fn digits_and_b_work_wherever_focus_is_outside_a_dialog() {
    for control in ["Restart", "Hint"] {
        let mut game = Game::new();
        game.control(control).focus();
        game.step().press(Key::Enter).press(Key::Num5).press(Key::B);
        assert!(game.announcement().contains("Row 2: empty, X, empty"), "{control}");
        assert_eq!(game.click("Settings").press(Key::Num1).click("Close").marks(), "....X....");
    }
}
