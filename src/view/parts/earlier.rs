//! What is in the dialog of earlier games.

use egui::{Rect, accesskit::Role};

use super::controls::paint_raised;
use crate::{
    game::{Board, Position},
    table::Action,
    ui::{Pen, Text},
    view::{
        id::{Command, Element, Id, Node},
        motion::Phase,
        paint::{Colours, Diagram, UltimateDiagram, bold},
        scene::Scene,
        sizes::{GAP, MARGIN, SMALL},
    },
};

const PICTURE: f32 = 84.0;
/// The least room for a name beside its picture.
const NAME_WIDTH: f32 = 120.0;

/// A button for each game, newest first.
pub fn list(scene: &Scene) -> Node {
    let (table, words, colours) = (scene.table, scene.words, scene.palette.card);
    let buttons = table.games().earlier().entries().iter().enumerate().rev().map(|(index, it)| {
        let (name, round) = (words.game(it.game.summary()).name, it.game.round());
        // Games of one length and result have one name, and a screen reader sees no picture.
        let last_move = round.turns().last().map(|(mark, at)| words.played(mark, at));
        let button = Element::new(Id::EarlierGame(index), Role::Button)
            .named(&name)
            .described(&last_move.unwrap_or_default())
            .does(Command::Confirm(Action::Open(index)));
        let end = round.end();
        let picture =
            Node::picture(PICTURE, move |pen, at| paint_board(pen, at.rect, end, colours));
        let name = Text::new(name, bold(SMALL), colours.text).splitting_at(NAME_WIDTH);
        // On the narrowest screens, the name goes under the picture.
        Node::row([picture.never_mirrored(), Node::text(name).grow().flex_basis(NAME_WIDTH)])
            .flex_wrap()
            .align_center()
            .gap(MARGIN)
            .padding(MARGIN, GAP)
            .is(Element { generation: table.position_count(), ..button })
            .painted(move |pen, at| paint_raised(pen, at, colours))
    });
    Node::column(buttons).gap(GAP)
}

fn paint_board(pen: &Pen, rect: Rect, position: Position, colours: Colours) {
    match position.board() {
        Board::Small(position) => Diagram::of(position).paint(pen, rect, colours),
        Board::Ultimate(position) => {
            let diagram = UltimateDiagram::of(position);
            diagram.paint_background(pen, rect, colours, Phase::still());
            diagram.paint_marks(pen, rect, colours, Phase::still());
        }
    }
}
