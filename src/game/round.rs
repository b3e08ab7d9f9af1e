//! One round: who plays, the moves made, and which of them is on show.

use super::{
    board::{Mark, Square},
    opponent::Opponent,
    position::{IllegalMove, Position, Rules},
};

/// A side of the table. Scores follow the seat, whichever mark it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// Player 1, or the person against the computer.
    #[default]
    Near,
    /// Player 2, or the computer.
    Far,
}

impl Seat {
    pub fn other(self) -> Self {
        match self {
            Self::Near => Self::Far,
            Self::Far => Self::Near,
        }
    }
}

/// What stays fixed for the length of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub x_seat: Seat,
}

impl Setup {
    pub fn mark_of(self, seat: Seat) -> Mark {
        if seat == self.x_seat { Mark::X } else { Mark::O }
    }

    pub fn seat_of(self, mark: Mark) -> Seat {
        match mark {
            Mark::X => self.x_seat,
            Mark::O => self.x_seat.other(),
        }
    }

    pub fn has_computer(self) -> bool {
        self.opponent != Opponent::Friend
    }

    pub fn is_computer(self, mark: Mark) -> bool {
        self.has_computer() && self.seat_of(mark) == Seat::Far
    }
}

/// A list of legal moves and a cursor into it. The board and the result derive from those.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    setup: Setup,
    moves: Vec<Square>,
    cursor: usize,
}

impl Round {
    pub fn new(setup: Setup) -> Self {
        Self { setup, ..Self::default() }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Each move with the side that made it.
    pub fn turns(&self) -> impl Iterator<Item = (Mark, Square)> {
        [Mark::X, Mark::O].into_iter().cycle().zip(self.moves.iter().copied())
    }

    /// How many moves are on show.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.moves.len()
    }

    pub fn is_finished(&self) -> bool {
        self.end().outcome().is_some()
    }

    pub fn shown(&self) -> Position {
        self.position_after(self.cursor)
    }

    /// The latest move on show.
    pub fn shown_move(&self) -> Option<(Mark, Square)> {
        self.turns().take(self.cursor).last()
    }

    pub fn end(&self) -> Position {
        self.position_after(self.moves.len())
    }

    pub fn position_after(&self, count: usize) -> Position {
        let play = |position: Position, &square| position.play(square).unwrap_or(position);
        self.moves.iter().take(count).fold(Position::start(self.setup.rules), play)
    }

    /// Whether the position on show is waiting for a person's move.
    pub fn awaits_person(&self) -> bool {
        let shown = self.shown();
        shown.outcome().is_none() && !self.setup.is_computer(shown.turn())
    }

    pub fn awaits_computer(&self) -> bool {
        self.shown().outcome().is_none() && !self.awaits_person()
    }

    pub fn person_has_moved(&self) -> bool {
        self.turns().any(|(mark, _)| !self.setup.is_computer(mark))
    }

    /// Plays from the position on show, dropping any later moves.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.shown().play(square)?;
        self.moves.truncate(self.cursor);
        self.moves.push(square);
        self.cursor += 1;
        Ok(())
    }

    /// Shows the position after `count` moves. Returns whether there is one.
    pub fn go_to(&mut self, count: usize) -> bool {
        let exists = count <= self.moves.len();
        if exists {
            self.cursor = count;
        }
        exists
    }

    /// This round without the last move on show that a person made, or any after it.
    pub(super) fn undone(&self) -> Option<Self> {
        let (cursor, _) = (self.turns().take(self.cursor).enumerate())
            .filter(|&(_, (mark, _))| !self.setup.is_computer(mark))
            .last()?;
        Some(Self { setup: self.setup, moves: self.moves[..cursor].to_vec(), cursor })
    }
}
