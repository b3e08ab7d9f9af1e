//! Hints: a move of the search's, with a reason that claims no more than is known.

use super::{
    reasons::visible_reason,
    search::Search,
    tree::{Node, Proof},
};
use crate::game::advice::{Hint, Reason};

pub fn hint(search: &Search, node: &Node) -> Hint {
    let position = search.position();
    let mut next = position;
    next.place(node.cell);
    let reason = match (next.winning_lines().next(), node.proof) {
        (Some(line), _) => Reason::Wins(line),
        (None, Proof::Win) => Reason::ForcesWin(None),
        (None, Proof::Loss) => Reason::LosesAnyway,
        (None, Proof::Draw) if search.is_solved() => Reason::HoldsTie,
        (None, Proof::Draw | Proof::Unknown) => visible_reason(position, node.cell),
    };
    Hint { mover: position.turn(), at: node.cell.into(), reason }
}
