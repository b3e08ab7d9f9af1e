//! A position that X must win in so many moves, and the judging of an attempt.

use super::{
    advice::{Hint, Reason, WithLine},
    board::{Line, Mark},
    day::Day,
    moves::Move,
    opponent::{Level, Opponent},
    position::{Board, Position},
    round::Round,
    rules::Rules,
    setup::{Seat, Setup},
    small, ultimate,
};

/// How many moves X has to win in, from Monday to Sunday.
pub const WEEK: [u8; 7] = [2, 2, 3, 3, 4, 5, 6];
/// Each weekday draws on this many weeks of puzzles, which is more than any year has.
pub const WEEKS: usize = 56;
/// A line of moves for each of Ultimate's puzzles, week by week from Monday. The lines after
/// [`WEEKS`] weeks are the extras. `scripts/puzzles` made it, and the page downloads it.
pub const ULTIMATE_PUZZLES: &str = include_str!("../../assets/puzzles/ultimate.txt");

/// A position in which X is to move, and can force a win in so many moves.
///
/// ```
/// use tic_tac_toe::game::{Day, Mark, Outcome, Puzzle, Rules};
///
/// let monday = Day::new(2027, 3, 1).ok_or("no such date")?;
/// let puzzle = Puzzle::of_day(Rules::Ultimate, monday).ok_or("no puzzle")?;
/// assert_eq!(puzzle.length(), 2);
///
/// let mut attempt = puzzle.attempt();
/// while let Some(hint) = puzzle.hint(attempt.position()) {
///     attempt.play(hint.best_move())?;
/// }
/// assert_eq!(attempt.outcome(), Some(Outcome::Win(Mark::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    prefix: Vec<Move>,
    start: Position,
    length: u8,
}

/// Why the last move of X's no longer wins in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refutation {
    /// O makes a line of its own.
    Wins(Move, Line),
    /// O blocks the line that X threatens.
    Blocks(Move, Line),
    /// After O's reply X has no win at all, or only a slower one.
    Escapes(Move),
}

impl Refutation {
    /// O's move.
    pub fn reply(self) -> Move {
        let (Self::Wins(reply, _) | Self::Blocks(reply, _) | Self::Escapes(reply)) = self;
        reply
    }
}

/// What the best move is about, without saying where it is.
///
/// The last three are Ultimate's, and name the row of boards that wins against the best defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Idea {
    /// It wins at once.
    Finish,
    /// It blocks a line of O's.
    Block,
    /// It threatens two lines.
    TwoThreats,
    /// It threatens one.
    Threat,
    /// It does none of those.
    Quiet,
    /// It wins the row's last board.
    FinishRow(Line),
    /// It wins a board.
    TakeBoard(Line),
    /// It wins no board, and what matters is where it sends O.
    Steer(Line),
}

impl Puzzle {
    /// The puzzle that every table shows on a date. Its length grows from 2 on Monday to 6 on
    /// Sunday. Classic has none.
    pub fn of_day(rules: Rules, day: Day) -> Option<Self> {
        match rules {
            Rules::Classic => None,
            Rules::ThreeMarks => Self::of_three_marks(day, 0),
            Rules::Ultimate => Self::of_ultimate(day, 0, ULTIMATE_PUZZLES),
        }
    }

    /// The day's own Three marks puzzle for `extra` 0, and after that others which are never a
    /// day's own.
    pub(crate) fn of_three_marks(day: Day, extra: u32) -> Option<Self> {
        Self::after(Rules::ThreeMarks, small::puzzle_prefix(day, extra)?)
    }

