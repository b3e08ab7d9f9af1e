//! Checks that one screen is calm and fair: all is in view, and everybody is told everything.

use egui::{Rect, Shape, accesskit::Role};
use egui_kittest::{Node, kittest::NodeT};

use super::{
    driver::{Game, is_control, name},
    fit::clip,
};

/// The room kept empty around the board's squares.
const CLEARANCE: f32 = 8.0;
/// Layout rounds each box to whole points.
const ROUNDING: f32 = 0.6;

/// One painted line of text.
struct Line {
    words: String,
    rect: Rect,
    is_upside_down: bool,
}

/// A screen with no dialog over it.
pub struct Page<'a> {
    window: Rect,
    board: Rect,
    /// Where the board can be seen.
    page: Rect,
    lines: Vec<Line>,
    nodes: Vec<Node<'a>>,
}

impl<'a> Page<'a> {
    pub fn of(game: &'a Game) -> Option<Self> {
        let nodes: Vec<Node> = game.nodes().collect();
        if nodes.iter().any(|node| node.accesskit_node().is_modal()) {
            return None;
        }
        let mut lines = Vec::new();
        for clipped in &game.harness.output().shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            let rect = text.visual_bounding_rect().intersect(clipped.clip_rect);
            let (words, is_upside_down) = (text.galley.text().into(), text.angle != 0.0);
            lines.push(Line { words, rect, is_upside_down });
        }
        let window = game.harness.ctx.content_rect();
        let board = game.named("Board");
        Some(Self { window, board: board.rect(), page: clip(&board, window), lines, nodes })
    }

    pub fn assert_uncrowded(&self) {
        let near = self.board.expand(CLEARANCE - ROUNDING).intersect(self.page);
        for button in self.controls().filter(|it| it.value().is_none()) {
            let rect = button.rect().intersect(clip(button, self.window));
            assert!(!rect.intersect(near).is_positive(), "{:?} crowds the board", name(button));
        }
        for line in &self.lines {
            let is_clear =
                self.board.contains_rect(line.rect) || !line.rect.intersect(near).is_positive();
            assert!(is_clear, "{:?} crowds the board", line.words);
        }
    }

    /// The history's entries are in a list of their own, which shows the current one.
    pub fn assert_every_control_is_in_view(&self) {
        for control in self.controls() {
            let node = control.accesskit_node();
            let is_entry = node.parent().is_some_and(|it| it.role() == Role::ListItem);
            let is_in_view =
                clip(control, self.window).expand(ROUNDING).contains_rect(control.rect());
            let may_be_out = is_entry && node.data().aria_current().is_none();
            assert!(is_in_view || may_be_out, "{:?} is out of view", name(control));
        }
    }

    /// Nothing ends in an ellipsis, and a tea that is in the band has its whole name there.
    pub fn assert_no_word_is_cut(&self, teas: &[&str]) {
        assert!(self.lines.iter().all(|line| !line.words.contains('…')));
        let painted = self.text(|_| true);
        let is_described = |tea: &&&str| {
            let mut descriptions =
                self.controls().filter_map(|it| it.accesskit_node().description());
            descriptions.any(|it| it.starts_with(**tea))
        };
        for tea in teas.iter().filter(is_described) {
            let [whole, start] = [tea, &tea[..6]].map(|it| words(it).collect::<String>());
            assert_eq!(painted.contains(&whole), painted.contains(&start), "{tea} in {painted}");
        }
    }

    /// Each note that is painted for the near edge is painted, whole, for the far one.
    pub fn assert_both_sides_are_told(&self) {
        let is_note = |node: &&Node| {
            let (rect, node) = (node.rect(), node.accesskit_node());
            let is_on_page = node.parent().is_some_and(|it| it.data().scroll_y().is_some());
            node.role() == Role::Label
                && is_on_page
                && node.data().live().is_none()
                && rect.width() > 3.0
        };
        let far = self.text(|line| line.is_upside_down);
        for note in self.nodes.iter().filter(is_note) {
            let near = self.text(|line| note.rect().expand(2.0).contains_rect(line.rect));
            assert!(!near.is_empty() && far.contains(&near), "{near:?} is not in {far:?}");
        }
    }

    fn controls(&self) -> impl Iterator<Item = &Node<'a>> {
        self.nodes.iter().filter(|node| is_control(node))
    }

    /// Some lines, run together.
    fn text(&self, is_wanted: impl Fn(&Line) -> bool) -> String {
        let lines = self.lines.iter().filter(|line| is_wanted(line));
        lines.flat_map(|line| words(&line.words)).collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
}
