//! Which message says each hint and each point of a review.

use super::{
    Catalogue,
    arguments::{line, mark, other, other_place, place, who},
};
use crate::game::{
    Mark, Setup,
    advice::{Cost, Flaw, Hint, Mistake, Reason, Review},
};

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
            Reason::Promising => ("ultimate-hint-promising", None),
        };
        let mut square = place(hint.at);
        if pointing == Pointing::ByStar {
            // The messages that name a square choose their form by its board.
            square[0].1 = "star".into();
        }
        self.fill(key, &[&square[..], &[other(hint.mover)], detail.as_slice()].concat())
    }

    pub(super) fn review(&self, review: Review, setup: Setup, pointing: Pointing) -> String {
        match review {
            Review::Mistake(mistake) => self.mistake(mistake, setup, pointing),
            Review::BestMove { played, .. } if pointing == Pointing::ByStar => {
                self.hint(played, pointing)
            }
            Review::BestMove { played, .. } => {
                let sentences = vec![self.get("review-best-move"), self.hint(played, pointing)];
                self.joined(sentences).unwrap_or_default()
            }
            Review::Unavoidable { loser } => {
                self.fill("review-unavoidable", &[mark(loser), other(loser)])
            }
            Review::CleanTie => self.get("review-clean-tie"),
            Review::NoClearMistake => self.get("ultimate-review-none"),
        }
    }

    pub(super) fn review_headline(&self, review: Review) -> String {
        let key = match review {
            Review::BestMove { .. } => "review-of-best-move",
            _ => "review-of-move",
        };
        match review.turn() {
            Some((after, _)) => self.fill(key, &[("number", (after + 1).into())]),
            None => self.get("review"),
        }
    }

    pub(super) fn flaw(&self, side: Mark, flaw: Flaw) -> String {
        let key = match flaw {
            Flaw::GaveFreeMove => "flaw-free-move",
            Flaw::GaveBoard => "flaw-gave-board",
            Flaw::MissedBoard => "flaw-missed-board",
            Flaw::MissedBlock => "flaw-missed-block",
        };
        self.fill(key, &[other(side)])
    }

    fn mistake(
        &self,
        Mistake { played, better, cost, .. }: Mistake,
        setup: Setup,
        pointing: Pointing,
    ) -> String {
        let is_ultimate = played.board().is_some();
        let key = match (cost, better.reason) {
            (_, Reason::Wins(_)) if is_ultimate => "ultimate-review-missed-line",
            (_, Reason::Wins(_)) => "review-missed-line",
            (Cost::MissedWin, _) if is_ultimate => "ultimate-review-missed-win",
            (Cost::MissedWin, _) => "review-missed-win",
            (Cost::AllowedWin, _) if is_ultimate => "ultimate-review-allowed-win",
            (Cost::AllowedWin, _) => "review-missed-tie",
            (Cost::SlowerWin, _) => "review-slower-win",
            (Cost::FasterLoss, Reason::Blocks(_)) => "review-missed-block",
            (Cost::FasterLoss, _) => "review-faster-loss",
            (Cost::LooksWorse, _) => "ultimate-review-estimate",
        };
        let sides = [who(setup, better.mover), mark(better.mover), other(better.mover)];
        match pointing {
            Pointing::ByName => {
                self.fill(key, &[&place(played)[..], &other_place(better.at), &sides].concat())
            }
            Pointing::ByStar => self.lead(key, &sides),
        }
    }
}
