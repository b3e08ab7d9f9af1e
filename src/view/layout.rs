//! Where each part of the screen goes.
//!
//! The board's place depends only on the window and on `Face to face`. Parts that come and
//! go either have room kept for them or appear below it.

use egui::{Rect, Vec2, pos2, vec2};

/// The side of the smallest control.
pub const TOUCH: f32 = 44.0;
/// The tea timer's width, enough for its longest text.
const TEA: f32 = 196.0;
/// Room for the ten entries of a whole classic history.
const HISTORY_WIDTH: f32 = 10.0 * TOUCH;
/// The least share of the window's shorter side that the board takes.
const BOARD_SHARE: f32 = 0.555;
const NARROWEST_SIDE: f32 = 208.0;
const BESIDE_BOARD: f32 = NARROWEST_SIDE + 24.0;
const GAP: f32 = 8.0;
const ROW: f32 = 48.0;
pub const CAPTION: f32 = 28.0;
const SCORE: f32 = 56.0;
const HISTORY: f32 = 52.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Title,
    Caption(&'static str),
    FarSide,
    Status,
    Note,
    Board,
    Actions,
    Score,
    History,
    Opponent,
    Level,
    Rules,
    RuleLine,
    Tea,
    Settings,
    Notice,
}

/// Which of the optional parts are on show.
#[derive(Clone, Copy)]
pub struct Needs {
    pub far_side: bool,
    pub level: bool,
    pub rule_line: bool,
    pub notice: bool,
}

pub struct Layout {
    /// Points in a layout unit. Above 1 on screens larger than a tablet's.
    pub scale: f32,
    /// The window, in layout units.
    pub size: Vec2,
    /// In reading order.
    pub parts: Vec<(Part, Rect)>,
}

impl Layout {
    pub fn new(window: Vec2, needs: Needs) -> Self {
        // Below this the parts would have no room at all.
        let window = window.max(vec2(240.0, 160.0));
        let scale = (window.min_elem() / 768.0).min(window.max_elem() / 1024.0).max(1.0);
        let size = window / scale;
        let mut layout = Self { scale, size, parts: Vec::new() };
        let has_room_beside = size.x - 2.0 * BESIDE_BOARD >= size.y * BOARD_SHARE;
        if size.x >= 800.0 && has_room_beside {
            layout.landscape(needs);
        } else if size.x >= 700.0 {
            layout.portrait(needs);
        } else {
            layout.phone(needs);
        }
        layout.parts.retain(|(part, _)| match part {
            Part::Level => needs.level,
            Part::RuleLine => needs.rule_line,
            Part::Notice => needs.notice,
            _ => true,
        });
        layout
    }

    /// The height of the page, which scrolls if the window is shorter.
    pub fn height(&self) -> f32 {
        self.parts.iter().map(|(_, rect)| rect.bottom() + GAP).fold(self.size.y, f32::max)
    }

