//! Plays the app as a guest does. Squares are numbered 1 to 9 in reading order.

use std::{cell::RefCell, collections::HashMap, rc::Rc, time::Duration};

use crate::TicTacToeApp;
use egui::{
    Event, Key, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2, ViewportId,
    accesskit::{Live, NodeId, Role, Toggled},
    vec2,
};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};

pub const TABLET: Vec2 = vec2(1024.0, 768.0);
pub const PHONE: Vec2 = vec2(390.0, 844.0);
pub const SHEET: &str = "More games, or the computer";

/// Lets a test use English names in any language, as a node's id is the same in all of them.
#[derive(Clone, Default)]
pub struct Glossary {
    ids: Rc<RefCell<HashMap<String, Vec<NodeId>>>>,
    /// Once a game in English has found the names, others look them up.
    pub is_learnt: bool,
}

pub struct Game {
    pub harness: Harness<'static, TicTacToeApp>,
    pub glossary: Glossary,
    /// Seconds. It moves only in [`Game::wait`].
    pub time: f64,
    last_frame_at: f64,
}

pub const BOARDS: [&str; 9] = [
    "Top left board",
    "Top middle board",
    "Top right board",
    "Middle left board",
    "Centre board",
    "Middle right board",
    "Bottom left board",
    "Bottom middle board",
    "Bottom right board",
];

/// Ultimate games: one that X wins along the top, and a draw in which X has five boards to four.
pub const SHORT_GAME: [u8; 17] =
    [13, 31, 15, 51, 17, 72, 23, 32, 25, 52, 27, 73, 34, 43, 35, 53, 36];
pub const DRAWN_GAME: [u8; 51] = [
    41, 13, 39, 96, 66, 67, 77, 74, 47, 79, 97, 75, 57, 72, 24, 44, 42, 21, 17, 71, 19, 95, 56, 65,
    59, 93, 36, 63, 32, 28, 85, 54, 43, 37, 53, 31, 18, 82, 25, 99, 22, 23, 33, 29, 84, 81, 88, 86,
    87, 26, 83,
];

/// In Ultimate, the tens are the number of its board.
pub fn square(number: u8) -> String {
    let (row, column) = ((number % 10).div_ceil(3), (number % 10 - 1) % 3 + 1);
    match number / 10 {
        0 => format!("Row {row}, column {column}"),
        board => format!("{}, row {row}, column {column}", BOARDS[usize::from(board) - 1]),
    }
}

/// A node's accessible name, which for plain text is its value.
pub fn name(node: &Node) -> String {
    node.accesskit_node().label().or(node.value()).unwrap_or_default()
}

impl Game {
    pub fn new() -> Self {
        Self::sized(TABLET)
    }

    pub fn sized(size: Vec2) -> Self {
        Self::running(TicTacToeApp::with_seed(7), size)
    }

    pub fn against(level: &str) -> Self {
        let mut game = Self::new();
        game.click("Vs computer").click(level);
        game
    }

    pub fn running(app: TicTacToeApp, size: Vec2) -> Self {
        let builder =
            Harness::builder().with_size(size).with_step_dt(0.001).with_theme(egui::Theme::Light);
        #[cfg(not(target_arch = "wasm32"))]
        let builder = builder.renderer(super::raster::Raster::default());
        let mut game = Self {
            harness: builder.build_eframe(|_| app),
            glossary: Glossary::default(),
            time: 0.1,
            last_frame_at: 0.1,
        };
        game.step();
        game
    }

    /// Runs a frame for each queued event, or one if there are none, with the clock stopped.
    pub fn step(&mut self) -> &mut Self {
        self.harness.input_mut().time = Some(self.time);
        self.last_frame_at = self.time;
        self.harness.step();
        self
    }

    /// Lets time pass, running only the frames that the app asks for, as a real window does.
    /// Returns how many that was.
    pub fn wait(&mut self, seconds: f64) -> usize {
        let end = self.time + seconds;
        let mut frames = 0;
        loop {
            let next = self.last_frame_at + self.next_frame().as_secs_f64().max(1.0 / 60.0);
            self.time = next.min(end);
            if next > end {
                return frames;
            }
            self.step();
            frames += 1;
        }
    }

    pub fn next_frame(&self) -> Duration {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }

    pub fn click(&mut self, name: &str) -> &mut Self {
        self.control(name).scroll_to_me();
        self.step();
        self.control(name).click();
        self.step()
    }

    /// Clicks a control, by way of the sheet if a phone keeps it there.
    pub fn open(&mut self, name: &str) -> &mut Self {
        if !self.shows(name) {
            self.pause().click(SHEET);
        }
        self.pause().click(name).pause()
    }

    /// Closes every dialog.
    pub fn close(&mut self) -> &mut Self {
        while self.shows("Close") {
            self.pause().click("Close");
        }
        self.pause()
    }

    pub fn choose(&mut self, name: &str) -> &mut Self {
        self.open(name).close()
    }

    /// Leaves too long for the next click to be half of a double-click.
    pub fn pause(&mut self) -> &mut Self {
        self.time += 0.7;
        self
    }

    pub fn play(&mut self, squares: &[u8]) -> &mut Self {
        for &number in squares {
            self.click(&square(number));
        }
        self
    }

    pub fn set(&mut self, setting: &str) -> &mut Self {
        self.click("Settings").click(setting).click("Close")
    }

    pub fn open_earlier(&mut self, game: &str) -> &mut Self {
        self.click("Earlier games").click(game)
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.harness.key_press(key);
        self.step()
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) -> &mut Self {
        let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
        self.harness.event(Event::Touch { device_id, id, phase, pos, force: None });
        self.step()
    }

