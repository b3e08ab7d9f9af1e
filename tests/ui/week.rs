//! The puzzle's week.

use super::{
    driver::{Game, TABLET},
    puzzle::{DAY, HOUR, MONDAY, on},
};
use crate::save::MemoryStore;

const DAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const OTHER_DAY: &str = "This puzzle is from another day";

/// A letter for each day: `s` if it is solved, `o` if it is open, and `.` if it is still to come.
fn week(game: &Game) -> String {
    let letter = |day| {
        let name = format!("{day}'s puzzle");
        match (game.is_enabled(&name), game.description(&name).as_str()) {
            (true, "solved") => 's',
            (true, "") => 'o',
            (false, "") => '.',
            other => panic!("{other:?}"),
        }
    };
    DAYS.map(letter).iter().collect()
}

#[test]
fn a_puzzle_shows_its_weekday_and_how_hard_it_is() {
    let grades = ["gentle", "gentle", "tricky", "tricky", "tough", "tough", "fiendish"];
    for (index, (day, grade)) in (0..).zip(DAYS.into_iter().zip(grades)) {
        let mut game = on(MONDAY + index * DAY).fresh();
        assert!(!game.shows("Monday's puzzle"));
        assert!(game.click("Daily puzzle").paints(&format!("{day}'s puzzle: {grade}")));
        assert_eq!(week(&game).matches('o').count() as u64, index + 1);
        assert!(!game.shows(OTHER_DAY) && !game.shows("Today's puzzle"));
    }
}

#[test]
fn an_earlier_day_can_be_played_and_only_today_s_counts() {
    let monday = on(MONDAY).fresh().click("Daily puzzle").marks();
    let mut game = on(MONDAY + 2 * DAY).fresh();
    let wednesday = game.click("Daily puzzle").marks();
    assert_eq!(game.click("Sunday's puzzle").marks(), wednesday);
    assert_eq!(game.click("Monday's puzzle").marks(), monday);
    assert!(game.paints(OTHER_DAY) && !game.click("Hint").solve().mentions("Solved here today"));
    assert_eq!(week(&game), "soo....");
    assert_eq!(game.click("Today's puzzle").marks(), wednesday);
    assert!(game.solve().shows("Solved here today: 1"), "Monday's hint cost today nothing");
    assert_eq!(week(&game), "sos....");
}

#[test]
fn today_s_attempt_waits_while_another_day_s_is_solved() {
    let mut game = on(MONDAY + 3 * DAY).fresh();
    let solved = game.click("Daily puzzle").solve().marks();
    game.click("Undo").click("Wednesday's puzzle").solve();
    assert_eq!(game.open_earlier("Thursday's puzzle, 5 moves, solved").marks(), solved);
}

#[test]
fn midnight_comes_by_itself_and_sunday_gives_way_to_an_empty_week() {
    let tablet = on(MONDAY + 5 * DAY);
    let mut game = tablet.fresh();
    game.click("Daily puzzle").click("Monday's puzzle").solve().click("Today's puzzle").wait(5.0);
    assert_eq!(week(&game), "sooooo.");
    assert!(game.next_frame().as_secs().abs_diff(12 * HOUR) <= 1);
    tablet.wall_seconds.set(MONDAY + 5 * DAY + 12 * HOUR);
    assert!(game.step().paints(OTHER_DAY) && game.shows("Saturday's puzzle: tough"));
    assert_eq!(week(&game), "soooooo");

    let unfinished =
        game.click("Today's puzzle").solve().click("Restart").blunder().click("Take back").marks();
    game.wait(5.0);
    tablet.wall_seconds.set(MONDAY + 6 * DAY + 12 * HOUR);
    assert_eq!((week(game.step()).as_str(), game.marks()), ("o......", unfinished));
    assert!(game.click("Today's puzzle").paints("Monday's puzzle: gentle"));
}

#[test]
fn today_s_puzzle_is_offered_at_midnight_beside_a_hint_too() {
    let tablet = on(MONDAY);
    let mut game = tablet.fresh();
    game.click("Daily puzzle").click("Hint").wait(5.0);
    tablet.wall_seconds.set(MONDAY + 12 * HOUR);
    assert!(game.step().shows("Today's puzzle"));
}

