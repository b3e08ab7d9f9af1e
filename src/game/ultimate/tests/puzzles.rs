//! What the table adds to a puzzle. `tests/puzzles` proves the puzzles themselves.

use crate::game::{
    Day, Mark, Position, Puzzle,
    puzzle::{ULTIMATE_PUZZLES, WEEK, WEEKS},
};

const MONDAY: u32 = 20_815;

fn puzzle(day: u32, extra: u32) -> Puzzle {
    Puzzle::of_ultimate(Day(day), extra, ULTIMATE_PUZZLES).unwrap()
}

#[test]
fn the_extras_are_the_rest_of_the_list_and_go_on_through_the_week() {
    let mut spare: Vec<&str> = ULTIMATE_PUZZLES.lines().skip(7 * WEEKS).collect();
    for extra in 1..=spare.len() {
        let puzzle = puzzle(MONDAY, extra as u32);
        let line = puzzle.prefix().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        spare.retain(|it| *it != line);
        assert_eq!(puzzle.length(), WEEK[extra % 7]);
    }
    assert_eq!(spare, [""; 0]);
}

#[test]
fn every_step_of_every_solution_has_its_idea_and_the_rest_of_the_line() {
    let spare = (1..=56).map(|extra| puzzle(MONDAY, extra));
    for puzzle in (0..7 * WEEKS as u32).map(|day| puzzle(MONDAY + day, 0)).chain(spare) {
        let mut position: Position = puzzle.attempt().position();
        let line = puzzle.solution(position).unwrap().line;
        assert_eq!(line.len(), usize::from(2 * puzzle.length() - 1), "{puzzle:?}");
        for at in line {
            assert!(position.turn() == Mark::O || puzzle.idea(position).is_some(), "{puzzle:?}");
            position = position.play(at).unwrap();
        }
    }
}

#[test]
fn any_date_at_all_has_puzzles_and_a_damaged_list_has_none() {
    for day in [0, 7_000_000, u32::MAX] {
        assert!([0, 1, 999, u32::MAX].iter().all(|&extra| puzzle(day, extra).length() >= 2));
    }
    for list in ["", "<p>Not found", &"55 51\n".repeat(7 * WEEKS)] {
        assert_eq!([0, 1].map(|extra| Puzzle::of_ultimate(Day(MONDAY), extra, list)), [None, None]);
    }
}
