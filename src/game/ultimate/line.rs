//! Reads best play out of a search's tree, move by move.

use super::{
    choice::error_margin,
    position::{Cell, Position},
    search::Search,
    tree::{Node, Proof},
};
use crate::game::advice::{SHORT_LINE, WithLine};

/// A move, what it is worth to the side that makes it, and what follows.
#[derive(Clone, Debug)]
pub struct Variation {
    /// A proved win is here whole, and no defence makes it longer.
    pub moves: Vec<Cell>,
    pub value: f32,
    pub proof: Proof,
}

impl Variation {
    /// `first` is one of the search's own moves. The tree must not have been pruned.
    pub fn of(search: &Search, first: &Node) -> Self {
        let (mut position, mut node, mut moves) = (search.position(), first, Vec::new());
        loop {
            position.place(node.cell);
            moves.push(node.cell);
            let Some(reply) = best_of(search, search.replies(node).iter()) else { break };
            node = reply;
        }
        // The tree leaves out a last move that wins at once.
        moves.extend(position.moves().find(|&cell| position.after(cell).is_won()));
        Self { moves, value: first.value(), proof: first.proof }.shortened()
    }

    /// The move that ends a game, with the position that it is made in.
    pub fn ending(position: Position, cell: Cell) -> Self {
        let is_won = position.after(cell).is_won();
        let proof = if is_won { Proof::Win } else { Proof::Draw };
        Self { moves: vec![cell], value: f32::from(is_won), proof }
    }

    /// The other side's move that has this one as its best reply.
    pub fn preceded_by(&self, cell: Cell) -> Self {
        let moves = [&[cell], &self.moves[..]].concat();
        Self { moves, value: -self.value, proof: self.proof.reversed() }.shortened()
    }

    /// Of wins the shorter is better, and of losses the longer.
    pub fn is_better_than(&self, other: &Self) -> bool {
        match (self.proof, other.proof) {
            (Proof::Win, Proof::Win) => self.moves.len() < other.moves.len(),
            (Proof::Loss, Proof::Loss) => self.moves.len() > other.moves.len(),
            _ => self.value > other.value,
        }
    }

    /// `position` is the one that the first move is made in.
    pub fn with<T>(&self, advice: T, position: Position) -> WithLine<T> {
        let line = self.moves.iter().map(|&cell| cell.into()).collect();
        WithLine { advice, line, proved: self.proof.outcome(position.turn()) }
    }

    fn shortened(mut self) -> Self {
        if matches!(self.proof, Proof::Unknown | Proof::Draw) {
            self.moves.truncate(SHORT_LINE);
        }
        self
    }
}

/// Of some moves in one position: the quickest win, or else the move that the search trusts most,
/// or else the slowest loss.
pub fn best_of<'a>(search: &Search, moves: impl Iterator<Item = &'a Node>) -> Option<&'a Node> {
    // Any other move is worth between -2 and 2.
    let merit = |node: &Node| match node.proof {
        Proof::Win => 100.0 - proof_length(search, node) as f32,
        Proof::Draw | Proof::Unknown => node.value() - error_margin(node),
        Proof::Loss => proof_length(search, node) as f32 - 100.0,
    };
    let rated = moves.map(|node| (merit(node), node));
    rated.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, node)| node)
}

/// The most moves of both sides that the game can last, from one that is proved to win or lose.
fn proof_length(search: &Search, node: &Node) -> u32 {
    let replies = search.replies(node).iter().filter(|it| it.proof == node.proof.reversed());
    let lengths = replies.map(|reply| proof_length(search, reply));
    1 + if node.proof == Proof::Win {
        lengths.max().unwrap_or(0)
    } else {
        lengths.min().unwrap_or(1)
    }
}
