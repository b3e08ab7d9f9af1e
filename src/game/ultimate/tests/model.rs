//! A second implementation of Ultimate's rules, sharing no code with the first.

const LINES: [[usize; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

/// X is 0 and O is 1. Boards and squares count from 1, and a move is `10 * board + square`.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    cells: [[Option<u8>; 10]; 10],
    owners: [Option<u8>; 10],
    last_square: usize,
    pub turn: u8,
}

fn has_line(cells: &[Option<u8>; 10], side: u8) -> bool {
    LINES.iter().any(|line| line.iter().all(|&at| cells[at] == Some(side)))
}

impl Model {
    pub fn after(moves: impl IntoIterator<Item = usize>) -> Self {
        let start = Self { cells: [[None; 10]; 10], owners: [None; 10], last_square: 0, turn: 0 };
        moves.into_iter().fold(start, Self::play)
    }

    pub fn play(self, at: usize) -> Self {
        assert!(self.moves().contains(&at), "{at} in {self:?}");
        self.place(at)
    }

    fn place(mut self, at: usize) -> Self {
        self.cells[at / 10][at % 10] = Some(self.turn);
        if has_line(&self.cells[at / 10], self.turn) {
            self.owners[at / 10] = Some(self.turn);
        }
        Self { last_square: at % 10, turn: 1 - self.turn, ..self }
    }

    pub fn owner(&self, board: usize) -> Option<u8> {
        self.owners[board]
    }

    pub fn is_open(&self, board: usize) -> bool {
        board > 0 && self.owners[board].is_none() && self.cells[board][1..].contains(&None)
    }

    pub fn has_mark(&self, side: u8, board: usize) -> bool {
        self.cells[board].contains(&Some(side))
    }

    pub fn is_free_move(&self) -> bool {
        !self.is_open(self.last_square)
    }

    pub fn winner(&self) -> Option<u8> {
        (0..2).find(|&side| has_line(&self.owners, side))
    }

    pub fn moves(&self) -> Vec<usize> {
        let boards = (1..=9).filter(|&board| board == self.last_square || self.is_free_move());
        let moves = boards.flat_map(|board| self.free_squares(board));
        if self.winner().is_some() { Vec::new() } else { moves.collect() }
    }

    fn free_squares(&self, board: usize) -> impl Iterator<Item = usize> {
        let is_open = self.is_open(board);
        (1..=9)
            .filter(move |&square| is_open && self.cells[board][square].is_none())
            .map(move |square| 10 * board + square)
    }

    pub fn free_square_count(&self) -> usize {
        (1..=9).flat_map(|board| self.free_squares(board)).count()
    }

    /// Whether a side could win a board with one move, were it sent there.
    pub fn threatens(&self, side: u8, board: usize) -> bool {
        self.free_squares(board)
            .any(|at| Self { turn: side, ..*self }.place(at).owner(board).is_some())
    }

    /// Whether the mover can win some board with this move.
    pub fn can_win_board(&self) -> bool {
        self.moves().into_iter().any(|at| self.place(at).owner(at / 10).is_some())
    }

    /// Whether a line through a board has so many boards of a side's, with the rest open.
    pub fn has_row(&self, side: u8, board: usize, count: usize) -> bool {
        LINES.iter().filter(|line| line.contains(&board)).any(|line| {
            let held = line.iter().filter(|&&it| self.owner(it) == Some(side)).count();
            let open = line.iter().filter(|&&it| self.is_open(it)).count();
            held == count && held + open == 3
        })
    }

    /// Whether `side` has won, or wins with so many more moves of its own whatever the other does.
    /// `None` if that takes more than so many positions to settle.
    pub fn settle(&self, side: u8, moves: u8, positions: &mut u64) -> Option<bool> {
        *positions = positions.checked_sub(1)?;
        if let Some(winner) = self.winner() {
            return Some(winner == side);
        }
        if self.fewest_marks_to_win(side) > moves.into() {
            return Some(false);
        }
        let is_own = self.turn == side;
        let mut next: Vec<Self> = self.moves().into_iter().map(|at| self.place(at)).collect();
        // Moves that take a board or leave few replies are the quickest to settle.
        next.sort_by_key(|next| (next.owners == self.owners, next.is_free_move()));
        for next in next {
            if next.settle(side, moves - u8::from(is_own), positions)? == is_own {
                return Some(is_own);
            }
        }
        Some(!is_own)
    }

    /// With nobody in the way. It is 99 or more if the side cannot win at all.
    fn fewest_marks_to_win(&self, side: u8) -> usize {
        let fewest = |cost: &dyn Fn(usize) -> usize| {
            LINES.iter().map(|line| line.iter().map(|&at| cost(at)).sum()).fold(99, usize::min)
        };
        let cost = |holder: u8| if holder == side { 0 } else { 99 };
        let boards: [usize; 10] = std::array::from_fn(|board| match self.owners[board] {
            Some(owner) => cost(owner),
            None => fewest(&|square| self.cells[board][square].map_or(1, cost)),
        });
        fewest(&|board| boards[board])
    }

    /// 1, 0 or -1 for the side to move, by trying everything that could matter.
    pub fn value(&self) -> i8 {
        self.value_within(-1, 1)
    }

    fn value_within(&self, mut at_least: i8, at_most: i8) -> i8 {
        let moves = self.moves();
        if moves.is_empty() {
            return -i8::from(self.winner().is_some());
        }
        for at in moves {
            at_least = at_least.max(-self.place(at).value_within(-at_most, -at_least));
            if at_least >= at_most {
                break;
            }
        }
        at_least
    }
}
