//! One round: who plays, the moves made, and which of them is on show.

use super::{
    board::Mark,
    moves::Move,
    opponent::{Level, Opponent},
    position::Position,
    rules::{IllegalMove, Outcome, Rules},
    setup::{Seat, Setup},
};

/// A game with its history: the moves played, and a cursor that can go back among them.
///
/// It prints and parses as one line, like `classic friend 5 1 9`. With the `serde` feature it is
/// stored as that line, and comes back with its cursor at the end.
///
/// ```
/// use tic_tac_toe::game::{Opponent, Round, Rules};
///
/// let mut round = Round::new(Rules::Classic, Opponent::Friend);
/// for text in ["5", "1", "9"] {
///     round.play(text.parse()?)?;
/// }
/// round.go_to(1);
/// assert_eq!(round.moves().len(), 3);
///
/// round.play("3".parse()?)?;
/// assert_eq!(round.moves(), ["5".parse()?, "3".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    setup: Setup,
    /// The moves that lead to a puzzle's start, which are no part of its history.
    lead_in: Vec<Move>,
    moves: Vec<Move>,
    /// The start, and then the position after each move.
    positions: Vec<Position>,
    cursor: usize,
    /// Bit `n` is set if the coach has shown a move after `n` moves. An Undo leaves it set, since
    /// the guest still knows the move.
    pub(crate) hints: u128,
    /// It earns no point. That is fixed when it is made.
    pub(crate) is_unscored: bool,
}

/// Classic, for two people.
impl Default for Round {
    fn default() -> Self {
        Self::with_setup(Setup::default())
    }
}

impl Round {
    /// A round with no moves. Against the computer, the person is X.
    ///
    /// A round only records who plays it. [`Position::computer_move`] finds the computer's moves.
    pub fn new(rules: Rules, opponent: Opponent) -> Self {
        Self::with_setup(Setup { rules, opponent, ..Setup::default() })
    }

    /// The same, with the computer as X.
    pub fn with_computer_first(rules: Rules, level: Level) -> Self {
        Self::with_setup(Setup { rules, opponent: Opponent::Computer(level), x_seat: Seat::Far })
    }

    /// The game being played.
    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    /// Who it is played against.
    pub fn opponent(&self) -> Opponent {
        self.setup.opponent
    }

    /// The side that the computer plays, or `None` between two people.
    pub fn computer_mark(&self) -> Option<Mark> {
        self.setup.has_computer().then(|| self.setup.mark_of(Seat::Far))
    }

    /// The whole history, with any moves after the cursor.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many moves lead to [`position`](Self::position).
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The position at the cursor.
    pub fn position(&self) -> Position {
        self.position_after(self.cursor)
    }

    /// The result at the end of the history, wherever the cursor is.
    pub fn outcome(&self) -> Option<Outcome> {
        self.end().outcome()
    }

    /// Plays from the position at the cursor, and drops any later moves.
    ///
    /// # Errors
    ///
    /// If the move is illegal there. The round is then unchanged.
    pub fn play(&mut self, at: Move) -> Result<(), IllegalMove> {
        let next = self.position().play(at)?;
        self.truncate(self.cursor);
        self.moves.push(at);
        self.positions.push(next);
        self.cursor += 1;
        Ok(())
    }

    /// Puts the cursor after `count` moves. Returns false, and does nothing, if there are fewer.
    pub fn go_to(&mut self, count: usize) -> bool {
        let exists = count <= self.moves.len();
        if exists {
            self.cursor = count;
        }
        exists
    }

    /// Deletes every move after the first `count`.
    pub fn truncate(&mut self, count: usize) {
        self.moves.truncate(count);
        self.positions.truncate(self.moves.len() + 1);
        self.cursor = self.cursor.min(count);
    }
}

/// What the coach and the app ask of a round.
impl Round {
    pub(crate) fn with_setup(setup: Setup) -> Self {
        Self::starting_from(setup, Vec::new(), Position::start(setup.rules))
    }

    pub(super) fn starting_from(setup: Setup, lead_in: Vec<Move>, start: Position) -> Self {
        let (moves, positions) = (Vec::new(), vec![start]);
        Self { setup, lead_in, moves, positions, cursor: 0, hints: 0, is_unscored: false }
    }

