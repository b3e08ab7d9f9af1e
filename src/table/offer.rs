//! The buttons of the moment.

use super::{
    coach::lesson::Lesson,
    event::Action,
    games::{board::Games, sitting::Sitting},
};
use crate::game::{Day, Level, Opponent, Round, Rules};

/// The most buttons that a message has.
pub const MOST: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Undo,
    TakeBack,
    Restart,
    Hint,
    Review,
    Stay,
    BackToLatest,
    BringBack,
    ShowMe,
    TryAgain,
    NextTurningPoint,
    NextLevel(Level),
    EasierLevel(Level),
    LeavePuzzle,
    TodaysPuzzle,
    AnotherPuzzle,
    PuzzleIn(Rules),
    KeepPlaying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is of no use just now, and is there so that the others keep their places.
    Disabled,
    Usual,
    /// It is the thing to do next.
    Foremost,
}

impl Standing {
    fn usual_if(is_of_use: bool) -> Self {
        if is_of_use { Self::Usual } else { Self::Disabled }
    }
}

impl Offer {
    pub fn action(self) -> Action {
        match self {
            Self::Undo | Self::TakeBack => Action::Undo,
            Self::Restart => Action::Restart,
            Self::Hint => Action::Hint,
            Self::Review => Action::Review,
            // Any input ends the kiosk's warning, so its button need only change nothing.
            Self::Stay | Self::KeepPlaying => Action::Stay,
            Self::BackToLatest => Action::BackToLatest,
            Self::BringBack => Action::BringBack,
            Self::ShowMe => Action::ShowMe,
            Self::TryAgain => Action::TryAgain,
            Self::NextTurningPoint => Action::NextTurningPoint,
            Self::NextLevel(level) | Self::EasierLevel(level) => {
                Action::SetOpponent(Opponent::Computer(level))
            }
            Self::LeavePuzzle => Action::LeavePuzzle,
            Self::TodaysPuzzle => Action::DailyPuzzle,
            Self::AnotherPuzzle => Action::AnotherPuzzle,
            Self::PuzzleIn(rules) => Action::PuzzleIn(rules),
        }
    }
}

/// The three that come first.
pub fn main(games: &Games) -> Vec<(Offer, Standing)> {
    let is_over = games.round_unless_puzzle().is_some_and(Round::is_finished);
    vec![
        match games.refutation() {
            Some(_) => (Offer::TakeBack, Standing::Foremost),
            None => (Offer::Undo, Standing::usual_if(games.can_undo())),
        },
        (Offer::Restart, if is_over { Standing::Foremost } else { Standing::Usual }),
        if games.can_review() {
            (Offer::Review, Standing::Usual)
        } else {
            (Offer::Hint, Standing::usual_if(games.shown_round().awaits_person()))
        },
    ]
}

/// Those that compete for the other places, the most pressing first.
pub fn further(games: &Games, has_line_to_show: bool) -> Vec<Offer> {
    let round = games.shown_round();
    let is_past = !round.is_at_end();
    let offers = [
        is_past.then_some(Offer::BackToLatest),
        games.on_offer().map(|_| Offer::BringBack),
        has_line_to_show.then_some(Offer::ShowMe),
        // Review has taken Hint's place, and a guest may play on from here.
        (is_past && games.can_review() && round.awaits_person()).then_some(Offer::Hint),
        games.harder_level().map(Offer::NextLevel),
        games.easier_level().map(Offer::EasierLevel),
        games.puzzle().map(|_| Offer::LeavePuzzle),
    ];
    offers.into_iter().flatten().collect()
}

/// A review has the same buttons at each of its points.
pub fn in_review(lesson: &Lesson) -> Vec<(Offer, Standing)> {
    let offers = [
        lesson.has_any_line().then_some((Offer::ShowMe, Standing::usual_if(lesson.has_line()))),
        Some((Offer::TryAgain, Standing::Foremost)),
        lesson.has_other_points().then_some((Offer::NextTurningPoint, Standing::Usual)),
        Some((Offer::BackToLatest, Standing::Usual)),
    ];
    offers.into_iter().flatten().collect()
}

pub fn other_puzzles(sitting: &Sitting, today: Day) -> Vec<(Offer, Standing)> {
    let Some(id) = sitting.games.puzzle().map(|attempt| attempt.id) else { return Vec::new() };
    let other = if id.rules == Rules::Ultimate { Rules::ThreeMarks } else { Rules::Ultimate };
    let offers = [
        sitting.another_puzzle().map(|_| (Offer::AnotherPuzzle, Standing::Foremost)),
        (id.day != today).then_some((Offer::TodaysPuzzle, Standing::Usual)),
        Some((Offer::PuzzleIn(other), Standing::Usual)),
    ];
    offers.into_iter().flatten().collect()
}
