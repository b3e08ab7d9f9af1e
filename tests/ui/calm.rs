//! Checks that one screen is calm and fair: it is not crowded, and everybody is told everything.

use egui::{
    Rect, Shape,
    accesskit::{Action, Role},
};
use egui_kittest::{Node, kittest::NodeT};

use crate::{
    driver::{Game, name},
    fit::{clip, is_same_area},
};

const AROUND_RIM: f32 = 12.0;
const INSIDE_BUTTON: f32 = 6.0;
/// Ultimate's rim lies this far outside its squares.
const RIM_OVERHANG: f32 = 3.0;
/// Layout rounds each box to whole points.
const ROUNDING: f32 = 0.6;

/// One painted line of text.
struct Line {
    words: String,
    rect: Rect,
    clip: Rect,
    is_upside_down: bool,
}

impl Line {
    fn is_in_view(&self, window: Rect) -> bool {
        self.clip.intersect(window).expand(ROUNDING).contains_rect(self.rect)
    }
}

/// A screen with no dialog over it.
pub struct Page<'a> {
    window: Rect,
    board: Rect,
    notice: Option<Rect>,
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
            let (words, rect) = (text.galley.text().into(), text.visual_bounding_rect());
            lines.push(Line {
                words,
                rect,
                clip: clipped.clip_rect,
                is_upside_down: text.angle != 0.0,
            });
        }
        let window = game.harness.ctx.content_rect();
        // A notice comes just before its button.
        let button = game.shows("Got it").then(|| game.rect("Got it"));
        let notice = nodes
            .windows(2)
            .find(|pair| is_control(&pair[1]) && Some(pair[1].rect()) == button)
            .map(|pair| pair[0].rect());
        Some(Self { window, board: game.rect("Board"), notice, lines, nodes })
    }

    pub fn assert_uncrowded(&self) {
        let controls = self.nodes.iter().filter(|node| is_control(node));
        let (squares, buttons): (Vec<&Node>, Vec<&Node>) =
            controls.partition(|node| node.value().is_some());
        let rim = self.board.expand(if squares.len() > 9 { RIM_OVERHANG } else { 0.0 });
        let near_rim = rim.expand(AROUND_RIM - ROUNDING);
        // The board scrolls behind a phone's dock, which is no part of the page.
        let page =
            self.nodes.iter().find(|it| it.accesskit_node().data().scroll_y().is_some()).unwrap();
        let is_on_page = |node: &Node| {
            let mut around = std::iter::successors(node.parent(), Node::parent);
            around.any(|it| it.accesskit_node().id() == page.accesskit_node().id())
        };
        let is_clipped_to_page = |line: &Line| page.rect().expand(1.0).contains_rect(line.clip);
        for button in &buttons {
            let (rect, name) = (button.rect(), name(button));
            let is_entry =
                button.parent().is_some_and(|it| it.accesskit_node().role() == Role::ListItem);
            assert!(
                is_entry || !is_on_page(button) || !rect.intersects(near_rim),
                "{name:?} crowds the board"
            );
            let area = clip(button, self.window);
            let is_own = |line: &&Line| {
                is_same_area(line.clip.intersect(self.window), area)
                    && rect.contains(line.rect.center())
            };
            for line in self.lines.iter().filter(is_own) {
                let inside = rect.shrink(INSIDE_BUTTON - ROUNDING);
                assert!(
                    inside.contains_rect(line.rect),
                    "{:?} at {} crowds its button at {rect}",
                    line.words,
                    line.rect
                );
            }
        }
        for line in self.lines.iter().filter(|line| is_clipped_to_page(line)) {
            let is_clear = rim.contains_rect(line.rect)
                || !line.rect.intersect(line.clip).intersects(near_rim);
            assert!(is_clear, "{:?} crowds the board", line.words);
        }
    }

    pub fn assert_centred_in_portrait(&self) {
        let offset = self.board.center().x - self.window.center().x;
        assert!(
            self.window.width() >= self.window.height() || offset.abs() <= 1.5,
            "the board is {offset} off centre"
        );
    }

    /// The names of the teas that are ready.
    pub fn ready_teas(&self) -> Vec<String> {
        let described = self.nodes.iter().filter(|it| is_control(it) && it.value().is_none());
        let described: Vec<&Node> = described.collect();
        // A ready tea has two buttons in a row with its name as their description.
        let description = |node: &Node| node.accesskit_node().description();
        let is_pair = |pair: &&[&Node]| {
            description(pair[0]).is_some() && description(pair[0]) == description(pair[1])
        };
        let buttons = described.windows(2).filter(is_pair).map(|pair| pair[0]);
        let descriptions = buttons.map(|button| button.accesskit_node().description().unwrap());
        // A second cup of one tea has its number after a comma.
        descriptions.map(|it| it.split(',').next().unwrap().into()).collect()
    }

    pub fn assert_ready_teas_are_named(&self, is_upside_down: bool) {
        let teas = self.ready_teas();
        let in_view =
            self.text(|line| line.is_upside_down == is_upside_down && line.is_in_view(self.window));
        for tea in &teas {
            let cups = teas.iter().filter(|it| *it == tea).count();
            for word in words(tea) {
                assert!(in_view.matches(&word).count() >= cups, "{tea:?} is not in {in_view:?}");
            }
        }
    }

    /// Every word of the status, the score, the notes and the teas is there both ways up. A notice
    /// comes last on the far side, and only it may be cut short there, if `may_cut_notice`.
    pub fn assert_both_sides_are_told(&self, may_cut_notice: bool) {
        let is_label = |node: &&Node| node.accesskit_node().role() == Role::Label;
        let is_cut =
            |line: &Line| may_cut_notice && line.is_upside_down && line.words.contains('…');
        let mut labels: Vec<Rect> = self.nodes.iter().filter(is_label).map(Node::rect).collect();
        if self.lines.iter().any(is_cut)
            && let Some(notice) = self.notice
        {
            labels.retain(|&label| label != notice);
        }
        let [near, far] =
            [false, true].map(|turned| self.text(|line| line.is_upside_down == turned));
        for line in self.lines.iter().filter(|line| !is_cut(line)) {
            let is_told = labels.iter().any(|label| label.expand(1.0).contains_rect(line.rect));
            let other_side = match line.is_upside_down {
                true => &near,
                false if is_told => &far,
                false => continue,
            };
            for word in words(&line.words) {
                assert!(
                    other_side.contains(&word),
                    "only one side is told {:?}: {near:?} and {far:?}",
                    line.words
                );
            }
        }
    }

    /// Some lines run together, since the two sides break them in different places.
    fn text(&self, is_wanted: impl Fn(&Line) -> bool) -> String {
        self.lines
            .iter()
            .filter(|line| is_wanted(line))
            .flat_map(|line| words(&line.words))
            .collect()
    }
}

fn is_control(node: &Node) -> bool {
    let node = node.accesskit_node();
    matches!(node.role(), Role::Button | Role::RadioButton)
        || node.data().supports_action(Action::Click)
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
}
