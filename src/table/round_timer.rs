//! The one thing that a round is waiting to do by itself, and when.

use std::{mem::take, time::Duration};

use fastrand::Rng;

use super::coach::{
    advice::Advice,
    search::{KeptSearch, PendingSearch, SearchJob},
};
use crate::game::{
    Level, Round,
    analysis::{SearchRequest, SearchResult},
};

/// How much longer the countdown waits each time it finds a press under way.
const PRESS_GRACE: Duration = Duration::from_millis(250);
/// How often advice that is due looks whether its search has finished, and when it gives up.
const ADVICE_POLL: Duration = Duration::from_millis(200);
const LONGEST_ADVICE: Duration = Duration::from_mins(10);
/// A countdown found this far overdue ran out while the device slept, with nobody watching.
const OVERSLEPT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    ComputerMove(Level),
    /// The computer's move in a puzzle.
    Defence,
    Advice(Advice),
    /// `Show me` has put so many moves on the board. It shows the next, or takes them away.
    GhostMove {
        count: usize,
        is_last: bool,
    },
    NextRound,
}

impl Task {
    fn delay(self) -> Duration {
        match self {
            Self::ComputerMove(_) | Self::Defence => Duration::from_secs(1),
            Self::Advice(_) => Duration::from_millis(600),
            Self::GhostMove { is_last: false, .. } => Duration::from_millis(1500),
            Self::GhostMove { is_last: true, .. } => Duration::from_secs(4),
            Self::NextRound => Duration::from_secs(3),
        }
    }

    /// A slow device gives a weaker move on time, and the same advice later.
    fn time_to_search(self) -> Duration {
        if let Self::Advice(_) = self { LONGEST_ADVICE } else { self.delay() }
    }
}

#[derive(Default)]
pub struct RoundTimer {
    scheduled: Option<Scheduled>,
    kept: KeptSearch,
}

struct Scheduled {
    task: Task,
    /// On the steady clock.
    due_at: Duration,
    search: Option<PendingSearch>,
}

impl RoundTimer {
    pub fn task(&self) -> Option<Task> {
        self.scheduled.as_ref().map(|scheduled| scheduled.task)
    }

    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        self.scheduled.as_ref().map(|scheduled| scheduled.due_at.saturating_sub(now))
    }

    /// Schedules a task in place of any other, and starts its search.
    pub fn start(&mut self, task: Task, round: &Round, rng: &mut Rng, now: Duration) {
        let request = match task {
            Task::ComputerMove(level) => Some(SearchRequest::Move(round.position(), level)),
            Task::Advice(advice) => Some(advice.request(round)),
            Task::Defence | Task::GhostMove { .. } | Task::NextRound => None,
        };
        // Each task takes the last one's tree or drops it, so that there are never two.
        let earlier = take(&mut self.kept).lock().map(|mut it| take(&mut *it)).unwrap_or_default();
        let search = request.map(|request| {
            PendingSearch::new(earlier.followed_by(request, rng), task.time_to_search(), &self.kept)
        });
        self.scheduled = Some(Scheduled { task, due_at: now + task.delay(), search });
    }

    /// How far a review's search has come, in percent.
    pub fn progress(&self) -> Option<u8> {
        self.scheduled.as_ref()?.search.as_ref()?.progress()
    }

    pub fn cancel(&mut self) {
        self.scheduled = None;
    }

    pub fn take_search_job(&mut self) -> Option<SearchJob> {
        self.scheduled.as_mut()?.search.as_mut()?.take_job()
    }

    /// The task and the result of its search, once it is time to act on them.
    pub fn take_due(
        &mut self,
        now: Duration,
        is_pressing: bool,
    ) -> Option<(Task, Option<SearchResult>)> {
        let scheduled = self.scheduled.as_mut()?;
        let overdue = now.checked_sub(scheduled.due_at)?;
        if scheduled.task == Task::NextRound && is_pressing {
            scheduled.due_at = now + PRESS_GRACE;
            return None;
        }
        if let Task::Advice(_) = scheduled.task
            && scheduled.search.as_ref().is_some_and(PendingSearch::is_running)
        {
            scheduled.due_at = now + ADVICE_POLL;
            return None;
        }
        let Scheduled { task, search, .. } = self.scheduled.take()?;
        if task == Task::NextRound && overdue > OVERSLEPT {
            return None;
        }
        Some((task, search.and_then(PendingSearch::finish)))
    }
}
