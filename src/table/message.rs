//! The one thing that the table has to say at a moment: its words and its buttons.

use super::{
    Table,
    coach::{advice::Advice, lesson::Lesson, note::Note, note_choice},
    offer::{self, Offer, Standing},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// What heads the screen, if it is not whose turn it is or who has won.
    pub headline: Option<Note>,
    /// The most pressing first. All are read out, and as many are painted as fit.
    pub notes: Vec<Note>,
    /// The buttons, in their order.
    pub offers: Vec<(Offer, Standing)>,
}

impl Table {
    pub fn message(&self) -> Message {
        let (games, lesson) = (self.games(), self.coach.lesson());
        let warning = self.kiosk_warning().map(Note::KioskWarning);
        let mut notes = self.coach.notes(self.round());
        let mut message = if let Some(lesson) = lesson.filter(|it| it.advice == Advice::Review) {
            Message {
                headline: lesson.headline(self.round()),
                notes,
                offers: offer::in_review(lesson),
            }
        } else {
            if notes.is_empty() {
                let takes_turns = self.settings().take_turns_starting;
                notes = note_choice::choose(&self.sitting, takes_turns, self.now.today());
                // A kiosk's days are different guests'.
                notes.retain(|note| !(matches!(note, Note::DaysInARow(_)) && self.is_kiosk()));
            }
            notes.extend(self.round_timer.progress().map(Note::Progress));
            // These two explain a button, so only the first note outranks them.
            let kept = games.on_offer().map(|game| Note::Kept(game.summary()));
            let second = notes.len().min(1);
            let countdown = self.countdown().map(Note::Countdown);
            notes.splice(second..second, countdown.into_iter().chain(kept));

            let mut pressing = Vec::from_iter(countdown.map(|_| Offer::Stay));
            pressing.extend(offer::further(games, lesson.is_some_and(Lesson::has_line)));
            let mut offers = offer::main(games);
            offers.extend(pressing.into_iter().map(|offer| (offer, Standing::Usual)));
            offers.retain(|(offer, _)| self.allows(offer.action()));
            Message { headline: games.puzzle().map(note_choice::goal), notes, offers }
        };
        if let Some(warning) = warning {
            message.notes.insert(0, warning);
            message.offers.truncate(3);
            message.offers.push((Offer::KeepPlaying, Standing::Foremost));
        }
        message.offers.truncate(offer::MOST);
        message
    }

    /// The ways from the puzzle on the board to others, beyond the days of its week.
    pub fn other_puzzles(&self) -> Vec<(Offer, Standing)> {
        let mut offers = offer::other_puzzles(&self.sitting, self.now.today());
        offers.retain(|(offer, _)| self.allows(offer.action()));
        offers
    }
}
