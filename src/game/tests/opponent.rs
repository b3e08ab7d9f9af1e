use fastrand::Rng;

use super::*;
use crate::game::solver::{self, Value};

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
    let choices = level.candidates(position);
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
            Position::start(Rules::Classic),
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
        Position::start(Rules::ThreeMarks),
        false,
        &mut |end, _| {
            assert_eq!(end.outcome(), Some(Outcome::Win(Mark::X)));
            assert!(end.moves_left() >= 60 - 13);
        },
    );
}

#[test]
fn perfect_keeps_the_value_of_every_three_marks_position() {
    each_position(Rules::ThreeMarks, |position, model| {
        let choices = Level::Perfect.candidates(position);
        assert_eq!(choices.is_empty(), model.is_over());
        for square in choices {
            assert_eq!(
                solver::value_of_move_to(position.play(square).unwrap()),
                solver::value(position)
            );
        }
    });
}

#[test]
fn perfect_answers_opposite_corners_with_any_edge() {
    let position = round(Rules::Classic, &[9, 5, 1]).end();
    let mut rng = Rng::with_seed(1);
    let replies: HashSet<_> =
        (0..100).filter_map(|_| Level::Perfect.choose(position, &mut rng)).collect();
    assert_eq!(replies, [2, 4, 6, 8].map(square).into());
}

#[test]
fn medium_wins_or_else_blocks_or_else_plays_anywhere() {
    each_position(Rules::Classic, |position, model| {
        let winning = |side| {
            model.free().filter(|&at| model.with_turn(side).play(at).winner().is_some()).collect()
        };
        let tiers: [Vec<u8>; 3] =
            [winning(model.turn), winning(1 - model.turn), model.free().collect()];
        let expected = tiers.into_iter().find(|tier| !tier.is_empty()).unwrap_or_default();
        assert!(Level::Medium.candidates(position).into_iter().map(Square::number).eq(expected));
    });
}

#[test]
fn medium_can_be_beaten() {
    let mut defeats = 0;
    each_ending(Level::Medium, Mark::O, Position::start(Rules::Classic), false, &mut |end, _| {
        defeats += u32::from(end.outcome() == Some(Outcome::Win(Mark::X)));
    });
    assert!(defeats > 0);
}

#[test]
fn easy_is_uniform_even_with_a_win_on_offer() {
    let position = round(Rules::Classic, &[1, 4, 2, 5]).end();
    let mut rng = Rng::with_seed(2);
    let mut counts = [0_i32; 10];
    for _ in 0..50_000 {
        counts[usize::from(Level::Easy.choose(position, &mut rng).unwrap().number())] += 1;
    }
    for free in [3, 6, 7, 8, 9] {
        // Four standard deviations.
        assert!((counts[free] - 10_000).abs() < 360, "{counts:?}");
    }
}
