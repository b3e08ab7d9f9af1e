//! Finds the text that has appeared or changed in a tree's live regions.

use std::collections::HashMap;

use egui::accesskit::{Live, Node, NodeId, TreeUpdate};

#[derive(Default)]
pub struct LiveRegions {
    /// What the last tree held. The first tree announces nothing.
    known: Option<HashMap<NodeId, String>>,
}

impl LiveRegions {
    /// Joins the added texts, which say what happened, and then changed ones, such as the status.
    pub fn new_text(&mut self, tree: &TreeUpdate) -> Option<String> {
        let texts = live_texts(tree);
        let known =
            self.known.replace(texts.iter().map(|&(id, text)| (id, text.into())).collect())?;
        let added = texts.iter().filter(|(id, _)| !known.contains_key(id));
        let changed =
            texts.iter().filter(|(id, text)| known.get(id).is_some_and(|old| old != text));
        let sentences: Vec<_> =
            added.chain(changed).map(|(_, text)| text.trim_end_matches('.')).collect();
        if sentences.is_empty() { None } else { Some(sentences.join(". ")) }
    }
}

/// The texts of the live nodes and of their children.
fn live_texts(tree: &TreeUpdate) -> Vec<(NodeId, &str)> {
    let is_live = |node: &Node| node.live().is_some_and(|live| live != Live::Off);
    let watched: Vec<NodeId> = (tree.nodes.iter())
        .filter(|(_, node)| is_live(node))
        .flat_map(|(id, node)| [id].into_iter().chain(node.children()).copied())
        .collect();
    (tree.nodes.iter())
        .filter(|(id, _)| watched.contains(id))
        .filter_map(|(id, node)| Some((*id, node.value().or(node.label())?)))
        .collect()
}
