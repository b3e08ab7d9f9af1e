//! What the table does as time passes: the computer's move, the next round, the tea and the clear.

use std::time::Duration;

use super::{
    Activity, Table,
    clock::{Now, Timestamps, seconds_shown, until_next_second},
    coach::{answer::Coach, lesson::Lesson},
    event::Event,
    games::{earlier::Cause, game::Pairing, sitting::Sitting},
    kiosk::idle_clock::IdleClock,
    round_timer::Task,
    state::State,
};
use crate::game::{Rules, analysis::SearchResult};

impl Table {
    /// Clears a kiosk that was left long ago. Call it before input, which must be the next
    /// guest's and would otherwise keep the last one's game alive.
    pub fn clear_if_abandoned(&mut self, now: Now, activity: Activity) {
        if self.idle_clock.is_abandoned(now, self.policy.idle_timeout) {
            self.set_clock(now);
            self.tick_kiosk(Activity { is_pressing: false, ..activity });
        }
    }

    /// Runs the timers up to `now`.
    pub fn tick(&mut self, now: Now, activity: Activity) {
        self.set_clock(now);
        self.tick_kiosk(activity);
        self.tick_round(activity);
        self.tick_teas(now);
    }

    /// Runs only the tea timers up to `now`. Returns how long until one next chimes.
    pub fn tick_teas(&mut self, now: Now) -> Option<Duration> {
        self.set_clock(now);
        let (ready, must_chime) = self.teas.tick(now.wall);
        let is_only_cup = self.cups().count() == 1;
        for (slot, tea) in ready {
            self.emit(Event::TeaReady { slot, tea, is_only_cup });
        }
        if must_chime {
            self.emit(Event::TeaChime);
        }
        self.teas.until_next_chime(now.wall)
    }

    /// Moves the clock on while the game is out of sight. The round's timer starts afresh at the
    /// next tick.
    pub fn pause(&mut self, now: Now) {
        self.set_clock(now);
        self.round_timer.cancel();
        self.change_idle_clock(IdleClock::go_away);
    }

    /// Tells the table the time, and runs no timer.
    pub fn set_clock(&mut self, now: Now) {
        self.teas.correct_for_clock(self.now.wall, now.wall);
        self.now = now;
    }

    /// How long until a timer acts or a number on screen changes.
    pub fn next_tick(&self) -> Option<Duration> {
        let countdowns = self.cups().map(|cup| cup.left);
        let countdowns = countdowns.chain(self.round_timer.time_left(self.now.steady));
        let mut waits: Vec<Duration> = countdowns.filter_map(until_next_second).collect();
        waits.extend(self.idle_clock.next_tick(self.now, self.policy.idle_timeout));
        waits.extend(self.teas.until_next_chime(self.now.wall));
        waits.extend(self.cups().filter_map(|cup| cup.until_next_minute(self.now.wall)));
        if self.solved_today() > 0 || self.games().puzzle().is_some() {
            waits.push(self.now.until_midnight());
        }
        waits.into_iter().min()
    }

    /// Whether a tea is steeping, or has yet to have its last chime.
    pub fn is_timing_tea(&self) -> bool {
        self.teas.until_next_chime(self.now.wall).is_some()
    }

    /// The times to save with the state.
    pub fn timestamps(&self) -> Timestamps {
        Timestamps { saved_at: Some(self.now.wall), idle_since: self.idle_clock.left_at() }
    }

    pub(super) fn resume_clocks(&mut self, timestamps: Timestamps) {
        // The next call of `set_clock` then sees whether the clock has been set back since the save.
        self.now.wall = self.now.wall.max(timestamps.saved_at.unwrap_or_default());
        let since = timestamps.idle_since.map(|wall| Now { wall, ..self.now });
        self.change_idle_clock(|clock| *clock = IdleClock::resumed(since));
    }
}

/// The round's timer.
impl Table {
    /// The seconds left before the next round.
    pub(super) fn countdown(&self) -> Option<u64> {
        if self.round_timer.task() != Some(Task::NextRound) || self.auto_next_paused {
            return None;
        }
        self.round_timer.time_left(self.now.steady).map(seconds_shown)
    }

    fn tick_round(&mut self, activity: Activity) {
        if self.round_timer.task() != self.wanted_task(activity) {
            self.round_timer.cancel();
        }
        if let Some((task, result)) =
            self.round_timer.take_due(self.now.steady, activity.is_pressing)
        {
            self.run_task(task, result);
        }
        if self.round_timer.task().is_none()
            && let Some(task) = self.wanted_task(activity)
        {
            self.round_timer.start(
                task,
                self.sitting.games.shown_round(),
                &mut self.rng,
                self.now.steady,
            );
            if task == Task::NextRound {
                self.emit(Event::CountdownStarted);
            }
        }
    }

