//! The board in play: its rim, with the squares of whichever game is on it.

use egui::accesskit::Role;

use super::{small_board, squares::BoardStyle, ultimate_board};
use crate::{
    game::Board,
    table::Note,
    ui::Text,
    view::{
        id::{Element, Id, Node},
        paint::{display, drifting_leaves},
        scene::Scene,
        sizes::RIM,
    },
};

const COUNTDOWN_SIZE: f32 = 110.0;
/// The corner radius, as a share of the board's side.
const ROUNDING: f32 = 0.036;

pub fn board(scene: &Scene) -> Node {
    let (table, palette, motion, side) =
        (scene.table, scene.palette, scene.motion, scene.plan.board);
    let (round, preview) = (table.round(), table.preview());
    let is_view_only = preview.is_some()
        || round.awaits_computer() && (!round.is_at_end() || table.refutation().is_some());
    let colours = if is_view_only { palette.page } else { palette.card };
    let style = BoardStyle {
        side,
        note: scene.message.notes.iter().copied().find(|it| !matches!(it, Note::GhostMove { .. })),
        is_view_only,
        first_ghost: preview.map(|it| it.moves[0]),
        colours,
    };
    let (layers, is_ultimate) = match round.position().board() {
        Board::Small(position) => (small_board::layers(scene, style, position), false),
        Board::Ultimate(position) => (ultimate_board::layers(scene, style, position), true),
    };
    let group = Element::new(Id::Board, Role::Group).named(&scene.words.get("board"));
    let grid = Node::row(layers.squares).is(Element { is_home: true, ..group });
    let leaves = Node::empty().painted(move |pen, at| {
        let phase = motion.at(at.now);
        if let Some(drifted) = if is_ultimate { phase.after_covering() } else { phase }.leaves() {
            drifting_leaves(pen, at.rect, drifted);
        }
    });
    let stack = [layers.background, grid, layers.marks, leaves].map(Node::fill_parent);
    let board = Node::row(stack).with(layers.rows).with(kiosk_countdown(scene));
    board.width(side).height(side).no_shrink().never_mirrored().painted(move |pen, at| {
        pen.fill(at.rect.expand(RIM), side * ROUNDING, colours.fill);
        pen.outline(at.rect.expand(RIM), side * ROUNDING, 1.0, palette.card.border);
    })
}

/// The seconds until a kiosk clears, across the whole board.
fn kiosk_countdown(scene: &Scene) -> Option<Node> {
    let colours = scene.palette.gold;
    let seconds =
        Text::new(scene.table.kiosk_warning()?.to_string(), display(COUNTDOWN_SIZE), colours.text);
    let veil = Node::row([Node::text(seconds)]).centred().fill_parent();
    Some(veil.painted(move |pen, at| {
        let rounding = at.rect.width() * ROUNDING;
        pen.fill(at.rect.expand(RIM), rounding, colours.fill.gamma_multiply(0.82));
    }))
}
