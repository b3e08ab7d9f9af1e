//! Undo, Restart, Hint and Review, and the ways into the dialogs.

use super::controls::{Button, ButtonLayout, SMALL};
use crate::{
    table::Action,
    view::{
        id::{Command, Dialog, Id, Node},
        paint::{Colours, Icon},
        scene::{Scene, Spacing},
    },
};

/// The buttons that act on the round, one below another.
pub fn in_column(scene: &Scene) -> Node {
    Node::column(columns(scene, ButtonLayout::Wide)).gap(scene.spacing.gap)
}

/// Restart and Undo in one column, and Hint and Review in another.
pub fn in_two_columns(scene: &Scene) -> [Node; 2] {
    columns(scene, ButtonLayout::Stacked)
}

pub fn in_pairs(scene: &Scene) -> Node {
    let pairs = round_buttons(scene, ButtonLayout::Stacked).map(|pair| row(scene, pair));
    Node::column(pairs).gap(scene.spacing.gap)
}

pub fn in_row(scene: &Scene) -> Node {
    row(scene, round_buttons(scene, ButtonLayout::Stacked).into_iter().flatten())
}

fn row(scene: &Scene, buttons: impl IntoIterator<Item = Node>) -> Node {
    Node::row(buttons.into_iter().map(Node::flex_1)).flex_wrap().gap(scene.spacing.gap)
}

fn columns(scene: &Scene, layout: ButtonLayout) -> [Node; 2] {
    let [mut moves, advice] = round_buttons(scene, layout);
    // Restart is on top.
    moves.reverse();
    [moves, advice].map(|it| Node::column(it).gap(scene.spacing.gap))
}

/// Undo and Restart, which stands out when the round ends, and then Hint and Review.
fn round_buttons(scene: &Scene, layout: ButtonLayout) -> [Vec<Node>; 2] {
    let (games, round) = (scene.table.games(), scene.table.round());
    let button = |id, message, icon, action| {
        Button::new(scene, id, message, action).icon(icon).layout(layout)
    };
    let is_large = layout == ButtonLayout::Stacked && scene.spacing == Spacing::ROOMY;
    let height = if is_large { scene.spacing.card } else { scene.spacing.button };
    let is_over = games.scored_round().is_some_and(|it| it.is_finished() && it.is_at_end());
    let [undo, restart, hint, review] = [
        button(Id::Undo, "undo", Icon::Undo, Action::Undo).enabled(games.can_undo()),
        button(Id::Restart, "restart", Icon::Restart, Action::Restart).colours(if is_over {
            scene.palette.accent
        } else {
            scene.palette.card
        }),
        button(Id::Hint, "hint", Icon::Bulb, Action::Hint).enabled(round.awaits_person()),
        button(Id::Review, "review", Icon::Magnifier, Action::Review).enabled(games.can_review()),
    ]
    .map(|button| button.node().min_height(height));
    let advice = if scene.table.allows(Action::Hint) { vec![hint, review] } else { vec![review] };
    [vec![undo, restart], advice]
}

/// On a page that scrolls, this leads down to the choice of game and opponent.
pub fn to_choices(scene: &Scene) -> Node {
    let button = Button::new(scene, Id::ToChoices, "to-choices", Command::ShowChoices);
    button.icon(Icon::Robot).type_size(SMALL).node()
}

pub fn to_board(scene: &Scene) -> Node {
    let button = Button::new(scene, Id::ToBoard, "to-board", Command::ShowBoard);
    button.icon(Icon::Up).type_size(SMALL).colours(scene.palette.chosen).node()
}

pub fn settings(scene: &Scene, colours: Colours) -> Option<Node> {
    if !scene.table.policy().offers_settings {
        return None;
    }
    let button = opener(scene, Dialog::Settings, "settings").icon(Icon::Sliders);
    Some(button.colours(colours).layout(ButtonLayout::Icon).node())
}

pub fn language(scene: &Scene, colours: Colours) -> Node {
    let button = opener(scene, Dialog::Language, "language").icon(Icon::Globe);
    button.colours(colours).layout(ButtonLayout::Icon).node()
}

pub fn how_to_play(scene: &Scene, colours: Colours, layout: ButtonLayout) -> Node {
    let button = opener(scene, Dialog::HowToPlay, "how-to-play").icon(Icon::QuestionMark);
    button.colours(colours).layout(layout).node().min_height(scene.spacing.button)
}

pub fn opener<'a>(scene: &'a Scene<'a>, dialog: Dialog, message: &str) -> Button<'a> {
    Button::new(scene, Id::Opener(dialog), message, Command::Open(dialog))
}
