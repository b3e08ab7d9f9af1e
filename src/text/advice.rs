//! Which message says each hint and each point of a review.

use super::{
    Catalogue,
    arguments::{Argument, board, line, mark, other, other_place, place, who},
};
use crate::game::{
    Mark, Outcome, Setup,
    advice::{Hint, Reason},
    review::{Chances, Cost, Flaw, Mistake, Review, Slip},
};

/// A side is called ahead from this percentage on.
const CLEAR_LEAD: u8 = 55;

/// Whether advice is heard, or is painted beside a board that shows its squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pointing {
    ByName,
    ByStar,
}

impl Catalogue {
    pub(super) fn hint(&self, hint: Hint, pointing: Pointing) -> String {
        let is_ultimate = hint.at.board().is_some();
        let (key, detail) = match hint.reason {
            Reason::Wins(_) if is_ultimate => ("ultimate-hint-wins", None),
            Reason::Wins(winning) => ("hint-wins", Some(line(winning))),
            Reason::Blocks(_) if is_ultimate => ("ultimate-hint-blocks-row", None),
            Reason::Blocks(blocked) => ("hint-blocks", Some(line(blocked))),
            Reason::MakesTwoThreats(_) => ("hint-two-threats", None),
            Reason::ForcesWin(Some(moves)) => ("hint-forces-win", Some(("moves", moves.into()))),
            Reason::ForcesWin(None) => ("ultimate-hint-forces-win", None),
            Reason::PreventsTwoThreats(_) => ("hint-stops-threats", None),
            Reason::HoldsTie if is_ultimate => ("ultimate-hint-holds-tie", None),
            Reason::HoldsTie => ("hint-holds-tie", None),
            Reason::HoldsOutLongest => ("hint-holds-out", None),
            Reason::LosesAnyway if is_ultimate => ("ultimate-hint-loses", None),
            Reason::LosesAnyway => ("hint-loses-anyway", None),
            Reason::LosesAtOnce(_) => ("hint-loses-at-once", None),
            Reason::MakesTwoBoards(_) => ("ultimate-hint-two-boards", None),
            Reason::StopsTwoBoards(_) => ("ultimate-hint-stops-two", None),
            Reason::WinsBoard => ("ultimate-hint-wins-board", None),
            Reason::BlocksBoard => ("ultimate-hint-blocks", None),
            Reason::ThreatensBoard => ("ultimate-hint-threatens", None),
            Reason::SendsSafely => ("ultimate-hint-sends", None),
            Reason::OnlyMove => ("ultimate-hint-only-move", None),
            Reason::OnlyChance => ("ultimate-hint-only-chance", None),
            Reason::SendsToStart => ("ultimate-hint-sends-to-start", None),
            Reason::TakesCentre => ("ultimate-hint-centre", None),
            Reason::DeniesFreeMove => ("ultimate-hint-no-free-move", None),
            Reason::OneOfEquals | Reason::Promising => ("ultimate-hint-promising", None),
        };
        let mut square = place(hint.at);
        if pointing == Pointing::ByStar {
            // The messages that name a square choose their form by its board.
            square[0].1 = if hint.equals[0].is_some() { "stars" } else { "star" }.into();
        }
        self.fill(key, &[&square[..], &[other(hint.mover)], detail.as_slice()].concat())
    }

    pub(super) fn equals(&self, hint: Hint, pointing: Pointing) -> String {
        let has_reason = hint.reason != Reason::OneOfEquals;
        if pointing == Pointing::ByStar {
            return self.lead("ultimate-all-equal", &[]);
        }
        let key = if has_reason { "ultimate-equals" } else { "ultimate-all-equal" };
        let moves = (!has_reason).then_some(hint.at).into_iter().chain(hint.equals());
        let squares = self.joined(moves.map(|at| self.square(at)).collect());
        self.fill(key, &[("squares", squares.unwrap_or_default().into())])
    }

    pub(super) fn review(&self, review: Review, setup: Setup, pointing: Pointing) -> String {
        match review {
            Review::Mistake(mistake) => self.mistake(mistake, setup, pointing),
            Review::BestMove(_, played) if pointing == Pointing::ByStar => {
                self.hint(played, pointing)
            }
            Review::BestMove(_, played) => {
                let sentences = vec![self.get("review-best-move"), self.hint(played, pointing)];
                self.joined(sentences).unwrap_or_default()
            }
            Review::ForcedWin(turn) if pointing == Pointing::ByStar => {
                self.lead("review-forced-win", &[other(turn.mover)])
            }
            Review::ForcedWin(turn) => self.fill(
                "review-forced-win",
                &[&place(turn.played)[..], &sides(setup, turn.mover)].concat(),
            ),
            Review::Unavoidable(turn) => self.fill("review-unavoidable", &sides(setup, turn.mover)),
            Review::CleanTie => self.get("review-clean-tie"),
            Review::NoClearMistake => self.get("ultimate-review-none"),
        }
    }

