//! How to play: three small boards for the chosen rules, with a sentence each.

use super::controls::label;
use crate::{
    game::{Line, Mark, Rules, Square, small::Variant},
    ui::Text,
    view::{
        id::{Id, Node},
        motion::Phase,
        paint::{Diagram, ROUNDING, UltimateDiagram, regular},
        scene::Scene,
    },
};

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
                ghost: Square::from_number(1).map(|square| (Mark::X, square)),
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
    let (colours, spacing) = (scene.palette.card, scene.spacing);
    let rows = steps.into_iter().enumerate().map(|(index, (picture, message))| {
        let sentence =
            Text::new(scene.words.get(message), regular(spacing.note + 1.0), colours.text);
        let sentence = label(Id::Paragraph(index), sentence).flex_1();
        Node::row([picture, sentence]).flex_wrap().align_center().gap(spacing.margin)
    });
    Node::column(rows).gap(spacing.margin)
}

fn small(scene: &Scene, diagram: Diagram) -> Node {
    let colours = scene.palette.page;
    Node::picture(2.0 * scene.spacing.button + 12.0, move |pen, at| {
        pen.fill(at.rect, ROUNDING, colours.fill);
        diagram.paint(pen, at.rect.shrink(3.0), colours);
    })
}

fn ultimate(scene: &Scene, moves: &[u8]) -> Node {
    let (diagram, colours) = (UltimateDiagram::after(moves), scene.palette.card);
    Node::picture(3.0 * scene.spacing.button + 9.0, move |pen, at| {
        diagram.paint_background(pen, at.rect, colours, Phase::still());
        diagram.paint_marks(pen, at.rect, colours, Phase::still());
    })
}
