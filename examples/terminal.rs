//! A game against the computer in the terminal, with the `game` module alone.
//!
//! ```sh
//! cargo run --example terminal
//! ```

use std::{
    error::Error,
    hash::{BuildHasher, RandomState},
    io,
};

use tic_tac_toe::game::{Level, Mark, Outcome, Position, Rules, Square};

fn main() -> Result<(), Box<dyn Error>> {
    let mut position = Position::start(Rules::Classic);
    let mut lines = io::stdin().lines();
    println!("You are X. Type the number of a square.");
    while position.outcome().is_none() {
        if position.turn() == Mark::X {
            print_board(position);
            let Some(line) = lines.next() else { return Ok(()) };
            match play_typed(position, &line?) {
                Ok(next) => position = next,
                Err(error) => println!("Try again: {error}."),
            }
        } else if let Some(at) = position.computer_move(Level::Medium, random_seed()) {
            println!("O plays {at}.");
            position = position.play(at)?;
        }
    }
    print_board(position);
    match position.outcome() {
        Some(Outcome::Win(mark)) => println!("{mark} wins."),
        _ => println!("It is a draw."),
    }
    Ok(())
}

fn play_typed(position: Position, line: &str) -> Result<Position, Box<dyn Error>> {
    Ok(position.play(line.trim().parse()?)?)
}

fn print_board(position: Position) {
    for square in Square::all() {
        match position.mark_at(square.into()) {
            Some(mark) => print!(" {mark}"),
            None => print!(" {}", square.number()),
        }
        if square.column() == 2 {
            println!();
        }
    }
}

fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}
