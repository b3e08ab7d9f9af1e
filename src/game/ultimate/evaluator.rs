//! Evaluates moves quickly, by updating the network's sums only for the inputs that have changed.

use fearless_simd::{Level, Simd, dispatch};

use super::{
    inputs::{Inputs, board_inputs, inputs},
    network::{Change, Judgement, Network, Units},
    position::{Cell, Position},
    sets::take_first,
    tree::{Node, Proof},
};
use crate::game::{Mark, Square};

/// Evaluates any position, and is fastest near the one that it starts from.
#[derive(Debug)]
pub struct Evaluator<'a> {
    network: &'a Network,
    level: Level,
    /// The starting position as X sees it, and as O does.
    views: Box<[(Inputs, Units); 2]>,
}

impl<'a> Evaluator<'a> {
    /// `level` says which vector instructions to use. They all give the same values.
    pub fn new(network: &'a Network, level: Level, start: &Position) -> Self {
        let views = Box::new([([0; 9], Units::ZERO), ([0; 9], Units::ZERO)]);
        let mut evaluator = Self { network, level, views };
        evaluator.start_from(start);
        evaluator
    }

    pub fn start_from(&mut self, start: &Position) {
        for (viewer, view) in [Mark::X, Mark::O].into_iter().zip(self.views.iter_mut()) {
            view.0 = inputs(start, viewer);
            let change = Change::to(&view.0);
            dispatch!(self.level, simd => self.network.update(simd, &Units::ZERO, &change, &mut view.1));
        }
    }

    /// Appends a node for each legal move of an unfinished game, with its proof or its value.
    pub fn evaluate_moves(&self, position: &Position, nodes: &mut Vec<Node>) {
        dispatch!(self.level, simd => self.evaluate_moves_with(simd, position, nodes));
    }

    #[inline(always)]
    fn evaluate_moves_with<S: Simd>(&self, simd: S, position: &Position, nodes: &mut Vec<Node>) {
        // The network speaks for the side to move, which after any of these moves is the other.
        let viewer = position.turn().other();
        let (start_inputs, start_sums) = &self.views[viewer as usize];
        let (mut sums, mut change, mut inputs) = (Units::ZERO, Change::NONE, [0; 9]);
        for index in 0..9 {
            let board = Square::from_index(index);
            inputs[index] = board_inputs(position, board, viewer);
            change.add_board(board, start_inputs[index], inputs[index]);
        }
        self.network.update(simd, start_sums, &change, &mut sums);

        let mut boards = position.playable_boards();
        while boards != 0 {
            let board = take_first(&mut boards);
            let mut squares = position.free_squares(board);
            while squares != 0 {
                let cell = Cell { board, square: take_first(&mut squares) };
                let mut next = *position;
                next.place(cell);
                let proof = immediate_proof(&next);
                nodes.push(match proof.value() {
                    Some(value) => Node::new(cell, proof, value, 0.0),
                    None => {
                        find_change(position, &inputs, &next, board, &mut change);
                        let Judgement { value, doubt } =
                            self.network.judge(simd, &sums, &change, &next);
                        Node::new(cell, proof, -value, if doubt > 0.0 { doubt } else { 0.0 })
                    }
                });
            }
        }
    }
}

/// How a move in `board` changes the inputs, as the side that must answer it sees them.
#[inline(always)]
fn find_change(
    before: &Position,
    inputs: &Inputs,
    after: &Position,
    board: Square,
    change: &mut Change,
) {
    let is_local = after.us().lost == before.them().lost && after.them().won == before.us().won;
    let mut boards = if is_local { board.bit() } else { before.open_boards() };
    change.clear();
    while boards != 0 {
        let board = take_first(&mut boards);
        change.add_board(board, inputs[board.index()], board_inputs(after, board, after.turn()));
    }
}

/// What is plain without a search about the move that led to a position.
#[inline(always)]
pub fn immediate_proof(next: &Position) -> Proof {
    if next.is_won() {
        Proof::Win
    } else if next.has_win_in_one() {
        Proof::Loss
    } else if !next.can_anybody_win() {
        Proof::Draw
    } else {
        Proof::Unknown
    }
}
