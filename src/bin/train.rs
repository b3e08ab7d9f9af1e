//! Trains Ultimate's network, and writes its weights to the file named. `scripts/train` runs it.

use std::{env, error::Error, fs, time::Instant};

use tic_tac_toe::game::training::{Generation, Trainer};

const SEED: u64 = 1;

/// Early weights are poor, so they get few games and short searches.
const GENERATIONS: [Generation; 9] = [
    Generation { games: 2000, iterations: 10, window: 100_000, epochs: 4, batch: 256 },
    Generation { games: 5000, iterations: 20, window: 250_000, epochs: 4, batch: 512 },
    Generation { games: 10_000, iterations: 30, window: 600_000, epochs: 4, batch: 1024 },
    Generation { games: 20_000, iterations: 40, window: 1_300_000, epochs: 4, batch: 1024 },
    Generation { games: 30_000, iterations: 60, window: 2_200_000, epochs: 4, batch: 1024 },
    Generation { games: 40_000, iterations: 80, window: 3_300_000, epochs: 4, batch: 2048 },
    Generation { games: 60_000, iterations: 100, window: 4_800_000, epochs: 4, batch: 2048 },
    Generation { games: 80_000, iterations: 120, window: 6_800_000, epochs: 4, batch: 2048 },
    Generation { games: 90_000, iterations: 140, window: 11_000_000, epochs: 8, batch: 4096 },
];

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name the file to write the weights to")?;
    let start = Instant::now();
    let mut trainer = Trainer::new(SEED);
    for (number, generation) in (1..).zip(GENERATIONS) {
        let Generation { games, epochs, .. } = generation;
        eprintln!("Generation {number} of {}", GENERATIONS.len());
        trainer.play(generation, |game| {
            if game % 500 == 0 {
                eprint!("\r  game {game} of {games}");
            }
        });
        eprintln!();
        trainer.learn(generation, |epoch, error| {
            eprint!("\r  epoch {epoch} of {epochs}, squared error {error:.4}");
        });
        fs::write(&path, trainer.weights())?;
        eprintln!("\n  saved after {} s", start.elapsed().as_secs());
    }
    Ok(())
}
