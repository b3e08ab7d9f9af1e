//! Everything that outlasts a reload, and how one round gives way to the next.

use super::{
    board::Square,
    opponent::{Level, Opponent},
    position::{IllegalMove, Rules},
    round::{Round, Seat, Setup},
    score::{Scores, Tally},
    settings::Settings,
    tea::TeaTimer,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub round: Round,
    /// Kept only until a person moves in `round`.
    pub previous: Option<Previous>,
    /// Points from the rounds before those two, whose own points are derived.
    pub banked: Scores,
    /// The level that `Vs computer` returns to.
    pub level: Level,
    pub advice: Option<Advice>,
    pub settings: Settings,
    /// The settings in force when kiosk mode began. `None` outside kiosk mode.
    pub kiosk_settings: Option<Settings>,
    pub tea: Option<TeaTimer>,
}

/// The last round in which a person moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Previous {
    pub round: Round,
    /// It was replaced by the countdown, so its review is still on offer.
    pub reviewable: bool,
}

/// Which advice is on show. What it says derives from the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Hint,
    Review,
}

impl State {
    /// The score of the pairing now being played.
    pub fn tally(&self) -> Tally {
        let mut scores = self.banked;
        scores.add(&self.round);
        if let Some(previous) = &self.previous {
            scores.add(&previous.round);
        }
        let setup = self.round.setup();
        scores.tally(setup.rules, setup.opponent)
    }

    /// Whether a guest has yet to change anything.
    pub fn is_untouched(&self) -> bool {
        *self == Self { kiosk_settings: self.kiosk_settings, ..Self::default() }
    }

    pub fn can_undo(&self) -> bool {
        self.previous.is_some() || self.round.undone().is_some()
    }

    pub fn can_review(&self) -> bool {
        self.round.is_finished() || self.previous.as_ref().is_some_and(|kept| kept.reviewable)
    }

    pub(super) fn play_for_person(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.round.play(square)?;
        if let Some(previous) = self.previous.take() {
            self.banked.add(&previous.round);
        }
        Ok(())
    }

    pub(super) fn start_round(&mut self, rules: Rules, opponent: Opponent, reviewable: bool) {
        let old = self.round.setup();
        let x_seat = if opponent != old.opponent || !self.settings.take_turns {
            Seat::Near
        } else if self.round.is_finished() {
            old.x_seat.other()
        } else {
            old.x_seat
        };
        let round = self.replace_round(Round::new(Setup { rules, opponent, x_seat }));
        if round.person_has_moved() {
            self.previous = Some(Previous { round, reviewable });
        }
    }

    /// Returns whether there was a previous round to bring back.
    pub(super) fn bring_back_previous(&mut self) -> bool {
        let previous = self.previous.take();
        previous.map(|previous| self.replace_round(previous.round)).is_some()
    }

    /// Starts or ends kiosk mode to match the setting and the lock.
    pub(super) fn follow_kiosk_setting(&mut self, locked: bool) {
        let settings = self.kiosk_settings.unwrap_or(self.settings);
        self.kiosk_settings = (locked || self.settings.kiosk).then_some(settings);
    }

    /// The table as kiosk mode lays it for the next guest. `None` outside kiosk mode.
    pub(super) fn cleared(&self) -> Option<Self> {
        let settings = self.kiosk_settings?;
        Some(Self { settings, kiosk_settings: Some(settings), ..Self::default() })
    }

    fn replace_round(&mut self, round: Round) -> Round {
        self.level = round.setup().opponent.level().unwrap_or(self.level);
        std::mem::replace(&mut self.round, round)
    }
}
