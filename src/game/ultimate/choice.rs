//! Which move to make, given what a search has learnt.

use super::{
    position::Position,
    search::Search,
    tree::{Node, Proof},
};

/// The move that the search trusts most.
pub fn best_move(search: &Search) -> Node {
    let (position, moves) = (search.position(), search.moves());
    if search.is_solved() {
        // Of moves that lose, this is the one that took longest to refute.
        return most_trusted(position, moves, |index| moves[index].visits as f32);
    }
    most_trusted(position, moves, |index| search.biased_value(index) - error_margin(&moves[index]))
}

fn most_trusted(position: Position, moves: &[Node], trust: impl Fn(usize) -> f32) -> Node {
    let merit = |index: usize| (classify(position, &moves[index]), trust(index));
    let mut best = 0;
    for index in 1..moves.len() {
        if merit(index) > merit(best) {
            best = index;
        }
    }
    moves[best]
}

/// Whether the best move is the only one not proved to lose, or is so far ahead that no other
/// could catch up with its visits in the iterations that are left.
pub fn is_settled(search: &Search, iterations_left: u32) -> bool {
    let best = best_move(search);
    let mut rivals =
        search.moves().iter().filter(|node| node.cell != best.cell && node.proof != Proof::Loss);
    rivals.all(|rival| rival.visits.saturating_add(iterations_left) < best.visits)
}

/// What is proved about a move, from worst to best. It counts before any estimate.
#[derive(PartialEq, PartialOrd)]
enum MoveClass {
    LosesAtOnce,
    Loses,
    Playable,
    Wins,
    WinsAtOnce,
}

fn classify(position: Position, node: &Node) -> MoveClass {
    let position = position.after(node.cell);
    match node.proof {
        Proof::Win if position.is_won() => MoveClass::WinsAtOnce,
        Proof::Win => MoveClass::Wins,
        Proof::Loss if position.has_win_in_one() => MoveClass::LosesAtOnce,
        Proof::Loss => MoveClass::Loses,
        Proof::Draw | Proof::Unknown => MoveClass::Playable,
    }
}

/// How far a move's value may be from what more visits would give.
pub fn error_margin(node: &Node) -> f32 {
    if node.is_proved() { 0.0 } else { 0.3 / (node.visits as f32).sqrt() }
}
