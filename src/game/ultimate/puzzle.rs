//! Best play in a puzzle, which is exact, and the idea behind it.

use super::{
    network::Network,
    position::{Cell, Position},
    reasons::{Effect, visible_reason},
    search::Search,
    solver::Solver,
};
use crate::game::{
    Mark, Move,
    advice::{Hint, Reason},
    puzzle::Idea,
};

/// Enough to tell a sensible defence from one that only lasts as long.
const ITERATIONS: u32 = 64;

/// X's quickest win within `moves_left`, or the reply of O's that puts that off longest.
pub fn best_in_puzzle(position: Position, moves_left: u8) -> Option<Hint> {
    let mover = position.turn();
    if mover == Mark::O {
        let cell = longest_defence(position, moves_left)?;
        let reason = visible_reason(position, cell).unwrap_or(Reason::Promising);
        return Some(Hint::new(mover, cell, reason));
    }
    let mut solver = Solver::default();
    let mut tries =
        (1..=moves_left).flat_map(|length| position.moves().map(move |it| (length, it)));
    let (length, cell) =
        tries.find(|&(length, cell)| solver.has_won(&position.after(cell), length - 1))?;
    let line = position.after(cell).winning_lines().next();
    Some(Hint::new(mover, cell, line.map_or(Reason::ForcesWin(Some(length)), Reason::Wins)))
}

fn longest_defence(position: Position, moves_left: u8) -> Option<Cell> {
    if position.outcome().is_some() {
        return None;
    }
    let mut search = Search::new(Network::trained(), position);
    search.run(ITERATIONS);
    let mut replies = search.moves().to_vec();
    replies
        .sort_by_key(|node| (!position.after(node.cell).is_won(), (-1000.0 * node.value()) as i32));
    let (mut solver, mut longest) = (Solver::default(), (0, None));
    for cell in replies.iter().map(|node| node.cell) {
        match solver.win_length(&position.after(cell), moves_left) {
            None => return Some(cell),
            Some(length) if length > longest.0 => longest = (length, Some(cell)),
            Some(_) => {}
        }
    }
    longest.1
}

/// `solution` is best play from this position to X's win.
pub fn idea(position: Position, solution: &[Move]) -> Option<Idea> {
    let cells: Vec<Cell> = solution.iter().filter_map(|&at| Cell::of(at)).collect();
    let row = cells.iter().fold(position, |at, &cell| at.after(cell)).winning_lines().next()?;
    Some(match cells[..] {
        [_] => Idea::FinishRow(row),
        [first, ..] if Effect::of(position, first).takes_board => Idea::TakeBoard(row),
        _ => Idea::Steer(row),
    })
}
