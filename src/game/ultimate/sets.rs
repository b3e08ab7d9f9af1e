//! Sets of squares, held as nine bits. A set of boards is a set of the large board's squares.

use crate::game::{Line, Square};

pub type Set = u16;

pub const ALL: Set = 0x1ff;

/// The squares that make a line with two others of `set`, whether they are free or not.
#[inline(always)]
pub fn completing(set: Set) -> Set {
    static COMPLETING: [Set; 512] = {
        let mut table = [0; 512];
        let mut case = 0;
        while case < 512 * 9 * Line::ALL.len() {
            let (set, square, line) = (case % 512, 1 << (case / 512 % 9), case / 512 / 9);
            let (with, without) = (set as Set | square, set as Set & !square);
            if Line::ALL[line].is_within(with) && !Line::ALL[line].is_within(without) {
                table[set] |= square;
            }
            case += 1;
        }
        table
    };
    COMPLETING[(set & ALL) as usize]
}

#[inline(always)]
pub fn has_line(set: Set) -> bool {
    in_lines(set) != 0
}

/// The members of a set that lie in one of its lines.
#[inline(always)]
pub fn in_lines(set: Set) -> Set {
    completing(set) & set
}

/// Removes and returns the first member of a set, which must not be empty.
#[inline(always)]
pub fn take_first(set: &mut Set) -> Square {
    let first = set.trailing_zeros();
    *set &= *set - 1;
    Square::from_index(first as usize)
}

/// `set` if the condition holds, and otherwise nothing. A multiplication, to avoid a branch.
#[inline(always)]
pub fn when(condition: bool, set: Set) -> Set {
    condition as Set * set
}

pub fn members(set: Set) -> impl Iterator<Item = Square> {
    Square::all().filter(move |square| set & square.bit() != 0)
}
