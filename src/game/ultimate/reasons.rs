//! What a guest can see that a move does, with no search.

use super::{
    position::{Cell, Position},
    sets::Set,
};
use crate::game::{Line, Square, advice::Reason};

const CENTRE: u8 = 5;

/// The weightiest thing that a legal move achieves, if it achieves any.
pub fn visible_reason(position: Position, cell: Cell) -> Option<Reason> {
    let Effect { next, takes_board, saves_board, makes_threat } = Effect::of(position, cell);
    let their_row =
        |count| open_line(cell.board, position.them().won, position.open_boards(), count);
    let sends_to_start =
        |next: Position| next.sent_to().is_some_and(|it| next.us().marks_in(it) == 0);
    let others = || position.moves().map(|other| position.after(other));
    Some(if let Some(line) = next.winning_lines().next() {
        Reason::Wins(line)
    } else if (takes_board || saves_board)
        && let Some(line) = their_row(2)
    {
        Reason::Blocks(line)
    } else if takes_board
        && let Some(line) = open_line(cell.board, next.them().won, next.open_boards(), 2)
    {
        Reason::MakesTwoBoards(line)
    } else if saves_board && let Some(line) = their_row(1) {
        Reason::StopsTwoBoards(line)
    } else if takes_board {
        Reason::WinsBoard
    } else if saves_board {
        Reason::BlocksBoard
    } else if makes_threat {
        Reason::ThreatensBoard
    } else if next.us().threats != 0 && next.us().threats & next.playable_boards() == 0 {
        Reason::SendsSafely
    } else if sends_to_start(next) && !others().all(sends_to_start) {
        Reason::SendsToStart
    } else if cell.square.number() == CENTRE {
        Reason::TakesCentre
    } else if !gives_free_move(next) && others().any(gives_free_move) {
        Reason::DeniesFreeMove
    } else {
        return None;
    })
}

/// What a move does to its own board.
#[derive(Clone, Copy)]
pub struct Effect {
    pub next: Position,
    pub takes_board: bool,
    /// The other side could have won the board at once, and now cannot.
    pub saves_board: bool,
    /// The mover could not have won the board at once, and now could.
    pub makes_threat: bool,
}

impl Effect {
    pub fn of(position: Position, cell: Cell) -> Self {
        let next = position.after(cell);
        Self {
            next,
            takes_board: next.them().won != position.us().won,
            saves_board: position.them().threats != next.us().threats,
            makes_threat: next.them().threats & !position.us().threats != 0,
        }
    }
}

/// Whether the move that led here lets the other side choose its board.
pub fn gives_free_move(next: Position) -> bool {
    next.outcome().is_none() && next.sent_to().is_none()
}

/// A line through `board` in which a side has `count` boards, and the rest are open.
fn open_line(board: Square, won: Set, open: Set, count: usize) -> Option<Line> {
    Line::ALL.into_iter().find(|line| {
        let boards = line.squares();
        let held = boards.iter().filter(|board| won & board.bit() != 0).count();
        boards.contains(&board) && held == count && line.is_within(won | open)
    })
}
