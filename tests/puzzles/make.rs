//! Finds Ultimate's puzzles in the computer's own games, and prints their list. `scripts/puzzles`
//! runs it.

mod proof;

use tic_tac_toe::game::{Level, Move, Position, Puzzle, Rules};

use self::proof::{WEEK, WEEKS};

/// The extra puzzles, which come after the daily ones.
const SPARE_WEEKS: usize = 8;
/// One move in so many is random, since flawless games seldom have a short win with one key move.
const RANDOM_MOVES: u64 = 8;
/// More first moves than this make a search for a needle, and no puzzle.
const MOST_CHOICES: usize = 24;
/// So many wrong first moves must take more to refute than a win in one.
const FEWEST_DECOYS: usize = 4;

fn main() {
    let mut rng = fastrand::Rng::with_seed(2027);
    let mut found: [Vec<Puzzle>; 7] = Default::default();
    let mut games = 0;
    while found.iter().any(|puzzles| puzzles.len() < WEEKS + SPARE_WEEKS) {
        games += 1;
        // A game gives one puzzle at most, so that no two are alike.
        let chosen = candidates(&play(&mut rng)).into_iter().find_map(|puzzle| {
            let is_wanted = |&day: &usize| {
                WEEK[day] == puzzle.length() && found[day].len() < WEEKS + SPARE_WEEKS
            };
            let weekday = (0..7).filter(is_wanted).min_by_key(|&day| found[day].len())?;
            proof::prove(&puzzle, weekday).ok().map(|_| (weekday, puzzle))
        });
        if let Some((weekday, puzzle)) = chosen {
            found[weekday].push(puzzle);
            eprint!("\r{:?} from {games} games", found.each_ref().map(Vec::len));
        }
    }
    eprintln!();
    for week in 0..WEEKS + SPARE_WEEKS {
        for puzzles in &found {
            let moves: Vec<String> = puzzles[week].prefix().iter().map(Move::to_string).collect();
            println!("{}", moves.join(" "));
        }
    }
}

fn play(rng: &mut fastrand::Rng) -> Vec<Move> {
    let (mut position, mut moves) = (Position::start(Rules::Ultimate), Vec::new());
    loop {
        let level = if rng.u64(..RANDOM_MOVES) == 0 { Level::Easy } else { Level::Expert };
        let Some(at) = position.computer_move(level, rng.u64(..)) else { return moves };
        position = position.play(at).unwrap_or(position);
        moves.push(at);
    }
}

/// The positions of a game in which X can force a win, and many a move looks as if it might.
fn candidates(game: &[Move]) -> Vec<Puzzle> {
    let prefixes = (0..game.len()).step_by(2).map(|count| game[..count].to_vec());
    let puzzles = prefixes.filter_map(|prefix| Puzzle::after(Rules::Ultimate, prefix));
    puzzles.filter(has_decoys).collect()
}

fn has_decoys(puzzle: &Puzzle) -> bool {
    let next = |at: Position| at.legal_moves().filter_map(move |it| at.play(it).ok());
    let start = puzzle.attempt().position();
    let lasting = next(start).filter(|&it| next(it).all(|reply| reply.outcome().is_none()));
    start.legal_moves().len() <= MOST_CHOICES && lasting.count() > FEWEST_DECOYS
}
