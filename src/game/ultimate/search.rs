//! Best-first tree search with a learnt evaluation, which also proves results where it can.

use super::{
    evaluator::Evaluator,
    network::Network,
    position::{Cell, Position},
    tree::{Id, Node, Proof, Tree},
};

/// How strongly the search favours a move that it has seldom tried: a little for any move, and more
/// by its doubt and its prior. So it looks into sharp moves, and wastes little on plainly bad ones.
const EXPLORATION: f32 = 0.015;
const EXPLORATION_BY_DOUBT: f32 = 0.5;
const EXPLORATION_BY_PRIOR: f32 = 0.22;
/// Once a position has had so many visits, this is added to each of its priors. Otherwise a long
/// search may never find a forced win that begins with a move which looks bad.
const VISITS_TO_WIDEN: u32 = 256;
const WIDENING: f32 = 0.05;
/// The most moves that a position can have, and that a game can.
const MAX_MOVES: usize = 81;

/// What is added to the value of each move, in the order of [`Search::moves`].
type Biases = [f32; MAX_MOVES];

#[derive(Debug)]
pub struct Search<'a> {
    position: Position,
    evaluator: Evaluator<'a>,
    tree: Tree,
    biases: Box<Biases>,
    iterations: u32,
    evaluations: u64,
}

impl<'a> Search<'a> {
    /// A search of an unfinished game, which has already evaluated each legal move.
    pub fn new(network: &'a Network, position: Position) -> Self {
        let mut search = Self {
            position,
            evaluator: Evaluator::new(network, fearless_simd::Level::new(), &position),
            tree: Tree::new(),
            biases: Box::new([0.0; _]),
            iterations: 0,
            evaluations: 0,
        };
        search.expand(Id::ROOT, &position);
        search.update_from_replies(Id::ROOT);
        search
    }

    /// Goes on to a position two moves later, with what it has learnt of it. `None` if that is
    /// nothing, or is a proof, whose moves pruning would lose.
    pub fn go_on_to(mut self, position: Position) -> Option<Self> {
        let mut moves = self.moves().iter();
        let id = moves.find_map(|first| {
            let between = self.position.after(first.cell);
            let leads_there = |second: &Node| between.after(second.cell) == position;
            Some(first.reply(self.replies(first).iter().position(leads_there)?))
        })?;
        if self.tree.node(id).is_leaf() || self.tree.node(id).is_proved() {
            return None;
        }
        self.tree.prune(id);
        self.evaluator.start_from(&position);
        *self.biases = [0.0; _];
        Some(Self { position, iterations: 0, evaluations: 0, ..self })
    }

    /// Makes the search overrate or underrate each legal move, for variety or for weaker play.
    pub fn set_biases(&mut self, mut bias: impl FnMut(Cell) -> f32) {
        for (index, cell) in self.position.moves().enumerate() {
            self.biases[index] = bias(cell);
        }
    }

