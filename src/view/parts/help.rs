//! How to play: three small boards for the chosen rules, with a sentence each.

use super::controls::label;
use crate::{
    game::{Line, Mark, Rules, Square, small::Variant},
    ui::Text,
    view::{
        id::{Id, Node},
        motion::Phase,
        paint::{Diagram, UltimateDiagram, regular},
        scene::Scene,
        sizes::{BODY, MARGIN, ROUNDING},
    },
};

/// The side of a picture of nine squares, and of one of 81.
const PICTURE: f32 = 104.0;
const LARGE_PICTURE: f32 = 150.0;

pub fn steps(scene: &Scene) -> Node {
    let classic = |moves| small(scene, Diagram::after(Variant::Classic, moves));
    let three_marks = |moves| Diagram::after(Variant::ThreeMarks, moves);
    let steps = match scene.table.round().rules() {
        Rules::Classic => [
            (classic(&[5, 1, 3]), "help-turns"),
            (classic(&[5, 1, 3, 2, 7]), "help-line"),
            (classic(&[1, 2, 3, 5, 4, 6, 8, 7, 9]), "help-full"),
        ],
        Rules::ThreeMarks => {
            let spoiled = Diagram {
                ghosts: Vec::from_iter(Square::from_number(1).map(|square| (Mark::X, square))),
                spoiled: Some(Line::TopRow),
                hollow: None,
                ..three_marks(&[1, 4, 2, 5, 9, 7, 3])
            };
            [
                (small(scene, three_marks(&[1, 4, 2, 5, 9, 7])), "help-hollow"),
                (small(scene, spoiled), "help-vanish"),
                (small(scene, three_marks(&[1, 4, 2, 5, 9, 7, 3, 8, 6])), "help-limit"),
            ]
        }
        Rules::Ultimate => {
            let game = [13, 31, 15, 51, 17, 72, 23, 32, 25, 52, 27, 73, 34, 43, 35, 53, 36];
            [
                (ultimate(scene, &game), "help-three-boards"),
                (ultimate(scene, &[93]), "help-sending"),
                (ultimate(scene, &[15, 51, 13, 31, 17, 71]), "help-closing"),
            ]
        }
    };
    let colours = scene.palette.card;
    let rows = steps.into_iter().enumerate().map(|(index, (picture, message))| {
        let sentence = Text::new(scene.words.get(message), regular(BODY), colours.text);
        let sentence = label(Id::Paragraph(index), sentence).flex_1();
        Node::row([picture, sentence]).flex_wrap().align_center().gap(MARGIN)
    });
    Node::column(rows).gap(MARGIN)
}

fn small(scene: &Scene, diagram: Diagram) -> Node {
    let colours = scene.palette.page;
    Node::picture(PICTURE, move |pen, at| {
        pen.fill(at.rect, ROUNDING, colours.fill);
        diagram.paint(pen, at.rect.shrink(3.0), colours);
    })
}

fn ultimate(scene: &Scene, moves: &[u8]) -> Node {
    let (diagram, colours) = (UltimateDiagram::after(moves), scene.palette.card);
    Node::picture(LARGE_PICTURE, move |pen, at| {
        diagram.paint_background(pen, at.rect, colours, Phase::still());
        diagram.paint_marks(pen, at.rect, colours, Phase::still());
    })
}