    /// The game in the middle, the choices on its left and the buttons on its right.
    fn landscape(&mut self, needs: Needs) {
        const MARGIN: f32 = 16.0;
        const NOTICE: f32 = 164.0;
        // A browser's toolbars can take 120 points of a tablet's height. The gaps give way first.
        let (edge, gap) = if self.size.y < 740.0 { (GAP, 2.0) } else { (MARGIN, GAP) };
        let far_side = if needs.far_side { HISTORY + gap } else { 0.0 };
        let above = edge + far_side + ROW + TOUCH + 4.0;
        let below = 4.0 + gap + SCORE + gap + HISTORY + edge;
        let widest = self.size.x - 2.0 * BESIDE_BOARD;
        let (board, top) = self.fit_board(above, below, widest);
        let middle = board.max(HISTORY_WIDTH.min(widest - 2.0 * MARGIN));
        let beside = (self.size.x - middle) / 2.0;
        let side = (beside - 2.0 * MARGIN).clamp(NARROWEST_SIDE, 240.0);
        let inset = (beside - side) / 2.0;
        let board_top = top + above;

        let mut left = Column::new(inset, side, board_top - TOUCH - 4.0 - ROW);
        let is_short = self.size.y < above + board + below - 1.0 || board < 350.0;
        if needs.notice && is_short {
            self.stack(&mut left, Part::Notice, NOTICE, GAP);
        } else {
            self.stack(&mut left, Part::Title, ROW, TOUCH + 4.0 - CAPTION);
        }
        self.stack(&mut left, Part::Caption("Opponent"), CAPTION, 0.0);
        self.stack(&mut left, Part::Opponent, ROW, GAP);
        if needs.level {
            self.stack(&mut left, Part::Level, ROW, GAP);
        }
        left.top += GAP;
        self.stack(&mut left, Part::Caption("Rules"), CAPTION, 0.0);
        self.stack(&mut left, Part::Rules, ROW, 4.0);
        self.stack(&mut left, Part::RuleLine, TOUCH, GAP);
        if !is_short {
            left.top = board_top + board + below - edge - NOTICE;
            self.stack(&mut left, Part::Notice, NOTICE, 0.0);
        }

        if needs.far_side {
            self.stack(&mut self.centred(720.0, top + edge), Part::FarSide, HISTORY, 0.0);
        }
        let mut centre = self.centred(middle, top + edge + far_side);
        self.stack(&mut centre, Part::Status, ROW, 0.0);
        self.stack(&mut centre, Part::Note, TOUCH, 4.0);
        self.board(&mut centre, board, 4.0 + gap);

        let mut right = Column::new(self.size.x - inset - side, side, board_top);
        let action = if is_short { ROW } else { SCORE };
        self.stack(&mut right, Part::Actions, 4.0 * action + 3.0 * GAP, GAP);

        right.top = right.top.max(centre.top);
        self.stack(&mut centre, Part::Score, SCORE, gap);
        self.stack(&mut centre, Part::History, HISTORY, 0.0);
        self.stack(&mut right, Part::Tea, SCORE, gap);
        self.stack(&mut right, Part::Settings, HISTORY, 0.0);
    }

    /// One column, with the tea timer and Settings on either side of the status.
    fn portrait(&mut self, needs: Needs) {
        const MARGIN: f32 = 16.0;
        let above = MARGIN + HISTORY + 12.0 + ROW + TOUCH + 4.0;
        let below = 12.0 + ROW + 12.0 + SCORE + GAP + HISTORY + 16.0 + ROW + GAP + TOUCH + MARGIN;
        let widest = (self.size.x - 48.0).min(720.0);
        let (board, top) = self.fit_board(above, below, widest);

        let mut wide = self.centred(widest, top + MARGIN);
        let banner = match needs {
            Needs { notice: true, .. } => Part::Notice,
            Needs { far_side: true, .. } => Part::FarSide,
            _ => Part::Title,
        };
        self.stack(&mut wide, banner, HISTORY, 12.0);
        let bar = wide.take(ROW, 0.0);
        self.parts.push((Part::Tea, bar.with_max_x(bar.left() + TEA)));
        self.parts.push((Part::Status, bar.shrink2(vec2(TEA, 0.0))));
        self.parts.push((Part::Settings, bar.with_min_x(bar.right() - TEA)));

        let mut column = self.centred(board.max(HISTORY_WIDTH), wide.top);
        self.stack(&mut column, Part::Note, TOUCH, 4.0);
        self.board(&mut column, board, 12.0);
        self.stack(&mut column, Part::Actions, ROW, 12.0);
        self.stack(&mut column, Part::Score, SCORE, GAP);
        self.stack(&mut column, Part::History, HISTORY, 16.0);

        let half = (column.width - 12.0) / 2.0;
        let mut left = Column::new(column.left, half, column.top);
        self.stack(&mut left, Part::Opponent, ROW, GAP);
        self.stack(&mut left, Part::Level, TOUCH, 0.0);
        let mut right = Column::new(column.left + half + 12.0, half, column.top);
        self.stack(&mut right, Part::Rules, ROW, GAP);
        self.stack(&mut right, Part::RuleLine, TOUCH, 0.0);
    }

