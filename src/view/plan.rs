//! Chooses an arrangement for the window, and the board's size within it.
//!
//! Whatever comes and goes has a place of its own, away from the board, so the board never moves.

use egui::Vec2;

use super::{
    arrangements,
    id::{Id, Screen},
    scene::{CLEARANCE, Scene, Spacing, TOUCH},
};
use crate::{
    game::{Level, Opponent, Round, Rules},
    table::{Games, Solves, State, Table, Timestamps},
};

/// Anything narrower is a phone.
const TABLET_WIDTH: f32 = 560.0;
/// The least share of the window's shorter side that the board takes.
const BOARD_SHARE: f32 = 0.551;
/// The spacings to try on a tablet, each with the share that it must leave the board.
const SPACINGS: [(Spacing, f32); 3] =
    [(Spacing::ROOMY, 0.62), (Spacing::SNUG, BOARD_SHARE), (Spacing::TIGHT, BOARD_SHARE)];
/// Where the window's shorter side is this long, Ultimate's squares are as large as any control.
const SIDE_FOR_LARGE_SQUARES: f32 = 700.0;
const SMALLEST_SQUARE: f32 = 28.0;
/// What a wide arrangement that scrolls needs beside the board.
const WIDE_COLUMNS: f32 = 448.0;
/// In Face to face: both scores, the gap beyond each, and the one under the near status.
const LOOSENED_ROWS: f32 = 5.0;
const MOST_SLACK: f32 = 7.0;
const SIZE_FOR_AIR: Vec2 = Vec2::new(1000.0, 740.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The band on one side of the board, and the buttons, the card and the teas on the other.
    Wide,
    /// The band above and below, buttons and teas on both sides, and the card under the board.
    Tall,
    /// The band above and below, and everything in one column.
    Narrow,
}

/// An arrangement with its measurements, in layout units.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub size: Vec2,
    pub shape: Shape,
    pub spacing: Spacing,
    pub scrolls: bool,
    /// The least side of the board.
    pub least_board: f32,
    /// The board's side. While it is zero, the board's place takes all the room there is.
    pub board: f32,
    pub board_top: f32,
    /// Spare room to leave above the status.
    pub space_above: f32,
    /// Height added to each of the `LOOSENED_ROWS`.
    pub slack: f32,
    /// The room for the shop's name.
    pub title: Vec2,
    /// The height kept for the band at the foot.
    pub foot: f32,
    /// Whether a page that scrolls has the choice of rules and of opponent on its first screen.
    pub shows_choices: bool,
}

impl Plan {
    fn draft(size: Vec2, shape: Shape, spacing: Spacing, share: f32) -> Self {
        Self {
            size,
            shape,
            spacing,
            scrolls: false,
            least_board: ((size.min_elem() * share).max(smallest_board(size)) / 9.0).ceil() * 9.0,
            board: 0.0,
            board_top: 0.0,
            space_above: 0.0,
            slack: 0.0,
            title: Vec2::ZERO,
            foot: 0.0,
            shows_choices: false,
        }
    }

    pub fn is_measured(&self) -> bool {
        self.board > 0.0
    }

    pub fn is_phone(&self) -> bool {
        self.size.x < TABLET_WIDTH
    }

    /// Whether this is a phone on its side.
    pub fn is_low(&self) -> bool {
        self.scrolls && self.shape == Shape::Wide
    }

    /// Whether the window is large enough for more than the least room around the board.
    pub fn has_air(&self) -> bool {
        let is_large = self.size.x >= SIZE_FOR_AIR.x && self.size.y >= SIZE_FOR_AIR.y;
        is_large && self.shape == Shape::Wide && self.spacing == Spacing::ROOMY
    }

    /// Whether words must be left out, to spare a small tablet from scrolling.
    pub fn is_packed(&self) -> bool {
        self.spacing == Spacing::TIGHT && !self.scrolls
    }
}

/// Points in a layout unit: more than 1 on a screen larger than a tablet's, or for larger text.
pub fn scale(window: Vec2, text_scale: f32) -> f32 {
    let large_screen = (window.min_elem() / 768.0).min(window.max_elem() / 1024.0).max(1.0);
    large_screen * if text_scale > 1.0 { text_scale.min(1.5) } else { 1.0 }
}

