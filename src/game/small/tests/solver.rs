use std::collections::VecDeque;

use super::*;
use crate::game::small::solver::{Value, best_moves, value, value_of_move_to};

/// By induction on the moves left, a thorough run of this proves every value, up to and at the move limit.
#[test]
fn every_value_follows_from_the_values_one_move_later() {
    for &variant in Variant::ALL {
        each_position(variant, |position, model| {
            assert!(
                position.moves().map(|(square, _)| square.number()).eq(model.free()),
                "{model:?}"
            );
            let (mut fastest_win, mut slowest_loss, mut can_tie) = (None, 0, false);
            for (_, next) in position.moves() {
                match value(next) {
                    Value::LossIn(moves) => {
                        fastest_win = Some(fastest_win.unwrap_or(u8::MAX).min(moves + 1))
                    }
                    Value::WinIn(moves) => slowest_loss = slowest_loss.max(moves + 1),
                    Value::Tie => can_tie = true,
                }
            }
            let expected = match fastest_win {
                Some(moves) => Value::WinIn(moves),
                None if model.winner().is_some() => Value::LossIn(0),
                None if can_tie || model.is_over() => Value::Tie,
                None => Value::LossIn(slowest_loss),
            };
            assert_eq!(value(position), expected, "{model:?}");
        });
    }
}

#[test]
fn classic_is_a_tie() {
    assert_eq!(value(Position::start(Variant::Classic)), Value::Tie);
}

#[test]
fn three_marks_matches_the_known_figures() {
    let mut seen = HashSet::new();
    let (mut finals, mut wins, mut losses, mut endless, mut longest) = (0, 0, 0, 0, 0);
    let start = (Position::start(Variant::ThreeMarks), Model::start(Variant::ThreeMarks));
    // Each position is met first at its earliest move, far from the limit.
    let mut queue = VecDeque::from([start]);
    while let Some((position, model)) = queue.pop_front() {
        if seen.insert(model.identity()) {
            match value(position) {
                Value::LossIn(0) => finals += 1,
                Value::WinIn(moves) => (wins, longest) = (wins + 1, longest.max(moves)),
                Value::LossIn(moves) => (losses, longest) = (losses + 1, longest.max(moves)),
                Value::Tie => endless += 1,
            }
            queue.extend(position.moves().map(|(at, next)| (next, model.play(at.number()))));
        }
    }
    assert_eq!(seen.len(), 128_170);
    assert_eq!((finals, wins, losses, endless, longest), (12_096, 78_613, 24_268, 13_193, 17));
}

#[test]
fn three_marks_is_won_on_move_13_from_an_edge_and_from_nowhere_else() {
    let start = Position::start(Variant::ThreeMarks);
    assert!(best_moves(start).map(|(square, _)| square.number()).eq([2, 4, 6, 8]));
    for (square, next) in start.moves() {
        let expected = if square.number() % 2 == 0 { Value::WinIn(13) } else { Value::Tie };
        assert_eq!(value_of_move_to(next), expected);
    }
}