    /// One narrow column. A notice pushes down what is below the buttons.
    fn phone(&mut self, needs: Needs) {
        const MARGIN: f32 = 12.0;
        const RULE_LINE: f32 = 22.0;
        let width = (self.size.x - 2.0 * MARGIN).min(480.0);
        let is_narrow = width < 340.0;
        let note = if is_narrow { 64.0 } else { TOUCH };
        // Here the far side's status and score need a row each.
        let far_side = if needs.far_side { TOUCH + HISTORY } else { 0.0 };
        let above = MARGIN + far_side + TOUCH + 4.0 + TOUCH + note + 2.0;
        let below = 4.0 * (GAP + TOUCH) + GAP + SCORE + 4.0 + HISTORY + RULE_LINE + GAP;
        let (board, _) = self.fit_board(above, below, width);

        let width = width.min(board.max(336.0));
        let mut column = self.centred(width, MARGIN);
        if needs.far_side {
            self.stack(&mut column, Part::FarSide, far_side, 0.0);
        }
        let bar = column.take(TOUCH, 4.0);
        let tea_width = (width - GAP - 92.0).min(TEA);
        self.parts.push((Part::Tea, bar.with_max_x(bar.left() + tea_width)));
        self.parts.push((Part::Settings, bar.with_min_x(bar.left() + tea_width + GAP)));
        self.stack(&mut column, Part::Status, TOUCH, 0.0);
        self.stack(&mut column, Part::Note, note, 2.0);
        self.board(&mut column, board, GAP);
        self.stack(&mut column, Part::Actions, TOUCH, GAP);
        if needs.notice {
            self.stack(&mut column, Part::Notice, if is_narrow { 140.0 } else { 112.0 }, GAP);
        }
        self.stack(&mut column, Part::Score, SCORE, 4.0);
        self.stack(&mut column, Part::History, HISTORY, GAP);
        self.stack(&mut column, Part::Opponent, TOUCH, GAP);
        if needs.level {
            self.stack(&mut column, Part::Level, TOUCH, GAP);
        }
        self.stack(&mut column, Part::Rules, TOUCH, 0.0);
        self.stack(&mut column, Part::RuleLine, if is_narrow { TOUCH } else { RULE_LINE }, 0.0);
    }

    /// The board's side, and the spare room to leave above the page.
    fn fit_board(&self, above: f32, below: f32, widest: f32) -> (f32, f32) {
        let least = (self.size.min_elem() * BOARD_SHARE).max(3.0 * TOUCH).ceil();
        let room = (self.size.y - above - below).floor();
        // If the page must scroll anyway, the board may as well fill the first screenful.
        let wanted = if room >= least { room } else { (self.size.y - above - GAP).max(least) };
        let board = wanted.min(widest).floor();
        (board, ((room - board) / 2.0).max(0.0).floor())
    }

    fn centred(&self, width: f32, top: f32) -> Column {
        Column::new((self.size.x - width) / 2.0, width, top)
    }

    fn stack(&mut self, column: &mut Column, part: Part, height: f32, gap: f32) {
        self.parts.push((part, column.take(height, gap)));
    }

    fn board(&mut self, column: &mut Column, side: f32, gap: f32) {
        let centre = column.take(side, gap).center();
        self.parts.push((Part::Board, Rect::from_center_size(centre, Vec2::splat(side))));
    }
}

/// Hands out rows from the top down.
pub struct Column {
    left: f32,
    width: f32,
    top: f32,
}

impl Column {
    pub fn new(left: f32, width: f32, top: f32) -> Self {
        Self { left: left.round(), width, top }
    }

    pub fn take(&mut self, height: f32, gap: f32) -> Rect {
        let row = Rect::from_min_size(pos2(self.left, self.top), vec2(self.width, height));
        self.top += height + gap;
        row
    }
}

/// The `index`th of `count` equal cells of a rectangle, across (axis 0) or down (axis 1).
pub fn cell(rect: Rect, axis: usize, index: usize, count: usize, gap: f32) -> Rect {
    let pitch = (rect.size()[axis] + gap) / count as f32;
    let mut cell = rect;
    cell.min[axis] += pitch * index as f32;
    cell.max[axis] = cell.min[axis] + pitch - gap;
    cell
}