    /// What the round should be waiting to do, if anything.
    fn wanted_task(&self, activity: Activity) -> Option<Task> {
        if let Coach::Searching(advice, _) = self.coach {
            return Some(Task::Advice(advice));
        }
        if let Some((count, is_last)) = self.coach.lesson().and_then(Lesson::ghost_progress) {
            return Some(Task::GhostMove { count, is_last });
        }
        let round = self.round();
        let level = round.opponent().level()?;
        if round.awaits_computer() && round.is_at_end() && self.refutation().is_none() {
            Some(if self.games().puzzle().is_some() {
                Task::Defence
            } else {
                Task::ComputerMove(level)
            })
        } else if self.wants_next_round() && !activity.has_dialog {
            Some(Task::NextRound)
        } else {
            None
        }
    }

    fn wants_next_round(&self) -> bool {
        let Some(round) = self.games().round_unless_puzzle() else { return false };
        // A long game's ending deserves a look.
        let is_short_game = match round.rules() {
            Rules::Classic | Rules::ThreeMarks => true,
            Rules::Ultimate => false,
        };
        is_short_game
            && round.is_finished()
            && self.settings().start_next_round_automatically
            && !self.auto_next_paused
    }

    fn run_task(&mut self, task: Task, result: Option<SearchResult>) {
        match task {
            Task::ComputerMove(_) => {
                if let Some(SearchResult::Move(at)) = result {
                    _ = self.play(at);
                }
            }
            Task::Defence => {
                let attempt = self.games().puzzle();
                if let Some(reply) = attempt.and_then(|it| it.puzzle.hint(it.round().position())) {
                    _ = self.play(reply.at);
                }
            }
            Task::Advice(advice) => {
                self.coach =
                    Coach::giving(advice, self.coach.turning_point(), result, self.round());
                self.show_answer();
            }
            Task::GhostMove { .. } => self.step_line(),
            Task::NextRound => self.start_round(Pairing::of(self.round()), Cause::Countdown),
        }
    }
}

/// The kiosk's clear.
impl Table {
    /// Tells kiosk mode that somebody is here.
    pub fn reset_idle_clock(&mut self) {
        let owes_warning = !self.is_kiosk();
        self.change_idle_clock(|clock| *clock = IdleClock::stopped(owes_warning));
    }

    /// Whether this is a kiosk with something of a guest's on it.
    pub fn is_used_kiosk(&self) -> bool {
        self.is_kiosk() && self.state() != self.state_after_clear()
    }

    fn state_after_clear(&self) -> State {
        let solves = self.sitting.solves.after_clear();
        let sitting = Sitting { solves, ..Sitting::fresh(self.policy.start) };
        State { sitting, settings: self.layers.after_clear(), ..State::default() }
    }

    fn tick_kiosk(&mut self, activity: Activity) {
        // The warning itself closes a dialog, and must still run its course.
        let is_untidy =
            activity.has_stale_notice || activity.has_dialog || self.kiosk_warning().is_some();
        if !(self.is_used_kiosk() || self.is_kiosk() && is_untidy) {
            return self.reset_idle_clock();
        }
        let (now, timeout) = (self.now, self.policy.idle_timeout);
        let last_ready_at = self.cups().map(|cup| cup.ready_at).max();
        let is_due = self.change_idle_clock(|clock| {
            // A guest who waits for tea is not idle until it is ready.
            if let Some(ready_at) = last_ready_at {
                clock.cap(now.wall.saturating_sub(ready_at), now);
            }
            clock.tick(now, timeout)
        });
        if is_due && !activity.is_pressing {
            self.reset_idle_clock();
            self.set_state(self.state_after_clear());
            self.emit(Event::Cleared);
        }
    }

    /// Runs `change`, and emits an event if that starts or ends the warning.
    fn change_idle_clock<T>(&mut self, change: impl FnOnce(&mut IdleClock) -> T) -> T {
        let was_warning = self.kiosk_warning().is_some();
        let result = change(&mut self.idle_clock);
        match (was_warning, self.kiosk_warning()) {
            (false, Some(seconds)) => self.emit(Event::WarningStarted(seconds)),
            (true, None) => self.emit(Event::WarningEnded),
            _ => {}
        }
        result
    }
}