    pub(super) fn review_headline(&self, review: Review) -> String {
        let key = match review {
            Review::BestMove(..) => "review-of-best-move",
            Review::Mistake(Mistake { slip: Some(Slip { from, to, .. }), cost, .. }) => {
                match from.saturating_sub(to) {
                    // A move that loses by force is no small thing, however poor the chances were.
                    ..10 if cost != Cost::LooksWorse => "review-of-move",
                    ..10 => "slip-small",
                    10..25 => "slip-middling",
                    25.. => "slip-big",
                }
            }
            _ => "review-of-move",
        };
        match review.turn() {
            Some(turn) => self.fill(key, &[("number", (turn.after + 1).into())]),
            None => self.get("review"),
        }
    }

    pub(super) fn flaw(&self, side: Mark, flaw: Option<Flaw>) -> String {
        let (key, at) = match flaw {
            Some(Flaw::MissedWinInOne) => ("flaw-missed-line", None),
            Some(Flaw::MissedWin) => ("flaw-missed-win", None),
            Some(Flaw::AllowedWin) => ("flaw-allowed-win", None),
            Some(Flaw::GaveBoard(at)) => ("flaw-gave-board", Some(at)),
            Some(Flaw::MissedBoard) => ("flaw-missed-board", None),
            Some(Flaw::GaveFreeMove) => ("flaw-free-move", None),
            Some(Flaw::MissedBlock) => ("flaw-missed-block", None),
            Some(Flaw::LosesBoardSoon(at)) => ("flaw-loses-board", Some(at)),
            Some(Flaw::GaveThreat) => ("flaw-gave-threat", None),
            Some(Flaw::LostThreat) => ("flaw-lost-threat", None),
            None => ("flaw-unseen", None),
        };
        self.fill(key, &[&[mark(side), other(side)], at.map(board).as_slice()].concat())
    }

    pub fn chances(&self, chances: Chances) -> String {
        let leader = if chances.percent_for(Mark::X) > 50 { Mark::X } else { Mark::O };
        let percent = chances.percent_for(leader);
        let key = match chances {
            Chances::Over(Outcome::Win(_)) => "game-won",
            Chances::Proved(Outcome::Win(_)) => "chances-forced",
            Chances::Over(Outcome::Draw) => "note-tied",
            Chances::Proved(Outcome::Draw) => "chances-tie",
            Chances::Likely(_) if percent < CLEAR_LEAD => "chances-level",
            Chances::Likely(_) => "chances-ahead",
        };
        self.fill(key, &[mark(leader), ("percent", percent.into())])
    }

    /// Whose line `Show me` is playing, and how sure its end is.
    pub(super) fn line(&self, mover: Mark, is_starred: bool, proved: Option<Outcome>) -> String {
        let start = if is_starred { "line-starred" } else { "line-played" };
        let start = ("start", self.fill(start, &[mark(mover)]).into());
        match proved {
            Some(Outcome::Win(winner)) => self.fill("line-forced", &[start, mark(winner)]),
            Some(Outcome::Draw) => self.fill("line-tied", &[start]),
            None => self.fill("line-likely", &[start]),
        }
    }

    fn mistake(&self, mistake: Mistake, setup: Setup, pointing: Pointing) -> String {
        let Mistake { turn, better, cost, slip } = mistake;
        let key = match (cost, better.reason) {
            _ if slip.is_some() => "ultimate-review-slip",
            (_, Reason::Wins(_)) => "review-missed-line",
            (Cost::MissedWin, _) => "review-missed-win",
            (Cost::AllowedWin, _) => "review-missed-tie",
            (Cost::SlowerWin, _) => "review-slower-win",
            (_, Reason::Blocks(_)) => "review-missed-block",
            (Cost::FasterLoss | Cost::LooksWorse, _) => "review-faster-loss",
        };
        let mut arguments = Vec::from(sides(setup, turn.mover));
        arguments
            .extend(slip.iter().flat_map(|it| [("from", it.from.into()), ("to", it.to.into())]));
        match pointing {
            Pointing::ByName => self.fill(
                key,
                &[&place(turn.played)[..], &other_place(better.at), &arguments].concat(),
            ),
            Pointing::ByStar => self.lead(key, &arguments),
        }
    }
}

fn sides(setup: Setup, mover: Mark) -> [Argument; 3] {
    [who(setup, mover), mark(mover), other(mover)]
}
