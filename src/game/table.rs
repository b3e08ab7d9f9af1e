//! The table: the state, the actions that change it, and the timers that run on it.

use std::time::Duration;

use fastrand::Rng;

use super::{
    board::Square,
    coach::{self, Hint, Review},
    kiosk::IdleClock,
    opponent::Opponent,
    position::Rules,
    round::{Round, Seat, Setup},
    score::Scores,
    settings::Settings,
    state::{Advice, State},
    tea::{Tea, TeaTimer},
};

const COMPUTER_PAUSE: Duration = Duration::from_secs(1);
const COUNTDOWN: Duration = Duration::from_secs(3);
/// How much longer the countdown waits each time it finds a press under way.
const PRESS_GRACE: Duration = Duration::from_millis(250);
/// A countdown found this far overdue ran out while the device slept, with nobody watching.
const OVERSLEPT: Duration = Duration::from_secs(2);

/// One moment, on both clocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since any fixed moment. Setting the device's clock does not move it.
    pub steady: Duration,
    /// Since the Unix epoch.
    pub wall: Duration,
}

/// Something a guest asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Square),
    GoTo(usize),
    Undo,
    Restart,
    Stay,
    Hint,
    Review,
    SetOpponent(Opponent),
    SetRules(Rules),
    SetSettings(Settings),
    ResetScores,
    StartTea(Tea),
    StopTea,
}

/// How the position on show came to be another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Moved,
    Undone,
    Jumped,
    NewRound,
    BroughtBack,
    /// Kiosk mode laid the table for the next guest.
    Cleared,
    /// Another tab saved something.
    Loaded,
}

/// What is going on around the table that its timers must respect.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attention {
    pub pressing: bool,
    pub in_dialog: bool,
    /// A message is on show, which gives kiosk mode something to clear.
    pub has_message: bool,
}

/// The one thing most worth telling the player, beyond the status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Hint(Hint),
    Review(Review),
    Countdown(Duration),
    Waiting,
    WhoIsX,
    Thinking,
}

#[derive(Debug)]
pub struct Table {
    state: State,
    rng: Rng,
    now: Now,
    /// When the round next acts by itself. The state at that moment decides how, so no
    /// queued move can land in a later round.
    deadline: Option<Duration>,
    /// The guest wants this finished round left on screen.
    held: bool,
    revision: u64,
    idle: IdleClock,
    kiosk_locked: bool,
}

impl Table {
    pub fn new(state: State, seed: u64, kiosk_locked: bool) -> Self {
        let mut table = Self {
            state: State::default(),
            rng: Rng::with_seed(seed),
            now: Now::default(),
            deadline: None,
            held: true,
            revision: 0,
            idle: IdleClock::Stopped,
            kiosk_locked,
        };
        table.load(state);
        table
    }

    /// Takes up a saved state. A pending move resumes; a finished round stays on screen.
    pub fn load(&mut self, state: State) -> Change {
        let change = self.position_changed(Change::Loaded);
        self.state = state;
        self.state.follow_kiosk_setting(self.kiosk_locked);
        change
    }

    /// Does what a guest asked, if it is allowed. Returns how the position changed, if it did.
    pub fn apply(&mut self, action: Action, now: Now) -> Option<Change> {
        self.set_clock(now);
        let Setup { rules, opponent, .. } = self.round().setup();
        let change = match action {
            Action::Play(square) => {
                let played =
                    self.round().awaits_person() && self.state.play_for_person(square).is_ok();
                played.then_some(Change::Moved)
            }
            Action::GoTo(count) => self.go_to(count),
            Action::Undo => self.undo(),
            // It reports its own change, since that would otherwise clear the advice it sets.
            Action::Review => return self.review(),
            Action::Restart => Some(self.start_round(rules, opponent)),
            Action::SetOpponent(new) => (new != opponent).then(|| self.start_round(rules, new)),
            Action::SetRules(new) => (new != rules).then(|| self.start_round(new, opponent)),
            Action::ResetScores => {
                let change = self.start_round(rules, opponent);
                self.state.previous = None;
                self.state.banked = Scores::default();
                Some(change)
            }
            Action::Stay => {
                self.held = true;
                None
            }
            Action::Hint => {
                if self.round().awaits_person() {
                    self.state.advice = Some(Advice::Hint);
                }
                None
            }
            Action::SetSettings(settings) => {
                self.state.settings = settings;
                self.state.follow_kiosk_setting(self.kiosk_locked);
                None
            }
            Action::StartTea(tea) => {
                self.state.tea = Some(TeaTimer::start(tea, now.wall));
                None
            }
            Action::StopTea => {
                self.state.tea = None;
                None
            }
        };
        change.map(|change| self.position_changed(change))
    }

    /// Runs the timers up to `now`. Returns how the position changed, if it did.
    pub fn tick(&mut self, now: Now, attention: Attention) -> Option<Change> {
        self.set_clock(now);
        let change = self.tick_kiosk(attention).or_else(|| self.tick_round(attention));
        let change = change.map(|change| self.position_changed(change));
        self.deadline = self.wait(attention).map(|wait| self.deadline.unwrap_or(now.steady + wait));
        change
    }

    /// Lets time pass with the timers stopped. They start afresh at the next tick.
    pub fn rest(&mut self, now: Now) {
        self.set_clock(now);
        self.deadline = None;
        if self.kiosk_warning().is_some() {
            self.idle = IdleClock::WarnAt(now.steady);
        }
    }

    /// Tells kiosk mode that somebody is here.
    pub fn notice_input(&mut self) {
        self.idle = IdleClock::Stopped;
    }

