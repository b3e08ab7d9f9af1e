//! Ultimate's list of puzzles.

#![allow(clippy::unwrap_used, reason = "a test's helpers should panic too")]

mod proof;

use std::collections::HashSet;

use tic_tac_toe::game::{Day, Move, Puzzle, Rules};

const LIST: &str = include_str!("../../assets/puzzles/ultimate.txt");
const DAYS: usize = 7 * proof::WEEKS;

/// Every puzzle in the list, with the weekday that it must suit.
fn all() -> Vec<(Puzzle, usize)> {
    let moves = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    let puzzles = LIST.lines().map(|line| Puzzle::after(Rules::Ultimate, moves(line)).unwrap());
    puzzles.zip((0..7).cycle()).collect()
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
    assert_eq!(families.len(), LIST.lines().count());
    const { assert!(DAYS > 366) };
}

/// Each line of the fixture is one day's last four moves, from Monday 28 December 2026 on.
#[test]
fn every_date_for_ten_years_keeps_its_puzzle() {
    let pinned: Vec<&str> = include_str!("../fixtures/ultimate-puzzles.txt").lines().collect();
    assert_eq!(pinned.len(), DAYS);
    let dates = (2026..2037).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=31).filter_map(move |it| Day::new(year, month, it)))
    });
    let days = dates.skip_while(|day| day.to_string() != "2026-12-28").enumerate();
    for (index, day) in days.filter(|(index, _)| *index < DAYS || index % 11 == 0) {
        let puzzle = Puzzle::of_day(Rules::Ultimate, day).unwrap();
        let last = puzzle.prefix().last_chunk::<4>().unwrap().map(|it| it.to_string());
        assert_eq!(last.join(" "), pinned[index % DAYS], "{day}");
    }
}
