//! Checks that one screen fits together: nothing overlaps, is clipped or is too small.

use egui::{
    Rect, Shape, Vec2,
    accesskit::{Action, Role},
    vec2,
};
use egui_kittest::{Node, kittest::NodeT};

use super::driver::{Game, name};

/// Tablets with and without a browser's toolbars, and the least sizes that count as one.
pub const TABLETS: [Vec2; 17] = [
    vec2(1024.0, 768.0),
    vec2(768.0, 1024.0),
    vec2(1280.0, 800.0),
    vec2(800.0, 1280.0),
    vec2(1920.0, 1080.0),
    vec2(768.0, 954.0),
    vec2(768.0, 904.0),
    vec2(1024.0, 698.0),
    vec2(1280.0, 660.0),
    vec2(1024.0, 600.0),
    vec2(960.0, 600.0),
    vec2(600.0, 860.0),
    vec2(859.0, 860.0),
    vec2(960.0, 959.0),
    vec2(700.0, 700.0),
    vec2(760.0, 600.0),
    vec2(600.0, 840.0),
];
/// Phones either way up, down to the least on which nothing scrolls.
pub const PHONES: [Vec2; 6] = [
    vec2(390.0, 844.0),
    vec2(390.0, 664.0),
    vec2(360.0, 600.0),
    vec2(844.0, 390.0),
    vec2(844.0, 340.0),
    vec2(660.0, 330.0),
];
/// An old phone, and two tablets at 200% zoom.
pub const CRAMPED: [Vec2; 3] = [vec2(320.0, 568.0), vec2(512.0, 384.0), vec2(384.0, 512.0)];

pub fn is_tablet(size: Vec2) -> bool {
    [vec2(760.0, 600.0), vec2(700.0, 700.0), vec2(600.0, 840.0)].iter().any(|&it| holds(size, it))
}

pub fn holds(size: Vec2, least: Vec2) -> bool {
    size.x >= least.x && size.y >= least.y
}

/// How far the page has scrolled, and how far it can, in points.
pub fn page_scroll(game: &Game) -> [f32; 2] {
    game.nodes().find_map(|node| scroll(&node)).unwrap()
}

pub fn scroll(node: &Node) -> Option<[f32; 2]> {
    let data = node.accesskit_node().data().clone();
    let scale = f64::from(node.rect().height()) / data.bounds()?.height();
    Some([data.scroll_y()?, data.scroll_y_max()?].map(|units| (units * scale) as f32))
}

pub fn assert_fits(game: &Game) {
    let window = game.harness.ctx.content_rect();
    let dialog = game.nodes().find(|node| node.accesskit_node().is_modal());
    let is_part = |node: &Node| {
        let is_leaf = node.children().next().is_none() && node.rect().width() > 3.0;
        is_leaf && node.accesskit_node().role() != Role::GenericContainer
    };
    let parts = dialog.unwrap_or(game.harness.root()).children_recursive().filter(is_part);
    let areas: Vec<Node> = game.nodes().filter(|node| scroll(node).is_some()).collect();
    let parts: Vec<Part> = (parts.map(|part| {
        let (rect, place) = (part.rect(), format!("{:?} at {}", name(&part), window.size()));
        if part.accesskit_node().data().supports_action(Action::Click) {
            let groups = std::iter::successors(part.parent(), Node::parent);
            let is_nested =
                groups.filter(|it| it.accesskit_node().role() == Role::Group).count() == 2;
            let least = if is_nested && window.size().min_elem() < 700.0 { 27.99 } else { 43.99 };
            // A chart is one target, which takes a tap anywhere. Its bars are the history's entries.
            let list = part.parent().and_then(|item| item.parent());
            let list =
                list.filter(|it| it.accesskit_node().role() == Role::List && scroll(it).is_none());
            let rect = list.filter(|_| game.has_control("Try again")).map_or(rect, |it| it.rect());
            assert!(rect.size().min_elem() >= least, "{place} is only {}", rect.size());
        }
        let is_entry = part.parent().is_some_and(|it| it.accesskit_node().role() == Role::ListItem);
        assert!(
            is_entry || rect.left() >= 0.0 && rect.right() <= window.right() + 0.1,
            "{place} is off screen"
        );
        Part { place, rect, clip: clip(&part, window) }
    }))
    .collect();
    for (index, part) in parts.iter().enumerate() {
        for other in &parts[..index] {
            assert!(part.overlap(other).is_none(), "{} overlaps {}", part.place, other.place);
        }
    }
    assert_text_fits(game, &parts, &areas);
    assert_eq!(game.harness.state().overflow(), None, "among {:?}", game.names());
}

