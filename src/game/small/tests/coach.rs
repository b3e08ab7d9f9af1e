use std::collections::HashMap;

use super::*;
use crate::game::small::solver::{self, Value};

fn numbers(line: Line) -> [u8; 3] {
    line.squares().map(Square::number)
}

/// Whether a reason is true, judged on the model and on values that the solver's tests prove.
pub fn is_true(reason: Reason, before: Model, square: u8, [value, worst]: [Value; 2]) -> bool {
    let (me, other, after) = (before.turn, 1 - before.turn, before.play(square));
    let other_can_make_two =
        |model: Model| model.free().any(|at| model.with_turn(other).play(at).threats(other) >= 2);
    match reason {
        Reason::Wins(line) => after.holds(me, numbers(line)),
        Reason::Blocks(line) => {
            before.with_turn(other).play(square).holds(other, numbers(line))
                && !after.is_over()
                && after.threats(other) == 0
        }
        Reason::MakesTwoThreats(lines) => {
            lines[0] != lines[1]
                && lines.iter().all(|&line| can_make(after, me, line))
                && after.threats(me) >= 2
                && after.threats(other) == 0
        }
        Reason::PreventsTwoThreats(lines) => {
            let makes_both = |at| {
                let forked = before.with_turn(other).play(at);
                lines.iter().all(|&line| can_make(forked, other, line))
            };
            before.free().any(makes_both)
                && other_can_make_two(before)
                && !other_can_make_two(after)
        }
        Reason::ForcesWin(Some(moves)) => moves > 1 && value == Value::WinIn(2 * moves - 1),
        Reason::HoldsTie => value == Value::Tie,
        Reason::HoldsOutLongest => value < Value::Tie && worst < value,
        Reason::LosesAnyway => value < Value::Tie && worst == value && after.threats(other) == 0,
        Reason::LosesAtOnce(lines) => {
            let is_real = |&line| can_make(before, other, line) || can_make(after, other, line);
            before.free().all(|at| before.play(at).threats(other) > 0)
                && lines[0].is_some()
                && lines.iter().flatten().all(is_real)
        }
        // The rest are Ultimate's.
        _ => false,
    }
}

