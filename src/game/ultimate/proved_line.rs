//! Reads a proved win out of a search's tree, move by move.

use super::{
    choice::best_proved_move,
    position::Position,
    search::Search,
    tree::{Node, Proof},
};
use crate::game::Move;

/// A move that is proved to win or to lose, and then best play until the game is won. Empty for any
/// other move, and if the tree no longer holds the proof.
pub fn proved_line(search: &Search, first: &Node) -> Vec<Move> {
    if !matches!(first.proof, Proof::Win | Proof::Loss) {
        return Vec::new();
    }
    let (mut position, mut node, mut line) = (search.position(), *first, Vec::new());
    loop {
        position.place(node.cell);
        line.push(node.cell.into());
        if node.is_leaf() {
            return finished(line, position).unwrap_or_default();
        }
        node = best_proved_move(position, search.replies(&node));
    }
}

/// The tree leaves out a last move that wins at once.
fn finished(mut line: Vec<Move>, position: Position) -> Option<Vec<Move>> {
    if !position.is_won() {
        let wins =
            position.moves().find(|&cell| position.play(cell).is_ok_and(|next| next.is_won()))?;
        line.push(wins.into());
    }
    Some(line)
}
