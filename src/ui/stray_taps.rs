//! Keeps a tap off a control that came under the finger too late to have been aimed at: by the
//! first half of a double tap, or by a timer.

use std::time::Duration;

use egui::{Pos2, Rect};

const MAX_INTERVAL: Duration = Duration::from_millis(400);
/// How far apart the two taps of a double tap may be, in points.
const MAX_DISTANCE: f32 = 24.0;
/// About how long a finger that is already on its way takes to land.
const TIME_TO_LAND: Duration = Duration::from_millis(600);

/// A press that has ended on a control.
#[derive(Clone, Copy)]
pub struct Tap<I> {
    pub position: Pos2,
    pub down_at: Duration,
    pub up_at: Duration,
    pub control: Control<I>,
    pub counts_once: bool,
}

impl<I> Tap<I> {
    fn closely_follows(&self, last: &Self) -> bool {
        self.down_at <= last.up_at + MAX_INTERVAL
            && self.position.distance(last.position) <= MAX_DISTANCE
    }
}

/// A control's id, and whether it is enabled.
pub type Control<I> = (I, bool);

/// Where each control lies, in points.
pub type Places<I> = Vec<(Control<I>, Rect)>;

/// The last tap, and the controls as they were just before it took effect.
pub struct DoubleTapGuard<I>(Option<(Tap<I>, Places<I>)>);

impl<I> Default for DoubleTapGuard<I> {
    fn default() -> Self {
        Self(None)
    }
}

impl<I: Copy + PartialEq> DoubleTapGuard<I> {
    /// Whether a tap counts. `controls` are those on screen now.
    ///
    /// A quick second tap counts only on the same control as the first, or on one that was already
    /// there, and never after a first that counts once. `may_repeat` is false for a mouse click
    /// that the system says is a single one.
    pub fn allows(&mut self, tap: Tap<I>, may_repeat: bool, controls: Places<I>) -> bool {
        let is_there =
            |&(control, rect): &_| control == tap.control && Rect::contains(&rect, tap.position);
        if let Some((last, before)) = &mut self.0
            && may_repeat
            && tap.closely_follows(last)
            && (last.counts_once || tap.control != last.control && !before.iter().any(is_there))
        {
            // A third tap is also compared with what the first was aimed at, as a hand may keep
            // trembling.
            *last = Tap { control: last.control, counts_once: last.counts_once, ..tap };
            return false;
        }
        self.0 = Some((tap, controls));
        true
    }
}

/// The places that controls have lately left with no input, and until when each is remembered.
pub struct LateTapGuard<I>(Vec<(I, Rect, Duration)>);

impl<I> Default for LateTapGuard<I> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<I: Copy + PartialEq> LateTapGuard<I> {
    pub fn note_change(&mut self, before: Places<I>, after: &Places<I>, now: Duration) {
        self.0.retain(|&(.., until)| now < until);
        for (index, ((id, _), rect)) in before.into_iter().enumerate() {
            // Most controls are where they were in the list, so the search starts there.
            if !after
                .iter()
                .skip(index)
                .chain(after)
                .any(|&((other, _), place)| (other, place) == (id, rect))
            {
                self.0.push((id, rect, now + TIME_TO_LAND));
            }
        }
    }

    /// Whether a tap counts, which it does not where another control has just been.
    pub fn allows(&self, tap: Tap<I>) -> bool {
        !self.0.iter().any(|&(id, rect, until)| {
            id != tap.control.0 && rect.contains(tap.position) && tap.down_at < until
        })
    }
}