#[test]
fn last_week_s_unfinished_attempt_can_be_brought_back() {
    let tablet = on(MONDAY - DAY);
    let mut game = tablet.fresh();
    game.click("Daily puzzle");
    for _ in 0..2 {
        let mut squares = game.free_squares().into_iter();
        while game.play(&[squares.next().unwrap()]).shows("Take back") {
            game.click("Take back");
        }
        game.wait(1.1);
    }
    let unfinished = game.marks();
    tablet.wall_seconds.set(MONDAY);
    game.step().click("Today's puzzle").wait(1.0);
    assert_eq!(game.click("Bring back").marks(), unfinished);
}

#[test]
fn a_change_of_time_zone_or_a_clock_far_off_forgets_nothing() {
    let tablet = on(MONDAY + DAY - 11 * HOUR);
    let mut game = tablet.fresh();
    assert_eq!(week(game.click("Daily puzzle").solve()), "os.....");
    tablet.utc_offset.set(-5 * 3600);
    assert_eq!(week(game.step()), "o......");
    game.click("Today's puzzle");
    tablet.utc_offset.set(0);
    for (seconds, expected) in
        [(0, "...o..."), (MONDAY + 5201 * 7 * DAY, "o......"), (MONDAY + DAY, "os.....")]
    {
        tablet.wall_seconds.set(seconds);
        assert_eq!(week(game.step().click("Today's puzzle")), expected);
    }
    assert!(game.shows("Solved here today: 1"));
    tablet.wall_seconds.set(1 << 50);
    assert!(week(game.step().click("Today's puzzle")).starts_with('o'));
}

#[test]
fn the_week_outlives_a_clear_and_a_reload_and_the_guest_s_own_progress_does_not() {
    let (tablet, store) = (on(MONDAY + DAY), MemoryStore::default());
    let mut game = tablet.open(&store, TABLET, true);
    let extra = game.click("Daily puzzle").solve().click("Another puzzle").marks();
    assert!(game.paints("Extra puzzle: ") && !game.shows("Another puzzle"));
    game.click("Leave puzzle");

    let mut game = tablet.open(&store, TABLET, true);
    assert_eq!(game.click("Daily puzzle").click("Another puzzle").marks(), extra);
    game.wait(321.0);
    let mut game = tablet.open(&store, TABLET, true);
    assert_eq!(week(game.click("Daily puzzle")), "os.....");
    assert!(!game.shows("Another puzzle"));
}

#[test]
fn the_screen_says_when_a_hint_has_kept_a_solve_from_counting() {
    const NOT_COUNTED: &str = "With a hint, it is not counted in today's solves";
    let mut game = on(MONDAY).fresh();
    assert!(game.click("Daily puzzle").click("Hint").solve().paints(NOT_COUNTED));
    assert_eq!(week(&game), "s......");

    let mut game = on(MONDAY).fresh();
    game.click("Daily puzzle").solve().click("Restart").click("Hint");
    assert!(!game.solve().shows(NOT_COUNTED) && game.shows("Solved here today: 1"));
}

#[test]
fn outside_kiosk_mode_a_solve_says_how_many_days_in_a_row_that_makes() {
    let store = MemoryStore::default();
    let solve_on = |day, controls: &[&str], is_kiosk| {
        let mut game = on(MONDAY + day * DAY).open(&store, TABLET, is_kiosk);
        game.click("Daily puzzle");
        controls.iter().for_each(|control| _ = game.pause().click(control));
        game.solve()
            .names()
            .into_iter()
            .find(|name| name.ends_with("in a row") && name.starts_with("That"))
    };
    let days = |text: &str| Some(format!("That makes {text} in a row"));
    assert_eq!(solve_on(0, &[], false), days("1 day"));
    assert_eq!(solve_on(1, &["Hint"], false), days("2 days"));
    assert_eq!(solve_on(1, &["Ultimate puzzle"], false), days("2 days"));
    assert_eq!(solve_on(2, &[], false), days("3 days"));
    assert_eq!(solve_on(4, &["Three marks puzzle", "Thursday's puzzle"], false), None);
    assert_eq!(solve_on(4, &[], false), days("1 day"));
    assert_eq!(solve_on(5, &[], true), None);
}
