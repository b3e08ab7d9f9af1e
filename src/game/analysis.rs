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

/// One that was asked nothing.
impl Default for Analysis {
    fn default() -> Self {
        Self(Work::Done(None))
    }
}

impl Analysis {
    /// Does the work that all requests about this position's game share. Later calls cost nothing.
    #[cfg(feature = "app")]
    pub fn prepare(position: Position) {
        if let Board::Small(position) = position.board() {
            small::prepare(position.variant());
        }
    }

    pub fn new(request: SearchRequest, rng: &mut Rng) -> Self {
        Self::default().followed_by(request, rng)
    }

    /// The same, but a move goes on from what the search for the computer's last one has learnt.
    /// Advice always starts afresh, so that it is always the same.
    pub fn followed_by(self, request: SearchRequest, rng: &mut Rng) -> Self {
        let earlier = if let Work::Move(search) = self.0 { Some(search) } else { None };
        let work = match request {
            SearchRequest::Move(position, level) => start_move(position, level, earlier, rng),
            SearchRequest::Hint(position) => start_hint(position),
            SearchRequest::Review(round) => start_review(round),
        };
        work.map_or_else(Self::default, Self)
    }

    /// Whether the result was there from the start, as it always is in a solved game.
    #[cfg(feature = "app")]
    pub fn is_instant(&self) -> bool {
        matches!(self.0, Work::Done(_))
    }

    /// Whether this is a search for a hint or a review, and not for the computer's move.
    #[cfg(feature = "app")]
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

fn start_move(
    position: Position,
    level: Level,
    earlier: Option<PositionSearch>,
    rng: &mut Rng,
) -> Option<Work> {
    let at = match position.board() {
        Board::Small(position) => small::choose(level, position, rng)?.into(),
        Board::Ultimate(position) => match ultimate::choose(level, position, earlier, rng)? {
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
