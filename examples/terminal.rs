//! Any of the games in the terminal, with hints and a review, from the `game` module alone.
//!
//! ```sh
//! cargo run --release --no-default-features --example terminal -- ultimate hard
//! ```
//!
//! The arguments are a round's text: `classic`, `three_marks` or `ultimate`, then `friend` or a
//! level from `easy` to `perfect`, then `first` if the computer starts, and any moves so far.

use std::{
    env,
    error::Error,
    hash::{BuildHasher, RandomState},
    io,
    process::ExitCode,
};

use tic_tac_toe::game::{Line, Mark, Move, Outcome, Position, Report, Round, Rules, Square};

const ROWS: [Line; 3] = [Line::TopRow, Line::MiddleRow, Line::BottomRow];

fn main() -> ExitCode {
    let text = env::args().skip(1).collect::<Vec<_>>().join(" ");
    let result = play(if text.is_empty() { "classic medium" } else { &text });
    result
        .inspect_err(|error| eprintln!("Sorry: {error}."))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn play(text: &str) -> Result<(), Box<dyn Error>> {
    let mut round: Round = text.parse()?;
    let mut lines = io::stdin().lines();
    while round.outcome().is_none() {
        let position = round.position();
        let level = round.opponent().level();
        let level = level.filter(|_| round.computer_mark() == Some(position.turn()));
        if let Some(at) = level.and_then(|level| position.computer_move(level, random_seed())) {
            println!("{} plays {at}.", position.turn());
            round.play(at)?;
            continue;
        }
        draw(position);
        println!("{} to move. Type a square's number, or \"hint\".", position.turn());
        let Some(line) = lines.next() else { return Ok(()) };
        if let Err(error) = obey(&mut round, line?.trim()) {
            println!("Try again: {error}.");
        }
    }
    draw(round.position());
    match round.outcome().and_then(Outcome::winner) {
        Some(winner) => println!("{winner} wins."),
        None => println!("It is a draw."),
    }
    print_review(&round.review().ok_or("the game is not over")?);
    Ok(())
}

fn obey(round: &mut Round, line: &str) -> Result<(), Box<dyn Error>> {
    if line.eq_ignore_ascii_case("hint") {
        let hint = round.position().hint().ok_or("the game is over")?;
        println!("Hint: {} {}.", hint.best_move(), hint.reason());
    } else {
        round.play(line.parse()?)?;
    }
    Ok(())
}

/// A position can print itself. This drawing also numbers the squares that can be played.
fn draw(position: Position) {
    println!();
    if position.rules() == Rules::Ultimate {
        for boards in ROWS {
            for squares in ROWS {
                let row = |board| draw_row(position, squares, |it| Move::in_board(board, it));
                println!("{}", boards.squares().map(row).join(" |"));
            }
            println!(
                "{}",
                if boards == Line::BottomRow {
                    ""
                } else {
                    "-------------+-------------+------------"
                }
            );
        }
    } else {
        ROWS.iter().for_each(|&row| println!("{}", draw_row(position, row, Move::from)));
        println!();
    }
    if let Some(board) = position.forced_board() {
        println!("The move must be in board {}.", board.number());
    }
    if let Some(square) = position.vanishing_square() {
        println!("The mark in square {} vanishes with this move.", square.number());
    }
    for line in position.winning_lines() {
        let [first, middle, last] = line.squares().map(Square::number);
        println!("The winning line is {first}, {middle}, {last}.");
    }
}

fn draw_row(position: Position, row: Line, move_to: impl Fn(Square) -> Move) -> String {
    let draw_square = |at: Move| {
        // A small board that has ended is filled with its result.
        let text = match (at.board().and_then(|it| position.outcome_of(it)), position.mark_at(at)) {
            (Some(Outcome::Win(mark)), _) => format!("[{mark}]"),
            (Some(Outcome::Draw), _) => "[-]".into(),
            (None, Some(mark)) => format!("{mark} "),
            (None, None) if position.play(at).is_ok() => format!("{at} "),
            (None, None) => ". ".into(),
        };
        format!("{text:>4}")
    };
    row.squares().map(move_to).map(draw_square).concat()
}

fn print_review(report: &Report) {
    let chances = report.chances().iter().map(|it| it.percent_for(Mark::X).to_string());
    println!("X's chances, move by move, in percent: {}", chances.collect::<Vec<_>>().join(" "));
    let mistakes = report.mistakes();
    if mistakes.is_empty() {
        println!("Nobody made a clear mistake.");
    }
    for mistake in mistakes {
        let (number, mover, better) = (mistake.after() + 1, mistake.mover(), mistake.better());
        let weight =
            if report.turning_point() == Some(mistake) { ", the turning point" } else { "" };
        print!("Move {number}{weight}: {mover} played {}. ", mistake.played());
        println!("Better was {}, which {}.", better.best_move(), better.reason());
    }
}

fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}
