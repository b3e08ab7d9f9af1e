//! Fits the weights to samples: squared error, back-propagation and Adam.

use fastrand::Rng;
use fearless_simd::{Level, Simd, dispatch};

use super::{on_threads, self_play::Sample};
use crate::game::ultimate::{
    inputs::{OPTIONS, inputs},
    network::{CEILING, Change, Judgement, Network, OUTPUT_SCALE, UNITS, Units, mover_rows},
    weights::{ByPlace, FILTERS, FIRST_OPTIONS_ROW, ROWS, Weights, place_row, reflected_row},
};

/// How much an error in the doubt counts, beside one in the value.
const WEIGHT_OF_DOUBT: f32 = 0.5;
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
            let is_bias =
                (FIRST_OPTIONS_ROW..FIRST_OPTIONS_ROW + OPTIONS).contains(&(index / FILTERS));
            let value = if is_bias { 24.0 } else { 12.0 * (rng.f32() - 0.5) };
            Parameter { value, ..Parameter::default() }
        };
        Self { parameters: (0..ROWS * FILTERS).map(parameter).collect(), steps: 0 }
    }

    pub fn weights(&self) -> Weights {
        std::array::from_fn(|index| (self.parameters[index].value.round() as i8).cast_unsigned())
    }

    /// Takes one step downhill. Returns the batch's mean squared error before it.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) -> f32 {
        // The error is measured with the rounded weights, so they learn to make up for rounding.
        let network = Network::new(&self.weights());
        let shares = on_threads(batch, |samples| {
            let (mut gradients, mut error) = (vec![Gradient::ZERO; ROWS], 0.0);
            for sample in samples {
                error += dispatch!(Level::new(), simd => {
                    back_propagate(simd, &network, sample, &mut gradients)
                });
            }
            (fold(&gradients), error)
        });
        let slope = |index| shares.iter().map(|(slopes, _)| slopes[index]).sum::<f32>();
        self.adam_step((0..ROWS * FILTERS).map(slope), rate);
        shares.iter().map(|(_, error)| error).sum::<f32>() / batch.len() as f32
    }

    fn adam_step(&mut self, slopes: impl Iterator<Item = f32>, rate: f32) {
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
    let position = &sample.position;
    let (change, mut sums) = (Change::to(&inputs(position, position.turn())), Units::ZERO);
    network.update(simd, &Units::ZERO, &change, &mut sums);
    let Judgement { value, doubt } = network.judge(simd, &sums, &Change::NONE, position);
    let (sums, mover_rows) = (sums.0.as_flattened_mut(), mover_rows(position));
    for row in mover_rows {
        sums.iter_mut().zip(network.row(row).0.as_flattened()).for_each(|(sum, it)| *sum += it);
    }

    let error = value - sample.target;
    // The slope of x / sqrt(1 + x²) is (1 - y²) to the power 1.5, where y is its value.
    let flatness = (1.0 - value * value).max(0.0);
    let mut by_sum = Gradient::ZERO;
    for (output, slope) in [
        (ByPlace::Value, OUTPUT_SCALE * error * flatness * flatness.sqrt()),
        (ByPlace::Doubt, OUTPUT_SCALE * WEIGHT_OF_DOUBT * (doubt - error.abs())),
    ] {
        let row = place_row(output, position.sent_to());
        let (weights, by_weight) = (network.row(row).0.as_flattened(), &mut gradients[row]);
        for unit in 0..UNITS {
            let clipped = f32::from(sums[unit].clamp(0, CEILING));
            let unclipped = if sums[unit] < CEILING { clipped } else { 0.0 };
            by_weight.0[unit] += slope * clipped * clipped;
            by_sum.0[unit] += slope * 2.0 * unclipped * f32::from(weights[unit]);
        }
    }
    for row in change.added_rows().chain(mover_rows) {
        gradients[row].add(&by_sum);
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
