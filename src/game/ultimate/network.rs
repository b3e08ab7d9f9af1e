//! The network's arithmetic: one hidden layer, in 16-bit vectors.
//!
//! Each hidden unit sums the weights of the inputs that are on. The sum is clipped and squared, and
//! each output is a weighted sum of those. Integers give the same result on every processor.

use std::sync::OnceLock;

use fearless_simd::{i16x32, i32x16, prelude::*};

use super::{
    inputs::{Inputs, options},
    position::Position,
    weights::{
        self, ByPlace, FILTERS, FIRST_OPTIONS_ROW, ROWS, SYMMETRIES, Weights, input_row, place_row,
        reflected_row,
    },
};
use crate::game::Square;

pub const UNITS: usize = FILTERS * SYMMETRIES;
/// Where a unit's sum is clipped. Its product with a weight must fit in 16 bits.
pub const CEILING: i16 = 96;
/// What brings an output's integer sum to about the range from -1 to 1.
pub const OUTPUT_SCALE: f32 = 1.0 / (128.0 * CEILING as f32 * CEILING as f32);

const LANES: usize = 32;
const VECTORS: usize = UNITS / LANES;

/// A number for each hidden unit: a row of weights, or a sum of rows.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub struct Units(pub [[i16; LANES]; VECTORS]);

impl Units {
    pub const ZERO: Self = Self([[0; LANES]; VECTORS]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, vector: usize) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0[vector])
    }
}

/// The weights, with each filter repeated for every symmetry.
#[derive(Debug)]
pub struct Network {
    rows: Box<[Units]>,
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let mut rows = vec![Units::ZERO; ROWS];
        for (row, units) in rows.iter_mut().enumerate() {
            for (symmetry, units) in units.0.as_flattened_mut().chunks_mut(FILTERS).enumerate() {
                let filters = &weights[reflected_row(row, symmetry) * FILTERS..];
                for (unit, weight) in units.iter_mut().zip(filters) {
                    *unit = weight.cast_signed().into();
                }
            }
        }
        Self { rows: rows.into() }
    }

    /// The network that the game plays with. It is built on first use.
    pub fn trained() -> &'static Self {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| Self::new(weights::TRAINED))
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> &Units {
        &self.rows[row]
    }

    /// Sets `after` to the sums `before`, with a change made to them.
    #[inline(always)]
    pub fn update<S: Simd>(&self, simd: S, before: &Units, change: &Change, after: &mut Units) {
        for pair in 0..VECTORS / 2 {
            let sums = self.changed_pair(simd, before, change, pair);
            sums.0.store_array(&mut after.0[2 * pair]);
            sums.1.store_array(&mut after.0[2 * pair + 1]);
        }
    }

    /// The judgement of a position whose boards have the sums `before`, with a change made to them.
    #[inline(always)]
    pub fn judge<S: Simd>(
        &self,
        simd: S,
        before: &Units,
        change: &Change,
        position: &Position,
    ) -> Judgement {
        let [options, place] = mover_rows(position);
        let (options, place) = (self.row(options), self.row(place));
        let of_value = self.row(place_row(ByPlace::Value, position.sent_to()));
        let of_doubt = self.row(place_row(ByPlace::Doubt, position.sent_to()));
        let (floor, ceiling) = (i16x32::splat(simd, 0), i16x32::splat(simd, CEILING));
        let (mut value, mut doubt) = (i32x16::splat(simd, 0), i32x16::splat(simd, 0));
        for pair in 0..VECTORS / 2 {
            let sums = self.changed_pair(simd, before, change, pair);
            for half in 0..2 {
                let (vector, sum) = (2 * pair + half, if half == 0 { sums.0 } else { sums.1 });
                let sum = sum + options.load(simd, vector) + place.load(simd, vector);
                let clipped = sum.max(floor).min(ceiling);
                value += (clipped * of_value.load(simd, vector)).pairwise_dot_product(clipped);
                doubt += (clipped * of_doubt.load(simd, vector)).pairwise_dot_product(clipped);
            }
        }
        let value = value.reduce_sum() as f32 * OUTPUT_SCALE;
        let doubt = doubt.reduce_sum() as f32 * OUTPUT_SCALE;
        // This is shaped like `tanh`, but is faster and rounds the same way on every platform.
        Judgement { value: value / (1.0 + value * value).sqrt(), doubt }
    }

    /// Two vectors at a time halve the loops' overhead, and still fit in 128-bit registers.
    #[inline(always)]
    fn changed_pair<S: Simd>(
        &self,
        simd: S,
        before: &Units,
        Change { added, removed }: &Change,
        pair: usize,
    ) -> (i16x32<S>, i16x32<S>) {
        let (first, second) = (2 * pair, 2 * pair + 1);
        let mut sums = (before.load(simd, first), before.load(simd, second));
        for index in 0..added.len {
            let row = self.row(added.rows[index] as usize);
            sums = (sums.0 + row.load(simd, first), sums.1 + row.load(simd, second));
        }
        for index in 0..removed.len {
            let row = self.row(removed.rows[index] as usize);
            sums = (sums.0 - row.load(simd, first), sums.1 - row.load(simd, second));
        }
        sums
    }
}

/// The network's outputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// What the position is worth to its mover, from -1 to 1.
    pub value: f32,
    /// How far from that a search would be likely to put it.
    pub doubt: f32,
}

/// The rows of the inputs that are about the mover. They change with every move.
#[inline(always)]
pub fn mover_rows(position: &Position) -> [usize; 2] {
    [FIRST_OPTIONS_ROW + options(position), place_row(ByPlace::Input, position.sent_to())]
}

/// The inputs of the boards that have come on, and those that have gone off.
#[derive(Debug)]
pub struct Change {
    added: RowList,
    removed: RowList,
}

impl Change {
    pub const NONE: Self = Self { added: RowList::EMPTY, removed: RowList::EMPTY };

    /// From no inputs at all.
    pub fn to(inputs: &Inputs) -> Self {
        let mut change = Self::NONE;
        Square::all().for_each(|board| change.add_board(board, 0, inputs[board.index()]));
        change
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.added.len, self.removed.len) = (0, 0);
    }

    #[inline(always)]
    pub fn add_board(&mut self, board: Square, before: u64, after: u64) {
        self.added.push_board(board, after & !before);
        self.removed.push_board(board, before & !after);
    }

    #[cfg(any(test, feature = "training"))]
    pub fn added_rows(&self) -> impl Iterator<Item = usize> {
        self.added.rows[..self.added.len].iter().map(|&row| row.into())
    }
}

#[derive(Debug)]
struct RowList {
    /// A board has at most two inputs for each square, and four facts for each side.
    rows: [u16; 9 * 26],
    len: usize,
}

impl RowList {
    const EMPTY: Self = Self { rows: [0; _], len: 0 };

    #[inline(always)]
    fn push_board(&mut self, board: Square, mut inputs: u64) {
        while inputs != 0 {
            self.rows[self.len] = input_row(board, inputs.trailing_zeros() as usize) as u16;
            self.len += 1;
            inputs &= inputs - 1;
        }
    }
}