    /// The same in Ultimate, from the text of [`ULTIMATE_PUZZLES`].
    pub(crate) fn of_ultimate(day: Day, extra: u32, list: &str) -> Option<Self> {
        let (week, weekday) = day.in_weeks();
        let lines: Vec<&str> = list.lines().collect();
        let (daily, spare) = lines.split_at_checked(7 * WEEKS)?;
        // The extras go on through the week's lengths, from a place that differs by the day.
        let among_spare = (7 * (day.0 % 1000) + extra % 1000) as usize + weekday;
        let line = match extra {
            0 => daily[week % WEEKS * 7 + weekday],
            _ => spare[among_spare.checked_rem(spare.len())?],
        };
        let prefix = line.split(' ').map(|word| word.parse().ok());
        Self::after(Rules::Ultimate, prefix.collect::<Option<_>>()?)
    }

    /// The position after these moves, if it is one that X is to play and can win. In Ultimate, the
    /// win must take six moves at most, and a short search must find it.
    pub fn after(rules: Rules, prefix: Vec<Move>) -> Option<Self> {
        let start = prefix.iter().try_fold(Position::start(rules), |it, &at| it.play(at).ok())?;
        let length = win_length(start, WEEK[6])?;
        (start.turn() == Mark::X).then_some(Self { prefix, start, length })
    }

    /// The game that it is a position of.
    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// How many moves X has to win in.
    pub fn length(&self) -> u8 {
        self.length
    }

    /// The moves that set it up.
    pub fn prefix(&self) -> &[Move] {
        &self.prefix
    }

    /// A round that starts from the puzzle's position, with the computer as O.
    pub fn attempt(&self) -> Round {
        let opponent = Opponent::Computer(Level::Perfect);
        let setup = Setup { rules: self.rules(), opponent, x_seat: Seat::Near };
        Round::starting_from(setup, self.prefix.clone(), self.start)
    }
}

/// Each of these is about a position of an attempt.
impl Puzzle {
    /// How many more moves X may make.
    pub fn moves_left(&self, position: Position) -> u8 {
        let made = position.moves_made().saturating_sub(self.prefix.len());
        self.length.saturating_sub(made.div_ceil(2) as u8)
    }

    /// X's quickest win, or O's longest defence.
    pub fn hint(&self, position: Position) -> Option<Hint> {
        match position.board() {
            Board::Small(position) => small::hint(position),
            Board::Ultimate(it) => ultimate::best_in_puzzle(it, self.moves_left(position)),
        }
    }

    /// The best move, and the rest of the solution.
    pub(crate) fn solution(&self, mut position: Position) -> Option<WithLine<Hint>> {
        let advice = self.hint(position)?;
        let (mut line, mut next) = (Vec::new(), Some(advice));
        while let Some(Hint { at, .. }) = next {
            line.push(at);
            position = position.play(at).ok()?;
            next = self.hint(position);
        }
        Some(WithLine { advice, line, proved: position.outcome() })
    }

    /// What the best move is about.
    pub fn idea(&self, position: Position) -> Option<Idea> {
        let WithLine { advice, line, .. } = self.solution(position)?;
        match position.board() {
            Board::Small(position) => small::idea(position, advice),
            Board::Ultimate(position) => ultimate::idea(position, &line),
        }
    }

    /// O's reply, if X has just made a move that does not win in time.
    pub fn refutation(&self, position: Position) -> Option<Refutation> {
        if position.turn() == Mark::X {
            return None;
        }
        let Hint { at, reason, .. } = self.hint(position)?;
        let left = self.moves_left(position);
        if win_length(position.play(at).ok()?, left).is_some_and(|length| length <= left) {
            return None;
        }
        Some(match reason {
            Reason::Wins(line) => Refutation::Wins(at, line),
            Reason::Blocks(line) => Refutation::Blocks(at, line),
            _ => Refutation::Escapes(at),
        })
    }
}

/// In how many moves of its own the side to move wins. A search looks no further than `limit`.
fn win_length(position: Position, limit: u8) -> Option<u8> {
    match position.board() {
        Board::Small(position) => small::win_length(position),
        Board::Ultimate(position) => ultimate::win_length(position, limit),
    }
}