/// Where the lists and scrolling areas around a node let it be seen.
pub fn clip(node: &Node, window: Rect) -> Rect {
    let around = std::iter::successors(node.parent(), Node::parent);
    let clips =
        around.filter(|it| it.accesskit_node().role() == Role::List || scroll(it).is_some());
    clips.fold(window, |rect, clip| rect.intersect(clip.rect()))
}

/// Whether two clips are one area's, so that what is in them scrolls together.
pub fn is_same_area(one: Rect, other: Rect) -> bool {
    one.min.distance(other.min) + one.max.distance(other.max) < 2.0
}

/// A control, a label or a painted line of text.
struct Part {
    place: String,
    rect: Rect,
    clip: Rect,
}

impl Part {
    /// This part, if it lies over another. Within one area that counts even out of sight.
    fn overlap(&self, other: &Self) -> Option<Rect> {
        let [rect, other] = match is_same_area(self.clip, other.clip) {
            true => [self.rect, other.rect],
            false => [self, other].map(|part| part.rect.intersect(part.clip)),
        };
        rect.intersect(other).shrink(0.1).is_positive().then_some(rect)
    }
}

fn assert_text_fits(game: &Game, parts: &[Part], areas: &[Node]) {
    let (window, shapes) = (game.harness.ctx.content_rect(), &game.harness.output().shapes);
    // The last thing to cover the whole window is the paper, or a dialog's shade.
    let covers = |shape: &Shape| matches!(shape, Shape::Rect(it) if it.rect.contains_rect(window) && it.fill.a() > 0);
    let on_top = &shapes[shapes.iter().rposition(|it| covers(&it.shape)).unwrap()..];
    let list = game.nodes().find(|it| it.accesskit_node().role() == Role::List).map(|it| it.rect());
    let mut painted: Vec<Part> = Vec::new();
    for clipped in on_top {
        let Shape::Text(text) = &clipped.shape else { continue };
        let (rect, clip) = (text.visual_bounding_rect(), clipped.clip_rect);
        let place = format!("{:?} at {}", text.galley.text(), window.size());
        assert!(
            text.galley.job.sections.iter().all(|run| run.format.font_id.size >= 16.0),
            "{place} is small"
        );

        // Text may be cut off only by an edge that scrolling can bring it past.
        let area = areas.iter().rfind(|area| area.rect().expand(1.0).contains_rect(clip));
        let [gone, most] = area.and_then(scroll).unwrap_or_default();
        let reach = clip.with_min_y(clip.top() - gone).with_max_y(clip.bottom() + most - gone);
        let is_in_list = list.is_some_and(|list| list.expand(1.0).contains_rect(clip));
        assert!(is_in_list || reach.expand(0.5).contains_rect(rect), "{place} is clipped");

        // Only the kiosk's countdown is this large, and it is meant to lie across the squares.
        if text.galley.job.sections[0].format.font_id.size >= 110.0 {
            continue;
        }
        let line = Part { place, rect: rect.shrink(1.0), clip: clip.intersect(window) };
        for owner in parts {
            let is_inside =
                line.overlap(owner).is_none_or(|it| owner.rect.expand(1.5).contains_rect(it));
            assert!(is_inside, "{} crosses the edge of {}", line.place, owner.place);
        }
        for other in &painted {
            assert!(line.overlap(other).is_none(), "{} runs into {}", line.place, other.place);
        }
        painted.push(line);
    }
    assert!(
        painted.len() >= 2 || page_scroll(game)[0] > 0.0,
        "the check saw no text at {}",
        window.size()
    );
}
