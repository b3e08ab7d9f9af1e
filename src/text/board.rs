//! The board in words: the names of its squares, and what is in them.

use super::{
    Catalogue,
    arguments::{board, letter, mark, place},
};
use crate::{
    game::{
        Board, Mark, Move, Outcome, Square, small,
        ultimate::{self, Cell},
    },
    table::Table,
};

impl Catalogue {
    pub fn square(&self, at: Move) -> String {
        self.fill("square", &place(at))
    }

    pub fn reply_tag(&self, side: Mark) -> String {
        self.fill("tag-reply", &[mark(side)])
    }

    /// A square's text: its mark, or nothing.
    pub fn letter(&self, mark: Option<Mark>) -> String {
        mark.map_or("", letter).into()
    }

    /// A square's contents, and whether its mark goes next. A puzzle gives every mark's turn to go.
    pub fn contents(&self, table: &Table, position: small::Position, square: Square) -> String {
        match (position.mark_at(square), position.age_rank(square)) {
            (None, _) => self.get("square-empty"),
            (Some(it), _) if position.vanishing_square() == Some(square) => {
                self.fill("square-leaving", &[mark(it)])
            }
            (Some(it), Some(rank)) if table.has_open_puzzle() => {
                self.fill("square-in-order", &[mark(it), ("order", (rank + 1).into())])
            }
            (Some(it), _) => letter(it).into(),
        }
    }

    /// One row of a board, as it is read aloud. Rows count from 0.
    pub fn row_aloud(&self, row: u8, contents: impl Fn(Square) -> String) -> String {
        let squares = Square::all().filter(|square| square.row() == row);
        let cells =
            ["first", "second", "third"].into_iter().zip(squares.map(|it| contents(it).into()));
        self.fill("row-aloud", &cells.chain([("row", (row + 1).into())]).collect::<Vec<_>>())
    }

    /// The board as it is read aloud. In Ultimate that is the board to play in, and then the large
    /// one.
    pub fn board_aloud(&self, table: &Table) -> Vec<String> {
        let position = match table.round().position().board() {
            Board::Ultimate(position) => position,
            Board::Small(position) => {
                let contents = |square| self.contents(table, position, square);
                return (0..3).map(|row| self.row_aloud(row, contents)).collect();
            }
        };
        let mut sentences = Vec::new();
        if let Some(board) = table.active_board() {
            sentences.push(self.small_board(board));
            sentences.extend((0..3).map(|row| self.row_of_cells(position, board, row)));
        }
        sentences.push(self.get("large-board"));
        sentences.extend((0..3).map(|row| self.row_of_boards(position, row)));
        sentences
    }
}

/// Ultimate.
impl Catalogue {
    pub fn small_board(&self, at: Square) -> String {
        self.fill("small-board", &[board(at)])
    }

    pub fn board_state(&self, outcome: Option<Outcome>) -> String {
        match outcome {
            None => self.get("small-board-open"),
            Some(Outcome::Win(winner)) => self.fill("small-board-won", &[mark(winner)]),
            Some(Outcome::Draw) => self.get("small-board-tied"),
        }
    }

    /// A square's contents, and for one that can be played, where it would send the other side.
    pub fn cell_contents(
        &self,
        position: ultimate::Position,
        cell: Cell,
        is_legal: bool,
    ) -> String {
        let next = position.play(cell).ok().filter(|next| is_legal && next.outcome().is_none());
        match (position.mark_at(cell), next) {
            (Some(it), _) => letter(it).into(),
            (None, None) => self.get("square-empty"),
            (None, Some(next)) => match next.forced_board() {
                Some(to) => self.fill("square-sends", &[mark(next.turn()), board(to)]),
                None => self.fill("square-frees", &[mark(next.turn())]),
            },
        }
    }

    pub fn row_of_cells(&self, position: ultimate::Position, board: Square, row: u8) -> String {
        self.row_aloud(row, |square| self.cell_contents(position, Cell { board, square }, false))
    }

    fn row_of_boards(&self, position: ultimate::Position, row: u8) -> String {
        self.row_aloud(row, |board| self.board_state(position.outcome_of(board)))
    }

    /// A row of the large board, named as such, so that it is not taken for a small board's.
    pub fn named_row_of_boards(&self, position: ultimate::Position, row: u8) -> String {
        let sentences = vec![self.get("large-board"), self.row_of_boards(position, row)];
        self.joined(sentences).unwrap_or_default()
    }
}
