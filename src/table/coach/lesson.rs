//! Advice that is on show: which of its points, and how much of that point's line.

use super::{advice::Advice, note::Note};
use crate::game::{
    Move, Outcome, Position, Round,
    advice::{Reason, WithLine},
    review::{Chances, Mistake, Report, Review, Slip},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub advice: Advice,
    /// The one point of a hint, or a review's turning points and then its lesser mistakes.
    points: Vec<WithLine<Note>>,
    turning_point_count: usize,
    chances: Vec<Chances>,
    /// `None` at a move of the chart that there is nothing to say about.
    index: Option<usize>,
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

pub struct Chart<'a> {
    /// For the start, and for the position after each move.
    pub chances: &'a [Chances],
    /// How many moves came before each.
    pub turning_points: Vec<usize>,
}

impl Lesson {
    pub fn of_point(advice: Advice, point: WithLine<Note>) -> Self {
        let (points, chances) = (vec![point], Vec::new());
        Self { advice, points, turning_point_count: 1, chances, index: Some(0), ghost_count: 0 }
    }

    /// Starts at the point with this index. With none, a chart stays at the cursor.
    pub fn of_review(report: Report, index: Option<usize>, round: &Round) -> Self {
        let Report { turning_points, lesser_mistakes, chances } = report;
        // A solved game's chances are all or nothing, which makes no chart.
        let chances = if round.rules().is_solved() { Vec::new() } else { chances };
        let turning_point_count = turning_points.len();
        let points = turning_points.into_iter().chain(lesser_mistakes);
        let points: Vec<_> = points.map(|point| point.map(Note::Review)).collect();
        let stays = index.is_none() && !chances.is_empty();
        let (advice, index) = (Advice::Review, index.filter(|&it| it < points.len()).or(Some(0)));
        let mut lesson =
            Self { advice, points, turning_point_count, chances, index, ghost_count: 0 };
        if stays {
            lesson.turn_to(round.cursor());
        }
        lesson
    }

    pub fn index(&self) -> Option<usize> {
        self.index.filter(|_| self.advice == Advice::Review)
    }

    pub fn review(&self) -> Option<Review> {
        if let Note::Review(review) = self.point()?.advice { Some(review) } else { None }
    }

    pub fn chart(&self) -> Option<Chart<'_>> {
        let turning_points = (0..self.turning_point_count).filter_map(|index| self.after(index));
        let chart = || Chart { chances: &self.chances, turning_points: turning_points.collect() };
        (!self.chances.is_empty()).then(chart)
    }

    pub fn has_line(&self) -> bool {
        !self.line().is_empty()
    }

    pub fn has_any_line(&self) -> bool {
        self.points.iter().any(|point| !point.line.is_empty())
    }

    /// From anywhere on a chart, even an only turning point is somewhere to go.
    pub fn has_other_points(&self) -> bool {
        self.turning_point_count > 1 || !self.chances.is_empty() && self.after(0).is_some()
    }

    /// Takes up whatever there is to say about the move that came after so many others.
    pub fn turn_to(&mut self, count: usize) {
        self.index = (0..self.points.len()).find(|&index| self.after(index) == Some(count));
        self.hide_line();
    }

    /// After the last turning point comes the first again. From any other move, it is the next in
    /// the order of play.
    pub fn next_point(&mut self, cursor: usize) {
        let count = self.turning_point_count;
        self.index = match self.index.filter(|&index| index < count) {
            Some(index) => Some((index + 1) % count),
            None => (0..count).min_by_key(|&it| (self.after(it) < Some(cursor), self.after(it))),
        };
        self.hide_line();
    }

    fn point(&self) -> Option<&WithLine<Note>> {
        self.points.get(self.index?)
    }

    fn line(&self) -> &[Move] {
        self.point().map_or(&[], |point| &point.line)
    }

    /// How many moves came before the one that a point is about.
    fn after(&self, index: usize) -> Option<usize> {
        let Note::Review(review) = self.points[index].advice else { return None };
        Some(review.turn()?.after)
    }
}

/// `Show me`.
impl Lesson {
    pub fn preview(&self, mut position: Position) -> Option<Preview<'_>> {
        self.ghost_progress()?;
        let moves = &self.line()[..self.ghost_count];
        for &at in moves {
            position = position.play(at).ok()?;
        }
        Some(Preview { moves, position })
    }

    /// While it is playing: how many ghost moves there are, and whether that is all of them.
    pub fn ghost_progress(&self) -> Option<(usize, bool)> {
        (self.ghost_count > 0).then_some((self.ghost_count, self.ghost_count == self.line().len()))
    }

    /// Adds the line's next move, or after its last takes them all away.
    pub fn step_line(&mut self) {
        self.ghost_count = (self.ghost_count + 1) % (self.line().len() + 1);
    }

    pub fn hide_line(&mut self) {
        self.ghost_count = 0;
    }
}

/// The words, about the position at the round's cursor.
impl Lesson {
    /// That of a review.
    pub fn headline(&self, round: &Round) -> Option<Note> {
        let chances = || self.chances.get(round.cursor()).copied().map(Note::Chances);
        self.ghost_move(round).or(self.review().map(Note::Reviewing)).or_else(chances)
    }

    pub fn notes(&self, round: &Round) -> Vec<Note> {
        let Some(point) = self.point() else { return vec![Note::PastMove(round.cursor())] };
        let (note, ghost) = (point.advice, self.ghost_move(round));
        let Note::Review(review) = note else {
            let equals = match note {
                Note::Hint(hint) if hint.equals[0].is_some() => Some(Note::Equals(hint)),
                _ => None,
            };
            let says_so = matches!(note, Note::Hint(hint) if hint.reason == Reason::OneOfEquals);
            return ghost.into_iter().chain((!says_so).then_some(note)).chain(equals).collect();
        };
        if let Some(turn) = review.turn().filter(|_| ghost.is_some()) {
            let is_starred = review.starred().is_some_and(|hint| hint.at == point.line[0]);
            return vec![Note::Line { mover: turn.mover, is_starred, proved: point.proved }];
        }
        let flaw = match review {
            Review::Mistake(Mistake { turn, slip: Some(Slip { flaw, .. }), .. }) => {
                Some(Note::Flaw(turn.mover, flaw))
            }
            _ => None,
        };
        let total = self.turning_point_count;
        let number = self.index.map(|index| index + 1).filter(|&it| it <= total && total > 1);
        let count = number.map(|number| Note::TurningPoint { number, total });
        let reply = review.faulted().and_then(|it| Some(Note::Reply(it.mover.other(), it.reply?)));
        [Some(note), flaw, count, reply].into_iter().flatten().collect()
    }

    fn ghost_move(&self, round: &Round) -> Option<Note> {
        let Preview { moves, position } = self.preview(round.position())?;
        Some(Note::GhostMove {
            number: moves.len(),
            total: self.line().len(),
            mover: position.turn().other(),
            at: *moves.last()?,
            wins: position.outcome().and_then(Outcome::winner).is_some(),
        })
    }
}
