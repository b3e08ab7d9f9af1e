//! Mirrors an AccessKit tree into invisible elements that lie over the canvas.
//!
//! It knows AccessKit and nothing of the game. An element lives as long as its node, and only
//! what changed is touched, so a screen reader keeps its place and hears nothing twice.

use std::collections::HashMap;

use egui::{
    Pos2,
    accesskit::{
        Action, ActionData, ActionRequest, Node, NodeId, Point, TextDirection, Toggled, TreeId,
        TreeUpdate,
    },
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element, FocusOptions, HtmlElement, Window};

use super::{descriptions::Descriptions, markup::Markup, page};

/// The title in `index.html`, which stands until the tree has another.
const FIRST_TITLE: &str = "Tic-tac-toe";

pub struct Mirror {
    document: Document,
    root: HtmlElement,
    mirrored: HashMap<NodeId, MirroredNode>,
    descriptions: Descriptions,
    focus: Option<NodeId>,
    /// The root's label, which is the page's title.
    title: String,
    language: String,
    /// The modal dialog, if there is one.
    dialog: Option<NodeId>,
    /// Whether this page is in another's frame.
    is_embedded: bool,
    /// CSS pixels in one of the tree's units.
    scale: f64,
}

/// A node's element, and the markup that was last applied to it.
struct MirroredNode {
    element: HtmlElement,
    markup: Markup,
    parent: NodeId,
}

impl Mirror {
    pub fn new(
        window: &Window,
        root: &HtmlElement,
        descriptions: Element,
    ) -> Result<Self, JsValue> {
        Ok(Self {
            document: window.document().ok_or("no document")?,
            root: root.clone(),
            mirrored: HashMap::default(),
            descriptions: Descriptions::new(descriptions),
            focus: None,
            title: FIRST_TITLE.into(),
            language: String::new(),
            dialog: None,
            is_embedded: window.top()?.as_ref() != Some(window),
            scale: 1.0,
        })
    }

    /// Takes a whole tree, root first.
    pub fn update(&mut self, tree: TreeUpdate) -> Result<(), JsValue> {
        let (root_id, root) = tree.nodes.first().ok_or("an empty tree")?;
        let nodes: HashMap<NodeId, &Node> =
            tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let had_focus = self.root.contains(self.document.active_element().as_deref());
        self.scale = root.transform().map_or(1.0, |transform| transform.as_coeffs()[0]);
        if let Some(title) = root.label().filter(|&title| title != self.title) {
            self.document.set_title(title);
            self.title = title.into();
        }
        if let Some(language) = root.language().filter(|&language| language != self.language) {
            page::set_language(language, root.text_direction() == Some(TextDirection::RightToLeft));
            self.language = language.into();
        }
        let parents: HashMap<NodeId, NodeId> = (tree.nodes.iter())
            .flat_map(|(id, node)| node.children().iter().map(|child| (*child, *id)))
            .collect();
        self.mirrored.retain(|id, mirrored| {
            // One that changes its parent is taken out first, so that its old siblings stay put.
            if parents.get(id) != Some(&mirrored.parent) {
                mirrored.element.remove();
            }
            parents.contains_key(id)
        });
        let texts: Vec<&str> = nodes.values().filter_map(|node| node.description()).collect();
        self.descriptions.update(&self.document, &texts)?;
        self.update_children(&self.root.clone(), *root_id, &nodes)?;
        self.dialog = nodes.iter().find(|(_, node)| node.is_modal()).map(|(&id, _)| id);

        if self.is_focus_in_host_page() {
            // Focus is forgotten, so that it is set again when a guest turns to the game.
            self.focus = None;
            return Ok(());
        }
        // Focus is otherwise left alone, or Tab could never leave the page.
        let lost_focus =
            had_focus && !self.root.contains(self.document.active_element().as_deref());
        if (self.focus.replace(tree.focus) != Some(tree.focus) || lost_focus)
            && let Some(mirrored) = self.mirrored.get(&tree.focus)
        {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            mirrored.element.focus_with_options(&options)?;
        }
        Ok(())
    }

    pub fn dialog(&self) -> Option<NodeId> {
        self.dialog
    }

    pub fn is_focus_in_host_page(&self) -> bool {
        self.is_embedded && self.document.has_focus() != Ok(true)
    }

    /// A position in the browser's window, as a position on the canvas.
    pub fn position(&self, client_x: i32, client_y: i32) -> Pos2 {
        let origin = self.root.get_bounding_client_rect();
        Pos2::new(client_x as f32 - origin.left() as f32, client_y as f32 - origin.top() as f32)
    }

    /// A request for an action on the node that an element mirrors.
    pub fn request(&self, element: &Element, action: Action) -> Option<ActionRequest> {
        let (&id, _) = self.mirrored.iter().find(|(_, mirrored)| *mirrored.element == *element)?;
        Some(ActionRequest { action, target_tree: TreeId::ROOT, target_node: id, data: None })
    }

    /// Requests to match any scrolling that the browser has done around an element.
    pub fn scroll_requests(&self, element: &Element) -> Vec<ActionRequest> {
        let around =
            self.mirrored.iter().filter(|(_, mirrored)| mirrored.element.contains(Some(element)));
        around
            .filter_map(|(&id, mirrored)| {
                let offset = Point::new(
                    mirrored.element.scroll_left().into(),
                    mirrored.element.scroll_top().into(),
                );
                let drift = offset - mirrored.markup.scroll?;
                let has_moved = drift.x.abs().max(drift.y.abs()) > 1.0;
                has_moved.then(|| ActionRequest {
                    action: Action::SetScrollOffset,
                    target_tree: TreeId::ROOT,
                    target_node: id,
                    data: Some(ActionData::SetScrollOffset(Point::new(
                        offset.x / self.scale,
                        offset.y / self.scale,
                    ))),
                })
            })
            .collect()
    }

    fn update_children(
        &mut self,
        element: &HtmlElement,
        parent_id: NodeId,
        nodes: &HashMap<NodeId, &Node>,
    ) -> Result<(), JsValue> {
        let parent = nodes.get(&parent_id).ok_or("a missing node")?;
        let mut next_in_page = element.first_element_child();
        let children = parent.children().iter().filter_map(|id| Some((*id, nodes.get(id)?)));
        let has_choice = children.clone().any(|(_, node)| node.toggled() == Some(Toggled::True));
        for (id, node) in children {
            let markup = Markup::of(node, parent, has_choice, self.scale);
            let (child, old) = match self.mirrored.remove(&id) {
                Some(mirrored) => (mirrored.element, mirrored.markup),
                None => {
                    (self.document.create_element(markup.tag)?.unchecked_into(), Markup::default())
                }
            };
            markup.apply(&child, &old)?;
            if next_in_page.as_ref() == Some(&*child) {
                next_in_page = child.next_element_sibling();
            } else {
                element.insert_before(&child, next_in_page.as_deref())?;
            }
            if !node.children().is_empty() {
                self.update_children(&child, id, nodes)?;
            }
            // Scrolling comes last, since an element can scroll only as far as its children reach.
            if let Some(offset) = markup.scroll.filter(|_| markup.scroll != old.scroll) {
                child.scroll_to_with_x_and_y(offset.x, offset.y);
            }
            self.mirrored.insert(id, MirroredNode { element: child, markup, parent: parent_id });
        }
        Ok(())
    }
}
