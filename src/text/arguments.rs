//! The game's values, as the arguments that messages take.

use fluent_bundle::FluentValue;

use crate::game::{Line, Mark, Move, Seat, Setup, Square};

pub type Argument = (&'static str, FluentValue<'static>);

pub fn letter(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

pub fn mark(mark: Mark) -> Argument {
    ("mark", letter(mark).into())
}

pub fn other(mark: Mark) -> Argument {
    ("other", letter(mark.other()).into())
}

/// A countdown on its last instant still says 1.
pub fn seconds(left: u64) -> Argument {
    ("seconds", left.max(1).into())
}

pub fn step(number: usize, total: usize) -> [Argument; 2] {
    [("number", number.into()), ("total", total.into())]
}

/// A small board, or a square by its place in one, as a number from 1 to 9.
pub fn board(board: Square) -> Argument {
    ("board", board.number().into())
}

/// A move's board, row and column. The board is 0 in the games that have only one.
pub fn place(at: impl Into<Move>) -> [Argument; 3] {
    let at = at.into();
    let (board, square) = (at.board().map_or(0, Square::number), at.square());
    [
        ("board", board.into()),
        ("row", (square.row() + 1).into()),
        ("column", (square.column() + 1).into()),
    ]
}

pub fn other_place(at: impl Into<Move>) -> [Argument; 3] {
    let [(_, board), (_, row), (_, column)] = place(at);
    [("other-board", board), ("other-row", row), ("other-column", column)]
}

pub fn who(setup: Setup, mark: Mark) -> Argument {
    let who = match (setup.seat_of(mark), setup.has_computer()) {
        (Seat::Near, false) => "player-1",
        (Seat::Far, false) => "player-2",
        (Seat::Near, true) => "player",
        (Seat::Far, true) => "computer",
    };
    ("who", who.into())
}

pub fn line(line: Line) -> Argument {
    let line = match line {
        Line::TopRow => "top",
        Line::MiddleRow => "middle",
        Line::BottomRow => "bottom",
        Line::LeftColumn => "left",
        Line::MiddleColumn => "centre",
        Line::RightColumn => "right",
        Line::FallingDiagonal | Line::RisingDiagonal => "diagonal",
    };
    ("line", line.into())
}
