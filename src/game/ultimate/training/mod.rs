//! Makes the network's weights from nothing, by self-play. `scripts/train` runs it.

mod learner;
mod self_play;

use std::{panic::resume_unwind, thread};

use fastrand::Rng;

use self::{
    learner::Learner,
    self_play::{Sample, play_game},
};
use super::{network::Network, weights::Weights};

/// About how far a weight moves in the first step of learning. It falls evenly to zero by the last.
const LEARNING_RATE: f32 = 0.7;
/// A fixed number, so that the weights come out the same on any machine.
const THREADS: usize = 2;

/// A round of self-play with the latest weights, and then of learning from it.
#[derive(Clone, Copy, Debug)]
pub struct Generation {
    /// How many games to play.
    pub games: usize,
    /// How long the search for each move is.
    pub iterations: u32,
    /// How many of the latest positions to learn from, which may reach into earlier generations.
    pub window: usize,
    /// How many times to go through those positions.
    pub epochs: usize,
    /// How many positions make one step.
    pub batch: usize,
}

/// The weights so far, and the positions that they learn from.
pub struct Trainer {
    weights: Weights,
    /// From the oldest.
    samples: Vec<Sample>,
    rng: Rng,
}

impl Trainer {
    /// Starts from weights of zero, which call every position even.
    pub fn new(seed: u64) -> Self {
        Self { weights: [0; _], samples: Vec::new(), rng: Rng::with_seed(seed) }
    }

    /// The contents of a weights file.
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// Plays a generation's games.
    pub fn play(&mut self, generation: Generation) {
        let network = Network::new(&self.weights);
        let seeds: Vec<u64> = (0..generation.games).map(|_| self.rng.u64(..)).collect();
        let play =
            |&seed: &u64| play_game(&network, generation.iterations, &mut Rng::with_seed(seed));
        for samples in on_threads(&seeds, |seeds| seeds.iter().flat_map(play).collect::<Vec<_>>()) {
            self.samples.extend(samples);
        }
        self.samples.drain(..self.samples.len().saturating_sub(generation.window));
    }

    /// Learns from the games. Returns each epoch's mean squared error.
    pub fn learn(&mut self, generation: Generation) -> Vec<f32> {
        // Each generation starts afresh. Early games teach that every opening is even, which turns
        // the units off there, and a unit that is off has no slope to learn by.
        let mut learner = Learner::new(&mut self.rng);
        let mut samples: Vec<&Sample> = self.samples.iter().collect();
        let batches = samples.len() / generation.batch;
        let steps = generation.epochs * batches;
        let (mut steps_left, mut errors) = (steps, Vec::new());
        for _ in 0..generation.epochs {
            self.rng.shuffle(&mut samples);
            let mut total_error = 0.0;
            for batch in samples.chunks_exact(generation.batch) {
                let rate = LEARNING_RATE * steps_left as f32 / steps as f32;
                total_error += learner.learn(batch, rate);
                steps_left -= 1;
            }
            errors.push(total_error / batches as f32);
        }
        self.weights = learner.weights();
        errors
    }
}

/// Gives each thread an equal share of the items, and returns their results in order.
fn on_threads<T: Sync, R: Send>(items: &[T], work: impl Fn(&[T]) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(THREADS).max(1));
        let threads: Vec<_> = shares.map(|share| scope.spawn(|| work(share))).collect();
        threads.into_iter().map(|it| it.join().unwrap_or_else(|it| resume_unwind(it))).collect()
    })
}
