//! A board as plain data, which can be painted at any size: in play, in the history or in help.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::{
    colours::{Colours, WINNING},
    marks::MarkShape,
};
use crate::{
    game::{
        Line, Mark, Outcome, Square,
        small::{Position, Variant},
    },
    ui::Pen,
    view::motion::Phase,
};

/// Shares of a square's side.
const MARK_RADIUS: f32 = 0.27;
const WINNING_LINE: f32 = 0.09;
const DOT_SPACING: f32 = 0.1;
const TILE_INSET: f32 = 0.085;
const TILE_ROUNDING: f32 = 0.11;

#[derive(Clone, Default)]
pub struct Diagram {
    pub marks: Vec<(Mark, Square)>,
    /// The mark that vanishes next.
    pub hollow: Option<Square>,
    pub latest: Option<Square>,
    pub winner: Option<Mark>,
    pub winning_lines: Vec<Line>,
    /// Lines that a note speaks of.
    pub traced: Vec<(Mark, Line)>,
    /// A line that does not count. It has no side's colour, so that it does not look like a win.
    pub spoiled: Option<Line>,
    /// A mark that a note refers to, which is not on the board. It is drawn dashed.
    pub ghost: Option<(Mark, Square)>,
    /// The squares whose marks are ghost moves of `Show me`. They are drawn in outline.
    pub previewed: Vec<Square>,
}

impl Diagram {
    pub fn of(position: Position) -> Self {
        let marks = Square::all().filter_map(|square| Some((position.mark_at(square)?, square)));
        Self {
            marks: marks.collect(),
            hollow: position.vanishing_square(),
            winner: match position.outcome() {
                Some(Outcome::Win(winner)) => Some(winner),
                _ => None,
            },
            winning_lines: position.winning_lines().collect(),
            ..Self::default()
        }
    }

    /// The board after moves given by their squares' numbers.
    pub fn after(variant: Variant, moves: &[u8]) -> Self {
        let squares = moves.iter().copied().filter_map(Square::from_number);
        Self::of(squares.fold(Position::start(variant), |at, square| at.play(square).unwrap_or(at)))
    }

    /// The squares tile the board with no gaps.
    pub fn square(board: Rect, square: Square) -> Rect {
        let side = board.width() / 3.0;
        let corner = vec2(square.column().into(), square.row().into()) * side;
        Rect::from_min_size(board.min + corner, Vec2::splat(side))
    }

    /// The patch that fills a square and keeps clear of the grid, and its rounding.
    pub fn tile(square: Rect) -> (Rect, f32) {
        (square.shrink(square.width() * TILE_INSET), square.width() * TILE_ROUNDING)
    }

    pub fn paint_grid(pen: &Pen, board: Rect, colour: Color32) {
        let side = board.width();
        let (ends, width) = (board.shrink(side * 0.058), (side * 0.009).max(1.0));
        for third in [1.0 / 3.0, 2.0 / 3.0] {
            let at = board.lerp_inside(Vec2::splat(third));
            pen.stroke([pos2(at.x, ends.top()), pos2(at.x, ends.bottom())], width, colour);
            pen.stroke([pos2(ends.left(), at.y), pos2(ends.right(), at.y)], width, colour);
        }
    }

    pub fn paint(&self, pen: &Pen, board: Rect, colours: Colours) {
        self.paint_background(pen, board, colours);
        self.paint_marks(pen, board, colours, Phase::still());
    }

    /// Paints the grid, and all else that lies beneath a pressed square's highlight.
    pub fn paint_background(&self, pen: &Pen, board: Rect, colours: Colours) {
        let side = board.width();
        Self::paint_grid(pen, board, colours.grid);
        if let Some(latest) = self.latest
            && self.winner.is_none()
        {
            let (tile, rounding) = Self::tile(Self::square(board, latest));
            pen.fill(tile, rounding, colours.hover_fill());
        }
        for &(mark, line) in &self.traced {
            pen.stroke(ends_of(board, line), side * 0.085, colours.tint(mark));
        }
        let traced = self.traced.iter().map(|&(mark, line)| (line, colours.mark(mark)));
        for (line, colour) in traced.chain(self.spoiled.map(|line| (line, colours.grid))) {
            for at in dots_along(board, line) {
                pen.dot(at, (side * 0.008).max(1.3), colour);
            }
        }
    }

