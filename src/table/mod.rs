//! The table: its state, the actions that change it and the events that come of it.
//!
//! Nothing in here may know egui, a clock, a file or a browser. The time and the random seed
//! arrive as arguments. `actions.rs`, `puzzles.rs` and `questions.rs` do what a guest asks,
//! `tick.rs` does what time brings, and `message.rs` says what there is to say. The folders hold
//! the parts, none of which knows the table.

mod actions;
mod clock;
mod coach;
mod event;
mod games;
mod kiosk;
mod link;
mod message;
mod offer;
mod puzzles;
mod questions;
mod round_timer;
mod state;
mod tea;
#[cfg(test)]
mod tests;
mod tick;

use std::borrow::Cow;

use fastrand::Rng;

#[cfg(test)]
pub use self::event::ActionKind;
pub use self::{
    clock::{Now, Timestamps, seconds_shown},
    coach::{
        advice::Advice,
        lesson::{Chart, Preview},
        note::Note,
        search::SearchJob,
    },
    event::{Action, ActionError, Event},
    games::{
        board::Games,
        earlier::{EarlierGames, Entry, OFFER_MOVES},
        game::{Game, Pairing, RoundId, Summary},
        ledger::{LastEnding, Ledger, RoundResult, Tally},
        puzzle::{Attempt, PuzzleId},
        sitting::Sitting,
        solves::{GameSolves, Run, Solves, WeekDay},
        streak::Streak,
    },
    kiosk::{
        layers::Layers,
        policy::{DEFAULT_IDLE_TIMEOUT, ShopPolicy},
        settings::{Choices, Setting, Settings, Theme},
    },
    link::Link,
    message::Message,
    offer::{Offer, Standing},
    state::State,
    tea::{
        kinds::{StandardTea, Tea, TeaName},
        timers::{Cup, TeaTimer, TimerSlots},
    },
};
use self::{
    coach::answer::Coach, games::earlier::Cause, kiosk::idle_clock::IdleClock,
    round_timer::RoundTimer, tea::timers::TeaTimers,
};
use crate::{
    game::{Round, Square, puzzle::Refutation},
    language::Language,
};

pub struct Table {
    policy: ShopPolicy,
    /// By the page's address or the command line, whatever the shop says.
    is_locked_by_flag: bool,
    sitting: Sitting,
    layers: Layers,
    language: Option<Language>,
    coach: Coach,
    round_timer: RoundTimer,
    teas: TeaTimers,
    idle_clock: IdleClock,
    rng: Rng,
    now: Now,
    events: Vec<Event>,
    /// Stops the countdown to the next round. It is false only from the end of a round until a
    /// guest chooses Stay or another position.
    auto_next_paused: bool,
    position_count: u64,
    ultimate_puzzles: Option<Cow<'static, str>>,
}

/// What is going on at the screen that the timers must respect.
#[derive(Clone, Copy, Debug, Default)]
pub struct Activity {
    pub is_pressing: bool,
    pub has_dialog: bool,
    /// A clear would take away a notice, or bring back one that was dismissed.
    pub has_stale_notice: bool,
}

/// All that a guest can see of a table under one policy. While it is the same, so is the screen.
#[derive(PartialEq)]
pub struct Appearance {
    state: State,
    message: Message,
    other_puzzles: Vec<(Offer, Standing)>,
    position_count: u64,
    /// Each tea's seconds to go, and its minutes since.
    teas: Vec<(u64, u64)>,
    solved_today: u32,
    week: Option<[WeekDay; 7]>,
}

impl Table {
    pub fn new(seed: u64, is_locked_by_flag: bool) -> Self {
        Self {
            policy: ShopPolicy::default(),
            is_locked_by_flag,
            sitting: Sitting::default(),
            layers: Layers::default(),
            language: None,
            idle_clock: IdleClock::default(),
            coach: Coach::Silent,
            round_timer: RoundTimer::default(),
            teas: TeaTimers::default(),
            rng: Rng::with_seed(seed),
            now: Now::default(),
            events: Vec::new(),
            auto_next_paused: true,
            position_count: 0,
            ultimate_puzzles: None,
        }
    }

    /// What there is to save.
    pub fn state(&self) -> State {
        State {
            sitting: self.sitting.clone(),
            settings: self.layers,
            language: self.language,
            timers: self.teas.slots().clone(),
            advice: self.coach.advice(),
            turning_point: self.coach.turning_point(),
        }
    }

    /// Carries on from a saved state. A pending move resumes; a finished round stays on screen.
    pub fn load(&mut self, state: State, timestamps: Timestamps) {
        self.carry_on(state);
        self.resume_clocks(timestamps);
    }

