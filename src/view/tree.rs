//! The screen as an AccessKit tree.

use egui::accesskit::{
    Action, Affine, AriaCurrent, Live, Node, NodeId, Rect, Role, TreeId, TreeInfo, TreeUpdate,
};

use super::{
    input::can_hold_focus,
    screen::{Element, Id, Screen},
    scroll::Area,
    words,
};

pub fn node_id(id: Id) -> NodeId {
    egui::Id::unique(id).accesskit_id()
}

pub fn build(screen: &Screen, focus: Id, pixels_per_point: f32) -> TreeUpdate {
    let root_id = egui::accesskit_root_id().accesskit_id();
    let mut root = Node::new(Role::Window);
    root.set_label(words::TITLE);
    root.set_transform(Affine::scale(f64::from(screen.scale * pixels_per_point)));
    root.set_bounds(bounds(egui::Rect::from_min_size(egui::Pos2::ZERO, screen.size)));

    // One slot for each element, so that a parent's index is good here too.
    let mut nodes: Vec<Option<(NodeId, Node)>> = Vec::with_capacity(screen.elements().len());
    for element in screen.elements() {
        if element.id == Id::Decoration {
            nodes.push(None);
            continue;
        }
        let id = node_id(element.id);
        let parent = element.parent.and_then(|index| nodes[index].as_mut());
        parent.map_or(&mut root, |(_, node)| node).push_child(id);
        nodes.push(Some((id, describe(element, can_hold_focus(element, screen, focus)))));
    }
    TreeUpdate {
        nodes: [(root_id, root)].into_iter().chain(nodes.into_iter().flatten()).collect(),
        tree: Some(TreeInfo::new(root_id)),
        tree_id: TreeId::ROOT,
        focus: screen.get(focus).map_or(root_id, |_| node_id(focus)),
    }
}

fn describe(element: &Element, focusable: bool) -> Node {
    let mut node = Node::new(element.role);
    node.set_bounds(bounds(element.rect));
    if element.role == Role::Label {
        node.set_value(&*element.name);
    } else if !element.name.is_empty() {
        node.set_label(&*element.name);
    }
    if let Some(value) = element.value {
        node.set_value(value);
    }
    if let Some(description) = &element.description {
        node.set_description(&**description);
    }
    if let Some(checked) = element.checked {
        node.set_toggled(checked.into());
    }
    if element.current {
        node.set_aria_current(AriaCurrent::Step);
    }
    if element.live {
        node.set_live(Live::Polite);
    }
    if !element.enabled {
        node.set_disabled();
    }
    if matches!(element.role, Role::Dialog | Role::AlertDialog) {
        node.set_modal();
    }
    // The status must still be heard from behind a dialog, so it and the page stay.
    if element.behind_dialog && !element.live && element.id != Id::Area(Area::Page) {
        node.set_hidden();
    }
    if element.is_usable() {
        node.add_action(Action::Click);
        node.add_action(Action::ScrollIntoView);
    }
    if focusable {
        node.add_action(Action::Focus);
    }
    if let Some(scroll) = element.scroll {
        let (offset, max) = (f64::from(scroll.offset), f64::from(scroll.max));
        if scroll.area.axis() == 0 {
            node.set_scroll_x(offset);
            node.set_scroll_x_max(max);
        } else {
            node.set_scroll_y(offset);
            node.set_scroll_y_max(max);
        }
        node.add_action(Action::SetScrollOffset);
    }
    node
}

fn bounds(rect: egui::Rect) -> Rect {
    Rect::new(rect.min.x.into(), rect.min.y.into(), rect.max.x.into(), rect.max.y.into())
}

/// Puts our tree in place of egui's own, which is empty since the screen has no egui widgets.
#[derive(Default)]
pub struct TreePublisher(Option<TreeUpdate>);

impl TreePublisher {
    /// Publishes a tree at the end of this pass, if anything is listening.
    pub fn publish(ctx: &egui::Context, tree: impl FnOnce() -> TreeUpdate) {
        if ctx.has_accesskit_node(egui::accesskit_root_id()) {
            ctx.plugin_or_default::<Self>().lock().0 = Some(tree());
        }
    }
}

impl egui::Plugin for TreePublisher {
    fn debug_name(&self) -> &'static str {
        "TreePublisher"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        if let Some(tree) = self.0.take() {
            output.platform_output.accesskit_update = Some(tree);
        }
    }
}
