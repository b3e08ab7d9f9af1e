use std::collections::HashMap;

use super::*;
use crate::game::small::puzzle_book;

/// Friday 25 December 2026.
const CHRISTMAS: u32 = 20_812;

fn model_after(squares: impl IntoIterator<Item = Square>) -> Model {
    let empty = Model::start(Variant::ThreeMarks);
    squares.into_iter().fold(empty, |model, square| model.play(square.number()))
}

fn any_game(position: Position) -> crate::game::Position {
    crate::game::Position(crate::game::Board::Small(position))
}

fn start(puzzle: &Puzzle) -> Position {
    end(&puzzle.attempt())
}

/// Whether X, having just moved, has won or wins with so many more moves whatever O does.
fn has_it_won(model: Model, moves: u8, known: &mut HashMap<(u32, u8), bool>) -> bool {
    if model.is_over() || moves == 0 {
        return model.winner() == Some(0);
    }
    if let Some(&answer) = known.get(&(model.identity(), moves)) {
        return answer;
    }
    let answer =
        model.free().all(|reply| !winning_moves(model.play(reply), moves, known).is_empty());
    known.insert((model.identity(), moves), answer);
    answer
}

fn winning_moves(model: Model, moves: u8, known: &mut HashMap<(u32, u8), bool>) -> Vec<u8> {
    model.free().filter(|&at| has_it_won(model.play(at), moves - 1, known)).collect()
}

/// The same for all turns and flips of a position.
fn family(puzzle: &Puzzle) -> u32 {
    let turn = |at: u8| [3, 6, 9, 2, 5, 8, 1, 4, 7][usize::from(at) - 1];
    let flip = |at: u8| [3, 2, 1, 6, 5, 4, 9, 8, 7][usize::from(at) - 1];
    let image = |at: Square, way: u8| {
        let at = if way < 4 { at.number() } else { flip(at.number()) };
        square((0..way % 4).fold(at, |at, _| turn(at)))
    };
    let images =
        (0..8).map(|way| model_after(puzzle.prefix().iter().map(|at| image(at.square(), way))));
    images.map(Model::identity).min().unwrap()
}

#[test]
fn the_candidates_match_the_known_counts() {
    let counts = [1, 2, 3, 4, 5, 6, 7].map(|length| puzzle_book::candidates(length).len());
    assert_eq!(counts, [2178, 798, 677, 318, 116, 87, 31]);
}

#[test]
fn ten_years_of_puzzles_are_sound_and_none_returns_within_a_year() {
    let (known, mut last_seen) = (&mut HashMap::new(), HashMap::new());
    for (day, length) in
        (CHRISTMAS..CHRISTMAS + 3653).zip([4, 5, 6, 2, 2, 3, 3].into_iter().cycle())
    {
        let puzzle = Puzzle::of_three_marks(Day(day), 0).unwrap();
        let model = model_after(puzzle.prefix().iter().map(|at| at.square()));
        assert_eq!(
            (model.turn, puzzle.moves_left(puzzle.attempt().position())),
            (0, length),
            "day {day}"
        );
        assert_eq!(winning_moves(model, length, known).len(), 1, "day {day}");
        assert_eq!(winning_moves(model, length - 1, known), [0; 0], "day {day}");
        assert!(last_seen.insert(family(&puzzle), day).is_none_or(|last| day - last > 366));
    }
    for day in CHRISTMAS..CHRISTMAS + 30 {
        let extras: HashSet<u32> = (1..=20)
            .map(|extra| family(&Puzzle::of_three_marks(Day(day), extra).unwrap()))
            .collect();
        assert_eq!(extras.len(), 20);
        assert!(extras.iter().all(|extra| !last_seen.contains_key(extra)));
    }
}

#[test]
fn most_days_have_a_decoy_and_no_forced_block() {
    let (known, mut blocks, mut decoys) = (&mut HashMap::new(), 0, 0);
    for day in CHRISTMAS..CHRISTMAS + 392 {
        let puzzle = Puzzle::of_three_marks(Day(day), 0).unwrap();
        let model = model_after(puzzle.prefix().iter().map(|at| at.square()));
        let solution =
            winning_moves(model, puzzle.moves_left(puzzle.attempt().position()), known)[0];
        blocks += u32::from(model.with_turn(1).play(solution).winner().is_some());
        decoys += u32::from(model.free().any(|at| at != solution && model.play(at).threats(0) > 0));
    }
    assert!(blocks <= 392 / 20 && decoys >= 392 * 85 / 100, "{blocks} blocks, {decoys} decoys");
}

#[test]
fn exactly_the_moves_that_no_longer_win_in_time_are_refuted() {
    fn walk(
        puzzle: &Puzzle,
        at: Position,
        model: Model,
        known: &mut HashMap<(u32, u8), bool>,
    ) -> u32 {
        let (winning, mut solves) =
            (winning_moves(model, puzzle.moves_left(any_game(at)), known), 0);
        for (square, next) in at.moves() {
            let model = model.play(square.number());
            let refutation = puzzle.refutation(any_game(next));
            assert_eq!(refutation.is_none(), winning.contains(&square.number()), "{model:?}");
            let Some(refutation) = refutation else {
                solves += u32::from(next.is_won());
                for (reply, _) in best_moves(next) {
                    solves +=
                        walk(puzzle, next.play(reply).unwrap(), model.play(reply.number()), known);
                }
                continue;
            };
            let (left, after) = (
                puzzle.moves_left(any_game(next)),
                model.play(refutation.reply().square().number()),
            );
            assert!(left == 0 || winning_moves(after, left, known).is_empty(), "{model:?}");
        }
        solves
    }
    let known = &mut HashMap::new();
    for day in CHRISTMAS..CHRISTMAS + 392 {
        let puzzle = Puzzle::of_three_marks(Day(day), 0).unwrap();
        assert!(
            walk(
                &puzzle,
                start(&puzzle),
                model_after(puzzle.prefix().iter().map(|at| at.square())),
                known
            ) > 0
        );
    }
}

#[test]
fn any_date_at_all_has_puzzles() {
    for day in [0, 1, 7_000_000, u32::MAX] {
        assert!(
            [0, 1, 999, u32::MAX]
                .iter()
                .all(|&extra| Puzzle::of_three_marks(Day(day), extra).is_some())
        );
    }
}

/// Each line of the fixture is the moves that set up one day's puzzle, as the release of save
/// version 2 chose it.
#[test]
fn every_date_for_ten_years_keeps_its_puzzle() {
    let released = include_str!("../../../../tests/fixtures/puzzles.txt");
    for (day, moves) in (CHRISTMAS - 4..).zip(released.lines()) {
        let puzzle = Puzzle::of_three_marks(Day(day), 0).unwrap();
        let prefix: String = puzzle.prefix().iter().map(|it| it.number().to_string()).collect();
        assert_eq!(prefix, moves, "day {day}");
    }
    assert!(released.lines().count() > 3653 + 4);
}
