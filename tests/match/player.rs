//! Our Ultimate engine as a player, for `scripts/match`. `players.py` describes what it reads and
//! writes. Its argument is a level, or `rules` to list each position's legal moves or result, or
//! `evaluations` to search as Strong does and count evaluations in place of iterations.

use std::{alloc::System, env, error::Error, io};

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use tic_tac_toe::game::{Level, Move, Position, Rules, Search};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let role = env::args().nth(1).unwrap_or_default();
    let mut player = Player { earlier: None, memory: Region::new(ALLOCATOR) };
    for line in io::stdin().lines() {
        let numbers = line?.split_whitespace().map(|word| Ok(word.parse()?)).collect::<Result<_>>();
        let numbers: Vec<u32> = numbers?;
        let reply = match role.as_str() {
            "rules" => describe(replay(&numbers)?),
            "easy" => player.choose(Level::Easy, &numbers, iterations)?,
            "medium" => player.choose(Level::Medium, &numbers, iterations)?,
            "hard" => player.choose(Level::Hard, &numbers, iterations)?,
            "expert" => player.choose(Level::Expert, &numbers, iterations)?,
            "strong" => player.choose(Level::Perfect, &numbers, iterations)?,
            "evaluations" => player.choose(Level::Perfect, &numbers, Search::evaluations)?,
            _ => return Err("expected rules, evaluations, or a level from easy to strong".into()),
        };
        println!("{reply}");
    }
    Ok(())
}

fn iterations(search: &Search<Move>) -> u64 {
    search.iterations().into()
}

fn describe(position: Position) -> String {
    match position.outcome() {
        Some(outcome) => format!("{outcome:?}"),
        None => position.legal_moves().map(|at| at.to_string()).collect::<Vec<_>>().join(" "),
    }
}

struct Player {
    earlier: Option<Search<Move>>,
    memory: Region<'static, System>,
}

impl Player {
    /// The move, the work it took, and the bytes that the program now holds.
    fn choose(
        &mut self,
        level: Level,
        request: &[u32],
        work: fn(&Search<Move>) -> u64,
    ) -> Result<String> {
        let &[limit, seed, ref moves @ ..] = request else {
            return Err("expected a number of iterations, a seed and moves".into());
        };
        let search = match self.earlier.take() {
            Some(earlier) => earlier.for_next_move(replay(moves)?, level, seed.into()),
            None => Search::for_move(replay(moves)?, level, seed.into()),
        };
        let search = self.earlier.insert(search.with_limit(limit));
        search.step(limit);
        let at = search.result().ok_or("the game is over")?;
        let held = self.memory.change().bytes_allocated - self.memory.change().bytes_deallocated;
        Ok(format!("{at} {} {held}", work(search)))
    }
}

fn replay(moves: &[u32]) -> Result<Position> {
    let mut position = Position::start(Rules::Ultimate);
    for number in moves {
        position = position.play(number.to_string().parse()?)?;
    }
    Ok(position)
}
