//! Live regions for screen readers that cannot hear announcements, such as Orca 43.
//!
//! Such a reader does speak a new description on the focused node, so announcements go there. For
//! every other reader, and for programs that only look, the tree is left as it is.

mod listeners;
mod live_regions;
mod relay;
#[cfg(test)]
mod tests;

use std::time::Duration;

use egui::{
    Context,
    accesskit::{Role, TreeUpdate},
};

use self::{listeners::Listeners, live_regions::LiveRegions, relay::Relay};

#[derive(Default)]
pub struct ScreenReader {
    /// Started by the first tree, so that a desktop without accessibility is never asked.
    listeners: Option<Listeners>,
    live_regions: LiveRegions,
    relay: Relay,
}

impl ScreenReader {
    pub fn adapt(&mut self, tree: &mut TreeUpdate, ctx: &Context) {
        let listeners = self.listeners.get_or_insert_with(Listeners::watch);
        // This runs even with no reader, so that one who comes later hears nothing old.
        let announcement = self.live_regions.new_text(tree);
        if !listeners.need_relay() {
            self.relay = Relay::focused_on(tree.focus);
            return;
        }
        make_alerts_plain_dialogs(tree);
        let (has_focus, seconds) = ctx.input(|input| (input.focused, input.time));
        let now = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        self.relay.apply(announcement, tree, has_focus, now);
        if let Some(wait) = self.relay.until_restore(now) {
            ctx.request_repaint_after(wait);
        }
    }
}

/// Orca 43 reads out a dialog that focus enters, but says nothing of an alert.
fn make_alerts_plain_dialogs(tree: &mut TreeUpdate) {
    for (_, node) in &mut tree.nodes {
        if node.role() == Role::AlertDialog {
            node.set_role(Role::Dialog);
        }
    }
}
