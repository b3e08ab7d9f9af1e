//! The table: its state, the actions that change it and the events that come of it.
//!
//! Nothing in here may know egui, a clock, a file or a browser. The time and the random seed
//! arrive as arguments. `actions.rs` and `questions.rs` do what a guest asks, and `tick.rs` what
//! time brings.

mod actions;
mod clock;
mod coach;
mod event;
mod idle_clock;
mod kept;
mod kiosk;
mod lesson;
mod note;
mod note_choice;
mod offer;
mod policy;
mod puzzle;
mod questions;
mod round_timer;
mod score;
mod search;
mod settings;
mod settings_macro;
mod sitting;
mod solves;
mod state;
mod streak;
mod tea;
mod tea_timers;
#[cfg(test)]
mod tests;
mod tick;
mod week;

use fastrand::Rng;

#[cfg(test)]
pub use self::event::ActionKind;
pub use self::{
    clock::{Now, Timestamps, seconds_shown},
    coach::Advice,
    event::{Action, ActionError, Event},
    idle_clock::DEFAULT_IDLE_TIMEOUT,
    kept::{Game, KeptGame, KeptGames, Status},
    kiosk::KioskBaseline,
    lesson::Preview,
    note::Note,
    offer::Offer,
    policy::{ShopDefaults, ShopPolicy, ShopSource},
    puzzle::Attempt,
    score::{Scores, Tally},
    search::SearchJob,
    settings::{Setting, Settings, Theme},
    sitting::Sitting,
    solves::Solves,
    state::State,
    streak::Streak,
    tea::{StandardTea, Tea, TeaName},
    tea_timers::{Cup, MOST_TIMERS, TeaTimer, TimerSlots},
    tick::Activity,
    week::WeekDay,
};
use self::{coach::Coach, kiosk::Kiosk, round_timer::RoundTimer, tea_timers::TeaTimers};
use crate::{
    game::{Round, Square, small::Refutation},
    language::Language,
};

pub struct Table {
    policy: ShopPolicy,
    sitting: Sitting,
    coach: Coach,
    round_timer: RoundTimer,
    teas: TeaTimers,
    kiosk: Kiosk,
    rng: Rng,
    now: Now,
    events: Vec<Event>,
    /// Stops the countdown to the next round. It is false only from the end of a round until a
    /// guest chooses Stay or another position.
    auto_next_paused: bool,
    position_count: u64,
}

/// All that a guest can see of a table under one policy. While it is the same, so is the screen.
#[derive(PartialEq)]
pub struct Appearance {
    state: State,
    notes: Vec<Note>,
    offers: Vec<Offer>,
    position_count: u64,
    tea_seconds: Vec<u64>,
    kiosk_warning: Option<u64>,
    solved_today: u32,
    week: Option<[WeekDay; 7]>,
}

impl Table {
    pub fn new(seed: u64, is_kiosk_locked: bool) -> Self {
        let policy = ShopPolicy::default();
        Self {
            kiosk: Kiosk::new(is_kiosk_locked, &policy),
            policy,
            sitting: Sitting::default(),
            coach: Coach::Silent,
            round_timer: RoundTimer::default(),
            teas: TeaTimers::default(),
            rng: Rng::with_seed(seed),
            now: Now::default(),
            events: Vec::new(),
            auto_next_paused: true,
            position_count: 0,
        }
    }

    /// What there is to save.
    pub fn state(&self) -> State {
        State {
            sitting: self.sitting.clone(),
            timers: self.teas.slots().clone(),
            advice: self.coach.advice(),
            turning_point: self.coach.turning_point(),
            kiosk_baseline: self.kiosk.baseline(),
            shop_json_settings: self.kiosk.shop_json_settings(),
        }
    }

    /// Carries on from a saved state. A pending move resumes; a finished round stays on screen.
    pub fn load(&mut self, state: State, timestamps: Timestamps) {
        let State {
            mut sitting,
            timers,
            advice,
            turning_point,
            kiosk_baseline,
            shop_json_settings,
        } = state;
        let defaults = self.policy.shop_defaults();
        let old_settings =
            std::mem::replace(&mut sitting.shop_defaults.settings, defaults.settings);
        self.kiosk.load(
            kiosk_baseline,
            shop_json_settings,
            &mut sitting.settings,
            old_settings,
            &self.policy,
        );
        sitting.update_starting_game(defaults);
        self.sitting = sitting;
        self.teas.load(timers);
        self.emit(Event::Loaded);
        if let Some(advice) = advice {
            self.ask_coach(advice, turning_point);
        }
        self.resume_clocks(timestamps);
    }

