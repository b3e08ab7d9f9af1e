//! Answers what a guest asks of the coach.

use super::{
    Table,
    coach::{advice::Advice, answer::Coach, lesson::Lesson, note::Note},
    event::{ActionError, Event},
    games::earlier::Cause,
};
use crate::game::{Move, Round, Square};

impl Table {
    pub(super) fn ask_coach(&mut self, advice: Advice, turning_point: Option<usize>) {
        let games = &self.sitting.games;
        let is_possible = match advice {
            Advice::Review => games.round_unless_puzzle().is_some_and(Round::is_finished),
            Advice::Idea | Advice::Hint => self.round().awaits_person() && self.policy.offers_hints,
        };
        if is_possible {
            self.coach = match games.puzzle() {
                Some(attempt) => Coach::in_puzzle(advice, &attempt.puzzle, attempt.round()),
                None => Coach::asked_for(advice, turning_point, games.round(), &mut self.rng),
            };
        }
    }

    /// Announces the coach's answer. A review also goes to the position that it is about.
    pub(super) fn show_answer(&mut self) {
        if let Some(review) = self.coach.lesson().and_then(Lesson::review) {
            self.go_with_coach(review.turn().map_or(self.round().moves().len(), |it| it.after));
        }
        self.emit(Event::Answered);
    }

    /// Goes to a move of the history. A review with a chart goes along, and any other advice ends.
    pub(super) fn look_at(&mut self, count: usize) {
        match &mut self.coach {
            Coach::Advising(lesson) if lesson.chart().is_some() => {
                lesson.turn_to(count.min(self.sitting.games.round().moves().len()))
            }
            coach => *coach = Coach::Silent,
        }
        self.go_with_coach(count);
    }

    fn go_with_coach(&mut self, count: usize) {
        let coach = std::mem::take(&mut self.coach);
        self.go_to(count);
        self.coach = coach;
    }

    pub(super) fn try_again(&mut self) {
        if self.coach.advice() == Some(Advice::Review) {
            let mut round = self.round().practice();
            // The review has shown the guest what to play.
            round.note_hint();
            self.sitting.games.start_round(round, Cause::Replaced);
            self.emit(Event::PracticeStarted);
        }
    }

    pub(super) fn hint(&mut self) {
        if !self.round().awaits_person() {
            return;
        }
        let games = &mut self.sitting.games;
        match games.puzzle() {
            Some(attempt) => self.sitting.solves.note_hint(attempt.id, self.now.today()),
            // A finished round was won without it, unless the guest plays on from here.
            None if games.round().is_finished() => {}
            None => games.note_hint(),
        }
        // In a puzzle, the idea comes before the square.
        let gives_idea = games.puzzle().is_some() && self.coach.advice().is_none();
        self.ask_coach(if gives_idea { Advice::Idea } else { Advice::Hint }, None);
        self.show_answer();
    }

    pub(super) fn review(&mut self) {
        if !self.games().can_review() {
            return;
        }
        if !self.round().is_finished() {
            self.open(self.games().previous(), ActionError::NothingToUndo);
        }
        self.ask_coach(Advice::Review, Some(0));
        self.show_answer();
    }

    pub(super) fn next_turning_point(&mut self) {
        if let Coach::Advising(lesson) = &mut self.coach {
            lesson.next_point(self.sitting.games.round().cursor());
            self.show_answer();
        }
    }

    /// Shows the next ghost move. A guest who asks for one more than there are starts again.
    pub(super) fn show_me(&mut self) {
        if let Coach::Advising(lesson) = &mut self.coach {
            if let Some((_, true)) = lesson.ghost_progress() {
                lesson.hide_line();
            }
            self.step_line();
        }
    }

    pub(super) fn step_line(&mut self) {
        if let Coach::Advising(lesson) = &mut self.coach {
            lesson.step_line();
            self.emit(Event::GhostMoved);
        }
    }

    pub(super) fn stop_line(&mut self) {
        if let Coach::Advising(lesson) = &mut self.coach {
            lesson.hide_line();
        }
    }

    /// Answers a tap on a square that cannot be played.
    pub(super) fn explain(&mut self, at: Move) {
        if self.refutation().is_some() {
            return;
        }
        if !self.round().is_at_end() {
            // A review of the computer's move stars a square. Dropping it shows that this is the past.
            if self.round().awaits_computer() && self.chart().is_none() {
                self.coach = Coach::Silent;
            }
        } else if let Some(explanation) = Coach::explaining(at, self.round()) {
            self.coach = explanation;
            self.emit(if at.board().is_some() { Event::WrongBoard } else { Event::Answered });
        }
    }

    /// Chooses the board of a free move, or with `None` takes that choice back.
    pub(super) fn pick_board(&mut self, board: Option<Square>) {
        if let Some(error) = self.why_not_playable() {
            return self.emit(Event::Refused(error));
        }
        let position = self.round().position();
        let Some(board) = board else { return self.coach = Coach::Silent };
        if let Some(at) = position.legal_moves().find(|at| at.board() == Some(board)) {
            self.coach = Coach::BoardPicked(board);
            self.emit(Event::BoardPicked(at));
        } else {
            self.coach = Coach::Explaining(Note::WrongBoard(position.forced_board()));
            self.emit(Event::WrongBoard);
        }
    }
}
