//! A board as plain data, which can be painted at any size: in play, in the history or in help.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::{colours::Colours, marks::MarkShape};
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
const WINNING_LINE: f32 = 0.19;
/// How far the winning line runs past the middle of its first and last squares.
const OVERSHOOT: f32 = 0.3;
const BOUNCE: f32 = 0.12;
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
    /// Marks that a note refers to, which are not on the board. They are drawn small and thin.
    pub ghosts: Vec<(Mark, Square)>,
    /// The squares whose marks are ghost moves of `Show me`. They are drawn in outline.
    pub previewed: Vec<Square>,
}

impl Diagram {
    pub fn of(position: Position) -> Self {
        let marks = Square::all().filter_map(|square| Some((position.mark_at(square)?, square)));
        Self {
            marks: marks.collect(),
            hollow: position.vanishing_square(),
            winner: position.outcome().and_then(Outcome::winner),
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
            && self.traced.is_empty()
        {
            let (tile, rounding) = Self::tile(Self::square(board, latest));
            pen.fill(tile, rounding, colours.hover_fill());
        }
        for &(mark, line) in &self.traced {
            for square in line.squares() {
                let (tile, rounding) = Self::tile(Self::square(board, square));
                pen.fill(tile, rounding, colours.tint(mark));
            }
        }
        let traced = self.traced.iter().map(|&(mark, line)| (line, colours.mark(mark)));
        for (line, colour) in traced.chain(self.spoiled.map(|line| (line, colours.grid))) {
            for at in dots_along(board, line) {
                pen.dot(at, (side * 0.0075).max(1.3), colour);
            }
        }
    }

    pub fn paint_marks(&self, pen: &Pen, board: Rect, colours: Colours, phase: Phase) {
        paint_winning_lines(pen, board, &self.winning_lines, colours, phase);
        for &(mark, square) in &self.ghosts {
            mark_shape(board, mark, square, 0.7).paint_thin(pen, colours.mark(mark));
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
        let mark_shape = bounced(mark_shape, square, &self.winning_lines, phase);
        if self.previewed.contains(&square) {
            mark_shape.paint_hollow(pen, colours.mark(mark), colours.fill);
        } else if self.hollow == Some(square) && !is_winning {
            mark_shape.paint_hollow(pen, colours.mark(mark), colours.tint(mark));
        } else if self.winner.is_some() && !is_winning {
            mark_shape.paint_thin(pen, colours.dimmed_mark(mark));
        } else {
            let drawn = if self.latest == Some(square) { phase.drawn() } else { 1.0 };
            mark_shape.paint_share(pen, drawn, colours.mark(mark));
        }
    }
}

/// One golden stroke through each line, which blinks.
pub(super) fn paint_winning_lines(
    pen: &Pen,
    board: Rect,
    lines: &[Line],
    colours: Colours,
    phase: Phase,
) {
    let side = board.width() / 3.0;
    let width = side * WINNING_LINE * (1.0 + 0.3 * phase.pulse());
    let edge = (side * 0.014).min(2.0);
    // Both edges come first, so that two lines that cross have one outline.
    for (width, colour) in [(width + 2.0 * edge, colours.win_edge), (width, colours.win)] {
        for &line in lines.iter().filter(|_| phase.struck() > 0.0) {
            let [first, last] = ends_of(board, line);
            let overshoot = (last - first) * OVERSHOOT / 2.0;
            let (from, to) = (first - overshoot, last + overshoot);
            pen.stroke([from, from.lerp(to, phase.struck())], width, colour);
        }
    }
}

/// A mark, lifted by its bounce if its square is in a winning line.
pub(super) fn bounced(shape: MarkShape, square: Square, lines: &[Line], phase: Phase) -> MarkShape {
    let place = lines.iter().find_map(|line| line.squares().iter().position(|&it| it == square));
    let height = place.map_or(0.0, |place| phase.bounce(place)) * BOUNCE / MARK_RADIUS;
    MarkShape { centre: shape.centre + Vec2::UP * height * shape.radius, ..shape }
}

pub(super) fn mark_shape(board: Rect, mark: Mark, square: Square, size: f32) -> MarkShape {
    let square = Diagram::square(board, square);
    MarkShape { mark, centre: square.center(), radius: square.width() * MARK_RADIUS * size }
}

/// Two dots in each gap between a line's tiles, where they touch no mark and no label.
fn dots_along(board: Rect, line: Line) -> [Pos2; 4] {
    let [from, to] = ends_of(board, line);
    [0.225, 0.275, 0.725, 0.775].map(|share| from.lerp(to, share))
}

fn ends_of(board: Rect, line: Line) -> [Pos2; 2] {
    let [first, _, last] = line.squares();
    [first, last].map(|square| Diagram::square(board, square).center())
}
