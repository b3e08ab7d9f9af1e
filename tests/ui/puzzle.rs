//! The daily puzzle.

use egui::{Key, TouchPhase};

use super::{
    driver::{Game, TABLET, square},
    tablet::{Tablet, saved},
};
use crate::save::{MemoryStore, decode};

pub const HOUR: u64 = 3600;
pub const DAY: u64 = 24 * HOUR;
/// Noon on 28 December 2026.
pub const MONDAY: u64 = 20_815 * DAY + 12 * HOUR;

pub fn on(seconds: u64) -> Tablet {
    let tablet = Tablet::default();
    tablet.wall_seconds.set(seconds);
    tablet
}

impl Game {
    /// Tries each square in turn, taking back those that fail.
    pub fn solve(&mut self) -> &mut Self {
        while !self.shows("Winner: X") {
            let mut squares = self.free_squares().into_iter();
            while self.play(&[squares.next().unwrap()]).shows("Take back") {
                self.click("Take back");
            }
            self.wait(1.1);
        }
        self
    }

    pub fn blunder(&mut self) -> &mut Self {
        let mut squares = self.free_squares().into_iter();
        while !self.play(&[squares.next().unwrap()]).shows("Take back") {
            self.click("Undo");
        }
        self
    }
}

#[test]
fn the_week_grows_harder_and_each_day_takes_as_many_moves_as_it_says() {
    for (day, moves) in (0..).zip([2, 2, 3, 3, 4, 5, 6]) {
        let mut game = on(MONDAY + day * DAY).fresh();
        assert!(game.click("Daily puzzle").shows(&format!("X to play and win in {moves} moves")));
        assert!(game.mentions("vanish") && !game.shows("Go to move 1"));
        assert!(
            game.solve().shows("Solved!") && game.shows(&format!("Go to move {}", 2 * moves - 1))
        );
        game.wait(60.0);
        assert!(game.shows("Winner: X") && !game.shows(&format!("Go to move {}", 2 * moves)));
    }
}

#[test]
fn every_mark_s_turn_to_vanish_is_described() {
    let mut game = on(MONDAY).fresh();
    game.click("Daily puzzle");
    let mut said: Vec<_> = (1..=9).map(|number| game.description(&square(number))).collect();
    said.sort();
    assert_eq!(
        said[..6].join("; "),
        "O, goes first; O, goes second; O, goes third; X, goes next; X, goes second; X, goes third"
    );
}

#[test]
fn a_wrong_move_is_answered_at_once_and_undo_and_restart_stop_at_the_start() {
    let mut game = on(MONDAY).fresh();
    let start = game.click("Daily puzzle").marks();
    let said = game.blunder().announcement();
    assert!(said.contains("No win in time: O") || said.contains("Not that: O"), "{said}");
    assert!(game.paints("Wrong move") && game.paints("Win in 2 moves") && !game.shows("Undo"));
    let spoilt = game.marks();
    game.wait(5.0);
    assert_eq!((game.marks(), game.free_squares().len()), (spoilt, 0));
    assert_eq!(game.click("Take back").marks(), start);
    assert!(!game.is_enabled("Undo"));
    assert_eq!(game.solve().click("Restart").click("Restart").marks(), start);
}

#[test]
fn hint_gives_the_idea_and_then_the_square_and_the_solve_is_not_counted() {
    let mut game = on(MONDAY).fresh();
    assert!(!game.click("Daily puzzle").click("Hint").announcement().contains("Row"));
    assert!(game.click("Hint").announcement().starts_with("Row"));
    assert!(!game.solve().mentions("Solved here today"));
}

#[test]
fn a_solve_counts_once_between_clears_and_outlives_them_until_midnight() {
    let (tablet, store) = (on(MONDAY), MemoryStore::default());
    let mut game = tablet.open(&store, TABLET, true);
    assert!(game.click("Daily puzzle").solve().shows("Solved here today: 1"));
    assert!(game.click("Restart").solve().shows("Solved here today: 1"));
    game.wait(321.0);
    assert!(game.shows("Daily puzzle") && game.mark_count() == 0);

    let mut game = tablet.open(&store, TABLET, true);
    let daily = game.click("Daily puzzle").marks();
    assert_ne!(game.solve().click("Another puzzle").marks(), daily);
    assert!(game.solve().shows("Solved here today: 2"));
    tablet.wall_seconds.set(MONDAY + 12 * HOUR);
    assert!(!game.step().mentions("Solved here today"));
}

