//! Checks a puzzle of Ultimate against an exact search that shares no code with the game.

#[allow(dead_code)]
#[path = "../../src/game/ultimate/tests/model.rs"]
mod model;

use tic_tac_toe::game::{Move, Position, Puzzle};

use self::model::Model;

/// How many moves X has to win in, from Monday to Sunday.
pub const WEEK: [u8; 7] = [2, 2, 3, 3, 4, 5, 6];
/// The list has so many weeks of daily puzzles, and then the extras.
pub const WEEKS: usize = 56;

const X: u8 = 0;
const FEWEST_CHOICES: usize = 6;
const WEDNESDAY: usize = 2;

fn number(at: Move) -> usize {
    let board = at.board().map_or(0, |board| board.number());
    usize::from(10 * board + at.square().number())
}

impl Model {
    fn is_won_by(&self, side: u8, moves: u8) -> bool {
        self.settle(side, moves, &mut { u64::MAX }) == Some(true)
    }
}

fn ensure(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

/// The puzzle's first move, or else why it is unfit for this weekday.
pub fn prove(puzzle: &Puzzle, weekday: usize) -> Result<usize, &'static str> {
    let (start, length) =
        (Model::after(puzzle.prefix().iter().map(|&at| number(at))), WEEK[weekday]);
    ensure(start.turn == X && puzzle.length() == length, "it has the wrong length")?;
    ensure(start.moves().len() >= FEWEST_CHOICES, "it has too few first moves")?;
    let wins = |&at: &usize| start.play(at).is_won_by(X, length - 1);
    let [first] = start.moves().into_iter().filter(wins).collect::<Vec<_>>()[..] else {
        return Err("it has not exactly one first move that wins in time");
    };
    ensure(!start.is_won_by(X, length - 1), "it has a quicker win")?;
    let takes_board = start.play(first).owner(first / 10).is_some();
    ensure(weekday < WEDNESDAY || !takes_board, "its first move takes a board")?;
    judge_every_move(puzzle, puzzle.attempt().position(), start, length)?;
    Ok(first)
}

/// Goes wherever a guest can, and checks all that the game says and plays there.
fn judge_every_move(
    puzzle: &Puzzle,
    position: Position,
    model: Model,
    left: u8,
) -> Result<(), &'static str> {
    let quickest = |model: Model| (0..=left).find(|&moves| model.is_won_by(X, moves));
    let hint = puzzle.hint(position).ok_or("a hint is missing")?;
    let length = quickest(model).ok_or("the win is gone")?;
    let is_quickest = model.play(number(hint.best_move())).is_won_by(X, length - 1);
    ensure(is_quickest, "a hint is wrong")?;

    for at in position.legal_moves() {
        let (next, model) = (position.play(at).or(Err("illegal"))?, model.play(number(at)));
        if let Some(refutation) = puzzle.refutation(next) {
            let escapes = !model.play(number(refutation.reply())).is_won_by(X, left - 1);
            ensure(escapes, "a reply is said to refute a move, and does not")?;
        } else if model.winner() != Some(X) {
            let reply = puzzle.hint(next).ok_or("a defence is missing")?.best_move();
            let replied = model.play(number(reply));
            ensure(model.is_won_by(X, left - 1), "a wrong move is accepted")?;
            ensure(quickest(replied) == quickest(model), "another defence lasts longer")?;
            judge_every_move(puzzle, next.play(reply).or(Err("illegal"))?, replied, left - 1)?;
        }
    }
    Ok(())
}
