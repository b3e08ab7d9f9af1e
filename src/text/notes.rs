//! Which message says each note, and with what arguments.

use super::{
    Catalogue,
    advice::Pointing,
    arguments::{board, line, mark, other, place, seconds, step, who},
};
use crate::{
    game::{
        Mark, Outcome, Setup,
        puzzle::{Idea, Refutation},
    },
    table::{Advice, Note},
};

impl Catalogue {
    pub fn note(&self, note: Note, setup: Setup) -> String {
        let level = |level| ("level", self.level(level, setup.rules).into());
        match note {
            Note::Hint(hint) => self.hint(hint, Pointing::ByName),
            Note::Equals(hint) => self.equals(hint, Pointing::ByName),
            Note::Review(review) => self.review(review, setup, Pointing::ByName),
            Note::Reviewing(review) => self.review_headline(review),
            Note::Flaw(side, flaw) => self.flaw(side, flaw),
            Note::Reply(side, at) => {
                self.fill("best-reply", &[&place(at)[..], &[mark(side)]].concat())
            }
            Note::Chances(chances) => self.chances(chances),
            Note::Line { mover, is_starred, proved } => self.line(mover, is_starred, proved),
            Note::Practice => self.get("note-practice"),
            Note::TurningPoint { number, total } => {
                self.fill("turning-point", &step(number, total))
            }
            Note::GhostMove { number, total, mover, at, wins } => {
                let mut sentences =
                    vec![self.fill("preview-step", &step(number, total)), self.played(mover, at)];
                if wins {
                    sentences.push(self.fill("preview-won", &[mark(mover)]));
                }
                self.joined(sentences).unwrap_or_default()
            }
            Note::Searching(Advice::Review) => self.get("note-reviewing"),
            Note::Searching(_) => self.get("note-hinting"),
            Note::Progress(percent) => self.fill("note-progress", &[("percent", percent.into())]),
            Note::Sent(side, to) => self.fill("note-sent", &[mark(side), other(side), board(to)]),
            Note::Freed(side, to) => self.fill("note-freed", &[mark(side), board(to)]),
            Note::BoardClosed(at, Outcome::Win(side)) => {
                self.fill("note-board-won", &[mark(side), board(at)])
            }
            Note::BoardClosed(at, Outcome::Draw) => self.fill("note-board-tied", &[board(at)]),
            Note::WrongBoard(Some(forced)) => self.fill("note-wrong-board", &[board(forced)]),
            Note::WrongBoard(None) => self.get("note-closed-board"),
            Note::Picked(picked) => self.fill("note-picked", &[board(picked)]),
            Note::UltimateGoal => self.get("help-three-boards"),
            Note::UltimateRule => self.get("note-ultimate"),
            Note::NoRowOfBoards => self.get("note-no-row"),
            Note::NoRowPossible => self.get("note-no-row-possible"),
            Note::WinIn(moves) => self.fill("puzzle-task", &[("moves", moves.into())]),
            Note::PuzzleTitle(id, length) => {
                let name = self.puzzle_name(id.weekday());
                self.fill("puzzle-title", &[("name", name.into()), ("grade", grade(length).into())])
            }
            Note::PuzzleOnItsWay => self.get("puzzle-on-its-way"),
            Note::PuzzleRule => self.get("puzzle-rule"),
            Note::Solves(count) => self.solves(count),
            Note::OtherDay => self.get("puzzle-other-day"),
            Note::NotCounted => self.get("puzzle-not-counted"),
            Note::Idea(idea) => self.idea(idea),
            Note::OnTrack => self.get("puzzle-on-track"),
            Note::Refuted(Refutation::Wins(_, made)) => self.fill("puzzle-lost", &[line(made)]),
            Note::Refuted(Refutation::Blocks(_, blocked)) => {
                self.fill("puzzle-blocked", &[line(blocked)])
            }
            Note::Refuted(Refutation::Escapes(at)) => self.fill("puzzle-escaped", &place(at)),
            Note::Solved => self.get("puzzle-solved"),
            Note::DaysInARow(days) => self.fill("puzzle-days", &[("days", days.into())]),
            Note::Countdown(left) => self.fill("note-countdown", &[seconds(left)]),
            Note::PastMove(number) => self.fill("note-past-move", &[("number", number.into())]),
            Note::Waiting => self.get("note-waiting"),
            Note::Hollow(side) => self.fill("note-hollow", &[mark(side)]),
            Note::Spoiled(side, spoiled) => self.fill("note-spoiled", &[mark(side), line(spoiled)]),
            Note::MovesLeft(count) => self.fill("note-moves-left", &[("count", count.into())]),
            Note::LimitReached => self.get("note-limit"),
            Note::Result(Outcome::Win(winner)) => {
                let level = level(setup.opponent.level().unwrap_or_default());
                self.fill("note-won", &[who(setup, winner), level])
            }
            Note::Result(Outcome::Draw) => self.get("note-tied"),
            Note::OtherGames => self.get("note-other-games"),
            Note::WhoIsX => self.fill("note-who-is-x", &[who(setup, Mark::X)]),
            Note::WhoStarts if setup.is_computer(Mark::X) => self.get("note-computer-starts"),
            Note::WhoStarts => self.get("note-you-start"),
            Note::TryHarder(to) => self.fill("note-try-harder", &[level(to)]),
            Note::TryEasier(to) => self.fill("note-try-easier", &[level(to)]),
            Note::Thinking => self.get("note-thinking"),
            Note::Kept(game) => self.fill("note-kept", &[("game", self.game(game).name.into())]),
            Note::ThreeMarksRule => self.get("note-three-marks"),
            Note::Invitation => self.get("note-invitation"),
            Note::KioskWarning(left) => self.kiosk_warning(left),
        }
    }

