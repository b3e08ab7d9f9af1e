//! The daily puzzle in Ultimate. `tests/puzzles` proves the puzzles themselves.

use super::{
    driver::{Game, TABLET},
    puzzle::{DAY, MONDAY, on},
};
use crate::save::MemoryStore;

/// Wednesday's first move, and one that lets O escape.
const KEY: u8 = 56;
const WRONG: u8 = 51;

fn wednesday(store: &MemoryStore) -> Game {
    let mut game = on(MONDAY + 2 * DAY).open(store, TABLET, false);
    game.click("Daily puzzle").click("Ultimate puzzle").pause();
    game
}

#[test]
fn the_week_grows_harder_and_each_day_takes_as_many_moves_as_it_says() {
    let mut game = on(MONDAY + 6 * DAY).fresh();
    game.click("Daily puzzle").click("Ultimate puzzle");
    let days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
    for (day, moves) in days.map(|day| format!("{day}'s puzzle")).iter().zip([2, 2, 3, 3, 4, 5, 6])
    {
        assert!(game.pause().click(day).shows(&format!("X to play and win in {moves} moves")));
        assert!(game.free_squares().len() >= 6 && !game.mentions("vanish"));
        assert!(game.solve().shows(&format!("Go to move {}", 2 * moves - 1)));
        assert_eq!(game.description(day), "solved");
    }
    game.click("Three marks puzzle");
    assert!(game.shows("Sunday's puzzle: fiendish") && game.mentions("vanish"));
    assert_eq!(game.description("Sunday's puzzle"), "", "each game has its own ticks");
}

#[test]
fn a_wrong_move_gets_its_reply_and_is_taken_back_even_after_a_reload() {
    let store = MemoryStore::default();
    let names = wednesday(&store).play(&[WRONG]).names();
    let mut game = on(MONDAY + 2 * DAY).open(&store, TABLET, false);
    game.wait(5.0);
    assert_eq!(game.names(), names);
    assert!(game.mentions("No win in time: O ") && game.paints("Wrong move"));
    game.click("Take back").play(&[KEY]).wait(1.1);
    assert!(game.shows("X to play and win in 2 moves"));
}

#[test]
fn a_hint_gives_the_idea_and_then_the_square_and_its_line() {
    let mut game = wednesday(&MemoryStore::default());
    assert!(game.click("Hint").mentions("Aim for the top row of boards") && !game.shows("Show me"));
    let hint = "Centre board, row 2, column 3: you can win in 3 moves, whatever O does";
    assert!(game.click("Hint").shows(hint));
    game.click("Show me").wait(4.0 * 1.55);
    assert!(game.paints("Preview: X wins"));
}

#[test]
fn a_solve_leads_to_another_and_an_unfinished_one_is_kept_under_its_own_name() {
    let mut game = wednesday(&MemoryStore::default());
    game.play(&[KEY]).click("Three marks puzzle").pause();
    assert!(game.paints("kept: Ultimate, Wednesday's puzzle"));
    game.open_earlier("Ultimate, Wednesday's puzzle, 1 move, unfinished").wait(1.1);
    assert!(game.solve().shows("Solved here today: 1"));
    assert!(game.click("Another puzzle").mentions("Extra puzzle") && game.shows("Centre board"));
}

#[test]
fn it_starts_when_its_list_arrives_unless_the_guest_has_moved_on() {
    for has_moved_on in [false, true] {
        let tablet = on(MONDAY);
        tablet.lacks_puzzles.set(true);
        let mut game = tablet.fresh();
        assert!(
            game.click("Daily puzzle").click("Ultimate puzzle").paints("Waiting for the puzzle")
        );
        if has_moved_on {
            game.blunder();
        }
        tablet.lacks_puzzles.set(false);
        assert_eq!(game.step().shows("Centre board"), !has_moved_on);
        assert!(!game.mentions("Waiting"));
    }
}
