//! Advice that is on show: which of its points, and how much of that point's line.

use super::{advice::Advice, note::Note};
use crate::game::{
    Move, Outcome, Position,
    advice::{Review, WithLine},
    analysis::SearchResult,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub advice: Advice,
    /// A review's turning points, or the one point of a hint. Never empty.
    points: Vec<WithLine<Note>>,
    index: usize,
    /// How many moves of the point's line `Show me` has put on the board.
    ghost_count: usize,
}

/// Moves that are shown on the board and not played.
#[derive(Clone, Copy)]
pub struct Preview<'a> {
    pub moves: &'a [Move],
    /// The position that they lead to.
    pub position: Position,
}

impl Lesson {
    pub fn of_note(advice: Advice, note: Note) -> Self {
        Self { advice, points: vec![WithLine::bare(note)], index: 0, ghost_count: 0 }
    }

    /// Starts at the point with this index, or at the first if there are fewer.
    pub fn of_result(advice: Advice, result: SearchResult, index: usize) -> Option<Self> {
        let points: Vec<_> = match result {
            SearchResult::Move(_) => return None,
            SearchResult::Hint(it) => {
                vec![WithLine { advice: Note::Hint(it.advice), line: it.line }]
            }
            SearchResult::Review(points) => points
                .into_iter()
                .map(|it| WithLine { advice: Note::Review(it.advice), line: it.line })
                .collect(),
        };
        let index = if index < points.len() { index } else { 0 };
        Some(Self { advice, points, index, ghost_count: 0 })
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn review(&self) -> Option<Review> {
        if let Note::Review(review) = self.point().advice { Some(review) } else { None }
    }

    /// `position` is the one that the point is about.
    pub fn notes(&self, position: Position) -> Vec<Note> {
        let mut notes = vec![self.point().advice];
        if let Some(Review::Mistake(mistake)) = self.review()
            && let Some(flaw) = mistake.flaw
        {
            notes.push(Note::Flaw(mistake.better.mover, flaw));
        }
        if let Some(Preview { moves: &[.., at], position: reached }) = self.preview(position) {
            let ghost = Note::GhostMove {
                number: self.ghost_count,
                total: self.point().line.len(),
                mover: reached.turn().other(),
                at,
                wins: matches!(reached.outcome(), Some(Outcome::Win(_))),
            };
            notes.insert(0, ghost);
        } else if self.has_other_points() {
            notes.push(Note::TurningPoint { number: self.index + 1, total: self.points.len() });
        }
        notes
    }

    pub fn has_line(&self) -> bool {
        !self.point().line.is_empty()
    }

    pub fn has_any_line(&self) -> bool {
        self.points.iter().any(|point| !point.line.is_empty())
    }

    pub fn has_other_points(&self) -> bool {
        self.points.len() > 1
    }

    pub fn preview(&self, mut position: Position) -> Option<Preview<'_>> {
        if self.ghost_count == 0 {
            return None;
        }
        let moves = &self.point().line[..self.ghost_count];
        for &at in moves {
            position = position.play(at).ok()?;
        }
        Some(Preview { moves, position })
    }

    /// While `Show me` is playing: how many ghost moves there are, and whether that is all of them.
    pub fn ghost_progress(&self) -> Option<(usize, bool)> {
        if self.ghost_count == 0 {
            return None;
        }
        Some((self.ghost_count, self.ghost_count == self.point().line.len()))
    }

    /// Adds the line's next move, or after its last takes them all away.
    pub fn step_line(&mut self) {
        self.ghost_count = (self.ghost_count + 1) % (self.point().line.len() + 1);
    }

    pub fn hide_line(&mut self) {
        self.ghost_count = 0;
    }

    /// After the last point comes the first again.
    pub fn next_point(&mut self) {
        self.index = (self.index + 1) % self.points.len();
        self.hide_line();
    }

    fn point(&self) -> &WithLine<Note> {
        &self.points[self.index]
    }
}
