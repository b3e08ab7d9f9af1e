//! Every reason and every line of a hint, against the model.

use std::{collections::HashSet, mem::discriminant};

use super::{model::Model, *};
use crate::effort::effort;
use crate::game::{
    Mark, Move,
    advice::{Hint, Reason, WithLine},
    ultimate::levels::Skill,
};

/// The model can solve a position with this few free squares.
const SOLVABLE: usize = 13;
pub const CASUAL: Skill = Skill { iterations: 3, noise: 0.3, greed: 0.3 };

pub fn number(at: impl Into<Move>) -> usize {
    at.into().number().into()
}

pub fn model(moves: &[Cell]) -> Model {
    Model::after(moves.iter().map(|&cell| number(cell)))
}

/// Plays on until the game ends, or has `length` moves.
pub fn play_on(mut moves: Vec<Cell>, length: usize, skill: Skill, rng: &mut Rng) -> Vec<Cell> {
    let mut position = after(&moves);
    while position.outcome().is_none() && moves.len() < length {
        moves.push(skill.choose_at_once(position, rng));
        position = position.play(moves[moves.len() - 1]).unwrap();
    }
    moves
}

fn hint(moves: &[Cell], iterations: u32) -> WithLine<Hint> {
    match ask(SearchRequest::Hint(any_game(after(moves))), 0, iterations) {
        SearchResult::Hint(hint) => hint,
        other => panic!("{other:?}"),
    }
}

/// Whether a move's worth to its mover is as claimed, as far as the model can tell.
pub fn may_be_worth(before: &Model, at: Move, claim: impl Fn(i8) -> bool) -> bool {
    before.free_square_count() > SOLVABLE || claim(-before.play(number(at)).value())
}

pub fn is_true(Hint { mover, at, reason, equals }: Hint, before: &Model) -> bool {
    let (me, other, board) = (before.turn, 1 - before.turn, number(at) / 10);
    let after = before.play(number(at));
    let takes = after.owner(board) == Some(me);
    let saves = before.threatens(other, board) && !after.threatens(other, board);
    let is_best = |worth| before.value() == worth;
    let others = || before.moves().into_iter().filter(|&other| other != number(at));
    let is_other = |equal: &Move| others().any(|other| other == number(*equal));
    let sent_to = number(at) % 10;
    mover as u8 == me
        && equals.iter().flatten().all(is_other)
        && (equals[0].is_none() || equals[0] != equals[1])
        && match reason {
            Reason::Wins(_) => after.winner() == Some(me),
            Reason::ForcesWin(None) => may_be_worth(before, at, |worth| worth == 1),
            Reason::LosesAnyway => may_be_worth(before, at, |worth| worth == -1 && is_best(-1)),
            Reason::HoldsTie => may_be_worth(before, at, |worth| worth == 0 && is_best(0)),
            Reason::Blocks(_) => (takes || saves) && before.has_row(other, board, 2),
            Reason::MakesTwoBoards(_) => takes && after.has_row(me, board, 2),
            Reason::StopsTwoBoards(_) => saves && before.has_row(other, board, 1),
            Reason::WinsBoard => takes,
            Reason::BlocksBoard => saves,
            Reason::ThreatensBoard => after.threatens(me, board) && !before.threatens(me, board),
            Reason::SendsSafely => !after.can_win_board(),
            Reason::OnlyMove => others().count() == 0,
            Reason::OnlyChance => {
                let loses = |other| before.play(other).value() == 1;
                others().count() > 0
                    && (before.free_square_count() > SOLVABLE || others().all(loses))
            }
            Reason::SendsToStart => !after.is_free_move() && !after.has_mark(other, sent_to),
            Reason::TakesCentre => sent_to == 5,
            Reason::DeniesFreeMove => {
                !after.is_free_move() && others().any(|other| before.play(other).is_free_move())
            }
            Reason::OneOfEquals => equals[0].is_some(),
            Reason::Promising => true,
            _ => false,
        }
}

