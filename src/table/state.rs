//! Everything about a table that outlasts a reload.

use super::{
    coach::advice::Advice, games::sitting::Sitting, kiosk::layers::Layers, tea::timers::TimerSlots,
};
use crate::language::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub sitting: Sitting,
    pub settings: Layers,
    /// A guest's choice, which outranks the shop's.
    pub language: Option<Language>,
    pub timers: TimerSlots,
    pub advice: Option<Advice>,
    /// The index of the review's point that is on show, if any is.
    pub turning_point: Option<usize>,
}

impl State {
    /// Whether nobody has yet changed anything.
    pub fn is_untouched(&self) -> bool {
        *self == Self { sitting: Sitting::fresh(self.sitting.start), ..Self::default() }
    }
}