    /// Counts a legal move as lost, so that all the work goes to the others.
    pub fn rule_out(&mut self, cell: Cell) {
        if let Some(index) = self.moves().iter().position(|node| node.cell == cell) {
            let id = self.tree.node(Id::ROOT).reply(index);
            self.tree.node_mut(id).prove(Proof::Loss);
            self.update_from_replies(Id::ROOT);
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    pub fn evaluations(&self) -> u64 {
        self.evaluations
    }

    /// What is known of each legal move.
    pub fn moves(&self) -> &[Node] {
        self.tree.replies(self.tree.node(Id::ROOT))
    }

    pub fn replies(&self, node: &Node) -> &[Node] {
        self.tree.replies(node)
    }

    /// Whether so many more iterations might prune the tree.
    pub fn may_fill_tree(&self, iterations: u32) -> bool {
        self.tree.leaves_until_pruning() < iterations as usize
    }

    /// The value of the move at this index in [`Self::moves`], with its bias.
    pub fn biased_value(&self, index: usize) -> f32 {
        self.moves()[index].value() + self.biases[index]
    }

    pub fn is_solved(&self) -> bool {
        self.tree.node(Id::ROOT).is_proved()
    }

    /// Runs so many iterations, or fewer if that solves the position.
    pub fn run(&mut self, iterations: u32) {
        let mut path = [Id::ROOT; MAX_MOVES + 1];
        for _ in 0..iterations {
            if self.is_solved() {
                break;
            }
            self.tree.make_room();
            let depth = self.descend(&mut path);
            self.back_up(&path, depth);
            self.iterations = self.iterations.saturating_add(1);
        }
    }

    /// Follows the most promising moves to a proved one, or to a leaf, which it expands. Returns
    /// the index of that move in `path`.
    #[inline(always)]
    fn descend(&mut self, path: &mut [Id]) -> usize {
        static NO_BIASES: Biases = [0.0; _];
        let (mut position, mut depth) = (self.position, 0);
        let (mut node, mut biases) = (self.tree.node(Id::ROOT), &*self.biases);
        while !node.is_proved() && !node.is_leaf() {
            depth += 1;
            path[depth] = node.reply(select_reply(self.tree.replies(node), biases, node.visits));
            (node, biases) = (self.tree.node(path[depth]), &NO_BIASES);
            position.place(node.cell);
        }
        if !node.is_proved() {
            self.expand(path[depth], &position);
            self.update_from_replies(path[depth]);
        }
        depth
    }

    /// Counts the value of the move at `depth` in it, and in every move that led to it.
    #[inline(always)]
    fn back_up(&mut self, path: &[Id], mut depth: usize) {
        let (mut value, mut has_changed) = (self.tree.node(path[depth]).minimax, true);
        loop {
            let node = self.tree.node_mut(path[depth]);
            node.visits = node.visits.saturating_add(1);
            if !node.is_proved() {
                let (surprise, share) = (value - node.mean, 1.0 / node.visits as f32);
                node.mean += surprise * share;
                node.doubt += (surprise.abs() - node.doubt) * share;
            }
            if depth == 0 {
                break;
            }
            (value, depth) = (-value, depth - 1);
            has_changed = has_changed && self.update_from_replies(path[depth]);
        }
    }

    fn expand(&mut self, leaf: Id, position: &Position) {
        let replies =
            self.tree.add_replies(leaf, |nodes| self.evaluator.evaluate_moves(position, nodes));
        set_priors(replies);
        self.evaluations += replies.len() as u64;
    }

    /// Works out a move's minimax value and its proof from those of its replies. Returns whether
    /// either has changed.
    #[inline(always)]
    fn update_from_replies(&mut self, id: Id) -> bool {
        let replies = self.tree.replies(self.tree.node(id));
        let (mut best, mut proofs) = (-1.0, 0);
        for reply in replies {
            best = if reply.minimax > best { reply.minimax } else { best };
            proofs |= 1 << reply.proof as u8;
        }
        let has_reply = |proof| proofs & 1 << proof as u8 != 0;
        let node = self.tree.node_mut(id);
        let before = node.minimax;
        if has_reply(Proof::Win) {
            node.prove(Proof::Loss);
        } else if has_reply(Proof::Unknown) {
            node.minimax = -best;
        } else if has_reply(Proof::Draw) {
            node.prove(Proof::Draw);
        } else {
            node.prove(Proof::Win);
        }
        node.is_proved() || node.minimax != before
    }
}

/// Shares out a prior of 1, so that a move's part falls steeply with how much worse than the best it
/// looks. A power stands in for softmax, because platforms round `exp` differently.
#[inline(always)]
fn set_priors(replies: &mut [Node]) {
    let hope = |reply: &Node| reply.mean + 0.5 * reply.doubt;
    let (mut best, mut total) = (-1.0, 0.0);
    for reply in &*replies {
        best = if hope(reply) > best { hope(reply) } else { best };
    }
    for reply in &mut *replies {
        let nearness = 1.0 / (1.0 + 4.0 * (best - hope(reply)));
        reply.prior = (nearness * nearness) * (nearness * nearness);
        total += reply.prior;
    }
    for reply in replies {
        reply.prior /= total;
    }
}

/// The index of the reply most worth another visit, by the UCT and PUCT formulas together.
#[inline(always)]
fn select_reply(replies: &[Node], biases: &Biases, visits: u32) -> usize {
    // An integer logarithm, because platforms round `ln` differently and a search must repeat.
    let exploration = ((u32::BITS - visits.leading_zeros()) as f32).sqrt();
    let by_prior = EXPLORATION_BY_PRIOR * (visits as f32).sqrt();
    let widening = if visits < VISITS_TO_WIDEN { 0.0 } else { WIDENING };
    // Positive floats sort as their bits do. With the index in the lowest bits, a plain maximum
    // finds it, where a comparison would be a branch that the processor cannot predict.
    const INDEX_BITS: u32 = 0x7f;
    let (mut highest, mut index) = (0, 0);
    while index < replies.len() {
        let reply = &replies[index];
        let rarity = 1.0 / (reply.visits as f32).sqrt();
        let appeal = exploration * (EXPLORATION + EXPLORATION_BY_DOUBT * reply.doubt);
        let bonus = (appeal + by_prior * (reply.prior + widening) * rarity) * rarity;
        let urgency = 4.0 + reply.value() + biases[index] + bonus;
        let is_lost = matches!(reply.proof, Proof::Loss);
        let key = if is_lost { 0 } else { urgency.to_bits() & !INDEX_BITS | index as u32 };
        highest = if key > highest { key } else { highest };
        index += 1;
    }
    (highest & INDEX_BITS) as usize
}