/// The line is legal and starts at `first`, and what is called proved of it is so. Returns whether
/// it is a forced win that the model has confirmed from its first move.
#[track_caller]
pub fn check_line<T>(
    WithLine { line, proved, .. }: &WithLine<T>,
    first: Move,
    before: &Model,
) -> bool {
    assert_eq!(line.first(), Some(&first));
    let end = line.iter().fold(*before, |model, &at| model.play(number(at)));
    let Some(outcome) = proved else { return false };
    let winner = outcome.winner().map(|mark| mark as u8);
    assert_eq!(end.winner(), winner, "{line:?} from {before:?}");
    let worth = winner.map_or(0, |winner| if winner == before.turn { 1 } else { -1 });
    assert!(may_be_worth(before, first, |it| it == worth), "{line:?} from {before:?}");
    let Some(winner) = winner else { return false };
    // No defence lasts longer than the line. It is checked from its end, as far as is quick to do.
    let mut positions = effort(5000, 1_000_000);
    (1..=line.len()).rev().all(|start| {
        let model = line[..start].iter().fold(*before, |model, &at| model.play(number(at)));
        let is_won = model.settle(winner, (line.len() - start).div_ceil(2) as u8, &mut positions);
        assert_ne!(is_won, Some(false), "{line:?} from {before:?}");
        is_won.is_some()
    })
}

#[track_caller]
fn check_hint(hint: &WithLine<Hint>, before: &Model) {
    let Hint { mover, at, reason, .. } = hint.advice;
    assert!(is_true(hint.advice, before), "{hint:?} in {before:?}");
    for equal in hint.advice.equals.into_iter().flatten() {
        let swapped = Hint { at: equal, equals: [Some(at), None], ..hint.advice };
        assert!(is_true(swapped, before), "{swapped:?} in {before:?}");
    }
    let winner: Option<Mark> = match reason {
        Reason::Wins(_) | Reason::ForcesWin(_) => Some(mover),
        Reason::LosesAnyway => Some(mover.other()),
        _ => None,
    };
    assert_eq!((hint.proved, hint.line.is_empty()), (winner.map(Outcome::Win), winner.is_none()));
    if winner.is_some() {
        check_line(hint, at, before);
    }
}

#[test]
fn hints_are_true_and_from_the_first_move_nine_in_ten_give_a_reason() {
    let (mut rng, mut kinds) = (Rng::with_seed(3), HashSet::new());
    let (mut unproved, mut with_reason, mut with_equals) = (0, 0, 0);
    for _ in 0..effort(30, 40) {
        let game = play_on(Vec::new(), 81, CASUAL, &mut rng);
        for made in 0..game.len() {
            let hint = hint(&game[..made], effort(500, u32::MAX));
            check_hint(&hint, &model(&game[..made]));
            kinds.insert(discriminant(&hint.advice.reason));
            if !hint.advice.claims_forced_win() {
                unproved += 1;
                with_reason += u32::from(hint.advice.reason != Reason::Promising);
                with_equals += u32::from(hint.advice.equals[0].is_some());
            }
        }
    }
    println!(
        "of {unproved} hints with no forced win, {with_reason} have a reason or equals, and {with_equals} equals"
    );
    assert!(unproved >= 1000 && 10 * with_reason >= 9 * unproved && with_equals >= unproved / 10);
    // Too rare to wait for.
    let only_move = hint(&cells("56 65 53 35 55 59 95 51 15 52 25 58 85 54 45"), 500).advice.reason;
    assert_eq!(only_move, Reason::OnlyMove);
    kinds.insert(discriminant(&only_move));
    assert_eq!(kinds.len(), 18, "every kind of reason is given somewhere");
}

#[test]
fn so_are_hints_that_were_cut_short() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..150 {
        let game = random_game(&mut rng);
        for made in game.len() - 12..game.len() {
            check_hint(&hint(&game[..made], rng.choice([3, 40]).unwrap()), &model(&game[..made]));
        }
    }
}

#[test]
fn each_of_the_first_nine_hints_has_a_reason() {
    let mut moves = Vec::new();
    for _ in 0..9 {
        let hint = hint(&moves, u32::MAX).advice;
        assert_ne!(hint.reason, Reason::Promising, "{moves:?}");
        moves.push(cell(hint.at));
    }
}
