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
    Generation { games: 40_000, iterations: 60, window: 2_500_000, epochs: 4, batch: 2048 },
    Generation { games: 60_000, iterations: 100, window: 4_500_000, epochs: 4, batch: 4096 },
    Generation { games: 100_000, iterations: 150, window: 7_500_000, epochs: 4, batch: 4096 },
    Generation { games: 140_000, iterations: 200, window: 13_000_000, epochs: 6, batch: 8192 },
    Generation { games: 200_000, iterations: 250, window: 22_000_000, epochs: 10, batch: 8192 },
];

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name the file to write the weights to")?;
    let start = Instant::now();
    let mut trainer = Trainer::new(SEED);
    for (number, generation) in (1..).zip(GENERATIONS) {
        trainer.play(generation);
        let errors = trainer.learn(generation);
        fs::write(&path, trainer.weights())?;
        let (count, seconds) = (GENERATIONS.len(), start.elapsed().as_secs());
        eprintln!("Generation {number} of {count}, after {seconds} s. Errors: {errors:.4?}");
    }
    Ok(())
}
