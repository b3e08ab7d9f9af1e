//! Makes the network's weights from nothing, by self-play. `scripts/train` runs it.

mod learner;
mod self_play;

use fastrand::Rng;

use self::{
    learner::Learner,
    self_play::{Sample, play_game},
};
use super::{network::Network, weights::Weights};

/// About how far a weight moves in the first step of learning. It falls evenly to zero by the last.
const LEARNING_RATE: f32 = 0.3;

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

    /// Plays a generation's games, and tells `progress` how many are done.
    pub fn play(&mut self, generation: Generation, mut progress: impl FnMut(usize)) {
        let network = Network::new(&self.weights);
        for game in 1..=generation.games {
            self.samples.extend(play_game(&network, generation.iterations, &mut self.rng));
            progress(game);
        }
        self.samples.drain(..self.samples.len().saturating_sub(generation.window));
    }

    /// Learns from the games, and tells `progress` each epoch's number and mean squared error.
    pub fn learn(&mut self, generation: Generation, mut progress: impl FnMut(usize, f32)) {
        // Each generation starts afresh. Early games teach that every opening is even, which turns
        // the units off there, and a unit that is off has no slope to learn by.
        let mut learner = Learner::new(&mut self.rng);
        let mut samples = self.samples.clone();
        let batches = samples.len() / generation.batch;
        let steps = generation.epochs * batches;
        let mut steps_left = steps;
        for epoch in 1..=generation.epochs {
            self.rng.shuffle(&mut samples);
            let mut total_error = 0.0;
            for batch in samples.chunks_exact(generation.batch) {
                let rate = LEARNING_RATE * steps_left as f32 / steps as f32;
                total_error += learner.learn(batch, rate);
                steps_left -= 1;
            }
            progress(epoch, total_error / batches as f32);
        }
        self.weights = learner.weights();
    }
}
