//! What a guest can see that a move does, with no search.

use super::{
    position::{Cell, Position},
    sets::Set,
};
use crate::game::{
    Line, Square,
    advice::{Flaw, Reason},
};

/// The weightiest thing that a legal move achieves.
pub fn visible_reason(position: Position, cell: Cell) -> Reason {
    let effect = Effect::of(position, cell);
    let Effect { next, takes_board, saves_board, .. } = effect;
    let their_row =
        |count| open_line(cell.board, position.them().won, position.open_boards(), count);
    if (takes_board || saves_board)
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
    } else if next.them().threats & !position.us().threats != 0 {
        Reason::ThreatensBoard
    } else if !effect.gives_board() && next.us().threats != 0 {
        Reason::SendsSafely
    } else {
        Reason::Promising
    }
}

/// What is plainly wrong with the move played, and not with the better one.
pub fn flaw(position: Position, played: Cell, better: Cell) -> Option<Flaw> {
    let [played, better] = [played, better].map(|cell| Effect::of(position, cell));
    if played.gives_free_move() && !better.gives_free_move() {
        Some(Flaw::GaveFreeMove)
    } else if played.gives_board() && !better.gives_board() {
        Some(Flaw::GaveBoard)
    } else if better.takes_board && !played.takes_board {
        Some(Flaw::MissedBoard)
    } else if better.saves_board && !played.saves_board {
        Some(Flaw::MissedBlock)
    } else {
        None
    }
}

#[derive(Clone, Copy)]
struct Effect {
    next: Position,
    takes_board: bool,
    /// The other side could have won the move's board at once, and now cannot.
    saves_board: bool,
}

impl Effect {
    fn of(position: Position, cell: Cell) -> Self {
        let mut next = position;
        next.place(cell);
        Self {
            next,
            takes_board: next.them().won != position.us().won,
            saves_board: position.them().threats != next.us().threats,
        }
    }

    fn gives_free_move(self) -> bool {
        self.next.outcome().is_none() && self.next.sent_to().is_none()
    }

    /// Whether the other side can win a board with its reply.
    fn gives_board(self) -> bool {
        self.next.outcome().is_none() && self.next.us().threats & self.next.playable_boards() != 0
    }
}

/// A line through `board` in which a side has `count` boards, and the rest are open.
fn open_line(board: Square, won: Set, open: Set, count: usize) -> Option<Line> {
    Line::ALL.into_iter().find(|line| {
        let boards = line.squares();
        let held = boards.iter().filter(|board| won & board.bit() != 0).count();
        boards.contains(&board) && held == count && line.is_within(won | open)
    })
}
