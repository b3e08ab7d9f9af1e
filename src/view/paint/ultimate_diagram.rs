//! Ultimate's nine boards in one, as plain data that can be painted in play or in help.

use egui::{Color32, Pos2, Rect, Vec2, emath::Rot2, vec2};

use super::{
    colours::Colours,
    diagram::{Diagram, bounced, mark_shape, paint_winning_lines},
    marks::MarkShape,
};
use crate::{
    game::{
        Line, Mark, Move, Outcome, Square,
        ultimate::{Cell, Position},
    },
    ui::Pen,
    view::motion::Phase,
};

/// Shares of a small board's side.
const PANEL_INSET: f32 = 0.02;
const PANEL_ROUNDING: f32 = 0.075;

#[derive(Clone, Copy)]
pub struct UltimateDiagram {
    pub position: Position,
    /// The position without the ghost moves of `Show me`, which are drawn in outline.
    pub real: Position,
    pub latest: Option<Cell>,
    /// The one board to play in, if it is forced or has been picked.
    pub active_board: Option<Square>,
    /// Whether each legal square has a dot, to show that it can be tapped.
    pub is_inviting: bool,
    /// Marks that a note refers to, which are not on the board. They are drawn in outline.
    pub ghosts: [Option<(Mark, Cell)>; 2],
}

impl UltimateDiagram {
    pub fn of(position: Position) -> Self {
        let (real, active_board) = (position, position.forced_board());
        Self { position, real, latest: None, active_board, is_inviting: false, ghosts: [None; 2] }
    }

    /// The board after moves that are each a board's number and then a square's, as in 15.
    pub fn after(moves: &[u8]) -> Self {
        let mut cells = moves.iter().filter_map(|&number| Cell::of(Move::from_number(number)?));
        let position = cells.clone().fold(Position::start(), |at, it| at.play(it).unwrap_or(at));
        Self { latest: cells.next_back(), ..Self::of(position) }
    }

    /// The same board with ghost moves that lead to `position`.
    pub fn previewing(self, position: Position, latest: Option<Cell>) -> Self {
        let active_board = position.forced_board();
        Self { position, latest, active_board, is_inviting: false, ghosts: [None; 2], ..self }
    }

    pub fn cell(whole: Rect, cell: Cell) -> Rect {
        Diagram::square(Diagram::square(whole, cell.board), cell.square)
    }

    /// Paints the small boards, and all else that lies beneath a pressed square's highlight.
    pub fn paint_background(&self, pen: &Pen, whole: Rect, colours: Colours, phase: Phase) {
        let turn = self.position.turn();
        for board in Square::all().filter(|&board| self.cover(board, phase) < 1.0) {
            let (panel, rounding) = panel(whole, board);
            let is_playable = self.is_playable(board);
            let fill = match self.active_board {
                Some(_) if is_playable => colours.tint(turn),
                None if is_playable => colours.fill,
                _ => colours.hover_fill(),
            };
            pen.fill(panel, rounding, fill);
            Diagram::paint_grid(pen, Diagram::square(whole, board), colours.grid);
            pen.outline(panel, rounding, if is_playable { 2.0 } else { 1.0 }, colours.border);
        }
        if self.is_inviting {
            for cell in self.position.moves().filter(|cell| self.is_playable(cell.board)) {
                let radius = (whole.width() * 0.0065).max(2.0);
                pen.dot(Self::cell(whole, cell).center(), radius, colours.mark(turn));
            }
        }
    }

