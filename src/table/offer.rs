//! The buttons that are there only while they are of use.

use super::{Table, event::Action, lesson::Lesson};
use crate::game::{Level, Opponent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Stay,
    /// Holds the number of the latest move.
    BackToLatest(usize),
    ShowMe,
    NextTurningPoint,
    TakeBack,
    TodaysPuzzle,
    AnotherPuzzle,
    BringBack,
    NextLevel(Level),
    EasierLevel(Level),
    SwapSides,
}

impl Offer {
    pub fn action(self) -> Action {
        match self {
            Self::Stay => Action::Stay,
            Self::BackToLatest(count) => Action::GoTo(count),
            Self::ShowMe => Action::ShowMe,
            Self::NextTurningPoint => Action::NextTurningPoint,
            Self::TakeBack => Action::Undo,
            Self::TodaysPuzzle => Action::DailyPuzzle,
            Self::AnotherPuzzle => Action::AnotherPuzzle,
            Self::BringBack => Action::BringBack,
            Self::NextLevel(level) | Self::EasierLevel(level) => {
                Action::SetOpponent(Opponent::Computer(level))
            }
            Self::SwapSides => Action::SwapSides,
        }
    }
}

impl Table {
    /// What is on offer just now, the most pressing first.
    pub fn offers(&self) -> Vec<Offer> {
        let (sitting, round) = (&self.sitting, self.round());
        let mut offers = self.coach.lesson().map_or(Vec::new(), Lesson::offers);
        if !round.is_at_end() {
            offers.push(Offer::BackToLatest(round.moves().len()));
            return offers;
        }
        if self.refutation().is_some() {
            return vec![Offer::TakeBack];
        }
        if self.countdown().is_some() {
            offers.push(Offer::Stay);
        }
        if sitting.puzzle.as_ref().is_some_and(|attempt| attempt.day != self.now.today()) {
            offers.push(Offer::TodaysPuzzle);
        }
        if sitting.another_puzzle().is_some() {
            offers.push(Offer::AnotherPuzzle);
        }
        offers.extend(sitting.level_offer());
        if sitting.game_to_bring_back().is_some() {
            offers.push(Offer::BringBack);
        }
        if sitting.can_swap_sides() {
            offers.push(Offer::SwapSides);
        }
        offers.retain(|offer| self.allows(offer.action()));
        offers
    }
}
