//! The rules: which moves are legal, what they do, and when the game is over.

use strum::VariantArray;

use crate::game::{
    IllegalMove, Outcome,
    board::{Line, Mark, Square, has_line},
};

/// A Three marks game that nobody has won by this move is a draw.
const MOVE_LIMIT: usize = 60;

/// The rules of a game on one board of nine squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Variant {
    Classic,
    /// Placing a fourth mark removes that side's oldest.
    ThreeMarks,
}

impl Variant {
    pub const ALL: &[Self] = Self::VARIANTS;

    fn has_vanishing_marks(self) -> bool {
        match self {
            Self::Classic => false,
            Self::ThreeMarks => true,
        }
    }
}

/// The board at one moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    turn: Mark,
    moves_made: u8,
    /// The marks of the side to move.
    us: Side,
    them: Side,
}

impl Position {
    pub fn start(variant: Variant) -> Self {
        Self { variant, turn: Mark::X, moves_made: 0, us: Side::default(), them: Side::default() }
    }

    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.is_free(square) {
            Err(IllegalMove::SquareTaken)
        } else {
            Ok(self.place(square))
        }
    }

    /// Every legal move, with the position it leads to.
    pub fn moves(self) -> impl Iterator<Item = (Square, Self)> {
        let is_open = self.outcome().is_none();
        Square::all()
            .filter(move |&square| is_open && self.is_free(square))
            .map(move |square| (square, self.place(square)))
    }

    pub fn outcome(self) -> Option<Outcome> {
        if self.is_won() {
            Some(Outcome::Win(self.turn.other()))
        } else if self.moves_left() == 0 {
            Some(Outcome::Draw)
        } else {
            None
        }
    }

    /// Whether the move that led here made a line.
    pub fn is_won(self) -> bool {
        has_line(self.them.squares)
    }

    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        let squares = self.them.squares;
        Line::ALL.into_iter().filter(move |line| line.is_within(squares))
    }

    pub fn moves_made(self) -> usize {
        self.moves_made.into()
    }

    pub fn turn(self) -> Mark {
        self.turn
    }

    pub fn mark_at(self, square: Square) -> Option<Mark> {
        if self.us.squares & square.bit() != 0 {
            Some(self.turn)
        } else if self.them.squares & square.bit() != 0 {
            Some(self.turn.other())
        } else {
            None
        }
    }

    /// The square whose mark the next move removes.
    pub fn vanishing_square(self) -> Option<Square> {
        if self.outcome().is_some() { None } else { self.us.oldest() }
    }

    /// A line that a move would make, if the move did not remove one of the line's marks.
    #[cfg(feature = "app")]
    pub fn line_spoiled_by(self, square: Square) -> Option<Line> {
        if self.play(square).ok()?.is_won() {
            return None;
        }
        let unspoiled = self.us.squares | square.bit();
        Line::ALL.into_iter().find(|line| line.is_within(unspoiled))
    }

    /// Whether a mark is the first, second or third of its side's to vanish, from 0.
    #[cfg(feature = "app")]
    pub fn age_rank(self, square: Square) -> Option<usize> {
        let rank = |side: Side| side.recent.into_iter().flatten().position(|it| it == square);
        self.sides().into_iter().find_map(rank)
    }

    /// The squares where the side to move wins at once.
    pub(super) fn winning_squares(self) -> impl Iterator<Item = Square> {
        self.moves().filter(|(_, next)| next.is_won()).map(|(square, _)| square)
    }

    /// How many more moves the game can last.
    pub fn moves_left(self) -> usize {
        let limit = match self.variant {
            Variant::Classic => 9,
            Variant::ThreeMarks => MOVE_LIMIT,
        };
        limit - self.moves_made()
    }

    /// The same board with the other side to move, for asking what that side threatens.
    pub(super) fn pass(self) -> Self {
        Self { turn: self.turn.other(), us: self.them, them: self.us, ..self }
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    /// The marks of the side to move, and of the other.
    pub(super) fn sides(self) -> [Side; 2] {
        [self.us, self.them]
    }

    fn is_free(self, square: Square) -> bool {
        (self.us.squares | self.them.squares) & square.bit() == 0
    }

    fn place(mut self, square: Square) -> Self {
        self.us = self.us.place(square, self.variant);
        self.moves_made += 1;
        self.pass()
    }
}

/// One side's marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Side {
    /// One bit for each square.
    pub squares: u16,
    /// The last three squares played, oldest first, in a variant where that order matters.
    pub recent: [Option<Square>; 3],
}

impl Side {
    fn place(self, square: Square, variant: Variant) -> Self {
        if !variant.has_vanishing_marks() {
            return Self { squares: self.squares | square.bit(), ..self };
        }
        let removed = self.oldest().map_or(0, Square::bit);
        let [_, older, newer] = self.recent;
        Self {
            squares: self.squares & !removed | square.bit(),
            recent: [older, newer, Some(square)],
        }
    }

    /// The mark that this side's next move removes.
    fn oldest(self) -> Option<Square> {
        self.recent[0]
    }
}
