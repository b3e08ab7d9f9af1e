//! A second implementation of the rules, sharing no code with the first, to check that one against.

use crate::game::small::Variant;

pub const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

#[derive(Clone, Copy, Debug)]
pub struct Model {
    /// For each square from 1: its side (0 for X, 1 for O), and that side's turns since.
    cells: [Option<(u8, u8)>; 10],
    three_marks: bool,
    pub turn: u8,
    pub moves: u8,
}

impl Model {
    pub fn start(variant: Variant) -> Self {
        Self { cells: [None; 10], three_marks: variant == Variant::ThreeMarks, turn: 0, moves: 0 }
    }

    pub fn play(mut self, square: u8) -> Self {
        assert!(self.owner(square).is_none() && !self.is_over(), "{square} in {self:?}");
        for cell in &mut self.cells {
            if let Some((side, age)) = *cell
                && side == self.turn
                && self.three_marks
            {
                *cell = (age < 2).then_some((side, age + 1));
            }
        }
        self.cells[usize::from(square)] = Some((self.turn, 0));
        Self { turn: 1 - self.turn, moves: self.moves + 1, ..self }
    }

    /// Equal for the same marks, of the same ages, with the same side to move.
    pub fn identity(self) -> u32 {
        let digit = |cell: Option<(u8, u8)>| cell.map_or(0, |(side, age)| 1 + side * 3 + age);
        self.cells.iter().fold(self.turn.into(), |code, &cell| code * 7 + u32::from(digit(cell)))
    }

    pub fn owner(self, square: u8) -> Option<u8> {
        self.cells[usize::from(square)].map(|(side, _)| side)
    }

    pub fn holds(self, side: u8, line: [u8; 3]) -> bool {
        line.iter().all(|&square| self.owner(square) == Some(side))
    }

    pub fn winner(self) -> Option<u8> {
        (0..2).find(|&side| LINES.iter().any(|&line| self.holds(side, line)))
    }

    pub fn is_over(self) -> bool {
        self.moves == if self.three_marks { 60 } else { 9 } || self.winner().is_some()
    }

    pub fn free(self) -> impl Iterator<Item = u8> {
        let is_over = self.is_over();
        (1..=9).filter(move |&square| !is_over && self.owner(square).is_none())
    }

    pub fn with_turn(self, turn: u8) -> Self {
        Self { turn, ..self }
    }

    /// How many squares `side` could win on, were it to move now.
    pub fn threats(self, side: u8) -> usize {
        self.free().filter(|&square| self.with_turn(side).play(square).winner().is_some()).count()
    }
}
