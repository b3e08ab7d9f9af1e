//! Puts an announcement in the description of whichever node the reader takes to have focus.
//!
//! A reader learns of new descriptions before it learns that focus has moved. So when both happen
//! at once, the announcement goes on the node that focus is leaving, and is heard before the next
//! node's name. A busy reader skips short stops, so every node that had focus lately gets it.
//! Only one of them is the reader's, and it is heard once.

use std::time::Duration;

use egui::accesskit::{Node, NodeId, TreeUpdate};

/// After this long a node that focus has left gets its own description back, unheard.
pub const RESTORE_DELAY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Relay {
    focused: Option<Target>,
    /// The nodes that focus has left, and when.
    left: Vec<(Target, Duration)>,
}

/// A node, and the announcement that stands in for its description.
struct Target {
    id: NodeId,
    announcement: Option<String>,
}

impl Relay {
    /// A relay with nothing to announce, ready for a reader that starts at this node.
    pub fn focused_on(focus: NodeId) -> Self {
        Self { focused: Some(Target { id: focus, announcement: None }), left: Vec::new() }
    }

    pub fn apply(
        &mut self,
        announcement: Option<String>,
        tree: &mut TreeUpdate,
        window_has_focus: bool,
        now: Duration,
    ) {
        let focus = if window_has_focus { Some(tree.focus) } else { None };
        let last_focus = self.focused.as_ref().map(|target| target.id);
        if focus != last_focus {
            self.left.extend(self.focused.take().map(|target| (target, now)));
            self.focused = focus.map(|id| Target { id, announcement: None });
        }
        // A node that focus comes back to is read afresh, so it drops its announcement at once.
        self.left
            .retain(|(target, since)| Some(target.id) != focus && now < *since + RESTORE_DELAY);

        if let (Some(announcement), Some(focused)) = (announcement, &mut self.focused) {
            if last_focus.is_some_and(|id| visible_node(tree, id).is_some()) {
                self.left.iter_mut().for_each(|(target, _)| target.announce(&announcement));
                if focus == last_focus {
                    focused.announce(&announcement);
                }
            } else {
                // The reader's node has gone, so the announcement is read as part of the next one.
                let own = visible_node(tree, focused.id).and_then(|node| node.description());
                focused.announce(
                    &own.map_or(announcement.clone(), |own| format!("{own}. {announcement}")),
                );
            }
        }

        for target in self.left.iter().map(|(target, _)| target).chain(&self.focused) {
            if let (Some(announcement), Some(node)) =
                (&target.announcement, visible_node(tree, target.id))
            {
                node.set_description(announcement.as_str());
            }
        }
    }

    /// How long until a node is due its own description again.
    pub fn until_restore(&self, now: Duration) -> Option<Duration> {
        (self.left.iter())
            .filter(|(target, _)| target.announcement.is_some())
            .map(|(_, since)| (*since + RESTORE_DELAY).saturating_sub(now))
            .min()
    }
}

impl Target {
    /// Only a change is spoken, so the same words twice differ by a space.
    fn announce(&mut self, announcement: &str) {
        let padding = if self.announcement.as_deref() == Some(announcement) { " " } else { "" };
        self.announcement = Some(format!("{announcement}{padding}"));
    }
}

fn visible_node(tree: &mut TreeUpdate, wanted: NodeId) -> Option<&mut Node> {
    let (_, node) = tree.nodes.iter_mut().find(|(id, _)| *id == wanted)?;
    if node.is_hidden() { None } else { Some(node) }
}