    pub fn paint_marks(&self, pen: &Pen, board: Rect, colours: Colours, phase: Phase) {
        paint_winning_lines(pen, board, &self.winning_lines, colours, phase);
        if let Some((mark, square)) = self.ghost {
            let mark_shape = mark_shape(board, mark, square, 0.6);
            // A traced line ends at the ghost's edge.
            pen.dot(mark_shape.centre, mark_shape.radius * 1.35, colours.fill);
            mark_shape.paint_dashed(pen, colours.mark(mark));
        }
        for &(mark, square) in &self.marks {
            self.paint_mark(pen, board, colours, phase, (mark, square));
        }
    }

    fn paint_mark(
        &self,
        pen: &Pen,
        board: Rect,
        colours: Colours,
        phase: Phase,
        at: (Mark, Square),
    ) {
        let (mark, square) = at;
        let is_winning = self.winning_lines.iter().any(|line| line.squares().contains(&square));
        let bow = 0.25 * phase.bow(square.row() + square.column());
        let mark_shape = mark_shape(board, mark, square, 1.0 - bow);
        let colours = if is_gilded(&self.winning_lines, square, phase) { WINNING } else { colours };
        if self.previewed.contains(&square) {
            mark_shape.paint_hollow(pen, colours.mark(mark), colours.fill);
        } else if self.hollow == Some(square) && !is_winning {
            mark_shape.paint_hollow(pen, colours.mark(mark), colours.tint(mark));
        } else if self.winner.is_some() && !is_winning {
            mark_shape.paint(pen, colours.dimmed_mark(mark));
        } else {
            let drawn = if self.latest == Some(square) { phase.drawn() } else { 1.0 };
            mark_shape.paint_share(pen, drawn, colours.mark(mark));
        }
    }
}

/// Golden squares, which fill one after another, and a line that joins them and blinks.
pub(super) fn paint_winning_lines(
    pen: &Pen,
    board: Rect,
    lines: &[Line],
    colours: Colours,
    phase: Phase,
) {
    let side = board.width() / 3.0;
    let reached = (phase.filled(1) + phase.filled(2)) / 2.0;
    for &line in lines.iter().filter(|_| reached > 0.0) {
        let [from, to] = ends_of(board, line);
        let width = side * WINNING_LINE * (1.0 + 0.8 * phase.pulse());
        pen.stroke([from, from.lerp(to, reached)], width, colours.win_edge);
    }
    let edge = (side * (0.015 + 0.02 * phase.pulse())).max(1.0);
    for (step, square) in lines.iter().flat_map(|line| (0..).zip(line.squares())) {
        let (tile, rounding) = Diagram::tile(Diagram::square(board, square));
        if phase.filled(step) > 0.0 {
            let tile = tile.scale_from_center(phase.filled(step));
            pen.fill(tile, rounding, WINNING.fill);
            pen.outline(tile, rounding, edge, colours.win_edge);
        }
    }
}

/// Whether a square is mostly gold by now.
pub(super) fn is_gilded(lines: &[Line], square: Square, phase: Phase) -> bool {
    let mut steps = lines.iter().flat_map(|line| (0..).zip(line.squares()));
    steps.any(|(step, it)| it == square && phase.filled(step) > 0.5)
}

pub(super) fn mark_shape(board: Rect, mark: Mark, square: Square, size: f32) -> MarkShape {
    let square = Diagram::square(board, square);
    MarkShape { mark, centre: square.center(), radius: square.width() * MARK_RADIUS * size }
}

/// Three dots in each gap between a line's squares, where they touch no mark and no number.
fn dots_along(board: Rect, line: Line) -> impl Iterator<Item = Pos2> {
    let [from, to] = ends_of(board, line);
    let step = (to - from).normalized() * board.width() / 3.0 * DOT_SPACING;
    let gaps = [0.25, 0.75].map(|share| from.lerp(to, share));
    gaps.into_iter().flat_map(move |middle| [middle - step, middle, middle + step])
}

fn ends_of(board: Rect, line: Line) -> [Pos2; 2] {
    let [first, _, last] = line.squares();
    [first, last].map(|square| Diagram::square(board, square).center())
}
