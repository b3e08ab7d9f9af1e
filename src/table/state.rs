//! Everything about a table that outlasts a reload.

use super::{
    coach::Advice, kiosk::KioskBaseline, settings::Settings, sitting::Sitting,
    tea_timers::TimerSlots,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub sitting: Sitting,
    pub timers: TimerSlots,
    pub advice: Option<Advice>,
    /// The index of the review's point that is on show.
    pub turning_point: usize,
    pub kiosk_baseline: Option<KioskBaseline>,
    /// The owner's settings, while the lock rests on a `shop.json` that may go missing.
    pub shop_json_settings: Option<Settings>,
}

impl State {
    /// Whether a guest has yet to change anything.
    pub fn is_untouched(&self) -> bool {
        let sitting = Sitting::fresh(self.sitting.shop_defaults);
        let Self { kiosk_baseline, shop_json_settings, .. } = *self;
        *self == Self { sitting, kiosk_baseline, shop_json_settings, ..Self::default() }
    }
}
