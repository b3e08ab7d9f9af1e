mod coach;
mod lines;
mod model;
mod opponent;
mod puzzles;
mod rules;
mod solver;

use std::collections::HashSet;

use self::model::Model;
use super::{
    levels::candidates,
    solver::{Value, best_moves},
    *,
};
use crate::{
    effort::effort,
    game::{
        Day, Level, Line, Mark, Outcome, Round, Rules, Setup, Square, advice::*, puzzle::Puzzle,
        review::*,
    },
};

pub fn square(number: u8) -> Square {
    Square::from_number(number).unwrap()
}

pub fn round(variant: Variant, moves: &[u8]) -> Round {
    let rules = if variant == Variant::Classic { Rules::Classic } else { Rules::ThreeMarks };
    let mut round = Round::with_setup(Setup { rules, ..Setup::default() });
    for &number in moves {
        round.play(square(number).into()).unwrap();
    }
    round
}

pub fn end(round: &Round) -> Position {
    round.end().small().unwrap()
}

/// Visits positions beside the model's own account of them, at each move number that they can
/// arise on. It visits all of Classic, and if thorough, all of Three marks.
fn each_position(variant: Variant, mut visit: impl FnMut(Position, Model)) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut layer = vec![(Position::start(variant), Model::start(variant))];
    while !layer.is_empty() {
        let mut seen = HashSet::new();
        rng.shuffle(&mut layer);
        layer.truncate(effort(2000, usize::MAX));
        for (position, model) in std::mem::take(&mut layer) {
            visit(position, model);
            for (square, next) in position.moves() {
                let model = model.play(square.number());
                if seen.insert(model.identity()) {
                    layer.push((next, model));
                }
            }
        }
    }
}

/// Visits every finished classic game.
fn each_classic_game(round: &Round, visit: &mut impl FnMut(&Round)) {
    if round.is_finished() {
        visit(round);
    }
    for (square, _) in end(round).moves() {
        let mut longer = round.clone();
        longer.play(square.into()).unwrap();
        each_classic_game(&longer, visit);
    }
}
