//! Where the search keeps what it has learnt: a tree of moves, within a fixed amount of memory.

use super::position::Cell;
use crate::game::{Mark, Outcome, Square};

/// With the copy that pruning makes, these come to 15 MB.
const MAX_NODES: usize = 430_000;
const MAX_NODES_AFTER_PRUNING: usize = MAX_NODES / 4;
/// Room for a short search, which then never asks for the full amount.
const FIRST_NODES: usize = 4096;
const MAX_REPLIES: usize = 81;
/// Pruning keeps the replies of the moves that have had at least one in so many of all visits.
const PRUNING_SHARE: u32 = 10_000;

/// A move, and what is known of it. Values run from -1 to 1, for the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub cell: Cell,
    pub proof: Proof,
    /// The average of the values that its visits found.
    pub mean: f32,
    /// The value at the end of the line that looks best for both sides.
    pub minimax: f32,
    /// How far those values lie from the mean, on average. The network gives the first guess.
    pub doubt: f32,
    /// How likely it first seemed to be the best of its position's moves.
    pub prior: f32,
    /// Its first evaluation counts as one.
    pub visits: u32,
    first_reply: u32,
    reply_count: u8,
}

/// How the game ends if both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Unknown,
    Loss,
    Draw,
    Win,
}

impl Proof {
    #[inline(always)]
    pub fn value(self) -> Option<f32> {
        match self {
            Self::Unknown => None,
            Self::Loss => Some(-1.0),
            Self::Draw => Some(0.0),
            Self::Win => Some(1.0),
        }
    }

    /// The result, where this is the proof of a move of `mover`'s.
    pub fn outcome(self, mover: Mark) -> Option<Outcome> {
        match self {
            Self::Unknown => None,
            Self::Loss => Some(Outcome::Win(mover.other())),
            Self::Draw => Some(Outcome::Draw),
            Self::Win => Some(Outcome::Win(mover)),
        }
    }

    /// The same result, for the other side.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Win => Self::Loss,
            Self::Unknown | Self::Draw => self,
        }
    }
}

impl Node {
    #[inline(always)]
    pub fn new(cell: Cell, proof: Proof, value: f32, doubt: f32) -> Self {
        let (mean, minimax, prior) = (value, value, 0.0);
        Self { cell, proof, mean, minimax, doubt, prior, visits: 1, first_reply: 0, reply_count: 0 }
    }

    /// The best estimate of its value. The mean is steadier, and minimax sees a refutation sooner.
    #[inline(always)]
    pub fn value(&self) -> f32 {
        0.7 * self.mean + 0.3 * self.minimax
    }

    #[inline(always)]
    pub fn is_proved(&self) -> bool {
        !matches!(self.proof, Proof::Unknown)
    }

    #[inline(always)]
    pub fn is_leaf(&self) -> bool {
        self.reply_count == 0
    }

    /// Records a proof, if it is one, and makes the values exact.
    #[inline(always)]
    pub fn prove(&mut self, proof: Proof) {
        if let Some(value) = proof.value() {
            (self.proof, self.mean, self.minimax, self.doubt) = (proof, value, value, 0.0);
        }
    }

    /// The id of the reply at this index in [`Tree::replies`].
    #[inline(always)]
    pub fn reply(&self, index: usize) -> Id {
        Id(self.first_reply + index as u32)
    }
}

/// A node's place in the tree, until it is next pruned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(u32);

impl Id {
    /// Stands for whatever move led to the position that the search began from.
    pub const ROOT: Self = Self(0);
}

#[derive(Debug)]
pub struct Tree {
    /// The replies to a move lie side by side.
    nodes: Vec<Node>,
}

impl Tree {
    pub fn new() -> Self {
        let any_cell = Cell { board: Square::from_index(0), square: Square::from_index(0) };
        let mut nodes = Vec::with_capacity(FIRST_NODES);
        nodes.push(Node::new(any_cell, Proof::Unknown, 0.0, 0.0));
        Self { nodes }
    }

    #[inline(always)]
    pub fn node(&self, Id(id): Id) -> &Node {
        &self.nodes.as_slice()[id as usize]
    }

    #[inline(always)]
    pub fn node_mut(&mut self, Id(id): Id) -> &mut Node {
        &mut self.nodes.as_mut_slice()[id as usize]
    }

    #[inline(always)]
    pub fn replies(&self, node: &Node) -> &[Node] {
        let first = node.first_reply as usize;
        &self.nodes.as_slice()[first..first + node.reply_count as usize]
    }

    /// Gives a leaf the replies that `append` pushes, and returns them.
    #[inline(always)]
    pub fn add_replies(&mut self, leaf: Id, append: impl FnOnce(&mut Vec<Node>)) -> &mut [Node] {
        let first = self.nodes.len();
        append(&mut self.nodes);
        let count = self.nodes.len() - first;
        let leaf = self.node_mut(leaf);
        (leaf.first_reply, leaf.reply_count) = (first as u32, count as u8);
        &mut self.nodes.as_mut_slice()[first..]
    }

    /// How many more leaves can surely be given their replies.
    pub fn leaves_until_pruning(&self) -> usize {
        MAX_NODES.saturating_sub(self.nodes.len()) / MAX_REPLIES
    }

    /// Makes sure that one more leaf can be given its replies.
    #[inline(always)]
    pub fn make_room(&mut self) {
        let needed = self.nodes.len() + MAX_REPLIES;
        if needed > MAX_NODES {
            self.prune(Id::ROOT);
        } else if needed > self.nodes.capacity() {
            self.nodes.reserve_exact(MAX_NODES - self.nodes.len());
        }
    }

    /// Keeps only what lies below a move, which becomes the root. Proved and seldom visited moves
    /// turn back into leaves, which keep their values.
    pub fn prune(&mut self, root: Id) {
        let root = *self.node(root);
        let min_visits = root.visits / PRUNING_SHARE;
        let mut kept = Vec::with_capacity(MAX_NODES_AFTER_PRUNING);
        kept.push(root);
        // Breadth first, so that if the room runs out it is the deepest moves that go.
        let mut index = 0;
        while index < kept.len() {
            let node = kept[index];
            let has_room = kept.len() + MAX_REPLIES <= MAX_NODES_AFTER_PRUNING;
            if has_room && node.visits >= min_visits && !node.is_proved() {
                kept[index].first_reply = kept.len() as u32;
                kept.extend_from_slice(self.replies(&node));
            } else {
                (kept[index].first_reply, kept[index].reply_count) = (0, 0);
            }
            index += 1;
        }
        self.nodes.clear();
        self.nodes.extend_from_slice(&kept);
    }
}