    /// A note as it is painted. That leaves out what the board shows anyway.
    pub fn painted_note(&self, note: Note, setup: Setup) -> String {
        let wrong = |why| self.joined(vec![self.get("puzzle-wrong"), why]).unwrap_or_default();
        match note {
            Note::Hint(hint) => self.hint(hint, Pointing::ByStar),
            Note::Equals(hint) => self.equals(hint, Pointing::ByStar),
            Note::Review(review) => self.review(review, setup, Pointing::ByStar),
            Note::Reply(side, _) => self.flaw(side.other(), None),
            Note::GhostMove { mover, wins: true, .. } => self.fill("preview-won", &[mark(mover)]),
            Note::GhostMove { number, total, .. } => {
                self.fill("preview-step", &step(number, total))
            }
            Note::Refuted(Refutation::Blocks(_, blocked)) => {
                wrong(self.lead("puzzle-blocked", &[line(blocked)]))
            }
            Note::Refuted(Refutation::Escapes(_)) => wrong(self.lead("puzzle-escaped", &[])),
            Note::WinIn(moves) => self.lead("puzzle-task", &[("moves", moves.into())]),
            Note::PuzzleRule => self.lead("puzzle-rule", &[]),
            Note::Kept(game) => self.lead("note-kept", &[("game", self.game(game).lead.into())]),
            Note::Sent(side, to) => self.lead("note-sent", &[mark(side), board(to)]),
            Note::Freed(side, _) => self.lead("note-freed", &[mark(side)]),
            Note::WrongBoard(Some(forced)) => self.lead("note-wrong-board", &[board(forced)]),
            _ => self.note(note, setup),
        }
    }

    fn idea(&self, idea: Idea) -> String {
        match idea {
            Idea::Finish => self.get("idea-finish"),
            Idea::Block => self.get("idea-block"),
            Idea::TwoThreats => self.get("idea-two-threats"),
            Idea::Threat => self.get("idea-threat"),
            Idea::Quiet => self.get("idea-quiet"),
            Idea::FinishRow(row) => self.fill("idea-finish-row", &[line(row)]),
            Idea::TakeBoard(row) => self.fill("idea-take-board", &[line(row)]),
            Idea::Steer(row) => self.fill("idea-steer", &[line(row)]),
        }
    }
}

/// How hard a puzzle of so many moves is, from 1 to 4.
fn grade(length: u8) -> u8 {
    match length {
        ..=2 => 1,
        3 => 2,
        4 | 5 => 3,
        6.. => 4,
    }
}
