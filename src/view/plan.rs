//! Chooses an arrangement for the window, and the board's size within it.
//!
//! All that stands above or below the board has a fixed height, so this is plain arithmetic. It
//! knows nothing of the game or the language, and so neither can move the board.

use egui::{Vec2, vec2};

use super::sizes::{
    BODY, BUTTON, CLEARANCE, FOOT, GAP, GUTTER, HEADER, HEADLINE, HISTORY, MARGIN, SCORE_ROW,
    SMALL, TITLE, TOUCH, WEEK,
};

/// The least windows with room for the choices of game. Anything smaller is a phone.
const WIDE_TABLET: Vec2 = vec2(760.0, 600.0);
const UPRIGHT_TABLET: Vec2 = vec2(600.0, 840.0);
/// From this window up, the board makes Ultimate's squares as large as any control.
const LARGE_TABLET: Vec2 = vec2(700.0, 700.0);
const LARGE_BOARD: f32 = 9.0 * TOUCH;
/// The page scrolls rather than make the board smaller than this.
const SMALLEST_BOARD: f32 = 9.0 * 28.0;
/// The least and the most width of a wide tablet's band, and of its column of buttons.
const BAND_WIDTHS: [f32; 2] = [200.0, 260.0];
const SIDE_WIDTHS: [f32; 2] = [BUTTON, 184.0];
/// Every note fits in two lines of this width.
pub const NOTE_WIDTH: f32 = 318.0;
/// A column this wide has the score and the history side by side.
const ONE_ROW_WIDTH: f32 = 640.0;
/// From one line to the next in the tallest script, as a multiple of the type's size.
const TALLEST_LINE: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// The band at one side. On a phone, all but the board is there with it.
    Wide,
    /// One column, with the band along the top and, on a tablet, the foot.
    Upright,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    SideBySide,
    FaceToFace,
}

/// An arrangement with its measurements, in layout units.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub size: Vec2,
    pub arrangement: Arrangement,
    pub seating: Seating,
    /// A phone keeps the choices of game in a sheet.
    pub is_phone: bool,
    /// The board's side.
    pub board: f32,
    /// The width of the column that holds the words, the score and the history.
    pub column: f32,
    /// The height that the column has left over.
    pub spare: f32,
    /// The extra room between the rows under the board.
    pub breath: f32,
    /// On a wide tablet, the width of the band and of the column of buttons.
    pub band: f32,
    pub side: f32,
}

/// Points in a layout unit: more than 1 on a screen larger than a tablet's, or for larger text.
pub fn scale(window: Vec2, text_scale: f32) -> f32 {
    let large_screen = (window.min_elem() / 768.0).min(window.max_elem() / 1024.0).max(1.0);
    large_screen * if text_scale > 1.0 { text_scale.min(1.5) } else { 1.0 }
}

impl Plan {
    /// Of the arrangements that suit a window, the one with the larger board.
    pub fn new(size: Vec2, seating: Seating) -> Self {
        let holds = |least: Vec2| size.x >= least.x && size.y >= least.y;
        let may_be_wide = holds(WIDE_TABLET) || holds(LARGE_TABLET);
        let is_phone = !may_be_wide && !holds(UPRIGHT_TABLET);
        let draft = Self {
            size,
            arrangement: Arrangement::Upright,
            seating,
            is_phone,
            board: 0.0,
            column: 0.0,
            spare: 0.0,
            breath: 0.0,
            band: 0.0,
            side: 0.0,
        };
        let (upright, wide) = (draft.upright(), Self { arrangement: Arrangement::Wide, ..draft });
        let wide = match is_phone {
            true => Some(wide.on_its_side()).filter(|it| it.board >= SMALLEST_BOARD),
            false => may_be_wide.then(|| wide.wide_tablet()),
        };
        let may_be_upright = is_phone || holds(UPRIGHT_TABLET);
        wide.filter(|wide| wide.board > upright.board || !may_be_upright).unwrap_or(upright)
    }

    /// The sizes of type for the headline and for the notes.
    pub fn type_sizes(&self) -> [f32; 2] {
        let is_tight = self.is_phone || self.has_two_edges() || self.column < LARGE_BOARD;
        if is_tight { [TITLE, SMALL] } else { [HEADLINE, BODY] }
    }