/// `size` is in layout units.
pub fn choose(scene: Scene, size: Vec2) -> Plan {
    let table = table_with_longest_band(scene.table);
    let scene = Scene { table: &table, alert: None, ..scene };
    let shapes: &[Shape] = match size {
        _ if size.x < TABLET_WIDTH => &[],
        _ if size.x > 1.2 * size.y => &[Shape::Wide],
        _ if size.y > 1.2 * size.x => &[Shape::Tall, Shape::Narrow],
        _ => &[Shape::Tall, Shape::Wide],
    };
    for (spacing, share) in SPACINGS {
        let drafts = shapes.iter().map(|&shape| Plan::draft(size, shape, spacing, share));
        let plans = drafts.filter_map(|draft| without_scrolling(scene, draft));
        if let Some(plan) = plans.max_by(|one, other| one.board.total_cmp(&other.board)) {
            return plan;
        }
    }
    scrolling(scene, size)
}

/// Completes a draft, if everything fits in the window around a board of the least size.
fn without_scrolling(scene: Scene, draft: Plan) -> Option<Plan> {
    let (plan, screen) = measure(scene, draft);
    let slot = screen.tagged(Id::Board);
    let board = round_to_ninths(slot.size().min_elem());

    if board < draft.least_board || screen.scrolls(Id::Page) || screen.overflow.is_some() {
        return None;
    }
    // Tightly packed edges are worth more room than a board above its least size is.
    let is_crowded = scene.is_face_to_face() && draft.is_packed();
    let spare = if is_crowded { slot.height() - draft.least_board } else { 0.0 };
    let slack = (spare / LOOSENED_ROWS).floor().min(MOST_SLACK);
    let height = slot.height() - LOOSENED_ROWS * slack;
    let board = board.min(round_to_ninths(height));
    // A long tablet gives most of its spare height to the card and the teas.
    let share_above = if draft.shape == Shape::Narrow { 0.3 } else { 0.5 };
    let space_above = ((height - board) * share_above).floor() + slack;
    Some(Plan {
        board,
        space_above,
        slack,
        board_top: plan.board_top + space_above + slack,
        ..plan
    })
}

/// When the page must scroll anyway, the board may as well fill the first screenful.
fn scrolling(scene: Scene, size: Vec2) -> Plan {
    let is_wide = size.x > size.y && size.x >= WIDE_COLUMNS + smallest_board(size);
    let shape = if is_wide { Shape::Wide } else { Shape::Narrow };
    let spacing = match size.y {
        ..640.0 => Spacing::TIGHT,
        ..720.0 => Spacing { button: TOUCH, ..Spacing::SNUG },
        _ => Spacing::SNUG,
    };
    let draft = Plan { scrolls: true, ..Plan::draft(size, shape, spacing, BOARD_SHARE) };
    let (plan, screen) = measure(scene, draft);
    // A phone's first screen also holds the round's buttons, the way to the other games and the score.
    let below = if is_wide { 6.0 } else { CLEARANCE + 3.0 * (spacing.button + spacing.gap + 6.0) };
    let wanted = (size.y - plan.board_top - below).max(plan.least_board);
    let board = round_to_ninths(wanted.min(screen.tagged(Id::Board).width()));
    let plan = Plan { board, foot: 0.0, ..plan };
    if is_wide {
        return plan;
    }
    // The choices get their best chance: a layout without the button that leads to them.
    let (_, screen) = measure(scene, Plan { shows_choices: true, ..plan });
    Plan { shows_choices: screen.tagged(Id::Opponents).bottom() <= size.y, ..plan }
}

/// Lays out a draft, and fills in what that measured.
fn measure(scene: Scene, draft: Plan) -> (Plan, Screen) {
    let page = arrangements::page(&Scene { spacing: draft.spacing, ..scene }, &draft);
    let screen = Screen::lay_out(page, draft.size, scene.typesetter);
    let plan = Plan {
        board_top: screen.tagged(Id::Board).top(),
        title: screen.tagged(Id::Title).size(),
        foot: screen.tagged(Id::Foot).height(),
        ..draft
    };
    (plan, screen)
}

fn smallest_board(size: Vec2) -> f32 {
    9.0 * if size.min_elem() >= SIDE_FOR_LARGE_SQUARES { TOUCH } else { SMALLEST_SQUARE }
}

/// Rounds down to a side that makes nine equal squares.
fn round_to_ninths(side: f32) -> f32 {
    (side / 9.0).floor().max(1.0) * 9.0
}

/// A table like this one that shows the levels and the day's solves.
fn table_with_longest_band(like: &Table) -> Table {
    let round = Round::new(Rules::Classic, Opponent::Computer(Level::Medium));
    let mut state = State { settings: like.state().settings, ..State::default() };
    state.sitting.games = Games::first(round, Level::Medium);
    state.sitting.solves = Solves::with_count(888);
    state.sitting.start = like.policy().start;
    let mut table = Table::new(0, false);
    table.set_policy(like.policy().clone());
    table.load(state, Timestamps::default());
    table
}
