//! What the app still does while its tab is hidden or its window minimised, and it gets no frames.

use std::time::Duration;

use super::TicTacToeApp;

impl TicTacToeApp {
    /// Runs the tea timers alone. Returns how long until one next chimes.
    pub(crate) fn tick_teas(&mut self, seconds: f64) -> Option<Duration> {
        let now = self.now(seconds);
        let until_next_chime = self.table.tick_teas(now);
        self.pass_on_events(now);
        until_next_chime
    }

    /// What the tab's title should say, if a tea is ready.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn tea_alert(&self) -> Option<String> {
        if self.table.cups().any(|cup| cup.left.is_zero()) {
            Some(self.view.words().get("tea-ready"))
        } else {
            None
        }
    }
}
