//! The way into the earlier games, and the list in their dialog.

use egui::{Rect, accesskit::Role};

use super::{
    actions::opener,
    controls::{ButtonLayout, SMALL, paint_raised},
};
use crate::{
    game::{Board, Position},
    table::Action,
    ui::{Pen, Text},
    view::{
        id::{Command, Dialog, Element, Id, Node},
        motion::Phase,
        paint::{Colours, Diagram, Icon, UltimateDiagram, bold},
        scene::Scene,
    },
};

const PICTURE: f32 = 84.0;
/// The least room for a name beside its picture.
const NAME_WIDTH: f32 = 120.0;

/// The button that opens the dialog.
pub fn button(scene: &Scene, layout: ButtonLayout) -> Node {
    let button = opener(scene, Dialog::EarlierGames, "earlier-games").icon(Icon::Boards);
    button.layout(layout).type_size(SMALL).node().no_shrink()
}

/// The width of that button with its words on one line.
pub fn width_with_words(scene: &Scene) -> f32 {
    let words = Text::new(scene.words.get("earlier-games"), bold(SMALL), scene.palette.card.text);
    scene.typesetter.size(&words, f32::INFINITY).x.ceil() + ButtonLayout::WIDE_EXTRA
}

/// A button for each game, newest first.
pub fn list(scene: &Scene) -> Node {
    let (table, words, colours) = (scene.table, scene.words, scene.palette.card);
    let buttons = table.games().earlier().entries().iter().enumerate().rev().map(|(index, it)| {
        let (name, round) = (words.game(it.game.summary()), it.game.round());
        // Games of one length and result have one name, and a screen reader sees no picture.
        let last_move = round.turns().last().map(|(mark, at)| words.played(mark, at));
        let button = Element::new(Id::EarlierGame(index), Role::Button)
            .named(&name)
            .described(&last_move.unwrap_or_default())
            .does(Command::Confirm(Action::Open(index)));
        let end = round.end();
        let picture =
            Node::picture(PICTURE, move |pen, at| paint_board(pen, at.rect, end, colours));
        let name = Text::new(name, bold(SMALL + 1.0), colours.text).splitting_at(NAME_WIDTH);
        // On the narrowest screens, the name goes under the picture.
        Node::row([picture.never_mirrored(), Node::text(name).grow().flex_basis(NAME_WIDTH)])
            .flex_wrap()
            .align_center()
            .gap(scene.spacing.margin)
            .padding(10.0, 8.0)
            .is(Element { generation: table.position_count(), ..button })
            .painted(move |pen, at| paint_raised(pen, at, colours))
    });
    Node::column(buttons).gap(scene.spacing.gap)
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
