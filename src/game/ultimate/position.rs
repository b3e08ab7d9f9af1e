//! The rules: which moves are legal, what they do, and when the game is over.

use super::sets::{self, ALL, Set, completing, has_line, when};
use crate::game::{IllegalMove, Line, Mark, Move, Outcome, Square};

/// One of the 81 squares, and so a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub board: Square,
    pub square: Square,
}

impl Cell {
    /// `None` for a move of another game.
    pub fn of(at: Move) -> Option<Self> {
        Some(Self { board: at.board()?, square: at.square() })
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self::in_board(cell.board, cell.square)
    }
}

/// The nine boards at one moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// X's, then O's.
    sides: [Side; 2],
    turn: Mark,
    /// The boards that are neither won nor full.
    open: Set,
    /// The board that the mover must play in. `None` on a free move.
    sent_to: Option<Square>,
}

/// What one side holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Side {
    /// Its marks in each board.
    marks: [Set; 9],
    /// The boards it has won.
    pub won: Set,
    /// The open boards it could win with one more mark.
    pub threats: Set,
    /// The boards it has not won, and never can.
    pub lost: Set,
}

impl Position {
    pub fn start() -> Self {
        Self { sides: [Side::default(); 2], turn: Mark::X, open: ALL, sent_to: None }
    }

    #[inline(always)]
    pub fn turn(self) -> Mark {
        self.turn
    }

    pub fn play(mut self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.playable_boards() & cell.board.bit() == 0 {
            Err(IllegalMove::WrongBoard)
        } else if self.free_squares(cell.board) & cell.square.bit() == 0 {
            Err(IllegalMove::SquareTaken)
        } else {
            self.place(cell);
            Ok(self)
        }
    }

    /// Every legal move, board by board in reading order.
    pub fn moves(self) -> impl Iterator<Item = Cell> {
        sets::members(when(self.outcome().is_none(), self.playable_boards())).flat_map(
            move |board| {
                sets::members(self.free_squares(board)).map(move |square| Cell { board, square })
            },
        )
    }

    pub fn outcome(self) -> Option<Outcome> {
        if self.is_won() {
            Some(Outcome::Win(self.turn.other()))
        } else if self.open == 0 {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    pub fn mark_at(self, cell: Cell) -> Option<Mark> {
        self.mark_whose(|side| side.marks[cell.board.index()] & cell.square.bit() != 0)
    }

    /// How a small board ended, or `None` while it is open.
    pub fn outcome_of(self, board: Square) -> Option<Outcome> {
        if self.open & board.bit() != 0 {
            return None;
        }
        let winner = self.mark_whose(|side| side.won & board.bit() != 0);
        Some(winner.map_or(Outcome::Draw, Outcome::Win))
    }

    /// The board that the mover must play in. `None` on a free move, or when the game is over.
    pub fn forced_board(self) -> Option<Square> {
        if self.outcome().is_some() { None } else { self.sent_to }
    }

    /// The lines of the large board that won the game.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        let won = self.them().won;
        Line::ALL.into_iter().filter(move |line| line.is_within(won))
    }

    /// False once neither side can make a row of boards, however badly the other plays.
    #[inline(always)]
    pub fn can_anybody_win(&self) -> bool {
        has_line(ALL ^ self.sides[0].lost) || has_line(ALL ^ self.sides[1].lost)
    }

    pub fn moves_made(self) -> usize {
        Square::all().map(|board| 9 - self.free_squares(board).count_ones() as usize).sum()
    }

    fn mark_whose(&self, holds: impl Fn(&Side) -> bool) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| holds(&self.sides[mark as usize]))
    }
}

/// The search's view. Nothing here checks that a move is legal or that the game is still on.
impl Position {
    #[inline(always)]
    pub(super) fn place(&mut self, Cell { board, square }: Cell) {
        let free = self.free_squares(board) & !square.bit();
        let [us, them] = [self.turn as usize, self.turn as usize ^ 1];

        let side = &mut self.sides[us];
        let wins = side.completing(board) & square.bit() != 0;
        side.marks[board.index()] |= square.bit();
        side.won |= when(wins, board.bit());

        let still_playable = when(!wins, free);
        self.sides[us].update_threat(board, still_playable);
        self.sides[them].update_threat(board, still_playable);
        let their_room = self.sides[them].marks[board.index()] | free;
        self.sides[them].lost |= when(wins | !has_line(their_room), board.bit());
        self.open &= !when(still_playable == 0, board.bit());
        self.sent_to = if self.open & square.bit() == 0 { None } else { Some(square) };
        self.turn = self.turn.other();
    }

    #[inline(always)]
    pub(super) fn after(mut self, cell: Cell) -> Self {
        self.place(cell);
        self
    }

    #[inline(always)]
    pub(super) fn side(&self, mark: Mark) -> &Side {
        &self.sides[mark as usize]
    }

    #[inline(always)]
    pub(super) fn us(&self) -> &Side {
        &self.sides[self.turn as usize]
    }

    #[inline(always)]
    pub(super) fn them(&self) -> &Side {
        &self.sides[self.turn as usize ^ 1]
    }

    #[inline(always)]
    pub(super) fn open_boards(&self) -> Set {
        self.open
    }

    #[inline(always)]
    pub(super) fn playable_boards(&self) -> Set {
        match self.sent_to {
            Some(board) => board.bit(),
            None => self.open,
        }
    }

    #[inline(always)]
    pub(super) fn sent_to(&self) -> Option<Square> {
        self.sent_to
    }

    #[inline(always)]
    pub(super) fn free_squares(&self, board: Square) -> Set {
        ALL ^ (self.sides[0].marks[board.index()] | self.sides[1].marks[board.index()])
    }

    /// Whether the move that led here won the game.
    #[inline(always)]
    pub(super) fn is_won(&self) -> bool {
        has_line(self.them().won)
    }

    /// Whether the mover can win the game with this move.
    #[inline(always)]
    pub(super) fn has_win_in_one(&self) -> bool {
        self.us().deciding_boards() & self.playable_boards() != 0
    }
}

impl Side {
    #[inline(always)]
    pub fn marks_in(&self, board: Square) -> Set {
        self.marks[board.index()]
    }

    /// The squares, free or not, on which a mark would win this side a board.
    #[inline(always)]
    pub fn completing(&self, board: Square) -> Set {
        completing(self.marks[board.index()])
    }

    /// The boards in which one more mark would win this side the game.
    #[inline(always)]
    pub fn deciding_boards(&self) -> Set {
        completing(self.won) & self.threats
    }

    #[inline(always)]
    fn update_threat(&mut self, board: Square, playable: Set) {
        let threatens = self.completing(board) & playable != 0;
        self.threats = self.threats & !board.bit() | when(threatens, board.bit());
    }
}
