//! Fits the weights to samples: squared error, back-propagation and Adam.

use fastrand::Rng;
use fearless_simd::{Level, Simd, dispatch};

use super::self_play::Sample;
use crate::game::ultimate::{
    network::{CEILING, Network, OUTPUT_SCALE, RowList, UNITS, Units},
    weights::{BIAS_ROW, FILTERS, ROWS, Weights, reflected_row},
};

/// How slowly Adam forgets past gradients, and their squares.
const MOMENTUM_DECAY: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.995;

/// One weight, in the units of the byte that it is rounded to.
#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    momentum: f32,
    variance: f32,
}

/// The slope of the error by each weight in one row of the [`Network`].
#[derive(Clone)]
#[repr(align(64))]
struct Gradient([f32; UNITS]);

impl Gradient {
    const ZERO: Self = Self([0.0; UNITS]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for (total, slope) in self.0.iter_mut().zip(&other.0) {
            *total += slope;
        }
    }
}

pub struct Learner {
    parameters: Vec<Parameter>,
    steps: i32,
}

impl Learner {
    /// Small random weights, with biases that leave most units above zero and so able to learn.
    pub fn new(rng: &mut Rng) -> Self {
        let parameter = |index| {
            let value = if index / FILTERS == BIAS_ROW { 24.0 } else { 12.0 * (rng.f32() - 0.5) };
            Parameter { value, ..Parameter::default() }
        };
        Self { parameters: (0..ROWS * FILTERS).map(parameter).collect(), steps: 0 }
    }

    pub fn weights(&self) -> Weights {
        std::array::from_fn(|index| (self.parameters[index].value.round() as i8).cast_unsigned())
    }

    /// Takes one step downhill. Returns the batch's mean squared error before it.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        // The error is measured with the rounded weights, so they learn to make up for rounding.
        let network = Network::new(&self.weights());
        let mut gradients = vec![Gradient::ZERO; ROWS];
        let mut total_error = 0.0;
        for sample in batch {
            total_error += dispatch!(Level::new(), simd => {
                back_propagate(simd, &network, sample, &mut gradients)
            });
        }
        self.adam_step(&fold(&gradients), rate);
        total_error / batch.len() as f32
    }

    fn adam_step(&mut self, slopes: &[f32], rate: f32) {
        self.steps += 1;
        // Both averages start from zero, which this corrects for.
        let correction = (1.0 - VARIANCE_DECAY.powi(self.steps)).sqrt()
            / (1.0 - MOMENTUM_DECAY.powi(self.steps));
        for (it, slope) in self.parameters.iter_mut().zip(slopes) {
            it.momentum += (1.0 - MOMENTUM_DECAY) * (slope - it.momentum);
            it.variance += (1.0 - VARIANCE_DECAY) * (slope * slope - it.variance);
            let step = rate * correction * it.momentum / (it.variance.sqrt() + 1e-9);
            it.value = (it.value - step).clamp(-127.0, 127.0);
        }
    }
}

/// Adds one sample's slopes to `gradients`, and returns its squared error.
#[inline(always)]
fn back_propagate<S: Simd>(
    simd: S,
    network: &Network,
    sample: &Sample,
    gradients: &mut [Gradient],
) -> f32 {
    let output_row = usize::from(sample.output_row);
    let sums = network.sums(simd, &sample.inputs);
    let value = network.value(simd, &sums, &Units::ZERO, output_row);
    let error = value - sample.target;
    // The slope of x / sqrt(1 + x²) is (1 - y²) to the power 1.5, where y is its value.
    let flatness = (1.0 - value * value).max(0.0);
    let slope = error * flatness * flatness.sqrt() * OUTPUT_SCALE;

    let (sums, weights) = (sums.0.as_flattened(), network.row(output_row).0.as_flattened());
    let (mut by_output_weight, mut by_sum) = (Gradient::ZERO, Gradient::ZERO);
    for unit in 0..UNITS {
        let clipped = f32::from(sums[unit].clamp(0, CEILING));
        let unclipped = if sums[unit] < CEILING { clipped } else { 0.0 };
        by_output_weight.0[unit] = slope * clipped * clipped;
        by_sum.0[unit] = slope * 2.0 * unclipped * f32::from(weights[unit]);
    }
    gradients[output_row].add(&by_output_weight);
    gradients[BIAS_ROW].add(&by_sum);
    for &row in RowList::of(&sample.inputs).as_slice() {
        gradients[usize::from(row)].add(&by_sum);
    }
    error * error
}

/// Sums the slopes of the eight copies that the network has of each weight.
fn fold(gradients: &[Gradient]) -> Vec<f32> {
    let mut totals = vec![0.0; ROWS * FILTERS];
    for (row, gradient) in gradients.iter().enumerate() {
        for (symmetry, slopes) in gradient.0.chunks(FILTERS).enumerate() {
            let totals = &mut totals[reflected_row(row, symmetry) * FILTERS..];
            for (total, slope) in totals.iter_mut().zip(slopes) {
                *total += slope;
            }
        }
    }
    totals
}