    /// Whether the move that came after so many others may have been the coach's.
    pub(crate) fn was_hinted(&self, after: usize) -> bool {
        self.hints >> after & 1 == 1
    }

    pub(super) fn moves_from_empty_board(&self) -> impl Iterator<Item = Move> {
        self.lead_in.iter().chain(&self.moves).copied()
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    /// Each move with the side that made it.
    pub(crate) fn turns(&self) -> impl Iterator<Item = (Mark, Move)> {
        self.positions.iter().map(|position| position.turn()).zip(self.moves.iter().copied())
    }

    pub(crate) fn end(&self) -> Position {
        self.position_after(self.moves.len())
    }

    /// The position after `count` moves, or after the last if there are fewer.
    pub(crate) fn position_after(&self, count: usize) -> Position {
        self.positions[count.min(self.moves.len())]
    }
}

/// What only the app does.
#[cfg(feature = "app")]
impl Round {
    /// The same round with its history from the empty board, which is how a game is saved.
    pub(crate) fn without_lead_in(self) -> Self {
        let Self { setup, hints, is_unscored, .. } = self;
        let mut round = Self { hints, is_unscored, ..Self::with_setup(setup) };
        self.moves_from_empty_board().for_each(|at| _ = round.play(at));
        round.go_to(self.lead_in.len() + self.cursor);
        round
    }

    /// The round up to the person's next turn, or else their last, to be played again for no point.
    /// From its end, that is the whole round.
    pub(crate) fn practice(&self) -> Self {
        let count = (self.cursor..self.moves.len()).find(|&count| self.is_persons_turn(count));
        let mut round = Self { cursor: self.moves.len(), is_unscored: true, ..self.clone() };
        round.truncate(count.or(self.undo_point().filter(|_| !self.is_at_end())).unwrap_or(0));
        round
    }

    /// The coach has shown a move in the position at the cursor.
    pub(crate) fn note_hint(&mut self) {
        self.hints |= 1 << self.cursor;
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.cursor == self.moves.len()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.outcome().is_some()
    }

    /// This round as `longer` goes on with it, if that has the same players and all of its moves.
    pub(crate) fn continued_as(&self, longer: &Self) -> Option<Self> {
        // Two friends may each be Player 1 on their own device.
        let players = |it: &Self| (it.rules(), it.opponent(), it.setup.is_computer(Mark::X));
        let is_same = players(self) == players(longer) && longer.moves.starts_with(&self.moves);
        let Self { setup, hints, is_unscored, .. } = *self;
        is_same.then(|| Self { setup, hints, is_unscored, ..longer.clone() })
    }

    /// The move just before the cursor.
    pub(crate) fn shown_move(&self) -> Option<Move> {
        self.moves[..self.cursor].last().copied()
    }

    /// The same, or at a puzzle's start the move that led there.
    pub(crate) fn latest_move(&self) -> Option<Move> {
        self.shown_move().or(self.lead_in.last().copied())
    }

    /// The square that the move just before the cursor emptied, in Three marks.
    pub(crate) fn vacated(&self) -> Option<super::Square> {
        self.position_after(self.cursor.checked_sub(1)?).vanishing_square()
    }

    /// The side that made move `count`, and a line that it would have made, had the move not
    /// removed one of its marks.
    pub(crate) fn spoiled_line(&self, count: usize) -> Option<(Mark, super::Line)> {
        let index = count.checked_sub(1)?;
        let before = self.position_after(index);
        let line = before.small()?.line_spoiled_by(self.moves.get(index)?.square())?;
        Some((before.turn(), line))
    }

    /// Whether the position at the cursor is waiting for a person's move.
    pub(crate) fn awaits_person(&self) -> bool {
        let position = self.position();
        position.outcome().is_none() && !self.setup.is_computer(position.turn())
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        self.position().outcome().is_none() && !self.awaits_person()
    }

    pub(crate) fn person_has_moved(&self) -> bool {
        self.turns().any(|(mark, _)| !self.setup.is_computer(mark))
    }

    /// How many moves are left once Undo has taken back a person's last move before the cursor.
    pub(crate) fn undo_point(&self) -> Option<usize> {
        (0..self.cursor).rfind(|&count| self.is_persons_turn(count))
    }

    fn is_persons_turn(&self, count: usize) -> bool {
        !self.setup.is_computer(self.positions[count].turn())
    }
}