    pub fn paint_marks(&self, pen: &Pen, whole: Rect, colours: Colours, phase: Phase) {
        for board in Square::all().filter(|&board| self.cover(board, phase) < 1.0) {
            self.paint_small_marks(pen, Diagram::square(whole, board), board, colours, phase);
        }
        for (mark, cell) in self.ghosts.into_iter().flatten() {
            let board = Diagram::square(whole, cell.board);
            pen.dot(Self::cell(whole, cell).center(), board.width() * 0.125, colours.tint(mark));
            // On a phone it is too small for an outline, and fades towards this colour instead.
            let inside = colours.fill.lerp_to_gamma(colours.mark(mark), 0.3);
            mark_shape(board, mark, cell.square, 0.9).paint_hollow(pen, colours.mark(mark), inside);
        }
        for board in Square::all() {
            self.paint_cover(pen, whole, board, colours, phase);
        }
        let lines: Vec<Line> = self.position.winning_lines().collect();
        paint_winning_lines(pen, whole, &lines, colours, phase.after_covering());
        for board in Square::all() {
            self.paint_result(pen, whole, board, colours, phase);
        }
        self.paint_latest(pen, whole, colours, phase);
        if let Some(board) = self.active_board {
            let from = self.latest.filter(|it| it.square == board && self.ghosts[0].is_none());
            paint_destination(
                pen,
                whole,
                from,
                board,
                colours.mark(self.position.turn()),
                phase.pointed(),
            );
        }
        match self.ghosts {
            [Some((_, played)), Some((mark, reply))] => {
                let [from, to] = [played, reply].map(|cell| Self::cell(whole, cell));
                paint_arrow(pen, whole, [from, to], colours.mark(mark), 1.0);
            }
            // What a puzzle's reply mostly does is to send the guest somewhere useless.
            [Some((_, reply)), None] => self.paint_preview(pen, whole, reply, colours),
            [None, _] => {}
        }
    }

    /// A move in outline, and where it would send the other side: to one board, or to any.
    pub fn paint_preview(&self, pen: &Pen, whole: Rect, cell: Cell, colours: Colours) {
        let Ok(next) = self.position.play(cell) else { return };
        let (mover, colour) = (self.position.turn(), colours.mark(next.turn()));
        let mark = mark_shape(Diagram::square(whole, cell.board), mover, cell.square, 1.0);
        mark.paint_hollow(pen, colours.mark(mover), colours.fill);
        match next.forced_board() {
            Some(board) => paint_destination(pen, whole, Some(cell), board, colour, 1.0),
            None if next.outcome().is_some() => {}
            None => (Square::all().filter(|&board| next.outcome_of(board).is_none()))
                .for_each(|board| paint_destination(pen, whole, None, board, colour, 1.0)),
        }
    }

    fn is_playable(&self, board: Square) -> bool {
        let is_open = self.position.outcome().or(self.position.outcome_of(board)).is_none();
        is_open && self.active_board.is_none_or(|active_board| active_board == board)
    }

    /// How much of a small board its result covers.
    fn cover(&self, board: Square, phase: Phase) -> f32 {
        match self.position.outcome_of(board) {
            None => 0.0,
            Some(_) if self.latest.is_some_and(|it| it.board == board) => phase.covered(),
            Some(_) => 1.0,
        }
    }

    fn paint_small_marks(
        &self,
        pen: &Pen,
        rect: Rect,
        board: Square,
        colours: Colours,
        phase: Phase,
    ) {
        let mark_at = |square| self.position.mark_at(Cell { board, square });
        if let Some(Outcome::Win(winner)) = self.position.outcome_of(board) {
            let is_made = |line: &Line| line.squares().map(mark_at) == [Some(winner); 3];
            let lines: Vec<Line> = Line::ALL.into_iter().filter(is_made).collect();
            paint_winning_lines(pen, rect, &lines, colours, phase);
        }
        for (square, mark) in Square::all().filter_map(|at| Some((at, mark_at(at)?))) {
            let mark_shape = mark_shape(rect, mark, square, 1.0);
            if self.real.mark_at(Cell { board, square }).is_none() {
                mark_shape.paint_hollow(pen, colours.mark(mark), colours.fill);
            } else if self.position.outcome().is_some() {
                mark_shape.paint(pen, colours.dimmed_mark(mark));
            } else if self.latest != Some(Cell { board, square }) {
                mark_shape.paint(pen, colours.mark(mark));
            }
        }
    }

    /// The last move has a frame, and stays on top of a board that it closed.
    fn paint_latest(&self, pen: &Pen, whole: Rect, colours: Colours, phase: Phase) {
        let Some(cell) = self.latest.filter(|_| self.position.outcome().is_none()) else { return };
        let (mark, board) = (self.position.turn().other(), Diagram::square(whole, cell.board));
        let (tile, rounding) = Diagram::tile(Self::cell(whole, cell));
        pen.fill(tile, 1.5 * rounding, colours.fill);
        pen.outline(tile, 1.5 * rounding, (board.width() * 0.011).max(1.0), colours.mark(mark));
        let mark_shape = mark_shape(board, mark, cell.square, 1.0);
        if self.real.mark_at(cell).is_none() {
            mark_shape.paint_hollow(pen, colours.mark(mark), colours.fill);
        } else {
            mark_shape.paint_share(pen, phase.drawn(), colours.mark(mark));
        }
    }

