//! The network's arithmetic: one hidden layer, in 16-bit vectors.
//!
//! Each hidden unit sums the weights of the inputs that are on. The sum is clipped and squared, and
//! the output is a weighted sum of those. Integers give the same result on every processor.

use std::sync::OnceLock;

use fearless_simd::{i16x32, i32x16, prelude::*};

use super::{
    inputs::Inputs,
    weights::{self, BIAS_ROW, FILTERS, ROWS, SYMMETRIES, Weights, input_row, reflected_row},
};
use crate::game::Square;

pub const UNITS: usize = FILTERS * SYMMETRIES;
/// Where a unit's sum is clipped. Its product with a weight must fit in 16 bits.
pub const CEILING: i16 = 96;
/// What brings the output's integer sum to about the range from -1 to 1.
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
    pub fn row(&self, row: usize) -> &Units {
        &self.rows[row]
    }

    /// Each unit's sum, from scratch.
    #[inline(always)]
    pub fn sums<S: Simd>(&self, simd: S, inputs: &Inputs) -> Units {
        let mut sums = Units::ZERO;
        self.update(simd, self.row(BIAS_ROW), &RowList::of(inputs), &RowList::EMPTY, &mut sums);
        sums
    }

    /// Sets `after` to the sums `before`, with some rows added and others taken away.
    #[inline(always)]
    pub fn update<S: Simd>(
        &self,
        simd: S,
        before: &Units,
        added: &RowList,
        removed: &RowList,
        after: &mut Units,
    ) {
        // Two vectors at a time halve the loops' overhead, and still fit in 128-bit registers.
        for pair in 0..VECTORS / 2 {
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
            sums.0.store_array(&mut after.0[first]);
            sums.1.store_array(&mut after.0[second]);
        }
    }

    /// What a position is worth to its mover, from -1 to 1, if its sums are `sums` plus `extra`.
    /// Most moves add just one row, and passing that as `extra` saves storing the new sums.
    #[inline(always)]
    pub fn value<S: Simd>(&self, simd: S, sums: &Units, extra: &Units, output_row: usize) -> f32 {
        let weights = self.row(output_row);
        let (floor, ceiling) = (i16x32::splat(simd, 0), i16x32::splat(simd, CEILING));
        let mut total = i32x16::splat(simd, 0);
        for vector in 0..VECTORS {
            let sum = sums.load(simd, vector) + extra.load(simd, vector);
            let clipped = sum.max(floor).min(ceiling);
            total += (clipped * weights.load(simd, vector)).pairwise_dot_product(clipped);
        }
        let output = total.reduce_sum() as f32 * OUTPUT_SCALE;
        // This is shaped like `tanh`, but is faster and rounds the same way on every platform.
        output / (1.0 + output * output).sqrt()
    }
}

/// The rows of some inputs.
#[derive(Debug)]
pub struct RowList {
    /// A board has at most 8 marks while it is open, and 2 other inputs.
    rows: [u8; 9 * 10],
    len: usize,
}

impl RowList {
    pub const EMPTY: Self = Self { rows: [0; _], len: 0 };

    #[inline(always)]
    pub fn of(inputs: &Inputs) -> Self {
        let mut list = Self::EMPTY;
        for board in Square::all() {
            list.push_board(board, inputs[board.index()]);
        }
        list
    }

    #[inline(always)]
    pub fn push_board(&mut self, board: Square, mut inputs: u32) {
        while inputs != 0 {
            self.rows[self.len] = input_row(board, inputs.trailing_zeros() as usize) as u8;
            self.len += 1;
            inputs &= inputs - 1;
        }
    }

    #[cfg(any(test, feature = "training"))]
    pub fn as_slice(&self) -> &[u8] {
        &self.rows[..self.len]
    }
}
