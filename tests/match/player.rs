//! Our Ultimate engine as a player, for `scripts/match`. `players.py` describes what it reads and
//! writes. Its argument is a level, or `rules` to list each position's legal moves or result, or
//! `evaluations` to search as Strong does and count evaluations in place of iterations.

use std::{alloc::System, env, error::Error, io};

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use tic_tac_toe::{
    game::{Level, Position, Rules},
    internals::{Analysis, SearchRequest, SearchResult},
};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let role = env::args().nth(1).unwrap_or_default();
    for line in io::stdin().lines() {
        let numbers = line?.split_whitespace().map(|word| Ok(word.parse()?)).collect::<Result<_>>();
        let numbers: Vec<u32> = numbers?;
        let reply = match role.as_str() {
            "rules" => describe(replay(&numbers)?),
            "easy" => choose(Level::Easy, &numbers, iterations)?,
            "medium" => choose(Level::Medium, &numbers, iterations)?,
            "hard" => choose(Level::Hard, &numbers, iterations)?,
            "expert" => choose(Level::Expert, &numbers, iterations)?,
            "strong" => choose(Level::Perfect, &numbers, iterations)?,
            "evaluations" => choose(Level::Perfect, &numbers, Analysis::evaluations)?,
            _ => return Err("expected rules, evaluations, or a level from easy to strong".into()),
        };
        println!("{reply}");
    }
    Ok(())
}

fn iterations(analysis: &Analysis) -> u64 {
    analysis.iterations().into()
}

fn describe(position: Position) -> String {
    match position.outcome() {
        Some(outcome) => format!("{outcome:?}"),
        None => position.legal_moves().map(|at| at.to_string()).collect::<Vec<_>>().join(" "),
    }
}

/// The move, the work it took, the bytes its search held, and the bytes left behind.
fn choose(level: Level, request: &[u32], work: fn(&Analysis) -> u64) -> Result<String> {
    let &[limit, seed, ref moves @ ..] = request else {
        return Err("expected a number of iterations, a seed and moves".into());
    };
    let request = SearchRequest::Move(replay(moves)?, level);
    let memory = Region::new(ALLOCATOR);
    let bytes_in_use = || memory.change().bytes_allocated - memory.change().bytes_deallocated;

    let mut analysis = Analysis::new(request, &mut fastrand::Rng::with_seed(seed.into()));
    analysis.set_limit(limit);
    analysis.step(limit);
    let Some(SearchResult::Move(at)) = analysis.result() else {
        return Err("the game is over".into());
    };
    let (spent, held) = (work(&analysis), bytes_in_use());
    drop(analysis);
    let left = bytes_in_use();
    Ok(format!("{at} {spent} {held} {left}"))
}

fn replay(moves: &[u32]) -> Result<Position> {
    let mut position = Position::start(Rules::Ultimate);
    for number in moves {
        position = position.play(number.to_string().parse()?)?;
    }
    Ok(position)
}
