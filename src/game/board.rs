//! The names of things on the board: marks, squares and lines.

use std::fmt;

/// What a side writes in a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The side that moves first.
    X,
    /// The side that moves second.
    O,
}

impl Mark {
    /// The other side's mark.
    #[inline(always)]
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// One of the nine squares of a board, or one of Ultimate's nine boards. They sort in reading order.
///
/// ```
/// use tic_tac_toe::game::Square;
///
/// assert_eq!(Square::from_number(3), Some(Square::TOP_RIGHT));
/// assert_eq!((Square::CENTRE.row(), Square::CENTRE.column()), (1, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

#[expect(missing_docs, reason = "the names say it all")]
impl Square {
    pub const TOP_LEFT: Self = Self(0);
    pub const TOP_MIDDLE: Self = Self(1);
    pub const TOP_RIGHT: Self = Self(2);
    pub const MIDDLE_LEFT: Self = Self(3);
    pub const CENTRE: Self = Self(4);
    pub const MIDDLE_RIGHT: Self = Self(5);
    pub const BOTTOM_LEFT: Self = Self(6);
    pub const BOTTOM_MIDDLE: Self = Self(7);
    pub const BOTTOM_RIGHT: Self = Self(8);
}

impl Square {
    /// All nine, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// The square numbered 1 to 9 in reading order.
    pub fn from_number(number: u8) -> Option<Self> {
        if (1..=9).contains(&number) { Some(Self(number - 1)) } else { None }
    }

    /// 1 to 9, in reading order.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// 0 to 2, from the top.
    pub fn row(self) -> u8 {
        self.0 / 3
    }

    /// 0 to 2, from the left.
    pub fn column(self) -> u8 {
        self.0 % 3
    }

    /// Where the square lands when the board is flipped. The three bits of `flips` stand for
    /// top to bottom, left to right, and across the diagonal.
    pub(super) fn reflected(self, flips: usize) -> Self {
        let row = if flips & 1 == 0 { self.row() } else { 2 - self.row() };
        let column = if flips & 2 == 0 { self.column() } else { 2 - self.column() };
        Self(if flips & 4 == 0 { row * 3 + column } else { column * 3 + row })
    }

    /// The square at a place from 0 to 8 in reading order.
    #[inline(always)]
    pub(super) fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    /// This square in a set of squares held as bits.
    #[inline(always)]
    pub(super) fn bit(self) -> u16 {
        1 << self.0
    }
}

/// Three squares in a row, or three of Ultimate's boards. The diagonals run from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Line {
    TopRow,
    MiddleRow,
    BottomRow,
    LeftColumn,
    MiddleColumn,
    RightColumn,
    FallingDiagonal,
    RisingDiagonal,
}

impl Line {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::TopRow,
        Self::MiddleRow,
        Self::BottomRow,
        Self::LeftColumn,
        Self::MiddleColumn,
        Self::RightColumn,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
    ];

    /// From one end to the other.
    pub const fn squares(self) -> [Square; 3] {
        let [first, middle, last] = match self {
            Self::TopRow => [0, 1, 2],
            Self::MiddleRow => [3, 4, 5],
            Self::BottomRow => [6, 7, 8],
            Self::LeftColumn => [0, 3, 6],
            Self::MiddleColumn => [1, 4, 7],
            Self::RightColumn => [2, 5, 8],
            Self::FallingDiagonal => [0, 4, 8],
            Self::RisingDiagonal => [6, 4, 2],
        };
        [Square(first), Square(middle), Square(last)]
    }

    /// Whether a set of squares covers this line.
    pub(super) const fn is_within(self, squares: u16) -> bool {
        let [first, middle, last] = self.squares();
        let line = 1 << first.0 | 1 << middle.0 | 1 << last.0;
        squares & line == line
    }
}

/// Whether a set of squares covers any line. The solver asks very often, so this is a lookup.
pub(super) fn has_line(squares: u16) -> bool {
    static HAS_LINE: [bool; 512] = {
        let mut table = [false; 512];
        let mut pair = 0;
        while pair < 512 * Line::ALL.len() {
            table[pair % 512] |= Line::ALL[pair / 512].is_within((pair % 512) as u16);
            pair += 1;
        }
        table
    };
    HAS_LINE[usize::from(squares)]
}
