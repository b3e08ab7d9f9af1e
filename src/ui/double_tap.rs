//! Keeps the second half of a double tap off whatever the first half put under the finger.

use std::time::Duration;

use egui::{Pos2, Rect};

const MAX_INTERVAL: Duration = Duration::from_millis(400);
/// How far apart the two taps of a double tap may be, in points.
const MAX_DISTANCE: f32 = 24.0;

/// A press that has ended on a control.
#[derive(Clone, Copy)]
pub struct Tap<I> {
    pub position: Pos2,
    pub down_at: Duration,
    pub up_at: Duration,
    pub control: Control<I>,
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
    /// there. `may_repeat` is false for a mouse click that the system says is a single one.
    pub fn allows(&mut self, tap: Tap<I>, may_repeat: bool, controls: Places<I>) -> bool {
        if let Some((last, before)) = &mut self.0
            && may_repeat
            && tap.down_at <= last.up_at + MAX_INTERVAL
            && tap.position.distance(last.position) <= MAX_DISTANCE
            && tap.control != last.control
            && !before
                .iter()
                .any(|&(control, rect)| control == tap.control && rect.contains(tap.position))
        {
            // A third tap is also compared with what the first was aimed at, as a hand may keep
            // trembling.
            *last = Tap { control: last.control, ..tap };
            return false;
        }
        self.0 = Some((tap, controls));
        true
    }
}
