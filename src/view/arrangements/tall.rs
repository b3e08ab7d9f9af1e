//! Portrait: the board in the middle, with buttons and teas on both sides and the card beneath.

use super::{
    band,
    game::{GameColumn, HISTORY_WIDTH},
    messages, scrolling_page,
};
use crate::{
    ui::Axis,
    view::{
        id::Node,
        parts::{actions, card, face_to_face, notice, tea},
        plan::Plan,
        scene::{CLEARANCE, Density, Scene},
    },
};

/// The least and the most width of the column on each side of the board.
const SIDE_WIDTHS: [f32; 2] = [110.0, 150.0];
const ROOM_FOR_MARGINS: f32 = 700.0;

pub fn page(scene: &Scene, plan: &Plan) -> Node {
    let spacing = scene.spacing;
    let edge = if plan.size.x < ROOM_FOR_MARGINS { spacing.gap + 2.0 } else { 16.0 };
    let full_width = plan.size.x - 2.0 * edge;
    let mut width = full_width - 2.0 * (SIDE_WIDTHS[0] + CLEARANCE);
    if plan.is_measured() {
        width = width.min(plan.board.max(HISTORY_WIDTH));
    }
    let side_width = ((full_width - width) / 2.0 - CLEARANCE).floor().min(SIDE_WIDTHS[1]);
    let game = GameColumn::new(scene, plan, full_width, width);

    let fixed = |column: Node, width| column.width(width).min_width(width).no_shrink();
    let [first, second] = side_columns(scene).map(|column| fixed(column, side_width));
    let row = Node::row([first, fixed(game.board(), width), second]);
    let row = row.justify_center().gap(CLEARANCE);
    let play = Node::column([game.above_board(), row.grow()]).no_shrink();

    let notice = notice::card(scene, Axis::Horizontal).map(Node::flex_1);
    let card = card::card(scene, &game.notes, Axis::Horizontal).map(|it| it.flex_1().grow_by(1.4));
    // A brief card is as wide as the board. Anything more spreads under the two columns as well.
    let spread =
        if notice.is_none() && card::is_brief(scene) { 0.0 } else { CLEARANCE + side_width };
    let inset = ((full_width - width) / 2.0 - spread).floor();
    let said = Node::row(notice).with(card).gap(spacing.gap);
    let said = messages(said.padding(inset, 0.0));
    // The draft gives the spare height to the board, and the finished plan gives the rest to the card.
    let middle = if plan.is_measured() {
        Node::column([play, said.flex_1()])
    } else {
        Node::column([play.grow(), said.height(spacing.card_room).no_shrink()])
    };
    let gap = Node::empty().height(spacing.gap).no_shrink();
    let below =
        Node::row([fixed(game.below_board(Vec::new()), width)]).justify_center().no_shrink();
    let middle = face_to_face::lit(scene, middle.with([gap, below]).padding(edge, spacing.gap));
    let foot = band::foot(scene, plan, None);
    scrolling_page(Node::column([band::header(scene, plan), middle.grow(), foot]))
}

/// Each has two of the round's buttons. A cup keeps to its side, so that it is ready where it steeped.
fn side_columns(scene: &Scene) -> [Node; 2] {
    let cups = |parity| {
        let cups = scene.table.cups().filter(move |cup| cup.slot % 2 == parity);
        cups.map(|cup| tea::chip(scene, cup, Axis::Vertical))
    };
    let air = if scene.density == Density::Full { 2.0 * scene.spacing.gap } else { 0.0 };
    let [moves, advice] =
        actions::in_two_columns(scene).map(|it| Node::column([it, Node::empty().height(air)]));
    [Node::column([moves]).with(cups(1)), Node::column([advice]).with(cups(0))]
        .map(|column| column.gap(scene.spacing.gap))
}
