use std::collections::HashMap;

use fastrand::Rng;

use super::*;
use crate::game::small::solver::{self, Value};

/// Visits the end of every game that a level can play as `mark`, over all of its choices and
/// all opposing moves. The flag says whether it ever stood to win.
fn each_ending(
    level: Level,
    mark: Mark,
    position: Position,
    stood_to_win: bool,
    visit: &mut impl FnMut(Position, bool),
) {
    if position.outcome().is_some() {
        return visit(position, stood_to_win);
    }
    let is_ours = position.turn() == mark;
    let stood_to_win = stood_to_win || is_ours && solver::value(position) > Value::Tie;
    let choices = candidates(level, position).concat();
    assert!(!choices.is_empty());
    for (_, next) in position.moves().filter(|(square, _)| !is_ours || choices.contains(square)) {
        each_ending(level, mark, next, stood_to_win, visit);
    }
}

#[test]
fn perfect_never_loses_and_never_lets_a_win_go() {
    for mark in [Mark::X, Mark::O] {
        each_ending(
            Level::Perfect,
            mark,
            Position::start(Variant::Classic),
            false,
            &mut |end, stood_to_win| {
                let expected = if stood_to_win { Outcome::Win(mark) } else { Outcome::Draw };
                assert_eq!(end.outcome(), Some(expected));
            },
        );
    }
}

#[test]
fn perfect_wins_three_marks_as_x_by_move_13_against_any_defence() {
    each_ending(
        Level::Perfect,
        Mark::X,
        Position::start(Variant::ThreeMarks),
        false,
        &mut |end, _| {
            assert_eq!(end.outcome(), Some(Outcome::Win(Mark::X)));
            assert!(end.moves_left() >= 60 - 13);
        },
    );
}

/// Plain minimax on the model, for the side to move: above zero wins, and sooner is further
/// from zero. It stops at the move limit, so it needs nothing from the solver.
fn worth(model: Model, known: &mut HashMap<(u32, u8), i8>) -> i8 {
    if let Some(&worth) = known.get(&(model.identity(), model.moves)) {
        return worth;
    }
    let ending = if model.winner().is_some() { model.moves.cast_signed() - 100 } else { 0 };
    let best = model.free().map(|square| -worth(model.play(square), known)).max();
    known.insert((model.identity(), model.moves), best.unwrap_or(ending));
    best.unwrap_or(ending)
}

#[test]
fn the_best_moves_are_exactly_those_that_the_model_finds_best() {
    // The model must search all of Three marks to judge any of it.
    for &variant in effort(&[Variant::Classic][..], Variant::ALL) {
        let known = &mut HashMap::new();
        each_position(variant, |position, model| {
            let best = worth(model, known);
            let expected = model.free().filter(|&at| -worth(model.play(at), known) == best);
            assert!(best_moves(position).map(|(at, _)| at.number()).eq(expected), "{model:?}");
        });
    }
}

/// Visits every unfinished position of random games, which is quicker than all of Three marks.
fn each_position_of_random_games(mut visit: impl FnMut(Position, Model)) {
    let mut rng = Rng::with_seed(3);
    for &variant in Variant::ALL {
        for _ in 0..1000 {
            let (mut position, mut model) = (Position::start(variant), Model::start(variant));
            while let Some(square) = choose(Level::Easy, position, &mut rng) {
                visit(position, model);
                (position, model) = (position.play(square).unwrap(), model.play(square.number()));
            }
        }
    }
}

#[test]
fn perfect_chooses_only_among_the_best_moves() {
    each_position_of_random_games(|position, model| {
        let choices = candidates(Level::Perfect, position).concat();
        let is_best = |square: &Square| best_moves(position).any(|(best, _)| best == *square);
        assert!(!choices.is_empty() && choices.iter().all(is_best), "{model:?}");
    });
}

#[test]
fn perfect_sets_the_best_known_traps() {
    let choices = |moves| candidates(Level::Perfect, end(&round(Variant::Classic, moves))).concat();
    // Seven of the eight replies to a corner lose, and only four of those to any other square.
    assert_eq!(choices(&[]), [1, 3, 7, 9].map(square));
    // Each of these leaves two replies that lose, where two in a row would only be blocked.
    assert_eq!(choices(&[1, 5]), [6, 8, 9].map(square));
}

#[test]
fn perfect_answers_opposite_corners_with_any_edge() {
    let position = end(&round(Variant::Classic, &[9, 5, 1]));
    let mut rng = Rng::with_seed(1);
    let replies: HashSet<_> =
        (0..100).filter_map(|_| choose(Level::Perfect, position, &mut rng)).collect();
    assert_eq!(replies, [2, 4, 6, 8].map(square).into());
}

