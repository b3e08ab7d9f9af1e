//! The computer's moves, hints and reviews, at once or a step at a time.

use fastrand::Rng;

use super::{
    advice::Hint,
    analysis::{Analysis, SearchRequest, SearchResult},
    moves::Move,
    opponent::Level,
    position::Position,
    review::Report,
    round::Round,
};

/// The effort behind [`Position::computer_move`], which blocks, and so does less than the table.
const ITERATIONS_A_MOVE: u32 = 100_000;

/// A search for a move, a hint or a review, which its caller steps, and may stop at any time.
///
/// It has no clock and no thread, so it suits a frame loop or a web page. Only Ultimate takes any
/// steps. There an iteration takes about two microseconds, and a search at most 16 MB. The same
/// number of iterations gives the same result, in steps of any size.
///
/// ```
/// use std::time::{Duration, Instant};
/// use tic_tac_toe::game::{Level, Position, Rules, Search};
///
/// let position = Position::start(Rules::Ultimate);
/// let mut search = Search::for_move(position, Level::Perfect, 7);
/// let deadline = Instant::now() + Duration::from_millis(50);
/// while search.step(1000) && Instant::now() < deadline {}
///
/// position.play(search.result().ok_or("the game is over")?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Search<T> {
    analysis: Analysis,
    answer: fn(SearchResult) -> Option<T>,
    limit: Option<u32>,
}

impl Search<Move> {
    /// For the computer's move. The seed decides among moves that are about as good.
    pub fn for_move(position: Position, level: Level, seed: u64) -> Self {
        Self::new(SearchRequest::Move(position, level), seed, |result| match result {
            SearchResult::Move(at) => Some(at),
            _ => None,
        })
    }

    /// The same for the computer's next move, which is stronger for what this search has learnt.
    /// For any other position it starts afresh. It keeps its limit.
    #[must_use]
    pub fn for_next_move(self, position: Position, level: Level, seed: u64) -> Self {
        let request = SearchRequest::Move(position, level);
        let mut analysis = self.analysis.followed_by(request, &mut Rng::with_seed(seed));
        if let Some(limit) = self.limit {
            analysis.set_limit(limit);
        }
        Self { analysis, ..self }
    }

    /// Lets it take so many iterations in all, in place of the 400,000 that it has at the table.
    /// With `u32::MAX` it goes on until it is stopped, or its move can no longer change.
    #[must_use]
    pub fn with_limit(mut self, iterations: u32) -> Self {
        self.analysis.set_limit(iterations);
        Self { limit: Some(iterations), ..self }
    }
}

impl Search<Hint> {
    /// For what [`Position::hint`] gives.
    pub fn for_hint(position: Position) -> Self {
        Self::new(SearchRequest::Hint(position), 0, |result| match result {
            SearchResult::Hint(hint) => Some(hint.advice),
            _ => None,
        })
    }
}

impl Search<Report> {
    /// For what [`Round::review`] gives.
    pub fn for_review(round: &Round) -> Self {
        Self::new(SearchRequest::Review(round), 0, |result| match result {
            SearchResult::Review(report) => Some(report),
            _ => None,
        })
    }

    /// How far it has come, in percent.
    pub fn progress(&self) -> u8 {
        self.analysis.progress().unwrap_or(100)
    }
}

impl<T> Search<T> {
    fn new(request: SearchRequest, seed: u64, answer: fn(SearchResult) -> Option<T>) -> Self {
        Self { analysis: Analysis::new(request, &mut Rng::with_seed(seed)), answer, limit: None }
    }

    /// Searches for at most so many iterations. Returns whether there is more to do.
    pub fn step(&mut self, iterations: u32) -> bool {
        self.analysis.step(iterations)
    }

    /// The best result so far. A move or a hint has one from the start, unless the game is over. A
    /// review has one once both the game and the search have finished.
    pub fn result(&self) -> Option<T> {
        self.analysis.result().and_then(self.answer)
    }

    /// Searches to the end, and gives the [`result`](Self::result).
    pub fn finish(mut self) -> Option<T> {
        while self.step(u32::MAX) {}
        self.result()
    }

    /// How many iterations it has run.
    pub fn iterations(&self) -> u32 {
        self.analysis.iterations()
    }

    /// How many moves it has evaluated, for the benchmarks.
    #[doc(hidden)]
    pub fn evaluations(&self) -> u64 {
        self.analysis.evaluations()
    }
}

impl Position {
    /// The computer's move, or `None` if the game is over. The same seed gives the same move.
    ///
    /// It is immediate, but for [`Level::Perfect`] in Ultimate, which searches for about a fifth of
    /// a second in a release build. A [`Search`] can be given more time, or less.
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
        Search::for_move(self, level, seed).with_limit(ITERATIONS_A_MOVE).finish()
    }

    /// A good move and its reason, or `None` if the game is over. A position always gets the same.
    ///
    /// In Ultimate it searches for up to about a tenth of a second in a release build.
    pub fn hint(self) -> Option<Hint> {
        Search::for_hint(self).finish()
    }
}

impl Round {
    /// What went wrong for whom, or `None` until the round has ended. It is always the same.
    ///
    /// In Ultimate it searches for up to half a second in a release build.
    pub fn review(&self) -> Option<Report> {
        Search::for_review(self).finish()
    }
}