    /// A closed board becomes a plain patch, which is quieter than the board in play.
    fn paint_cover(&self, pen: &Pen, whole: Rect, board: Square, colours: Colours, phase: Phase) {
        let (cover, (panel, rounding)) = (self.cover(board, phase), panel(whole, board));
        if cover > 0.0 {
            pen.fill(panel.scale_from_center(cover), rounding, colours.hover_fill());
        }
    }

    /// A won board shows one large mark, and a tied one an equals sign.
    fn paint_result(&self, pen: &Pen, whole: Rect, board: Square, colours: Colours, phase: Phase) {
        let cover = self.cover(board, phase);
        let Some(outcome) = self.position.outcome_of(board).filter(|_| cover > 0.0) else { return };
        let size = cover * (1.0 - 0.2 * phase.after_covering().bow(board.row() + board.column()));
        let lines: Vec<Line> = self.position.winning_lines().collect();
        let is_winning = lines.iter().any(|line| line.squares().contains(&board));
        match outcome {
            Outcome::Win(mark) if self.real.outcome_of(board).is_none() => mark_shape(
                whole, mark, board, size,
            )
            .paint_hollow(pen, colours.mark(mark), colours.fill),
            Outcome::Win(mark) if is_winning => {
                let shape = mark_shape(whole, mark, board, size);
                bounced(shape, board, &lines, phase.after_covering())
                    .paint(pen, colours.mark(mark));
            }
            Outcome::Win(mark) => {
                mark_shape(whole, mark, board, size).paint_thin(pen, colours.dimmed_mark(mark))
            }
            Outcome::Draw => {
                let MarkShape { centre, radius, .. } = mark_shape(whole, Mark::X, board, size);
                for down in [-0.36, 0.36] {
                    let ends = [-0.8, 0.8].map(|across| centre + radius * vec2(across, down));
                    pen.stroke(ends, radius * 0.15, colours.grid);
                }
            }
        }
    }
}

/// The patch that a small board lies on, and its rounding.
fn panel(whole: Rect, board: Square) -> (Rect, f32) {
    let third = Diagram::square(whole, board);
    (third.shrink((third.width() * PANEL_INSET).max(1.0)), third.width() * PANEL_ROUNDING)
}

/// An outline that grows from a square into the board that it points to, and an arrow between them.
fn paint_destination(
    pen: &Pen,
    whole: Rect,
    from: Option<Cell>,
    to: Square,
    colour: Color32,
    pointed: f32,
) {
    let (panel, rounding) = panel(whole, to);
    let width = (whole.width() * 0.011).max(2.5);
    let start = from.map_or(panel, |cell| UltimateDiagram::cell(whole, cell));
    pen.outline(start.lerp_towards(&panel.expand(width / 3.0), pointed), rounding, width, colour);
    if !panel.contains(start.center()) {
        paint_arrow(pen, whole, [start, panel], colour, pointed);
    }
}

fn paint_arrow(pen: &Pen, whole: Rect, [from, to]: [Rect; 2], colour: Color32, pointed: f32) {
    let (head, tail) = (edge(to, from.center()), edge(from, to.center()));
    // Between neighbours, there would be room for only the arrow's head.
    if tail.distance(head) > from.width() * 0.7 {
        let way = (to.center() - from.center()).normalized();
        arrow(pen, [tail, tail.lerp(head, pointed)], way * whole.width() * 0.022, colour);
    }
}

/// Where the line from a square's middle to a point leaves it.
fn edge(square: Rect, towards: Pos2) -> Pos2 {
    let way = towards - square.center();
    square.center() + way * (square.width() / 2.0 / way.abs().max_elem())
}

/// Dots, a `step` apart, and a head that stops short of the outline at their end.
fn arrow(pen: &Pen, [tail, head]: [Pos2; 2], step: Vec2, colour: Color32) {
    let (step, radius) = (step * (5.0 / step.length()).max(1.0), (step.length() * 0.17).max(1.1));
    let tip = head - step * 0.35;
    for dot in 2..(tail.distance(tip) / step.length()).round() as u8 {
        pen.dot(tip - step * f32::from(dot), radius, colour);
    }
    let barbs = [0.42, -0.42].map(|turn| tip - Rot2::from_angle(turn) * step * 1.5);
    pen.shape([tip, barbs[0], barbs[1]], colour);
}
