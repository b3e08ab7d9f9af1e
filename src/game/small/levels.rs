//! How the computer picks a move at each level.

use fastrand::Rng;

use super::{
    position::Position,
    solver::{self, Value},
};
use crate::game::{Level, Line, Square};

/// How many moves ahead a level sees, counting both sides'. It draws one of these for each move, as
/// a person's attention comes and goes. Two moves show a block, three a fork of its own, and four
/// the other side's fork.
const HARD_DEPTHS: &[u8] = &[2, 4, 6, 6];
const EXPERT_DEPTHS: &[u8] = &[3, 7, 7, 9, 9, 11, 11, 13];

/// The computer's move, or `None` if the game is over.
pub fn choose(level: Level, position: Position, rng: &mut Rng) -> Option<Square> {
    let squares = rng.choice(candidates(level, position))?;
    rng.choice(squares)
}

/// The squares that a level thinks equally good, as one list for each depth that it may see to.
pub(super) fn candidates(level: Level, position: Position) -> Vec<Vec<Square>> {
    let at_depths = |depths: &[u8]| depths.iter().map(|&it| best_in_sight(position, it)).collect();
    match level {
        Level::Easy => vec![position.moves().map(|(square, _)| square).collect()],
        Level::Medium => vec![win_or_block(position)],
        Level::Hard => at_depths(HARD_DEPTHS),
        Level::Expert => at_depths(EXPERT_DEPTHS),
        Level::Perfect => {
            vec![best_by(solver::best_moves(position), |_, next| ways_to_go_wrong(next))]
        }
    }
}

/// The wins in one, or else the blocks, or else every free square.
fn win_or_block(position: Position) -> Vec<Square> {
    best_by(position.moves(), |square, next| {
        let is_win = next.is_won();
        (is_win, !is_win && is_block(position, square))
    })
}

/// The best moves for a player who takes any result beyond `depth` for a tie, and then goes by looks.
fn best_in_sight(position: Position, depth: u8) -> Vec<Square> {
    best_by(position.moves(), |square, next| {
        let seen = match solver::value_of_move_to(next) {
            Value::WinIn(moves) | Value::LossIn(moves) if moves > depth => Value::Tie,
            value => value,
        };
        (seen, is_block(position, square), open_lines_through(position, square))
    })
}

fn is_block(position: Position, square: Square) -> bool {
    position.pass().play(square).is_ok_and(Position::is_won)
}

/// How many lines through a square hold none of the other side's marks.
fn open_lines_through(position: Position, square: Square) -> usize {
    let [_, them] = position.sides();
    let is_open = |line: &Line| line.is_within(!them.squares);
    Line::ALL.into_iter().filter(is_open).filter(|line| line.squares().contains(&square)).count()
}

/// How many of the mover's moves would throw away a win or a tie: first among those that somebody
/// who sees every win and block might play, and then among all. A plain threat is a poor trap.
fn ways_to_go_wrong(position: Position) -> (usize, usize) {
    let result = |value: Value| value.cmp(&Value::Tie);
    let best = result(solver::value(position));
    let likely = win_or_block(position);
    let (mut traps, mut all) = (0, 0);
    for (square, next) in position.moves() {
        if result(solver::value_of_move_to(next)) < best {
            traps += usize::from(likely.contains(&square));
            all += 1;
        }
    }
    (traps, all)
}

/// The squares whose moves have the greatest merit.
fn best_by<T: Ord>(
    moves: impl Iterator<Item = (Square, Position)>,
    merit: impl Fn(Square, Position) -> T,
) -> Vec<Square> {
    let (mut best, mut squares) = (None, Vec::new());
    for (square, next) in moves {
        let merit = Some(merit(square, next));
        if merit > best {
            (best, squares) = (merit, vec![square]);
        } else if merit == best {
            squares.push(square);
        }
    }
    squares
}
