//! The screen as an AccessKit tree.

use egui::accesskit::{
    Action, Affine, AriaCurrent, Live, Node, NodeId, Rect, Role, TreeId, TreeInfo, TreeUpdate,
};

use super::{
    element::Identity,
    focus::can_hold_focus,
    node::Axis,
    screen::{Item, Screen},
};

/// `region` keeps the nodes of two screens in one window apart.
pub fn node_id(region: egui::Id, id: impl Identity) -> NodeId {
    egui::Id::unique((region, id)).accesskit_id()
}

/// The whole tree, root first.
pub fn build<I: Identity, C>(
    region: egui::Id,
    screen: &Screen<I, C>,
    title: &str,
    focus: Option<I>,
    pixels_per_point: f32,
) -> TreeUpdate {
    let node_id = |id| node_id(region, id);
    let root_id = egui::accesskit_root_id().accesskit_id();
    let mut root = Node::new(Role::Window);
    root.set_label(title);
    root.set_transform(Affine::scale(f64::from(screen.scale * pixels_per_point)));
    root.set_bounds(bounds(egui::Rect::from_min_size(egui::Pos2::ZERO, screen.size)));

    let mut nodes = vec![(root_id, root)];
    for item in screen.items.iter().filter(|item| !item.is_touch_only) {
        let (id, parent) = (node_id(item.id), item.parent.map_or(root_id, node_id));
        if let Some((_, parent)) = nodes.iter_mut().rfind(|(id, _)| *id == parent) {
            parent.push_child(id);
            nodes.push((id, describe(item, screen, focus)));
        }
    }
    TreeUpdate {
        nodes,
        tree: Some(TreeInfo::new(root_id)),
        tree_id: TreeId::ROOT,
        focus: focus.filter(|&id| screen.get(id).is_some()).map_or(root_id, node_id),
    }
}

fn describe<I: Identity, C>(element: &Item<I, C>, screen: &Screen<I, C>, focus: Option<I>) -> Node {
    let mut node = Node::new(element.role);
    node.set_bounds(bounds(screen.rect(element.place)));
    if element.role == Role::Label {
        node.set_value(&*element.name);
    } else if !element.name.is_empty() {
        node.set_label(&*element.name);
    }
    if let Some(value) = &element.value {
        node.set_value(&**value);
    }
    if let Some(description) = &element.description {
        node.set_description(&**description);
    }
    if let Some(language) = element.language {
        node.set_language(language);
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
    if element.is_dialog() {
        node.set_modal();
    }
    // A live region must still be heard from behind a dialog, so it and its parent stay.
    let is_heard =
        |item: &Item<I, C>| item.live && [Some(item.id), item.parent].contains(&Some(element.id));
    if element.is_behind_dialog && !screen.items.iter().any(is_heard) {
        node.set_hidden();
    }
    if element.is_usable() {
        node.add_action(Action::Click);
        node.add_action(Action::ScrollIntoView);
    }
    if can_hold_focus(element, screen, focus) {
        node.add_action(Action::Focus);
    }
    if let Some(area) = screen.area(element.id) {
        let (offset, max) = (f64::from(area.offset), f64::from(area.max));
        if area.axis == Axis::Horizontal {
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
