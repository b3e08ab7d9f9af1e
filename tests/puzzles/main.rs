//! Ultimate's list of puzzles.

#![allow(clippy::unwrap_used, reason = "a test's helpers should panic too")]

mod proof;

use std::collections::HashSet;

use tic_tac_toe::{
    game::Move,
    internals::{Day, Puzzle, ULTIMATE_PUZZLES, WEEKS},
};

/// Monday 28 December 2026.
const FIRST: u32 = 20_815;
const DAYS: u32 = 7 * WEEKS as u32;

fn puzzle(day: u32, extra: u32) -> Puzzle {
    Puzzle::of_ultimate(Day(day), extra, ULTIMATE_PUZZLES).unwrap()
}

/// Every puzzle in the list, with the weekday that it must suit.
fn all() -> Vec<(Puzzle, usize)> {
    let daily = (FIRST..FIRST + DAYS).map(|day| (puzzle(day, 0), Day(day).weekday()));
    let spare = 1..=ULTIMATE_PUZZLES.lines().count() as u32 - DAYS;
    daily.chain(spare.map(|extra| (puzzle(FIRST, extra), extra as usize % 7))).collect()
}

#[test]
fn every_puzzle_is_proved_and_so_is_all_that_the_game_says_of_it() {
    let prove = |puzzles: &[(Puzzle, usize)]| -> Vec<usize> {
        let first_move = |(puzzle, weekday): &(Puzzle, usize)| {
            proof::prove(puzzle, *weekday).unwrap_or_else(|fault| panic!("{fault}: {puzzle:?}"))
        };
        puzzles.iter().map(first_move).collect()
    };
    let all = all();
    let first_moves: HashSet<usize> = std::thread::scope(|scope| {
        let threads: Vec<_> = all.chunks(64).map(|some| scope.spawn(|| prove(some))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(first_moves.len() > 60, "the solutions lie all over the board");
}

#[test]
fn none_returns_within_a_year_even_turned_or_flipped_and_no_extra_is_a_day_s_own() {
    let image = |at: Move, way: u8| {
        [at.board().unwrap(), at.square()].map(|square| {
            let row = if way & 1 == 0 { square.row() } else { 2 - square.row() };
            let column = if way & 2 == 0 { square.column() } else { 2 - square.column() };
            if way & 4 == 0 { (row, column) } else { (column, row) }
        })
    };
    let family = |puzzle: &Puzzle| {
        let marks = |way| {
            let marks =
                puzzle.prefix().iter().enumerate().map(|(turn, &at)| (image(at, way), turn % 2));
            marks.collect::<std::collections::BTreeSet<_>>()
        };
        (0..8).map(marks).min()
    };
    let families: HashSet<_> = all().iter().map(|(puzzle, _)| family(puzzle)).collect();
    assert_eq!(families.len(), ULTIMATE_PUZZLES.lines().count());
    const { assert!(DAYS > 366) };
}

/// Each line of the fixture is one day's last four moves, from that Monday on.
#[test]
fn every_date_for_ten_years_keeps_its_puzzle() {
    let pinned: Vec<&str> = include_str!("../fixtures/ultimate-puzzles.txt").lines().collect();
    assert_eq!(pinned.len(), DAYS as usize);
    for day in (0..DAYS).chain((DAYS..3653).step_by(11)) {
        let puzzle = puzzle(FIRST + day, 0);
        let last: Vec<String> =
            puzzle.prefix().last_chunk::<4>().unwrap().map(|it| it.to_string()).into();
        assert_eq!(last.join(" "), pinned[(day % DAYS) as usize], "{}", Day(FIRST + day));
    }
}

#[test]
fn any_date_at_all_has_puzzles_and_a_damaged_list_has_none() {
    for day in [0, 7_000_000, u32::MAX] {
        assert!([0, 1, 999, u32::MAX].iter().all(|&extra| puzzle(day, extra).length() >= 2));
    }
    for list in ["", "<p>Not found", &"55 51\n".repeat(DAYS as usize)] {
        assert_eq!([0, 1].map(|extra| Puzzle::of_ultimate(Day(FIRST), extra, list)), [None, None]);
    }
}