    /// How long until a timer acts or a number on screen counts down.
    pub fn next_tick(&self) -> Option<Duration> {
        let counting = [self.deadline_left(), self.kiosk_warning(), self.tea_left()];
        (counting.into_iter().flatten())
            .filter(|left| !left.is_zero())
            .map(|left| left - Duration::from_secs((left - Duration::from_nanos(1)).as_secs()))
            .chain(self.idle.until_warning(self.now.steady))
            .min()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn round(&self) -> &Round {
        &self.state.round
    }

    /// Goes up whenever the position on show changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn note(&self) -> Option<Note> {
        let round = self.round();
        let advice = self.state.advice.and_then(|advice| match advice {
            Advice::Hint => coach::hint(round.shown()).map(Note::Hint),
            Advice::Review => coach::review(round).map(Note::Review),
        });
        let marks_vary = self.state.settings.take_turns || round.setup().x_seat == Seat::Far;
        if advice.is_some() {
            advice
        } else if self.wants_next_round() {
            self.deadline_left().map(Note::Countdown)
        } else if round.awaits_computer() && !round.is_at_end() {
            Some(Note::Waiting)
        } else if marks_vary && !round.person_has_moved() {
            Some(Note::WhoIsX)
        } else {
            round.awaits_computer().then_some(Note::Thinking)
        }
    }

    /// Zero once the tea is ready.
    pub fn tea_left(&self) -> Option<Duration> {
        self.state.tea.map(|timer| timer.left(self.now.wall))
    }

    pub fn is_kiosk(&self) -> bool {
        self.state.kiosk_settings.is_some()
    }

    pub fn is_kiosk_locked(&self) -> bool {
        self.kiosk_locked
    }

    /// The time left before kiosk mode clears the table, once it has begun to warn.
    pub fn kiosk_warning(&self) -> Option<Duration> {
        self.idle.warning_left(self.now.steady)
    }

    fn go_to(&mut self, count: usize) -> Option<Change> {
        let from = self.round().cursor();
        if self.state.round.go_to(count) {
            self.held = true;
        }
        (self.round().cursor() != from).then_some(Change::Jumped)
    }

    fn undo(&mut self) -> Option<Change> {
        if let Some(round) = self.round().undone() {
            self.state.round = round;
            return Some(Change::Undone);
        }
        self.state.bring_back_previous().then_some(Change::BroughtBack)
    }

    fn review(&mut self) -> Option<Change> {
        if !self.state.can_review() {
            return None;
        }
        let brought_back = !self.round().is_finished() && self.state.bring_back_previous();
        let jump = self.go_to(match coach::review(self.round())? {
            Review::Mistake { after, .. } => after,
            Review::Unavoidable { .. } | Review::CleanTie => self.round().moves().len(),
        });
        let change = if brought_back { Some(Change::BroughtBack) } else { jump };
        let change = change.map(|change| self.position_changed(change));
        self.state.advice = Some(Advice::Review);
        change
    }

    fn start_round(&mut self, rules: Rules, opponent: Opponent) -> Change {
        self.state.start_round(rules, opponent, false);
        Change::NewRound
    }

    fn position_changed(&mut self, change: Change) -> Change {
        self.revision += 1;
        self.deadline = None;
        self.state.advice = None;
        // Only a move can end a round afresh, and only a fresh ending counts down.
        self.held = change != Change::Moved;
        change
    }

    fn set_clock(&mut self, now: Now) {
        if let Some(timer) = &mut self.state.tea {
            timer.follow_clock(self.now.wall, now.wall);
        }
        self.now = now;
    }

    fn deadline_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_sub(self.now.steady))
    }

    /// How long the round waits before acting by itself, if it is going to.
    fn wait(&self, attention: Attention) -> Option<Duration> {
        if self.round().awaits_computer() && self.round().is_at_end() {
            Some(COMPUTER_PAUSE)
        } else {
            (self.wants_next_round() && !attention.in_dialog).then_some(COUNTDOWN)
        }
    }

    fn wants_next_round(&self) -> bool {
        !self.held
            && self.state.settings.auto_next_round
            && self.round().setup().has_computer()
            && self.round().is_finished()
    }

    fn tick_round(&mut self, attention: Attention) -> Option<Change> {
        self.wait(attention)?;
        let overdue = self.now.steady.checked_sub(self.deadline?)?;
        let Setup { rules, opponent, .. } = self.round().setup();
        if !self.round().is_finished() {
            let square = opponent.level()?.choose(self.round().shown(), &mut self.rng)?;
            self.state.round.play(square).ok().map(|()| Change::Moved)
        } else if attention.pressing {
            self.deadline = Some(self.now.steady + PRESS_GRACE);
            None
        } else if overdue > OVERSLEPT {
            self.deadline = None;
            None
        } else {
            self.state.start_round(rules, opponent, true);
            Some(Change::NewRound)
        }
    }

    fn tick_kiosk(&mut self, attention: Attention) -> Option<Change> {
        let is_steeping = self.tea_left().is_some_and(|left| !left.is_zero());
        // The warning itself closes a dialog, and must still run its course.
        let is_untidy =
            attention.has_message || attention.in_dialog || self.kiosk_warning().is_some();
        let cleared = self.state.cleared();
        let Some(cleared) =
            cleared.filter(|cleared| !is_steeping && (is_untidy || *cleared != self.state))
        else {
            self.idle = IdleClock::Stopped;
            return None;
        };
        if !self.idle.tick(self.now.steady) || attention.pressing {
            return None;
        }
        self.state = cleared;
        self.idle = IdleClock::Stopped;
        Some(Change::Cleared)
    }
}
