//! Evaluates moves quickly, by updating the network's sums only for the inputs that have changed.

use fearless_simd::{Level, Simd, dispatch};

use super::{
    inputs::{Inputs, board_inputs, inputs},
    network::{Network, RowList, Units},
    position::{Cell, Position},
    sets::take_first,
    tree::{Node, Proof},
    weights::{input_row, output_row},
};
use crate::game::{Mark, Square};

/// Evaluates any position, and is fastest near the one that it was made for.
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
        let views = [Mark::X, Mark::O].map(|viewer| {
            let inputs = inputs(start, viewer);
            (inputs, dispatch!(level, simd => network.sums(simd, &inputs)))
        });
        Self { network, level, views: Box::new(views) }
    }

    /// Appends a node for each legal move of an unfinished game, with its proof or its value.
    pub fn evaluate_moves(&self, position: &Position, nodes: &mut Vec<Node>) {
        dispatch!(self.level, simd => self.evaluate_moves_with(simd, position, nodes));
    }

    #[inline(always)]
    fn evaluate_moves_with<S: Simd>(&self, simd: S, position: &Position, nodes: &mut Vec<Node>) {
        // The network speaks for the side to move, which after any of these moves is the other.
        let viewer = position.turn().other();
        let (mut sums, mut scratch) = (Units::ZERO, Units::ZERO);
        self.find_sums(simd, position, viewer, &mut sums);

        let mut boards = position.playable_boards();
        while boards != 0 {
            let board = take_first(&mut boards);
            let before = board_inputs(position, board, viewer);
            let mut squares = position.free_squares(board);
            while squares != 0 {
                let cell = Cell { board, square: take_first(&mut squares) };
                let mut next = *position;
                next.place(cell);
                let proof = immediate_proof(&next);
                let value = match proof.value() {
                    Some(value) => value,
                    None => -self.value_after(simd, &next, board, before, &sums, &mut scratch),
                };
                nodes.push(Node::new(cell, proof, value));
            }
        }
    }

    #[inline(always)]
    fn find_sums<S: Simd>(&self, simd: S, position: &Position, viewer: Mark, sums: &mut Units) {
        let (start_inputs, start_sums) = &self.views[viewer as usize];
        let (mut added, mut removed) = (RowList::EMPTY, RowList::EMPTY);
        for index in 0..9 {
            let board = Square::from_index(index);
            let (before, after) =
                (start_inputs[board.index()], board_inputs(position, board, viewer));
            added.push_board(board, after & !before);
            removed.push_board(board, before & !after);
        }
        self.network.update(simd, start_sums, &added, &removed, sums);
    }

    /// The value of `next` to its mover, from the inputs of the board just played in and the sums,
    /// both as they were before the move.
    #[inline(always)]
    fn value_after<S: Simd>(
        &self,
        simd: S,
        next: &Position,
        board: Square,
        before: u32,
        sums: &Units,
        scratch: &mut Units,
    ) -> f32 {
        let after = board_inputs(next, board, next.turn());
        // Every move turns an input on: its mark, or the result of the board that it closes.
        let first = (after & !before).trailing_zeros();
        let rest = after ^ (1 << first);
        let sums = if rest == before {
            sums
        } else {
            let (mut added, mut removed) = (RowList::EMPTY, RowList::EMPTY);
            added.push_board(board, rest & !before);
            removed.push_board(board, before & !rest);
            self.network.update(simd, sums, &added, &removed, scratch);
            scratch
        };
        let extra = self.network.row(input_row(board, first as usize));
        self.network.value(simd, sums, extra, output_row(next.sent_to()))
    }
}

/// What is plain without a search about the move that led to a position.
#[inline(always)]
pub fn immediate_proof(next: &Position) -> Proof {
    if next.is_won() {
        Proof::Win
    } else if next.has_win_in_one() {
        Proof::Loss
    } else if next.is_dead() {
        Proof::Draw
    } else {
        Proof::Unknown
    }
}
