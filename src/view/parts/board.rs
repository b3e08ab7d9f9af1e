//! The board in play: its rim, with the squares of whichever game is on it.

use egui::{Color32, Rect, accesskit::Role, vec2};

use super::{small_board, squares::BoardStyle, ultimate_board};
use crate::{
    game::{Board, Mark, Outcome, Round},
    table::Note,
    ui::{Pen, Text},
    view::{
        id::{Element, Id, Node},
        paint::{Palette, display, drifting_leaves},
        scene::{RIM_OVERHANG, Scene},
    },
};

const COUNTDOWN_SIZE: f32 = 110.0;

pub fn board(scene: &Scene, side: f32) -> Node {
    let (table, palette, motion) = (scene.table, scene.palette, scene.motion);
    let round = table.round();
    let preview = table.preview();
    let is_view_only = preview.is_some()
        || round.awaits_computer() && (!round.is_at_end() || table.refutation().is_some());
    let colours = if is_view_only { palette.page } else { palette.card };
    let is_drawn = |note: &Note| !matches!(note, Note::WinIn(_) | Note::OnTrack);
    let style = BoardStyle {
        side,
        note: table.notes().into_iter().find(is_drawn),
        is_view_only,
        first_ghost: preview.map(|it| it.moves[0]),
        colours,
    };
    let (layers, overhang) = match round.position().board() {
        Board::Small(position) => (small_board::layers(scene, style, position), 0.0),
        Board::Ultimate(position) => (ultimate_board::layers(scene, style, position), RIM_OVERHANG),
    };
    let rim = rim(round, palette, is_view_only);
    let frame = Node::empty().painted(move |pen, at| {
        let width = if overhang > 0.0 { 4.0 } else { (side * 0.012).round().max(4.0) };
        paint_frame(pen, at.rect.expand(overhang), width, colours.fill, rim);
    });
    let group = Element::new(Id::Board, Role::Group).named(&scene.words.get("board"));
    let grid = Node::row(layers.squares).flex_wrap().is(Element { is_home: true, ..group });
    let leaves = Node::empty().painted(move |pen, at| {
        let phase = motion.at(at.now);
        if let Some(drifted) = if overhang > 0.0 { phase.after_covering() } else { phase }.leaves()
        {
            drifting_leaves(pen, at.rect, drifted);
        }
    });
    let stack = [frame, layers.background, grid, layers.marks, leaves].map(Node::fill_parent);
    Node::row(stack)
        .with(layers.rows)
        .with(kiosk_countdown(scene, side))
        .width(side)
        .height(side)
        .no_shrink()
        .never_mirrored()
}

/// The seconds until a kiosk clears, across the whole board.
fn kiosk_countdown(scene: &Scene, side: f32) -> Option<Node> {
    let colours = scene.palette.gold;
    let seconds =
        Text::new(scene.table.kiosk_warning()?.to_string(), display(COUNTDOWN_SIZE), colours.text);
    let veil = Node::row([Node::text(seconds)]).centred().fill_parent();
    Some(veil.painted(move |pen, at| {
        pen.fill(at.rect.expand(RIM_OVERHANG), side * 0.04, colours.fill.gamma_multiply(0.82));
    }))
}

/// The side whose turn it is, or who has won.
pub fn side_in_play(round: &Round) -> Option<Mark> {
    match round.position().outcome() {
        None => Some(round.position().turn()),
        Some(Outcome::Win(winner)) => Some(winner),
        Some(Outcome::Draw) => None,
    }
}

/// The colours of the rim's left half and its right half. A draw is shared.
fn rim(round: &Round, palette: Palette, is_view_only: bool) -> [Color32; 2] {
    match side_in_play(round) {
        _ if is_view_only => [palette.card.border; 2],
        Some(mark) => [palette.card.mark(mark); 2],
        None => [palette.card.x, palette.card.o],
    }
}

fn paint_frame(pen: &Pen, rect: Rect, width: f32, fill: Color32, [left, right]: [Color32; 2]) {
    let rounding = rect.width() * 0.027 + 2.0 * width - 2.0;
    pen.fill(rect, rounding, left);
    if right != left {
        pen.clipped(rect.with_min_x(rect.center().x).expand2(vec2(0.0, 1.0)))
            .fill(rect, rounding, right);
    }
    pen.fill(rect.shrink(width), rounding - width, fill);
}
