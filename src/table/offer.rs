//! The buttons that are there only while they are of use.

use super::{coach::lesson::Lesson, event::Action, games::sitting::Sitting};
use crate::game::{Level, Opponent, small::Day};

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

/// What is on offer just now, the most pressing first.
pub fn choose(
    sitting: &Sitting,
    lesson: Option<&Lesson>,
    countdown: Option<u64>,
    today: Day,
) -> Vec<Offer> {
    let (games, round) = (&sitting.games, sitting.games.shown_round());
    let mut offers = Vec::new();
    offers.extend(lesson.filter(|it| it.has_line()).map(|_| Offer::ShowMe));
    offers.extend(lesson.filter(|it| it.has_other_points()).map(|_| Offer::NextTurningPoint));
    if !round.is_at_end() {
        offers.push(Offer::BackToLatest(round.moves().len()));
        return offers;
    }
    if games.refutation().is_some() {
        return vec![Offer::TakeBack];
    }
    offers.extend(countdown.map(|_| Offer::Stay));
    offers.extend(games.puzzle().filter(|it| it.day != today).map(|_| Offer::TodaysPuzzle));
    offers.extend(sitting.another_puzzle().map(|_| Offer::AnotherPuzzle));
    offers.extend(games.harder_level().map(Offer::NextLevel));
    offers.extend(games.easier_level().map(Offer::EasierLevel));
    offers.extend(games.on_offer().map(|_| Offer::BringBack));
    offers.extend(games.can_swap_sides().then_some(Offer::SwapSides));
    offers
}
