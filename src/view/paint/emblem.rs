//! The small picture that stands for each game.

use egui::Rect;

use super::{
    colours::{Colours, LIGHT},
    diagram::{Diagram, mark_shape},
};
use crate::{
    game::{Mark, Rules, Square, small::Variant},
    ui::Pen,
    view::id::Node,
};

pub fn emblem(rules: Rules, side: f32) -> Node {
    let diagram = match rules {
        Rules::Classic => Some(Diagram::after(Variant::Classic, &[1, 3, 5, 7, 9])),
        Rules::ThreeMarks => Some(Diagram::after(Variant::ThreeMarks, &[1, 3, 5, 6, 8, 7])),
        Rules::Ultimate => None,
    };
    Node::picture(side, move |pen, at| {
        // It has a card of its own, since a shop's colour may not suit the marks.
        pen.fill(at.rect, side / 6.0, LIGHT.fill);
        let board = at.rect.shrink(side / 16.0);
        match &diagram {
            Some(diagram) => diagram.paint(pen, board, LIGHT),
            None => ultimate(pen, board, LIGHT),
        }
    })
}

/// The picture is too small for marks on 81 squares, so it has two boards that are won.
fn ultimate(pen: &Pen, whole: Rect, colours: Colours) {
    for board in Square::all() {
        match board.number() {
            3 => mark_shape(whole, Mark::O, board, 1.25).paint(pen, colours.o),
            5 => mark_shape(whole, Mark::X, board, 1.25).paint(pen, colours.x),
            _ => Diagram::paint_grid(pen, Diagram::square(whole, board).shrink(0.8), colours.grid),
        }
    }
}
