use std::collections::HashMap;

use super::*;
use crate::game::{
    coach::{hint, review},
    solver::{self, Value},
};

fn numbers(line: Line) -> [u8; 3] {
    line.squares().map(Square::number)
}

/// Whether a reason is true, judged on the model and on values that the solver's tests prove.
fn is_true(reason: Reason, before: Model, square: u8, value: Value) -> bool {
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
        Reason::MakesTwoThreats => after.threats(me) >= 2 && after.threats(other) == 0,
        Reason::PreventsTwoThreats => other_can_make_two(before) && !other_can_make_two(after),
        Reason::ForcesWin(moves) => moves > 1 && value == Value::WinIn(2 * moves - 1),
        Reason::HoldsTie => value == Value::Tie,
        Reason::HoldsOutLongest => value < Value::Tie,
    }
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason() {
    let mut kinds = HashSet::new();
    for rules in Rules::ALL {
        each_position(rules, |position, model| {
            let Some(hint) = hint(position) else { return assert!(model.is_over()) };
            let value = solver::value_of_move_to(position.play(hint.square).unwrap());
            assert_eq!(value, solver::value(position), "{model:?}");
            assert!(
                is_true(hint.reason, model, hint.square.number(), value),
                "{hint:?} in {model:?}"
            );
            kinds.insert(std::mem::discriminant(&hint.reason));
        });
    }
    assert_eq!(kinds.len(), 7, "every kind of reason is given somewhere");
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
        let mut models = vec![Model::start(Rules::Classic)];
        for square in round.moves() {
            models.push(models[models.len() - 1].play(square.number()));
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
            (Review::Mistake { after, mover, played, better, missed_win }, Some(index)) => {
                assert_eq!(
                    (after, played, mover as u8),
                    (index, round.moves()[index], models[index].turn)
                );
                assert_eq!(-result(models[index].play(better.number()), known), results[index]);
                assert_eq!(missed_win, results[index] == 1);
            }
            (Review::CleanTie, None) => {}
            (review, _) => panic!("{review:?} instead of {expected:?} for {round:?}"),
        }
    });
}

#[test]
fn a_game_lost_from_the_first_move_blames_no_move() {
    let mut round = round(Rules::ThreeMarks, &[]);
    while let Some(hint) = hint(round.end()) {
        assert_eq!(review(&round), None);
        round.play(hint.square).unwrap();
    }
    assert_eq!(round.moves().len(), 13);
    assert_eq!(review(&round), Some(Review::Unavoidable { loser: Mark::O }));
}

#[test]
fn a_drawn_three_marks_game_is_put_down_to_the_opening_that_missed_the_win() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let mut round = round(Rules::ThreeMarks, &[5]);
        while let Some(square) = Level::Perfect.choose(round.end(), &mut rng) {
            round.play(square).unwrap();
        }
        assert_eq!(round.moves().len(), 60);
        assert!(matches!(review(&round), Some(Review::Mistake { after: 0, missed_win: true, .. })));
    }
}
