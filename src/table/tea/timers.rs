//! The tea timers. They run on the wall clock, so they keep going through reloads and sleep.

use std::time::Duration;

use super::kinds::Tea;

const MOST_TIMERS: usize = 3;
/// A ready tea chimes so many times, this far apart.
const CHIMES: u32 = 3;
const BETWEEN_CHIMES: Duration = Duration::from_secs(15);
/// A chime found later than this was due while nobody could hear it, and is skipped.
const LATEST_CHIME: Duration = Duration::from_secs(5);
/// A tea's minutes of standing are counted no further, so that a forgotten one lets the screen rest.
const MOST_MINUTES_STOOD: u64 = 60;

/// A timer keeps its slot while others come and go.
pub type TimerSlots = [Option<TeaTimer>; MOST_TIMERS];

#[derive(Default)]
pub struct TeaTimers {
    slots: TimerSlots,
    chimes_played: [u32; MOST_TIMERS],
}

/// A timer holds its tea whole, so that it finishes even if the shop stops listing that tea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeaTimer {
    pub tea: Tea,
    /// Wall-clock time since the Unix epoch.
    pub ready_at: Duration,
}

/// A timer as it stands at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Cup<'a> {
    pub slot: usize,
    pub tea: &'a Tea,
    pub ready_at: Duration,
    /// Zero once the tea is ready.
    pub left: Duration,
    pub minutes_stood: u64,
}

impl Cup<'_> {
    pub fn is_ready(self) -> bool {
        self.left.is_zero()
    }

    /// How long until a ready tea has stood for one more minute, if that will be counted.
    pub fn until_next_minute(self, wall: Duration) -> Option<Duration> {
        let next = self.ready_at.saturating_add(Duration::from_mins(self.minutes_stood + 1));
        let is_counting = self.is_ready() && self.minutes_stood < MOST_MINUTES_STOOD;
        is_counting.then(|| next.saturating_sub(wall))
    }
}

impl TeaTimers {
    pub fn slots(&self) -> &TimerSlots {
        &self.slots
    }

    /// Takes saved timers. One that was already running does not chime over again.
    pub fn load(&mut self, slots: TimerSlots) {
        for (slot, timer) in slots.iter().enumerate() {
            if *timer != self.slots[slot] {
                self.chimes_played[slot] = 0;
            }
        }
        self.slots = slots;
    }

    pub fn free_slot(&self) -> Option<usize> {
        self.slots.iter().position(Option::is_none)
    }

    pub fn start(&mut self, slot: usize, tea: Tea, wall: Duration) {
        self.slots[slot] = Some(TeaTimer { ready_at: wall + tea.time(), tea });
        self.chimes_played[slot] = 0;
    }

    /// Frees a slot. Returns whether its tea was ready, if it held one.
    pub fn stop(&mut self, slot: usize, wall: Duration) -> Option<bool> {
        Some(self.slots.get_mut(slot)?.take()?.left(wall).is_zero())
    }

    pub fn cups(&self, wall: Duration) -> impl Iterator<Item = Cup<'_>> {
        self.slots.iter().enumerate().filter_map(move |(slot, timer)| {
            let timer @ &TeaTimer { ref tea, ready_at } = timer.as_ref()?;
            let minutes_stood =
                MOST_MINUTES_STOOD.min(wall.saturating_sub(ready_at).as_secs() / 60);
            Some(Cup { slot, tea, ready_at, left: timer.left(wall), minutes_stood })
        })
    }

    /// The teas that have become ready since the last call, and whether a chime is due.
    pub fn tick(&mut self, wall: Duration) -> (Vec<(usize, Tea)>, bool) {
        let mut ready = Vec::new();
        let mut must_chime = false;
        for (slot, timer) in self.slots.iter().enumerate() {
            let Some(timer) = timer else { continue };
            let due = timer.chimes_due(wall);
            if due > self.chimes_played[slot] {
                if self.chimes_played[slot] == 0 {
                    ready.push((slot, timer.tea.clone()));
                }
                must_chime |= wall - timer.chime_time(due - 1) < LATEST_CHIME;
                self.chimes_played[slot] = due;
            }
        }
        (ready, must_chime)
    }

    /// How long until the next chime. `None` once every tea has had its last.
    pub fn until_next_chime(&self, wall: Duration) -> Option<Duration> {
        self.slots.iter().flatten().filter_map(|timer| timer.until_next_chime(wall)).min()
    }

    /// Keeps a clock that was set back from adding to the time left.
    pub fn correct_for_clock(&mut self, last_wall: Duration, wall: Duration) {
        for timer in self.slots.iter_mut().flatten() {
            let left = timer.left(last_wall.max(wall)).min(timer.tea.time());
            if timer.left(wall) > left {
                timer.ready_at = wall + left;
            }
        }
    }
}

impl TeaTimer {
    fn left(&self, wall: Duration) -> Duration {
        self.ready_at.saturating_sub(wall)
    }

    fn chimes_due(&self, wall: Duration) -> u32 {
        (0..CHIMES).find(|&chime| self.chime_time(chime) > wall).unwrap_or(CHIMES)
    }

    fn until_next_chime(&self, wall: Duration) -> Option<Duration> {
        let next = self.chimes_due(wall);
        if next < CHIMES { Some(self.chime_time(next) - wall) } else { None }
    }

    fn chime_time(&self, chime: u32) -> Duration {
        self.ready_at.saturating_add(BETWEEN_CHIMES * chime)
    }
}