    /// Goes by the shop's decisions from now on. A game under way is left as it is.
    pub fn set_policy(&mut self, policy: ShopPolicy) {
        self.policy = policy;
        self.carry_on(self.state());
    }

    /// Puts a host program's round on the board, in place of the one there.
    pub fn set_round(&mut self, round: Round) {
        self.sitting.games.start_round(round, Cause::Replaced);
        self.emit(Event::Loaded);
    }

    /// Drops a guest's choice of language, so that the policy's applies.
    pub fn forget_language(&mut self) {
        self.language = None;
    }

    /// Puts what a link holds on the board. A friend's day may have begun before this one.
    pub fn receive(&mut self, link: Link) {
        match link {
            Link::Puzzle(day, rules) => self.start_puzzle(PuzzleId::daily(day, rules)),
            Link::Round(round) => {
                self.sitting.games.receive(round);
                self.emit(Event::Received);
            }
        }
    }

    /// What has happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// A search that has become necessary since the last call.
    pub fn take_search_job(&mut self) -> Option<SearchJob> {
        self.round_timer.take_search_job()
    }

    fn carry_on(&mut self, state: State) {
        let State { advice, turning_point, .. } = state;
        self.set_state(state);
        self.sitting.follow_start(self.policy.start);
        self.emit(Event::Loaded);
        if let Some(advice) = advice {
            self.ask_coach(advice, turning_point);
        }
    }

    fn set_state(&mut self, State { sitting, settings, language, timers, .. }: State) {
        (self.sitting, self.layers, self.language) = (sitting, settings, language);
        self.teas.load(timers);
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
            message: self.message(),
            other_puzzles: self.other_puzzles(),
            position_count: self.position_count,
            teas: self.cups().map(|cup| (seconds_shown(cup.left), cup.minutes_stood)).collect(),
            solved_today: self.solved_today(),
            week: self.week(),
        }
    }

    pub fn policy(&self) -> &ShopPolicy {
        &self.policy
    }

    pub fn games(&self) -> &Games {
        &self.sitting.games
    }

    pub fn settings(&self) -> Settings {
        self.layers.settings(self.policy.settings)
    }

    pub fn language(&self) -> Language {
        self.language.unwrap_or(self.policy.language)
    }

    /// The setting applies only while two people play each other.
    pub fn is_face_to_face(&self) -> bool {
        self.settings().face_to_face && !self.round().setup().has_computer()
    }

    /// The round on the board, which may be a puzzle's.
    pub fn round(&self) -> &Round {
        self.games().shown_round()
    }

    /// What a guest may take with them, if there is anything. An extra puzzle has no link.
    pub fn link(&self) -> Option<Link> {
        let link = match self.games().puzzle() {
            Some(&Attempt { id, .. }) => (id.extra == 0).then_some(Link::Puzzle(id.day, id.rules)),
            None => self.round().person_has_moved().then(|| Link::Round(self.round().clone())),
        };
        link.filter(|_| self.policy.offers_taking)
    }

    /// Goes up whenever another position is on show, even one that looks the same.
    pub fn position_count(&self) -> u64 {
        self.position_count
    }

    /// This week's puzzles, during a puzzle.
    pub fn week(&self) -> Option<[WeekDay; 7]> {
        let attempt = self.games().puzzle().filter(|_| self.policy.offers_puzzles)?;
        Some(self.sitting.solves.of(attempt.id.rules).week(attempt.id, self.now.today()))
    }

    /// The ghost moves that `Show me` has put on the board.
    pub fn preview(&self) -> Option<Preview<'_>> {
        self.coach.lesson()?.preview(self.round().position())
    }

    /// Who was ahead at each move, during a review of Ultimate.
    pub fn chart(&self) -> Option<Chart<'_>> {
        self.coach.lesson()?.chart()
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
        self.games().refutation()
    }

    /// Whether a puzzle is on the board, and is yet to be solved.
    pub fn has_open_puzzle(&self) -> bool {
        self.games().puzzle().is_some() && self.round().position().outcome().is_none()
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
        self.is_kiosk_locked() || self.policy.offers_kiosk && self.settings().kiosk_mode
    }

    pub fn is_kiosk_locked(&self) -> bool {
        self.is_locked_by_flag || self.policy.is_locked
    }

    /// The seconds left before kiosk mode clears the table, once it has begun to warn.
    pub fn kiosk_warning(&self) -> Option<u64> {
        self.idle_clock.warning_left(self.now).map(seconds_shown)
    }
}
