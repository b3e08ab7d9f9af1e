//! Checks that one screen fits together: nothing overlaps, is clipped or is too small.

use egui::{
    Rect, Shape, Vec2,
    accesskit::{Action, Role},
};
use egui_kittest::{Node, kittest::NodeT};

use super::driver::{Game, name};

/// Sizes that must look designed, and so must not scroll.
pub const DESIGNED: [Vec2; 6] = [
    Vec2::new(1024.0, 768.0),
    Vec2::new(768.0, 1024.0),
    Vec2::new(1280.0, 800.0),
    Vec2::new(800.0, 1280.0),
    Vec2::new(1920.0, 1080.0),
    Vec2::new(390.0, 844.0),
];
/// Tablets less a browser's toolbars, which must not scroll either.
pub const IN_BROWSER: [Vec2; 3] =
    [Vec2::new(768.0, 954.0), Vec2::new(1024.0, 698.0), Vec2::new(1280.0, 660.0)];
/// The two smallest phones, a small window, and two tablets at 200% zoom.
pub const CRAMPED: [Vec2; 5] = [
    Vec2::new(844.0, 390.0),
    Vec2::new(320.0, 568.0),
    Vec2::new(800.0, 600.0),
    Vec2::new(512.0, 384.0),
    Vec2::new(384.0, 512.0),
];

pub fn page_overflow(game: &Game) -> f64 {
    game.nodes().find_map(|node| node.accesskit_node().data().scroll_y_max()).unwrap()
}

pub fn assert_fits(game: &Game) {
    let window = game.harness.ctx.content_rect();
    let dialog = game.nodes().find(|node| node.accesskit_node().is_modal());
    let is_part = |node: &Node| {
        let is_leaf = node.children().next().is_none() && node.rect().width() > 2.0;
        is_leaf && node.accesskit_node().role() != Role::GenericContainer
    };
    let parts: Vec<Node> =
        dialog.unwrap_or(game.harness.root()).children_recursive().filter(is_part).collect();
    for (index, part) in parts.iter().enumerate() {
        let (rect, place) = (part.rect(), format!("{:?} at {}", name(part), window.size()));
        if part.accesskit_node().data().supports_action(Action::Click) {
            assert!(rect.size().min_elem() >= 43.99, "{place} is only {}", rect.size());
        }
        if !name(part).starts_with("Go to") {
            assert!(rect.left() >= 0.0 && rect.right() <= window.right(), "{place} is off screen");
        }
        for other in &parts[..index] {
            assert!(
                !shown(part).shrink(0.1).intersects(shown(other)),
                "{place} overlaps {:?}",
                name(other)
            );
        }
    }
    assert_text_fits(game, &parts, dialog.is_some());
}

/// The part of a node that its list, if it is in one, lets be seen.
fn shown(node: &Node) -> Rect {
    let list = node
        .parent()
        .and_then(|item| item.parent())
        .filter(|list| list.accesskit_node().role() == Role::List);
    let rect = list.map_or(node.rect(), |list| node.rect().intersect(list.rect()));
    if rect.is_positive() { rect } else { Rect::NOTHING }
}

fn assert_text_fits(game: &Game, parts: &[Node], has_dialog: bool) {
    let window = game.harness.ctx.content_rect();
    let mut painted: Vec<(String, Rect)> = Vec::new();
    // A dialog's text is clipped to its card, which tells it from the page's behind it.
    let is_on_top =
        |clip: Rect| !has_dialog || clip.width() < window.width() && clip.height() > 100.0;
    for clipped in
        game.harness.output().shapes.iter().filter(|clipped| is_on_top(clipped.clip_rect))
    {
        let Shape::Text(text) = &clipped.shape else { continue };
        let (words, rect) = (text.galley.text().to_owned(), text.visual_bounding_rect());
        let place = format!("{words:?} at {}", window.size());
        assert!(
            text.galley.job.sections.iter().all(|run| run.format.font_id.size >= 16.0),
            "{place} is small"
        );
        if !clipped.clip_rect.contains_rect(rect) {
            continue;
        }
        if let Some(owner) = parts.iter().find(|part| shown(part).contains(rect.center())) {
            assert!(owner.rect().contains_rect(rect), "{place} spills out of {:?}", name(owner));
        }
        for (other, other_rect) in &painted {
            assert!(!rect.shrink(1.0).intersects(*other_rect), "{place} runs into {other:?}");
        }
        painted.push((words, rect));
    }
    assert!(painted.len() >= 3, "the check saw no text at {}", window.size());
}
