//! Landscape: the band, the game, and a column of buttons with the card under them.

use super::{
    band,
    game::{GameColumn, HISTORY_WIDTH},
    messages, scrolling_page,
};
use crate::{
    ui::Axis,
    view::{
        id::Node,
        parts::{ButtonLayout, actions, card, face_to_face, notice, tea},
        plan::Plan,
        scene::{CLEARANCE, Density, Scene, Spacing, TOUCH},
    },
};

/// The least and the most that the band and the column of buttons take together.
const SIDES: [f32; 2] = [330.0, 560.0];
/// About what the game's column needs above and below its board.
const AROUND_BOARD: f32 = 255.0;
/// The room on each side of the board, where the window has some to spare.
const WIDE_GUTTER: f32 = 24.0;
/// A phone on its side has more use for width beside the game than in the history.
const SHORT_HISTORY_WIDTH: f32 = 360.0;

pub fn page(scene: &Scene, plan: &Plan) -> Node {
    let (size, margin) = (plan.size, scene.spacing.margin);
    let gutter = if plan.has_air() { WIDE_GUTTER } else { CLEARANCE };
    let room = size.x - 2.0 * gutter - margin;
    let history_width = if plan.scrolls { SHORT_HISTORY_WIDTH } else { HISTORY_WIDTH };
    let wanted = (size.y - AROUND_BOARD).max(plan.least_board).max(history_width);
    let sides = (room - wanted).clamp(SIDES[0], SIDES[1]).floor();
    let band_width = if size.x <= size.y {
        // This keeps the board in the middle of the window.
        (sides + margin) / 2.0
    } else if size.y < 700.0 {
        // A low window needs the width for its card.
        (sides * 0.5).min(224.0)
    } else {
        (sides * 0.56).min(252.0)
    }
    .floor();
    let game = GameColumn::new(scene, plan, room - sides, room - sides);
    let fixed = |column: Node, width| column.width(width).min_width(width).no_shrink();
    let row = Node::row([
        fixed(band::down_the_side(scene, plan), band_width),
        Node::empty().width(gutter),
        fixed(game.whole(Vec::new()), room - sides),
        Node::empty().width(gutter),
        fixed(side_column(scene, plan, &game), sides - band_width),
    ]);
    scrolling_page(row)
}

fn side_column(scene: &Scene, plan: &Plan, game: &GameColumn) -> Node {
    let Spacing { margin, gap, button, .. } = scene.spacing;
    let colours = scene.palette.card;
    let is_roomy = scene.spacing == Spacing::ROOMY;

    let start = |layout| tea::start_button(scene, colours, layout);
    let (start_above, start_below) = if is_roomy {
        (None, start(ButtonLayout::Wide))
    } else {
        (start(ButtonLayout::Icon), None)
    };
    let icons = Node::row([Node::empty().grow()])
        .with(start_above)
        .with([actions::language(scene, colours)])
        .with(actions::settings(scene, colours));
    // Where there is room, the round's buttons start level with the board.
    let top_height = if is_roomy { plan.board_top - margin - gap } else { button };
    let top = Node::column([icons.gap(gap)]).with(face_to_face::far_teas(scene, plan));
    let buttons = if is_roomy { actions::in_column(scene) } else { actions::in_pairs(scene) };

    let said = Node::column(notice::card(scene, Axis::Vertical));
    let said = said.with(card::card(scene, &game.notes, Axis::Vertical)).gap(gap);
    let cups = scene.table.cups().map(|cup| tea::chip(scene, cup, Axis::Horizontal));
    let cups = cups.map(|chip| chip.no_shrink());
    let column =
        Node::column([top.gap(gap).min_height(top_height).no_shrink(), buttons.no_shrink()]);
    let column = if plan.scrolls {
        // The teas come first, as the foot of the column may be out of sight.
        column.with(cups).with([said])
    } else {
        let air = if scene.density == Density::Full { gap } else { 0.0 };
        let said = Node::column([messages(said).flex_1()]).padding(0.0, air);
        column.with([said.flex_1().min_height(TOUCH)]).with(cups).with(start_below)
    };
    column.gap(gap).padding(0.0, if is_roomy { margin } else { gap })
}
