//! The one way to ask any game for the computer's move, a hint or a review.

use fastrand::Rng;

use super::{
    advice::{Hint, WithLine},
    moves::Move,
    opponent::Level,
    position::{Board, Position},
    review::Report,
    round::Round,
    small,
    ultimate::{self, Choice, PositionSearch, Reviewer},
};

/// The effort behind [`Position::computer_move`], which blocks, and so does less than the table.
const ITERATIONS_A_MOVE: u32 = 100_000;

#[derive(Clone, Copy, Debug)]
pub enum SearchRequest<'a> {
    Move(Position, Level),
    Hint(Position),
    Review(&'a Round),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchResult {
    Move(Move),
    Hint(WithLine<Hint>),
    Review(Report),
}

/// Work on a request, which can be stepped, asked for its result and dropped at any time.
///
/// The same request, seed and number of iterations give the same result, in steps of any size. Only
/// a move depends on the seed.
#[derive(Debug)]
pub struct Analysis(Work);

#[derive(Debug)]
enum Work {
    Done(Option<SearchResult>),
    Move(PositionSearch),
    Hint(PositionSearch),
    Review(Box<Reviewer>),
}

impl Analysis {
    /// Does the work that all requests about this position's game share. Later calls cost nothing.
    pub fn prepare(position: Position) {
        if let Board::Small(position) = position.board() {
            small::prepare(position.variant());
        }
    }

    pub fn new(request: SearchRequest, rng: &mut Rng) -> Self {
        let work = match request {
            SearchRequest::Move(position, level) => start_move(position, level, rng),
            SearchRequest::Hint(position) => start_hint(position),
            SearchRequest::Review(round) => start_review(round),
        };
        Self(work.unwrap_or(Work::Done(None)))
    }

    /// Whether the result was there from the start, as it always is in a solved game.
    pub fn is_instant(&self) -> bool {
        matches!(self.0, Work::Done(_))
    }

    /// Whether this is a search for a hint or a review, and not for the computer's move.
    pub fn is_advice(&self) -> bool {
        matches!(self.0, Work::Hint(_) | Work::Review(_))
    }

    /// Replaces the number of iterations that the search for a move or a hint may take in all.
    pub fn set_limit(&mut self, iterations: u32) {
        if let Work::Move(search) | Work::Hint(search) = &mut self.0 {
            search.set_limit(iterations);
        }
    }

    /// Searches for at most so many iterations. Returns whether there is more to do.
    pub fn step(&mut self, iterations: u32) -> bool {
        match &mut self.0 {
            Work::Done(_) => false,
            Work::Move(search) | Work::Hint(search) => search.step(iterations),
            Work::Review(reviewer) => reviewer.step(iterations),
        }
    }

    /// The best result so far. `None` for a move or hint in a finished game, and for a review
    /// until both the game and the search have finished.
    pub fn result(&self) -> Option<SearchResult> {
        match &self.0 {
            Work::Done(result) => result.clone(),
            Work::Move(search) => Some(SearchResult::Move(search.best_move().into())),
            Work::Hint(search) => Some(SearchResult::Hint(search.hint())),
            Work::Review(reviewer) => reviewer.report().map(SearchResult::Review),
        }
    }

    /// How far a review has come, in percent.
    pub fn progress(&self) -> Option<u8> {
        if let Work::Review(reviewer) = &self.0 { Some(reviewer.progress()) } else { None }
    }

    pub fn iterations(&self) -> u32 {
        match &self.0 {
            Work::Done(_) => 0,
            Work::Move(search) | Work::Hint(search) => search.iterations(),
            Work::Review(reviewer) => reviewer.iterations(),
        }
    }

    /// How many moves the search has evaluated. An iteration evaluates about eight.
    pub fn evaluations(&self) -> u64 {
        match &self.0 {
            Work::Done(_) => 0,
            Work::Move(search) | Work::Hint(search) => search.evaluations(),
            Work::Review(reviewer) => reviewer.evaluations(),
        }
    }
}

impl Position {
    /// The computer's move, or `None` if the game is over. The same seed gives the same move.
    ///
    /// It is immediate, but for [`Level::Perfect`] in Ultimate, which searches for about a tenth of
    /// a second in a release build.
    ///
    /// ```
    /// use tic_tac_toe::game::{Level, Outcome, Position, Rules};
    ///
    /// let mut position = Position::start(Rules::Classic);
    /// while let Some(at) = position.computer_move(Level::Perfect, 7) {
    ///     position = position.play(at)?;
    /// }
    /// assert_eq!(position.outcome(), Some(Outcome::Draw));
    /// # Ok::<(), tic_tac_toe::game::IllegalMove>(())
    /// ```
    pub fn computer_move(self, level: Level, seed: u64) -> Option<Move> {
        let request = SearchRequest::Move(self, level);
        let mut analysis = Analysis::new(request, &mut Rng::with_seed(seed));
        analysis.set_limit(ITERATIONS_A_MOVE);
        analysis.step(ITERATIONS_A_MOVE);
        match analysis.result()? {
            SearchResult::Move(at) => Some(at),
            SearchResult::Hint(_) | SearchResult::Review(_) => None,
        }
    }
}

fn start_move(position: Position, level: Level, rng: &mut Rng) -> Option<Work> {
    let at = match position.board() {
        Board::Small(position) => small::choose(level, position, rng)?.into(),
        Board::Ultimate(position) => match ultimate::choose(level, position, rng)? {
            Choice::Play(cell) => cell.into(),
            Choice::Search(search) => return Some(Work::Move(search)),
        },
    };
    Some(Work::Done(Some(SearchResult::Move(at))))
}

fn start_hint(position: Position) -> Option<Work> {
    match position.board() {
        Board::Small(position) => {
            Some(Work::Done(small::hint_with_line(position).map(SearchResult::Hint)))
        }
        Board::Ultimate(position) => PositionSearch::for_hint(position).map(Work::Hint),
    }
}

fn start_review(round: &Round) -> Option<Work> {
    match round.end().board() {
        Board::Small(_) => Some(Work::Done(small::report(round).map(SearchResult::Review))),
        Board::Ultimate(_) => Some(Work::Review(Box::new(Reviewer::new(round)?))),
    }
}
