use std::time::Duration;

use egui::accesskit::{Live, Node, NodeId, Role, TreeId, TreeUpdate};

use super::{
    listeners::misses_announcements,
    live_regions::LiveRegions,
    relay::{RESTORE_DELAY, Relay},
};

const OWN: &str = "empty";

/// Three buttons, a status and an announcer, as the relay leaves them frame by frame.
#[derive(Default)]
struct Window {
    focus: u64,
    hidden: Option<u64>,
    is_in_background: bool,
    status: &'static str,
    announcements: Vec<&'static str>,
    now: Duration,
    live_regions: LiveRegions,
    relay: Relay,
}

impl Window {
    fn open() -> Self {
        let mut window = Self { status: "Ready", announcements: vec!["Old"], ..Self::default() };
        assert_eq!(window.descriptions(), [OWN; 3], "the first tree announces nothing");
        window
    }

    fn announce(&mut self, text: &'static str) -> Vec<String> {
        self.announcements.push(text);
        self.descriptions()
    }

    /// Runs a frame, and returns the description of each button.
    fn descriptions(&mut self) -> Vec<String> {
        let mut tree = self.tree();
        let announcement = self.live_regions.new_text(&tree);
        self.relay.apply(announcement, &mut tree, !self.is_in_background, self.now);
        tree.nodes.iter().filter_map(|(_, node)| node.description()).map(String::from).collect()
    }

    fn tree(&self) -> TreeUpdate {
        let button = |number| {
            let mut node = Node::new(Role::Button);
            node.set_description(OWN);
            if self.hidden == Some(number) {
                node.set_hidden();
            }
            (NodeId(number), node)
        };
        let label = |text: &str| {
            let mut node = Node::new(Role::Label);
            node.set_value(text);
            node
        };
        let latest_id = NodeId(100 + self.announcements.len() as u64);
        let latest = label(self.announcements.last().unwrap());
        let (mut status, mut announcer) = (label(self.status), Node::new(Role::GenericContainer));
        status.set_live(Live::Polite);
        announcer.set_live(Live::Polite);
        announcer.push_child(latest_id);
        let regions = [(NodeId(10), status), (NodeId(11), announcer), (latest_id, latest)];
        TreeUpdate {
            nodes: (0..3).map(button).chain(regions).collect(),
            tree: None,
            tree_id: TreeId::ROOT,
            focus: NodeId(self.focus),
        }
    }
}

#[test]
fn the_focused_node_carries_the_announcement_and_then_the_status() {
    let mut window = Window::open();
    window.status = "Done";
    assert_eq!(window.announce("It moved."), ["It moved. Done", OWN, OWN]);
    assert_eq!(window.descriptions(), ["It moved. Done", OWN, OWN], "a change would be spoken");
    assert_eq!(window.relay.until_restore(window.now), None);
}

#[test]
fn the_same_words_again_are_still_a_change() {
    let mut window = Window::open();
    let said = ["Again"; 3].map(|text| window.announce(text).remove(0));
    assert_eq!(said, ["Again", "Again ", "Again"]);
}

#[test]
fn an_announcement_that_moves_focus_goes_on_every_node_lately_left_until_the_reader_has_moved_on() {
    let mut window = Window::open();
    window.focus = 1;
    assert_eq!(window.announce("First"), ["First", OWN, OWN]);
    window.focus = 2;
    assert_eq!(window.announce("Second"), ["Second", "Second", OWN]);
    assert_eq!(window.relay.until_restore(window.now), Some(RESTORE_DELAY));
    window.now += RESTORE_DELAY;
    assert_eq!(window.descriptions(), [OWN; 3]);
    assert_eq!(window.relay.until_restore(window.now), None);
}

#[test]
fn an_announcement_follows_focus_when_the_last_node_has_gone() {
    let mut window = Window::open();
    (window.focus, window.hidden) = (1, Some(0));
    assert_eq!(window.announce("Closed"), [OWN, "empty. Closed", OWN]);
}

#[test]
fn coming_back_to_a_node_finds_no_old_announcement() {
    let mut window = Window::open();
    window.announce("Once");
    window.focus = 1;
    window.descriptions();
    window.focus = 0;
    assert_eq!(window.descriptions(), [OWN; 3]);
}

#[test]
fn coming_back_to_the_window_finds_no_old_announcement() {
    let mut window = Window::open();
    window.announce("Once");
    window.is_in_background = true;
    window.announce("Unheard");
    window.is_in_background = false;
    assert_eq!(window.descriptions(), [OWN; 3]);
}

#[test]
fn only_a_reader_of_descriptions_that_misses_announcements_needs_the_relay() {
    let descriptions =
        |name: &str| (name.into(), "Object:PropertyChange:AccessibleDescription".into());
    let announcements = |name: &str| (name.into(), "Object:Announcement:".into());
    assert!(misses_announcements(&[descriptions("old")]));
    assert!(misses_announcements(&[descriptions("old"), announcements("logger")]));
    assert!(!misses_announcements(&[]));
    assert!(!misses_announcements(&[announcements("logger")]));
    assert!(!misses_announcements(&[descriptions("new"), announcements("new")]));
    assert!(!misses_announcements(&[
        descriptions("new"),
        announcements("new"),
        descriptions("logger")
    ]));
}
