//! The answer to what a guest last asked about the position on show: a hint, a review, or why a
//! square cannot be played.

use fastrand::Rng;

use super::{advice::Advice, lesson::Lesson, note::Note};
use crate::{
    game::{
        IllegalMove, Move, Round, Square,
        advice::WithLine,
        analysis::{Analysis, SearchResult},
        puzzle::Puzzle,
    },
    table::games::puzzle::PuzzleId,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Coach {
    #[default]
    Silent,
    /// A search for this advice is under way. A review will open at the point with this index.
    Searching(Advice, Option<usize>),
    Advising(Lesson),
    /// Says why a tap played nothing.
    Explaining(Note),
    /// A free move's board has been chosen by keyboard, and its square is still to come.
    BoardPicked(Square),
    /// This puzzle will start once its list has arrived.
    Awaiting(PuzzleId),
}

impl Coach {
    /// Gives advice at once in a solved game, and otherwise waits for a search.
    pub fn asked_for(advice: Advice, point: Option<usize>, round: &Round, rng: &mut Rng) -> Self {
        if round.rules().is_solved() {
            Self::giving(advice, point, Analysis::new(advice.request(round), rng).result(), round)
        } else {
            Self::Searching(advice, point)
        }
    }

    pub fn in_puzzle(advice: Advice, puzzle: &Puzzle, attempt: &Round) -> Self {
        let point = match advice {
            Advice::Idea => puzzle.idea(attempt.position()).map(Note::Idea).map(WithLine::bare),
            _ => puzzle.solution(attempt.position()).map(|hint| hint.map(Note::Hint)),
        };
        point.map_or(Self::Silent, |point| Self::Advising(Lesson::of_point(advice, point)))
    }

    pub fn giving(
        advice: Advice,
        point: Option<usize>,
        result: Option<SearchResult>,
        round: &Round,
    ) -> Self {
        match result {
            Some(SearchResult::Hint(hint)) => {
                Self::Advising(Lesson::of_point(advice, hint.map(Note::Hint)))
            }
            Some(SearchResult::Review(report)) => {
                Self::Advising(Lesson::of_review(report, point, round))
            }
            Some(SearchResult::Move(_)) | None => Self::Silent,
        }
    }

    /// Explains a square that looks playable and is not: a hollow mark, or one in the wrong board.
    pub fn explaining(at: Move, round: &Round) -> Option<Self> {
        let position = round.position();
        if position.vanishing_square() == Some(at.square()) {
            Some(Self::Explaining(Note::Hollow(position.turn())))
        } else if round.awaits_person() && position.play(at) == Err(IllegalMove::WrongBoard) {
            Some(Self::Explaining(Note::WrongBoard(position.forced_board())))
        } else {
            None
        }
    }

    pub fn advice(&self) -> Option<Advice> {
        match self {
            Self::Searching(advice, _) | Self::Advising(Lesson { advice, .. }) => Some(*advice),
            _ => None,
        }
    }

    /// The index of the review's point that is on show, or that will be.
    pub fn turning_point(&self) -> Option<usize> {
        match self {
            Self::Searching(_, point) => *point,
            Self::Advising(lesson) => lesson.index(),
            _ => None,
        }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Advising(lesson) = self { Some(lesson) } else { None }
    }

    pub fn picked_board(&self) -> Option<Square> {
        if let Self::BoardPicked(board) = *self { Some(board) } else { None }
    }

    /// What the coach says of the position on show.
    pub fn notes(&self, round: &Round) -> Vec<Note> {
        match self {
            Self::Silent => Vec::new(),
            Self::Searching(advice, _) => vec![Note::Searching(*advice)],
            Self::Advising(lesson) => lesson.notes(round),
            Self::Explaining(note) => vec![*note],
            Self::BoardPicked(board) => vec![Note::Picked(*board)],
            Self::Awaiting(_) => vec![Note::PuzzleOnItsWay],
        }
    }
}