fn can_make(model: Model, side: u8, line: Line) -> bool {
    model.free().any(|at| model.with_turn(side).play(at).holds(side, numbers(line)))
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason() {
    let mut kinds = HashSet::new();
    for &variant in Variant::ALL {
        each_position(variant, |position, model| {
            let Some(hint) = hint(position) else { return assert!(model.is_over()) };
            let value = solver::value_of_move_to(position.play(hint.at.square()).unwrap());
            assert_eq!(value, solver::value(position), "{model:?}");
            let worst = position.moves().map(|(_, next)| solver::value_of_move_to(next)).min();
            assert!(
                is_true(hint.reason, model, hint.at.square().number(), [value, worst.unwrap()]),
                "{hint:?} in {model:?}"
            );
            kinds.insert(std::mem::discriminant(&hint.reason));
        });
    }
    assert_eq!(kinds.len(), 9, "every kind of reason is given somewhere");
}

/// Plain minimax: 1, 0 or -1 for the side to move.
fn result(model: Model, known: &mut HashMap<u32, i8>) -> i8 {
    if let Some(&result) = known.get(&model.identity()) {
        return result;
    }
    let best = model.free().map(|square| -result(model.play(square), known)).max();
    let result = best.unwrap_or(-i8::from(model.winner().is_some()));
    known.insert(model.identity(), result);
    result
}

#[test]
fn every_classic_review_picks_the_deciding_move() {
    let known = &mut HashMap::new();
    each_classic_game(&Round::default(), &mut |round| {
        let mut models = vec![Model::start(Variant::Classic)];
        for at in round.moves() {
            models.push(models[models.len() - 1].play(at.square().number()));
        }
        let results: Vec<i8> = models.iter().map(|&model| result(model, known)).collect();
        let expected =
            (0..round.moves().len()).rfind(|&index| match models[models.len() - 1].winner() {
                Some(winner) => {
                    models[index].turn != winner && results[index] > -results[index + 1]
                }
                None => results[index] == 1 && results[index + 1] != -1,
            });
        match (review(round).unwrap(), expected) {
            (
                Review::Mistake(Mistake { turn: Turn { after, played, .. }, better, cost, .. }),
                Some(index),
            ) => {
                assert_eq!(
                    (after, played, better.mover as u8),
                    (index, round.moves()[index], models[index].turn)
                );
                assert_eq!(
                    -result(models[index].play(better.at.square().number()), known),
                    results[index]
                );
                assert_eq!(
                    cost,
                    if results[index] == 1 { Cost::MissedWin } else { Cost::AllowedWin }
                );
            }
            (Review::CleanTie, None) => {}
            (review, _) => panic!("{review:?} instead of {expected:?} for {round:?}"),
        }
    });
}

#[test]
fn a_game_lost_from_the_first_move_blames_no_move() {
    let mut round = round(Variant::ThreeMarks, &[]);
    while let Some(hint) = hint(end(&round)) {
        assert_eq!(review(&round), None);
        round.play(hint.at.square().into()).unwrap();
    }
    assert_eq!(round.moves().len(), 13);
    let points = report(&round).unwrap().turning_points;
    assert!(matches!(points[0].advice, Review::Unavoidable(Turn { after: 1, mover: Mark::O, .. })));
    assert_eq!((&points[0].line[..], points.len()), (&round.moves()[1..], 1), "it shows how");
}

#[test]
fn a_drawn_three_marks_game_is_put_down_to_the_opening_that_missed_the_win() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let mut round = round(Variant::ThreeMarks, &[5]);
        while let Some(square) = choose(Level::Perfect, end(&round), &mut rng) {
            round.play(square.into()).unwrap();
        }
        assert_eq!(round.moves().len(), 60);
        assert!(matches!(
            review(&round),
            Some(Review::Mistake(Mistake {
                turn: Turn { after: 0, .. },
                cost: Cost::MissedWin,
                ..
            }))
        ));
    }
}

#[test]
fn when_no_move_changed_the_result_the_review_shows_the_last_that_changed_its_speed() {
    let Some(Review::Mistake(unblocked)) = review(&round(Variant::ThreeMarks, &[2, 5, 1, 4, 3]))
    else {
        panic!("O failed to block")
    };
    assert_eq!((unblocked.turn.after, unblocked.cost), (3, Cost::FasterLoss));
    assert_eq!(unblocked.better.reason, Reason::Blocks(Line::TopRow));
    let slow_win = review(&round(Variant::ThreeMarks, &[2, 1, 5, 4, 7, 6, 3]));
    assert!(matches!(slow_win, Some(Review::Mistake(_))), "{slow_win:?}");
}

#[test]
fn nobody_is_said_never_to_have_slipped_unless_the_win_took_its_full_thirteen_moves() {
    let mut rng = fastrand::Rng::with_seed(11);
    let mut costs = HashSet::new();
    for _ in 0..3000 {
        let mut round = round(Variant::ThreeMarks, &[2]);
        let mut was_flawless = true;
        while round.end().outcome().is_none() {
            let level = if rng.u8(..6) == 0 { Level::Easy } else { Level::Perfect };
            let square = choose(level, end(&round), &mut rng).unwrap();
            was_flawless &= best_moves(end(&round)).any(|(best, _)| best == square);
            round.play(square.into()).unwrap();
        }
        match review(&round).unwrap() {
            Review::Mistake(mistake) => _ = costs.insert(mistake.cost as u8),
            _ => assert!(was_flawless && round.moves().len() == 13, "{:?}", round.moves()),
        }
    }
    assert_eq!(costs.len(), 4);
}
