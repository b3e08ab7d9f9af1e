mod advice;
mod levels;
mod model;
mod network;
#[cfg(feature = "app")]
mod puzzles;
mod review;
mod rules;
mod search;
mod training;
mod tree;

use fastrand::Rng;

use super::{Cell, Position};
use crate::game::{
    self, Board, Level, Opponent, Outcome, Round, Rules, Square,
    analysis::{Analysis, SearchRequest, SearchResult},
};

/// Moves such as `15 51`: each is a board's number, and then a square's.
fn cells(moves: &str) -> Vec<Cell> {
    let digit = |digit: u8| Square::from_number(digit - b'0').unwrap();
    let cell = |name: &[u8]| Cell { board: digit(name[0]), square: digit(name[1]) };
    moves.split_whitespace().map(|name| cell(name.as_bytes())).collect()
}

fn after(moves: &[Cell]) -> Position {
    moves.iter().fold(Position::start(), |position, &cell| position.play(cell).unwrap())
}

fn round(moves: &[Cell], opponent: Opponent) -> Round {
    let mut round = Round::new(Rules::Ultimate, opponent);
    moves.iter().for_each(|&cell| round.play(cell.into()).unwrap());
    round
}

fn random_game(rng: &mut Rng) -> Vec<Cell> {
    let (mut position, mut moves) = (Position::start(), Vec::new());
    while let Some(cell) = rng.choice(position.moves().collect::<Vec<_>>()) {
        position = position.play(cell).unwrap();
        moves.push(cell);
    }
    moves
}

fn ask(request: SearchRequest, seed: u64, iterations: u32) -> SearchResult {
    let mut analysis = Analysis::new(request, &mut Rng::with_seed(seed));
    analysis.step(iterations);
    analysis.result().unwrap()
}

fn any_game(position: Position) -> game::Position {
    game::Position(Board::Ultimate(position))
}

fn cell(at: game::Move) -> Cell {
    Cell::of(at).unwrap()
}

fn choose(level: Level, position: Position, seed: u64, iterations: u32) -> Cell {
    match ask(SearchRequest::Move(any_game(position), level), seed, iterations) {
        SearchResult::Move(at) => cell(at),
        other => panic!("{other:?}"),
    }
}

fn is_won(position: Position) -> bool {
    matches!(position.outcome(), Some(Outcome::Win(_)))
}

fn next_positions(position: Position) -> impl Iterator<Item = Position> {
    position.moves().map(move |cell| position.play(cell).unwrap())
}

/// Our share of the points, as X in every other game. `choose` is told whether the move is ours.
fn points(games: u32, choose: impl Fn(bool, Position, &mut Rng) -> Cell) -> f32 {
    let (mut rng, mut points) = (Rng::with_seed(1), 0.0);
    for game in 0..games {
        let (mut position, mut is_ours) = (Position::start(), game % 2 == 0);
        while position.outcome().is_none() {
            position = position.play(choose(is_ours, position, &mut rng)).unwrap();
            is_ours = !is_ours;
        }
        points += if is_won(position) { f32::from(!is_ours) } else { 0.5 };
    }
    points / games as f32
}
