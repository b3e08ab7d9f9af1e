//! Games that the search plays against itself, as positions with the values to learn.

use fastrand::Rng;

use crate::game::ultimate::{
    choice::best_move,
    evaluator::immediate_proof,
    network::Network,
    position::{Cell, Position},
    search::Search,
    tree::Proof,
};

const MAX_RANDOM_OPENING: usize = 6;
/// The most of a game's later moves that are random. A search evaluates bad moves as well as good
/// ones, so the network must see where they lead.
const MAX_RANDOM_SHARE: f32 = 0.16;
/// How much of a position's target comes from the next position's, and not from its own search.
const LOOK_AHEAD: f32 = 0.65;

/// A position, and the value that the network should give it.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub position: Position,
    pub target: f32,
}

struct Turn {
    position: Position,
    value: f32,
    /// Whether what happened next says more about the position than its search did.
    learns_from_next: bool,
}

/// Plays one game, with so many iterations of search for each move.
pub fn play_game(network: &Network, iterations: u32, rng: &mut Rng) -> Vec<Sample> {
    let opening = rng.usize(..=MAX_RANDOM_OPENING);
    let random_share = rng.f32() * MAX_RANDOM_SHARE;
    let (mut position, mut turns) = (Position::start(), Vec::new());
    // The search never asks the network about a position whose result is plain.
    while immediate_proof(&position) == Proof::Unknown {
        let mut search = Search::new(network, position);
        search.run(iterations);
        let best = best_move(&search);
        let is_random = turns.len() < opening || rng.f32() < random_share;
        let cell = if is_random { random_move(&search, rng) } else { best.cell };
        let learns_from_next = cell == best.cell && !search.is_solved();
        turns.push(Turn { position, value: best.value(), learns_from_next });
        position.place(cell);
    }
    samples(&turns)
}

fn random_move(search: &Search, rng: &mut Rng) -> Cell {
    search.moves()[rng.usize(..search.moves().len())].cell
}

/// Works back from the end of a game, as in TD(λ).
fn samples(turns: &[Turn]) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    for &Turn { position, value, learns_from_next } in turns.iter().rev() {
        let target = match samples.last() {
            Some(next) if learns_from_next => (1.0 - LOOK_AHEAD) * value - LOOK_AHEAD * next.target,
            _ => value,
        };
        samples.push(Sample { position, target });
    }
    samples
}
