//! The column that every arrangement has: the status, the board, the score and the history.

use crate::{
    game::Seat,
    view::{
        id::{Id, Node},
        parts::{board, face_to_face, history, note::PlacedNotes, puzzle, score, status},
        plan::Plan,
        scene::{CLEARANCE, Scene, TOUCH},
    },
};

/// Room for the ten entries of a whole classic history.
pub const HISTORY_WIDTH: f32 = 10.0 * TOUCH;
/// In a narrower column, a score has its name above its points.
const ROOM_FOR_NAMES: f32 = 420.0;

pub struct GameColumn<'a> {
    scene: &'a Scene<'a>,
    plan: &'a Plan,
    /// The room above the board, and beside and below it.
    width_above: f32,
    width: f32,
    pub notes: PlacedNotes,
}

impl<'a> GameColumn<'a> {
    pub fn new(scene: &'a Scene<'a>, plan: &'a Plan, width_above: f32, width: f32) -> Self {
        let line_width = if scene.is_face_to_face() { width } else { width_above };
        let notes = PlacedNotes::new(scene, plan, line_width);
        Self { scene, plan, width_above, width, notes }
    }

    /// The whole column. `buttons` go between the board and the score.
    pub fn whole(&self, buttons: Vec<Node>) -> Node {
        let board = if self.plan.is_measured() { self.board() } else { self.board().grow() };
        let column = Node::column([self.above_board(), board, self.below_board(buttons)]);
        face_to_face::lit(self.scene, column.padding(0.0, self.scene.spacing.gap))
    }

    /// The status and the note. In Face to face this is the far player's edge.
    pub fn above_board(&self) -> Node {
        let (scene, plan) = (self.scene, self.plan);
        let rows = if scene.is_face_to_face() {
            let style = status::Style::at_full_height(scene, self.notes.status.is_quiet)
                .for_seat(scene, Seat::Far);
            vec![
                self.as_wide_as_board(self.scores(self.width_above).node().upside_down()),
                face_to_face::far_message(scene, &self.notes, self.width_above, plan),
                status::status(scene, style).upside_down(),
            ]
        } else {
            vec![status::status(scene, self.notes.status), self.line()]
        };
        let column = Node::column([Node::empty().height(plan.space_above)]).with(rows);
        column.with([Node::empty().height(CLEARANCE)]).no_shrink()
    }

    /// The board and the room around it. In Face to face the near player's status follows.
    pub fn board(&self) -> Node {
        let (scene, plan) = (self.scene, self.plan);
        let board = if plan.is_measured() {
            Node::row([board::board(scene, plan.board).tagged(Id::Board)]).justify_center()
        } else {
            Node::empty().grow().tagged(Id::Board)
        };
        let column = Node::column([board, Node::empty().height(CLEARANCE).no_shrink()]);
        if !scene.is_face_to_face() {
            return column;
        }
        let gap = Node::empty().height(scene.spacing.gap + plan.slack);
        let style = self.notes.status.for_seat(scene, Seat::Near);
        let status = Node::column([status::painted(scene, style), self.line(), gap]);
        column.with([status.no_shrink()])
    }

    /// The score and the history, after any `buttons`.
    pub fn below_board(&self, buttons: Vec<Node>) -> Node {
        let scene = self.scene;
        let buttons = buttons.into_iter().map(|it| self.as_wide_as_board(it));
        // Face to face keeps the score, so that both edges say the same.
        let rule = if scene.is_face_to_face() { None } else { puzzle::rule(scene) };
        let score = rule.unwrap_or_else(|| self.scores(self.width).accessible_node());
        let history = history::strip(scene, self.content_width().min(self.width));
        let column =
            Node::column(buttons).with([score, history].map(|it| self.as_wide_as_board(it)));
        column.gap(scene.spacing.gap + self.plan.slack).no_shrink()
    }

    fn line(&self) -> Node {
        self.notes.line(self.scene)
    }

    fn scores(&self, width: f32) -> score::Scores<'a> {
        score::Scores {
            scene: self.scene,
            is_stacked: width < ROOM_FOR_NAMES,
            slack: self.plan.slack,
        }
    }

    fn as_wide_as_board(&self, part: Node) -> Node {
        Node::column([part.full_width(self.content_width())]).align_center()
    }

    fn content_width(&self) -> f32 {
        self.plan.board.max(HISTORY_WIDTH)
    }
}
