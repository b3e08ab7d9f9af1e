//! The exact value of every position. Perfect, Hint and Review all read it.

use std::{cmp::Ordering, ops::Range, sync::OnceLock};

use super::{
    key::{key, key_count},
    position::{Position, Variant},
};
use crate::game::Square;

/// How a game ends for one side if both play their best. Greater is better.
///
/// The distances count both sides' moves, the winning one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    LossIn(u8),
    Tie,
    WinIn(u8),
}

impl Value {
    fn rank(self) -> i16 {
        match self {
            Self::LossIn(moves) => i16::MIN + i16::from(moves),
            Self::Tie => 0,
            Self::WinIn(moves) => i16::MAX - i16::from(moves),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The value of a position for the side to move.
pub fn value(position: Position) -> Value {
    let distance = distances(position.variant())[key(position)];
    // The loser can always hold out for the whole distance, so a win that lies beyond the
    // move limit is exactly a tie.
    if distance == NEVER || usize::from(distance) > position.moves_left() {
        Value::Tie
    } else if distance % 2 == 1 {
        Value::WinIn(distance)
    } else {
        Value::LossIn(distance)
    }
}

/// In how many moves of its own the side to move wins, if it does.
pub fn win_length(position: Position) -> Option<u8> {
    if let Value::WinIn(moves) = value(position) { Some(moves.div_ceil(2)) } else { None }
}

/// The value of the move that led to a position, for the side that made it.
pub fn value_of_move_to(position: Position) -> Value {
    match value(position) {
        Value::LossIn(moves) => Value::WinIn(moves + 1),
        Value::Tie => Value::Tie,
        Value::WinIn(moves) => Value::LossIn(moves + 1),
    }
}

/// The moves that win fastest, else tie, else lose slowest.
pub fn best_moves(position: Position) -> impl Iterator<Item = (Square, Position)> {
    let best = value(position);
    position.moves().filter(move |&(_, next)| value_of_move_to(next) == best)
}

/// Solves a game now, if it has not been solved, so that no later question has to wait for that.
#[cfg(feature = "app")]
pub fn prepare(variant: Variant) {
    distances(variant);
}

const NEVER: u8 = u8::MAX;
const UNREACHED: u8 = u8::MAX - 1;

/// Moves until somebody wins, by [`key`]. Solved on first use.
fn distances(variant: Variant) -> &'static [u8] {
    static SOLVED: [OnceLock<Vec<u8>>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
    SOLVED[variant as usize].get_or_init(|| solve(variant))
}

/// Retrograde analysis: positions repeat in Three marks, so work back from the wins.
fn solve(variant: Variant) -> Vec<u8> {
    let Graph { mut distances, mut unsolved, successors } = Graph::explore(variant);
    for distance in 1..UNREACHED {
        let unsolved_before = unsolved.len();
        unsolved.retain(|(key, moves)| {
            let mut next = successors[moves.clone()].iter().map(|&key| distances[key as usize]);
            // The winner moves last, so odd distances are wins and even ones losses.
            let is_solved = if distance % 2 == 1 {
                next.any(|next| next == distance - 1)
            } else {
                next.all(|next| next < distance && next % 2 == 1)
            };
            if is_solved {
                distances[*key] = distance;
            }
            !is_solved
        });
        if unsolved.len() == unsolved_before {
            break;
        }
    }
    distances
}

/// Every reachable position, with only the finished games solved.
struct Graph {
    distances: Vec<u8>,
    /// A position's key, and where in `successors` its moves are.
    unsolved: Vec<(usize, Range<usize>)>,
    successors: Vec<u32>,
}

impl Graph {
    fn explore(variant: Variant) -> Self {
        let mut distances = vec![UNREACHED; key_count(variant)];
        let mut unsolved = Vec::new();
        let mut successors = Vec::new();

        // Breadth first, so that each position is met long before the move limit.
        let mut frontier = vec![Position::start(variant)];
        distances[key(frontier[0])] = NEVER;
        while !frontier.is_empty() {
            for position in std::mem::take(&mut frontier) {
                let first_move = successors.len();
                for (_, next) in position.moves() {
                    let key = key(next);
                    successors.push(key as u32);
                    if distances[key] == UNREACHED {
                        distances[key] = if next.is_won() { 0 } else { NEVER };
                        frontier.push(next);
                    }
                }
                if successors.len() > first_move {
                    unsolved.push((key(position), first_move..successors.len()));
                }
            }
        }
        Self { distances, unsolved, successors }
    }
}
