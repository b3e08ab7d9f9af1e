//! The timing of everything that moves. It all follows from a move, and it all ends.

use std::{f32::consts::PI, ops::Range, time::Duration};

use egui::emath::easing;

use crate::{game::Outcome, table::Event};

// In seconds after the move.
const DRAWING: Range<f32> = 0.0..0.15;
const STRIKING: Range<f32> = 0.15..0.6;
const PULSING: Range<f32> = 0.65..2.45;
const PULSES: f32 = 3.0;
/// The winning marks bounce with each pulse, one after another.
const BOUNCE_STAGGER: f32 = -0.1;
const BUMP: Range<f32> = 0.4..0.85;
const LEAVES: Range<f32> = 0.3..2.4;
const FIRST_BOW: Range<f32> = 0.2..0.55;
const BOW_STAGGER: f32 = 0.1;
/// In Ultimate, the played square leads the eye to its board, and a closed board is covered.
const POINTING: Range<f32> = 0.1..0.6;
const COVERING: Range<f32> = 0.6..0.85;

/// This share of a mark is drawn at once, so that the first frame after a tap shows it.
const HEAD_START: f32 = 0.2;

/// The move being animated, if any.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Motion {
    moved_at: Option<Duration>,
    /// The last move in Ultimate, or a later tap in the wrong board.
    pointed_at: Option<Duration>,
    outcome: Option<Outcome>,
    person_won: bool,
}

/// The progress of every animation at one moment.
#[derive(Clone, Copy)]
pub struct Phase {
    motion: Motion,
    seconds: f32,
    seconds_pointed: f32,
}

impl Motion {
    pub fn observe(&mut self, event: &Event, now: Duration) {
        match *event {
            Event::Placed { at, .. } => {
                let pointed_at = at.board().map(|_| now);
                *self = Self { moved_at: Some(now), pointed_at, ..Self::default() };
            }
            Event::WrongBoard => self.pointed_at = Some(now),
            Event::Ended { outcome, person_won } => {
                *self = Self { outcome: Some(outcome), person_won, ..*self };
            }
            _ if event.changes_position() => *self = Self::default(),
            _ => {}
        }
    }

    pub fn at(self, now: Duration) -> Phase {
        let since = |time: Option<Duration>| {
            time.map_or(f32::INFINITY, |time| now.saturating_sub(time).as_secs_f32())
        };
        Phase {
            motion: self,
            seconds: since(self.moved_at),
            seconds_pointed: since(self.pointed_at),
        }
    }

    pub fn is_under_way(self, now: Duration) -> bool {
        let end = match self.outcome {
            None => DRAWING.end,
            Some(Outcome::Draw) => FIRST_BOW.end + 4.0 * BOW_STAGGER,
            Some(Outcome::Win(_)) => PULSING.end,
        };
        // In Ultimate, the ending waits until the last small board is covered.
        let is_delayed = self.pointed_at.is_some() && self.outcome.is_some();
        let end = if is_delayed { end + COVERING.start } else { end };
        self.at(now).seconds < end || self.at(now).seconds_pointed < COVERING.end
    }
}

/// Each of these is a share, from 0 to 1.
impl Phase {
    /// Everything at rest.
    pub fn still() -> Self {
        Motion::default().at(Duration::ZERO)
    }

    /// How much of the latest mark is drawn.
    pub fn drawn(self) -> f32 {
        egui::lerp(HEAD_START..=1.0, self.through(DRAWING, 0.0))
    }

    /// How much of the stroke through a winning line is drawn.
    pub fn struck(self) -> f32 {
        easing::cubic_out(self.through(STRIKING, 0.0))
    }

    /// How high the first, second or third mark of that line has bounced.
    pub fn bounce(self, place: usize) -> f32 {
        swell(self.through(PULSING, (2 - place) as f32 * BOUNCE_STAGGER) * PULSES)
    }

    /// How far the outline has moved from the played square to the board that it sends the other
    /// side to.
    pub fn pointed(self) -> f32 {
        easing::cubic_in_out(Self { seconds: self.seconds_pointed, ..self }.through(POINTING, 0.0))
    }

    /// How much of a small board that the move closed has been covered.
    pub fn covered(self) -> f32 {
        easing::cubic_out(self.through(COVERING, 0.0))
    }

    /// The same moment, for what has to wait until that board is covered.
    pub fn after_covering(self) -> Self {
        Self { seconds: self.seconds - COVERING.start, ..self }
    }

    /// How far the winning line has swollen.
    pub fn pulse(self) -> f32 {
        let is_win = matches!(self.motion.outcome, Some(Outcome::Win(_)));
        if is_win { swell(self.through(PULSING, 0.0) * PULSES) } else { 0.0 }
    }

    /// How far a mark has dipped, in a wave that crosses a drawn board by its diagonals.
    pub fn bow(self, diagonal: u8) -> f32 {
        let is_draw = self.motion.outcome == Some(Outcome::Draw);
        if is_draw {
            swell(self.through(FIRST_BOW, f32::from(diagonal) * BOW_STAGGER))
        } else {
            0.0
        }
    }

    /// How far the score that has just gone up has jumped.
    pub fn bump(self) -> f32 {
        if self.motion.outcome.is_some() { swell(self.through(BUMP, 0.0)) } else { 0.0 }
    }

    /// How far the leaves have drifted, while they do.
    pub fn leaves(self) -> Option<f32> {
        let is_drifting = self.motion.person_won && LEAVES.contains(&self.seconds);
        if is_drifting { Some(self.through(LEAVES, 0.0)) } else { None }
    }

    fn through(self, span: Range<f32>, delay: f32) -> f32 {
        ((self.seconds - delay - span.start) / (span.end - span.start)).clamp(0.0, 1.0)
    }
}

/// Up from 0 to 1 and down again.
fn swell(share: f32) -> f32 {
    (share.fract() * PI).sin().powi(2)
}
