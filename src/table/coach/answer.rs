//! The answer to what a guest last asked about the position on show: a hint, a review, or why a
//! square cannot be played.

use fastrand::Rng;

use super::{advice::Advice, lesson::Lesson, note::Note};
use crate::game::{
    IllegalMove, Move, Position, Round, Square,
    analysis::{Analysis, SearchResult},
    small::Idea,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Coach {
    #[default]
    Silent,
    /// A search for this advice is under way. It will open at the point with this index.
    Searching(Advice, usize),
    Advising(Lesson),
    /// Says why a tap played nothing.
    Explaining(Note),
    /// A free move's board has been chosen by keyboard, and its square is still to come.
    BoardPicked(Square),
}

impl Coach {
    /// Gives advice at once in a solved game, and otherwise waits for a search.
    pub fn asked_for(advice: Advice, point: usize, round: &Round, rng: &mut Rng) -> Self {
        if !round.rules().is_solved() {
            Self::Searching(advice, point)
        } else if advice == Advice::Idea {
            let idea = Idea::of(round.position());
            idea.map_or(Self::Silent, |idea| {
                Self::Advising(Lesson::of_note(advice, Note::Idea(idea)))
            })
        } else {
            Self::giving(advice, point, Analysis::new(advice.request(round), rng).result())
        }
    }

    pub fn giving(advice: Advice, point: usize, result: Option<SearchResult>) -> Self {
        let lesson = result.and_then(|result| Lesson::of_result(advice, result, point));
        lesson.map_or(Self::Silent, Self::Advising)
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
            Self::Silent | Self::Explaining(_) | Self::BoardPicked(_) => None,
        }
    }

    /// The index of the review's point that is on show, or that will be.
    pub fn turning_point(&self) -> usize {
        match self {
            Self::Searching(_, point) => *point,
            Self::Advising(lesson) => lesson.index(),
            Self::Silent | Self::Explaining(_) | Self::BoardPicked(_) => 0,
        }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Advising(lesson) = self { Some(lesson) } else { None }
    }

    pub fn picked_board(&self) -> Option<Square> {
        if let Self::BoardPicked(board) = *self { Some(board) } else { None }
    }

    /// What the coach says of `position`, which is on show.
    pub fn notes(&self, position: Position) -> Vec<Note> {
        match self {
            Self::Silent => Vec::new(),
            Self::Searching(advice, _) => vec![Note::Searching(*advice)],
            Self::Advising(lesson) => lesson.notes(position),
            Self::Explaining(note) => vec![*note],
            Self::BoardPicked(board) => vec![Note::Picked(*board)],
        }
    }
}
