//! Ultimate's nine small boards and their 81 squares.

use egui::{Rect, Vec2, accesskit::Role};

use super::squares::{BoardStyle, Layers, place, row_aloud, square_button};
use crate::{
    game::{
        Board, Square,
        ultimate::{Cell, Position},
    },
    view::{
        id::{Element, Id, Node},
        paint::UltimateDiagram,
        scene::Scene,
    },
};

pub(super) fn layers(scene: &Scene, style: BoardStyle, position: Position) -> Layers {
    let (round, colours, motion) = (scene.table.round(), style.colours, scene.motion);
    let ghosts = style.ghosts();
    let diagram = UltimateDiagram {
        position,
        real: position,
        latest: round.latest_move().and_then(Cell::of),
        active_board: scene.table.active_board(),
        is_inviting: round.awaits_person() && scene.table.active_board().is_some(),
        ghosts: [0, 1]
            .map(|index| ghosts.get(index).and_then(|&(mark, at)| Some((mark, Cell::of(at)?)))),
    };
    let mut painted = diagram;
    if let Some(preview) = scene.table.preview()
        && let Board::Ultimate(reached) = preview.position.board()
    {
        painted = diagram.previewing(reached, preview.moves.last().copied().and_then(Cell::of));
    }
    let row =
        |row| row_aloud(Id::RowAloud(None, row), &scene.words.named_row_of_boards(position, row));
    Layers {
        background: Node::empty().painted(move |pen, at| {
            painted.paint_background(pen, at.rect, colours, motion.at(at.now))
        }),
        squares: Square::all().map(|board| small_board(scene, style, diagram, board)).collect(),
        marks: Node::empty()
            .painted(move |pen, at| painted.paint_marks(pen, at.rect, colours, motion.at(at.now))),
        rows: (0..3).map(row).collect(),
    }
}

fn small_board(scene: &Scene, style: BoardStyle, diagram: UltimateDiagram, board: Square) -> Node {
    let (words, position) = (scene.words, diagram.position);
    let group = Element::new(Id::SmallBoard(board), Role::Group)
        .named(&words.small_board(board))
        .described(&words.board_state(position.outcome_of(board)));
    let squares = Square::all().map(|at| square(scene, style, diagram, Cell { board, square: at }));
    // A screen reader is spared the rows of an empty or closed board.
    let is_worth_reading = position.outcome_of(board).is_none()
        && Square::all().any(|square| position.mark_at(Cell { board, square }).is_some());
    let rows = (0..3).filter(|_| is_worth_reading).map(|row| {
        row_aloud(Id::RowAloud(Some(board), row), &words.row_of_cells(position, board, row))
    });
    Node::row(squares).with(rows).at(place(style.side, board)).is(group)
}

/// One of the 81 squares. Pressing, hovering or focusing it shows where it would send the other
/// side.
fn square(scene: &Scene, style: BoardStyle, diagram: UltimateDiagram, cell: Cell) -> Node {
    let (place, colours) = (place(style.side / 3.0, cell.square), style.colours);
    let button = square_button(scene, cell.into(), diagram.position.mark_at(cell));
    let description = scene.words.cell_contents(diagram.position, cell, button.enabled);
    let paint_background = style.background(cell.into(), 0.55, &scene.palette);
    Node::empty().at(place).is(button.described(&description)).painted(move |pen, at| {
        paint_background(pen, at);
        if at.pressed || at.hovered || at.ringed {
            let whole = Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(style.side));
            let whole = whole.translate(at.rect.min - UltimateDiagram::cell(whole, cell).min);
            diagram.paint_preview(pen, whole, cell, colours);
        }
    })
}