    /// Goes by the shop's decisions from now on. A game under way is left as it is.
    pub fn set_policy(&mut self, policy: ShopPolicy) {
        self.kiosk.set_policy(&policy);
        self.policy = policy;
        self.load(self.state(), self.timestamps());
    }

    /// Puts a host program's round on the board, in place of the one there.
    pub fn set_round(&mut self, round: Round) {
        self.sitting.replace_round(round, Status::Previous);
        self.emit(Event::Loaded);
    }

    /// What has happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// A search that has become necessary since the last call.
    pub fn take_search_job(&mut self) -> Option<SearchJob> {
        self.round_timer.take_search_job()
    }

    /// Queues an event. If the position has changed, this also cancels the old one's timer and
    /// advice, so that no move can land in a later round.
    fn emit(&mut self, event: Event) {
        if event.changes_position() {
            self.position_count += 1;
            self.round_timer.cancel();
            self.coach = Coach::Silent;
            self.auto_next_paused = true;
        }
        self.events.push(event);
    }
}

/// What the screen shows.
impl Table {
    pub fn appearance(&self) -> Appearance {
        Appearance {
            state: self.state(),
            notes: self.notes(),
            offers: self.offers(),
            position_count: self.position_count,
            tea_seconds: self.cups().map(|cup| seconds_shown(cup.left)).collect(),
            kiosk_warning: self.kiosk_warning(),
            solved_today: self.solved_today(),
            week: self.week(),
        }
    }

    pub fn policy(&self) -> &ShopPolicy {
        &self.policy
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn settings(&self) -> Settings {
        self.sitting.settings
    }

    pub fn language(&self) -> Language {
        self.sitting.language.unwrap_or(self.policy.language)
    }

    /// The round on the board, which may be a puzzle's.
    pub fn round(&self) -> &Round {
        self.sitting.shown_round()
    }

    /// Goes up whenever another position is on show, even one that looks the same.
    pub fn position_count(&self) -> u64 {
        self.position_count
    }

    /// What there is to tell the guests, the most pressing first.
    pub fn notes(&self) -> Vec<Note> {
        let answer = self.coach.notes(self.round().position());
        note_choice::choose(&self.sitting, answer, self.countdown(), self.now.today())
    }

    /// The ghost moves that `Show me` has put on the board.
    pub fn preview(&self) -> Option<Preview<'_>> {
        self.coach.lesson()?.preview(self.round().position())
    }

    /// The board that a guest has chosen by keyboard for a free move.
    pub fn picked_board(&self) -> Option<Square> {
        self.coach.picked_board()
    }

    /// The small board that a digit would play in: the forced one, or the one just picked.
    pub fn active_board(&self) -> Option<Square> {
        self.round().position().forced_board().or(self.picked_board())
    }

    /// Why the move on show spoils the puzzle, if it does.
    pub fn refutation(&self) -> Option<Refutation> {
        self.sitting.puzzle.as_ref()?.refutation()
    }

    /// Whether a puzzle is on the board, and is yet to be solved.
    pub fn has_open_puzzle(&self) -> bool {
        self.sitting.scored_round().is_none() && self.round().position().outcome().is_none()
    }

    pub fn solved_today(&self) -> u32 {
        self.sitting.solves.count_on(self.now.today())
    }

    /// The tea timers in use.
    pub fn cups(&self) -> impl Iterator<Item = Cup<'_>> {
        self.teas.cups(self.now.wall)
    }

    pub fn can_start_tea(&self) -> bool {
        self.teas.free_slot().is_some()
    }

    pub fn is_kiosk(&self) -> bool {
        self.kiosk.is_locked() || self.settings().kiosk_mode
    }

    pub fn is_kiosk_locked(&self) -> bool {
        self.kiosk.is_locked()
    }

    /// The seconds left before kiosk mode clears the table, once it has begun to warn.
    pub fn kiosk_warning(&self) -> Option<u64> {
        self.kiosk.idle_clock.warning_left(self.now).map(seconds_shown)
    }
}