#[test]
fn the_interrupted_game_comes_back_whole() {
    let (tablet, store) = (on(MONDAY), MemoryStore::default());
    let mut game = tablet.open(&store, TABLET, false);
    game.play(&[1, 4, 2, 5, 3]).click("Restart").play(&[5, 1, 9]).click("Go to move 2");
    let (names, before) = (game.names(), decode(&store.record()).unwrap().state);
    game.click("Daily puzzle").solve().click("Another puzzle").blunder();
    let mut reloaded = tablet.open(&store, TABLET, false);
    assert!(reloaded.marks() == game.marks() && reloaded.shows("Take back"));

    let mut names_now = reloaded.click("Leave puzzle").names();
    names_now.retain(|name| name != "Solved here today: 1");
    assert_eq!(names_now, names);
    let after = decode(&store.record()).unwrap().state;
    assert_eq!(after.sitting.games.round(), before.sitting.games.round());
    assert!(reloaded.click("Earlier games").shows("Monday's puzzle, 3 moves, solved"));
}

#[test]
fn the_local_date_picks_it_and_midnight_leaves_one_under_way_alone() {
    let puzzle = |seconds, zone_hours: i32| {
        let tablet = on(seconds);
        tablet.utc_offset.set(zone_hours * 3600);
        tablet.fresh().click("Daily puzzle").marks()
    };
    let [monday, tuesday] = [MONDAY, MONDAY + DAY].map(|noon| puzzle(noon, 0));
    assert_eq!(monday, ".OXO.OXX.", "as the browser test finds it");
    assert_ne!(monday, tuesday);
    assert_eq!([puzzle(MONDAY, 11), puzzle(MONDAY + 20 * HOUR, -9)], [&*monday; 2]);
    assert_eq!(puzzle(MONDAY, 13), tuesday);
    assert!([puzzle(0, -12), puzzle(1 << 50, 14)].iter().all(|marks| marks.contains('X')));

    let tablet = on(MONDAY);
    let mut game = tablet.fresh();
    game.click("Daily puzzle");
    tablet.wall_seconds.set(MONDAY + DAY);
    assert_eq!(game.step().click("Restart").marks(), monday);
    assert!(!game.solve().mentions("Solved here today"), "that was yesterday's");
    game.click("Leave puzzle").wait(1.0);
    assert_eq!(game.click("Daily puzzle").marks(), tuesday);
}

#[test]
fn a_keyboard_goes_from_the_button_straight_to_the_board() {
    let mut game = on(MONDAY).fresh();
    game.control("Daily puzzle").focus();
    let said = game.step().press(Key::Enter).announcement();
    assert!(said.starts_with("The puzzle is set. Row 1: ") && said.contains("win in 2 moves"));
    assert_eq!(game.focused(), "Board");
}

#[test]
fn a_puzzle_that_cannot_be_won_is_a_damaged_save() {
    assert!(saved(r#""puzzle": {"prefix": [5, 1, 9]}"#).mentions("damaged"));
}

#[test]
fn the_hollow_mark_and_a_line_through_it_are_explained() {
    let mut game = saved(r#""puzzle": {"prefix": [1, 4, 2, 7, 6, 8]}"#);
    let at = game.centre(1);
    game.touch(1, TouchPhase::Start, at).touch(1, TouchPhase::End, at);
    assert!(game.mentions("The hollow X goes") && game.mentions("X to play and win in"));
    assert!(game.play(&[3]).shows("The top row does not count: its oldest X vanished"));
}

#[test]
fn a_puzzle_has_no_far_edge_and_the_game_that_waits_gets_its_own_back() {
    let has_far_edge = |game: &Game| game.texts().iter().any(|text| text.angle != 0.0);
    let mut game = on(MONDAY).fresh();
    assert!(has_far_edge(game.click("Face to face").play(&[1, 4])));
    assert!(!has_far_edge(game.click("Daily puzzle")));
    assert!(has_far_edge(game.pause().click("Leave puzzle")));
}
