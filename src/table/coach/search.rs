//! A search, which runs outside the table and reports back to it.
//!
//! The table holds the only strong reference to the place where a search leaves its result. When
//! the position changes the table drops it, which stops the search and discards what it found.
//!
//! A search for a move leaves its tree behind in the same way, for the next to go on from.

use std::{
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use crate::game::analysis::{Analysis, SearchResult};

/// The iterations in one step: few enough for the slowest tablet to run in a few milliseconds.
const ITERATIONS_A_STEP: u32 = 128;

/// What a search has to show so far.
struct Findings {
    result: Option<SearchResult>,
    progress: Option<u8>,
}

impl Findings {
    fn of(analysis: &Analysis) -> Self {
        Self { result: analysis.result(), progress: analysis.progress() }
    }
}

/// Where a search for a move is left when its job ends.
pub type KeptSearch = Arc<Mutex<Analysis>>;

/// A search for the platform to run, on a thread or in slices.
pub struct SearchJob {
    analysis: Analysis,
    result: Weak<Mutex<Findings>>,
    kept: Weak<Mutex<Analysis>>,
    /// The platform drops the job after this long, and the table takes the best result so far.
    pub time_limit: Duration,
}

impl SearchJob {
    /// Searches a little more. Returns whether it is worth calling again.
    pub fn step(&mut self) -> bool {
        let Some(result) = self.result.upgrade() else { return false };
        let has_more = self.analysis.step(ITERATIONS_A_STEP);
        let best_so_far = Findings::of(&self.analysis);
        let Ok(mut result) = result.lock() else { return false };
        *result = best_so_far;
        has_more
    }

    /// Whether this is a hint or a review, which should be the same on every device.
    pub fn is_advice(&self) -> bool {
        self.analysis.is_advice()
    }

    #[cfg(test)]
    pub fn is_review(&self) -> bool {
        self.analysis.progress().is_some()
    }

    pub fn iterations(&self) -> u32 {
        self.analysis.iterations()
    }

    pub fn evaluations(&self) -> u64 {
        self.analysis.evaluations()
    }
}

impl Drop for SearchJob {
    fn drop(&mut self) {
        if let Some(kept) = self.kept.upgrade().filter(|_| !self.is_advice())
            && let Ok(mut kept) = kept.lock()
        {
            *kept = std::mem::take(&mut self.analysis);
        }
    }
}

/// The table's end of a search.
pub struct PendingSearch {
    result: Arc<Mutex<Findings>>,
    /// `None` once the platform has taken the job, or if there was no work to do.
    job: Option<SearchJob>,
}

impl PendingSearch {
    pub fn new(analysis: Analysis, time_limit: Duration, kept: &KeptSearch) -> Self {
        let result = Arc::new(Mutex::new(Findings::of(&analysis)));
        if analysis.is_instant() {
            return Self { result, job: None };
        }
        let kept = Arc::downgrade(kept);
        let job = SearchJob { analysis, result: Arc::downgrade(&result), kept, time_limit };
        Self { result, job: Some(job) }
    }

    pub fn take_job(&mut self) -> Option<SearchJob> {
        self.job.take()
    }

    /// Whether the platform has the job, and has yet to drop it.
    pub fn is_running(&self) -> bool {
        self.job.is_none() && Arc::weak_count(&self.result) > 0
    }

    pub fn progress(&self) -> Option<u8> {
        self.result.lock().ok()?.progress
    }

    /// The best result so far.
    pub fn finish(self) -> Option<SearchResult> {
        self.result.lock().ok()?.result.take()
    }
}
