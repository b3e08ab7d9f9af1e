//! Puts each new shop document in force, at a moment when that will disturb no guest.

use std::time::Duration;

use super::Platform;
use crate::{
    shop::{ActiveShop, ParsedShop},
    table::{DEFAULT_IDLE_TIMEOUT, Now, Table},
    view::View,
};

#[derive(Default)]
pub struct ShopUpdates {
    pub shop: ActiveShop,
    /// The last sign of a guest since the start or the last clear.
    last_input_at: Option<Now>,
}

impl ShopUpdates {
    pub fn note_input(&mut self, now: Now) {
        self.last_input_at = Some(now);
    }

    /// The guests have gone, which makes it a good time to read the document again.
    pub fn note_clear(&mut self, platform: &mut dyn Platform) {
        self.last_input_at = None;
        platform.reload_shop();
    }

    /// Ends a shop whose file has gone, unless that would leave a kiosk's guests with another table.
    pub fn end_if_missing(&mut self, platform: &mut dyn Platform, table: &Table) {
        if self.shop.is_missing_and_unlocked() && !table.is_kiosk() {
            platform.forget_shop();
            self.offer(ParsedShop::default(), platform);
        }
    }

    pub fn read(&mut self, platform: &mut dyn Platform) {
        if let Some(parsed) = platform.take_shop() {
            self.offer(parsed, platform);
        }
    }

    fn offer(&mut self, parsed: ParsedShop, platform: &dyn Platform) {
        let parsed = if platform.is_guest() { parsed.for_guest() } else { parsed };
        self.shop.offer(match platform.requested_language() {
            Some(typed) => parsed.in_language(&typed),
            None => parsed,
        });
    }

    /// How long a new document must still wait. `None` if there is none, or it waits for a clear.
    pub fn until_update(&self, table: &Table, view: &View, now: Now) -> Option<Duration> {
        if !self.shop.has_pending() {
            None
        } else if self.last_input_at.is_none() || !table.is_kiosk() {
            Some(self.until_quiet(now))
        } else if table.is_used_kiosk() || view.has_dialog() {
            None
        } else {
            // With nothing on the table, no clear is coming.
            Some(Duration::ZERO)
        }
    }

    /// How long until the table has been left alone for long enough to count as unattended.
    pub fn until_quiet(&self, now: Now) -> Duration {
        let Some(last_input_at) = self.last_input_at else { return Duration::ZERO };
        DEFAULT_IDLE_TIMEOUT.saturating_sub(now.since(last_input_at))
    }
}