#[test]
fn medium_wins_or_else_blocks_or_else_plays_anywhere() {
    for &variant in Variant::ALL {
        each_position(variant, |position, model| {
            let winning = |side| {
                model
                    .free()
                    .filter(|&at| model.with_turn(side).play(at).winner().is_some())
                    .collect()
            };
            let tiers: [Vec<u8>; 3] =
                [winning(model.turn), winning(1 - model.turn), model.free().collect()];
            let expected = tiers.into_iter().find(|tier| !tier.is_empty()).unwrap_or_default();
            assert!(
                candidates(Level::Medium, position)
                    .concat()
                    .into_iter()
                    .map(Square::number)
                    .eq(expected)
            );
        });
    }
}

#[test]
fn medium_can_be_beaten() {
    let mut defeats = 0;
    each_ending(Level::Medium, Mark::O, Position::start(Variant::Classic), false, &mut |end, _| {
        defeats += u32::from(end.outcome() == Some(Outcome::Win(Mark::X)));
    });
    assert!(defeats > 0);
}

#[test]
fn hard_and_expert_never_miss_a_win_in_one_or_an_only_block() {
    each_position_of_random_games(|position, model| {
        let wins = |model: Model, at| model.play(at).winner().is_some();
        let is_safe = |at| !model.play(at).free().any(|reply| wins(model.play(at), reply));
        let can_win = model.free().any(|at| wins(model, at));
        let can_be_safe = model.free().any(is_safe);
        for level in [Level::Hard, Level::Expert] {
            for at in candidates(level, position).concat().into_iter().map(Square::number) {
                assert_eq!((wins(model, at), is_safe(at)), (can_win, can_be_safe), "{model:?}");
            }
        }
    });
}

/// The chance that X wins against a level, if X knows its habits and plays to make the most of them.
fn chance_of_beating(level: Level, position: Position) -> f64 {
    if let Some(outcome) = position.outcome() {
        return f64::from(outcome == Outcome::Win(Mark::X));
    }
    if position.turn() == Mark::X {
        return position.moves().map(|(_, it)| chance_of_beating(level, it)).fold(0.0, f64::max);
    }
    let lists = candidates(level, position);
    let mut total = 0.0;
    for (square, next) in position.moves() {
        let lists_with_it = lists.iter().filter(|list| list.contains(&square));
        let chance: f64 = lists_with_it.map(|list| 1.0 / (list.len() * lists.len()) as f64).sum();
        if chance > 0.0 {
            total += chance * chance_of_beating(level, next);
        }
    }
    total
}

/// These are the figures in `docs/engine.md`.
#[test]
fn best_play_beats_each_classic_level_less_often_than_the_one_below() {
    let percent = |level| 100.0 * chance_of_beating(level, Position::start(Variant::Classic));
    let found = [Level::Medium, Level::Hard, Level::Expert, Level::Perfect].map(percent);
    assert_eq!(found.map(|it| format!("{it:.1}")), ["92.7", "50.0", "19.8", "0.0"]);
}

/// The share of the points that one level takes from another, as X in every other game.
fn three_marks_points(ours: Level, theirs: Level) -> f32 {
    let (mut rng, mut points) = (Rng::with_seed(1), 0.0);
    for game in 0..400 {
        let (mut position, mut is_ours) = (Position::start(Variant::ThreeMarks), game % 2 == 0);
        while let Some(square) = choose(if is_ours { ours } else { theirs }, position, &mut rng) {
            (position, is_ours) = (position.play(square).unwrap(), !is_ours);
        }
        points += if position.is_won() { f32::from(!is_ours) } else { 0.5 };
    }
    points / 400.0
}

#[test]
fn each_three_marks_level_beats_the_one_below_and_the_middle_steps_are_not_too_steep() {
    let steps = [Level::Medium, Level::Hard, Level::Expert, Level::Perfect];
    let found = [1, 2, 3].map(|step| 100.0 * three_marks_points(steps[step], steps[step - 1]));
    assert_eq!(found.map(|it| format!("{it:.1}")), ["77.9", "76.8", "95.8"]);
}

#[test]
fn easy_is_uniform_even_with_a_win_on_offer() {
    let position = end(&round(Variant::Classic, &[1, 4, 2, 5]));
    let mut rng = Rng::with_seed(2);
    let mut counts = [0_i32; 10];
    for _ in 0..50_000 {
        counts[usize::from(choose(Level::Easy, position, &mut rng).unwrap().number())] += 1;
    }
    for free in [3, 6, 7, 8, 9] {
        // Four standard deviations.
        assert!((counts[free] - 10_000).abs() < 360, "{counts:?}");
    }
}