    /// The height of the notes under the headline.
    pub fn notes_height(&self) -> f32 {
        let lines = match self.column / NOTE_WIDTH {
            // Words that wrap in a narrow column leave a part of each line empty.
            share @ ..1.0 => (2.4 / share).ceil(),
            2.0.. if self.has_two_edges() => 1.0,
            _ => 2.0,
        };
        let [_, notes] = self.type_sizes();
        lines * notes * TALLEST_LINE
    }

    /// The height of the headline and the notes together.
    pub fn words_height(&self) -> f32 {
        let [headline, _] = self.type_sizes();
        (1.25 * headline).ceil() + self.notes_height()
    }

    /// The height of the score's row, which a puzzle's week may need.
    pub fn score_height(&self) -> f32 {
        if self.has_two_edges() { SCORE_ROW } else { TOUCH }
    }

    /// Whether a wide band must do with little more height than its choices need.
    pub fn is_low(&self) -> bool {
        self.size.y < LARGE_TABLET.y
    }

    pub fn has_two_edges(&self) -> bool {
        self.seating == Seating::FaceToFace
    }

    pub fn has_score_beside_history(&self) -> bool {
        self.arrangement == Arrangement::Upright && self.column >= ONE_ROW_WIDTH
    }

    pub fn has_buttons_in_row(&self) -> bool {
        self.is_phone || self.arrangement == Arrangement::Upright
    }

    /// The width of the score and the history, which line up with a board that is wide enough.
    pub fn width_below(&self) -> f32 {
        let is_aligned = !self.has_buttons_in_row();
        if is_aligned { self.board.max(HISTORY).min(self.column) } else { self.column }
    }

    fn upright(self) -> Self {
        let margin = if self.is_phone { (self.size.x - WEEK) / 2.0 } else { GUTTER };
        let margin = margin.clamp(GAP, if self.is_phone { MARGIN } else { GUTTER }).floor();
        let bands = if self.is_phone { HEADER } else { HEADER + FOOT };
        let breath = if self.is_phone || self.has_two_edges() { 0.0 } else { MARGIN - 2.0 };
        Self { column: self.size.x - 2.0 * margin, breath, ..self }.with_board(self.size.y - bands)
    }

    fn wide_tablet(self) -> Self {
        let ([least_band, most_band], [least_side, most_side]) = (BAND_WIDTHS, SIDE_WIDTHS);
        let band = (0.228 * self.size.x).clamp(least_band, most_band).floor();
        let room = self.size.x - band - 2.0 * GUTTER - MARGIN;
        let least_column = if self.is_low() { NOTE_WIDTH } else { LARGE_BOARD };
        let side = (room - least_column).clamp(least_side, most_side).floor();
        Self { band, side, column: room - side, ..self }.with_board(self.size.y)
    }

    /// The board stands beside the column, and takes none of its height.
    fn on_its_side(self) -> Self {
        let room = self.size.x - 3.0 * MARGIN;
        let board = (room - NOTE_WIDTH).min(self.size.y - 2.0 * MARGIN).floor();
        let plan = Self { board, column: (room - board).min(HISTORY), ..self };
        Self { spare: (self.size.y - HEADER - plan.height_around_board()).max(0.0), ..plan }
    }

    /// Gives the board what the column can spare of this height.
    fn with_board(self, height: f32) -> Self {
        let room = height - self.height_around_board();
        let board = room.max(SMALLEST_BOARD).min(self.column).floor();
        Self { board, spare: (room - board).max(0.0).floor(), ..self }
    }

    fn height_around_board(&self) -> f32 {
        let buttons = if self.has_buttons_in_row() { BUTTON + GAP } else { 0.0 };
        let edge = self.words_height() + self.score_height() + buttons;
        let edges = if self.has_two_edges() { 2.0 * edge } else { edge };
        let history =
            TOUCH - if self.has_score_beside_history() { self.score_height() } else { 0.0 };
        edges + history + 2.0 * (CLEARANCE + GAP) + 3.0 * self.breath
    }
}