    pub fn tap(&mut self, pos: Pos2) -> &mut Self {
        self.touch(1, TouchPhase::Start, pos).touch(1, TouchPhase::End, pos)
    }

    /// Takes the first free square each turn, and stops the moment the round ends.
    pub fn finish_round(&mut self) -> &mut Self {
        for _ in 0..2000 {
            if !self.status().starts_with("Next") {
                return self;
            }
            match self.free_squares().first() {
                Some(&free) => _ = self.play(&[free]),
                None => _ = self.wait(0.05),
            }
        }
        panic!("the round stalled");
    }

    pub fn has_control(&self, name: &str) -> bool {
        self.all_named(name).any(|node| is_control(&node))
    }

    pub fn control(&self, name: &str) -> Node<'_> {
        let mut controls = self.all_named(name).filter(is_control);
        let control =
            controls.next().unwrap_or_else(|| panic!("no {name:?} among {:?}", self.names()));
        assert!(controls.next().is_none(), "two controls are named {name:?}");
        control
    }

    fn all_named(&self, english: &str) -> impl Iterator<Item = Node<'_>> + use<'_> {
        let mut ids = self.glossary.ids.borrow_mut();
        let ids = ids.entry(english.into()).or_default();
        let is_it = |node: &Node| match self.glossary.is_learnt {
            true => ids.contains(&id(node)),
            false => name(node) == english && !is_announcement(node),
        };
        let found: Vec<Node> = self.nodes().filter(is_it).collect();
        ids.extend(found.iter().map(id).filter(|it| !ids.contains(it)).collect::<Vec<_>>());
        found.into_iter()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.query_all_by(|_| true)
    }

    /// Every name on screen, in reading order. The announcer is left out.
    pub fn names(&self) -> Vec<String> {
        self.nodes().filter(|node| !is_announcement(node)).map(|node| name(&node)).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.all_named(text).next().is_some()
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.names().iter().any(|name| name.contains(text))
    }

    pub fn status(&self) -> String {
        let is_status = |node: &Node| {
            node.accesskit_node().data().live() == Some(Live::Polite) && node.value().is_some()
        };
        name(&self.nodes().find(is_status).unwrap())
    }

    pub fn announcement(&self) -> String {
        self.nodes().find(is_announcement).map(|node| name(&node)).unwrap_or_default()
    }

    pub fn score(&self) -> Vec<String> {
        self.harness.get_by_label("Score").children().map(|node| name(&node)).collect()
    }

    /// The board in reading order, such as `X...O....`.
    pub fn marks(&self) -> String {
        let mark =
            |number| self.control(&square(number)).value().and_then(|text| text.chars().next());
        (1..=9).map(|number| mark(number).unwrap_or('.')).collect()
    }

    pub fn mark_count(&self) -> usize {
        self.marks().matches(['X', 'O']).count()
    }

    pub fn free_squares(&self) -> Vec<u8> {
        let enabled = self.nodes().filter(|node| !node.accesskit_node().is_disabled());
        let enabled: Vec<String> = enabled.map(|node| name(&node)).collect();
        let is_free = |&number: &u8| enabled.contains(&square(number));
        (1..=99).filter(|number| number % 10 > 0).filter(is_free).collect()
    }

    pub fn is_enabled(&self, name: &str) -> bool {
        !self.control(name).accesskit_node().is_disabled()
    }

    pub fn is_checked(&self, name: &str) -> bool {
        self.control(name).accesskit_node().toggled() == Some(Toggled::True)
    }

    pub fn description(&self, name: &str) -> String {
        self.control(name).accesskit_node().description().unwrap_or_default()
    }

    pub fn focused(&self) -> String {
        name(&self.nodes().find(Node::is_focused).unwrap())
    }

    pub fn named(&self, name: &str) -> Node<'_> {
        let mut found: Vec<Node> = self.all_named(name).collect();
        assert_eq!(found.len(), 1, "{name:?} among {:?}", self.names());
        found.remove(0)
    }

    pub fn rect(&self, name: &str) -> Rect {
        self.named(name).rect()
    }

    /// Adds all that is on screen to the glossary.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn learn_names(&self) {
        let mut ids = self.glossary.ids.borrow_mut();
        for node in self.nodes().filter(|node| !is_announcement(node)) {
            let ids = ids.entry(name(&node)).or_default();
            ids.extend(Some(id(&node)).filter(|it| !ids.contains(it)));
        }
    }

    pub fn centre(&self, number: u8) -> Pos2 {
        self.rect(&square(number)).center()
    }

    pub fn texts(&self) -> Vec<egui::epaint::TextShape> {
        let text = |shape| if let egui::Shape::Text(text) = shape { Some(text) } else { None };
        self.picture().into_iter().filter_map(text).collect()
    }

    /// Everything painted in the last frame, to compare with another frame.
    pub fn picture(&self) -> Vec<egui::Shape> {
        self.harness.output().shapes.iter().map(|clipped| clipped.shape.clone()).collect()
    }
}

pub fn is_control(node: &Node) -> bool {
    matches!(node.accesskit_node().role(), Role::Button | Role::RadioButton | Role::CheckBox)
}

fn is_announcement(node: &Node) -> bool {
    node.accesskit_node().parent().is_some_and(|parent| parent.live() == Live::Polite)
}

fn id(node: &Node) -> NodeId {
    node.accesskit_node().locate().0
}
