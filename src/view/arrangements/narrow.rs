//! One column, for a phone or a long tablet.

use super::{band, centred_messages, game::GameColumn, messages, scrolling_page};
use crate::{
    ui::Axis,
    view::{
        id::Node,
        parts::{ButtonLayout, actions, card, notice, tea, week::week},
        plan::Plan,
        scene::{CLEARANCE, Density, Scene},
    },
};

/// The height that a long tablet keeps for the card and three teas.
const MESSAGE_ROOM: f32 = 216.0;
const TEA_WIDTH: f32 = 290.0;
/// However many teas there are, a phone's card keeps this much height.
const SMALLEST_CARD: f32 = 56.0;

pub fn page(scene: &Scene, plan: &Plan) -> Node {
    let width = plan.size.x - 2.0 * scene.spacing.margin;
    let game = GameColumn::new(scene, plan, width, width);
    let help = actions::how_to_play(scene, scene.palette.band, ButtonLayout::Icon);
    let page = |middle: Node| {
        scrolling_page(Node::column([
            band::header(scene, plan),
            middle.padding(scene.spacing.margin, 0.0).grow(),
            band::foot(scene, plan, Some(help)),
        ]))
    };
    if plan.scrolls {
        // In the dock, the week would hide the round's buttons.
        let (week, notice) = (week(scene), notice::card(scene, Axis::Horizontal));
        let are_choices_pushed_down = week.is_some() || notice.is_some();
        let mut buttons = vec![actions::in_row(scene)];
        buttons.extend(week);
        buttons.extend(notice);
        if !plan.shows_choices || are_choices_pushed_down {
            buttons.push(actions::to_choices(scene));
        }
        let page = page(Node::column([game.whole(buttons)]));
        Node::column([page.flex_1()]).with(dock(scene, plan, &game)).min_height(0.0)
    } else {
        let (column, said) = (game.whole(vec![actions::in_row(scene)]), beneath(scene, &game));
        page(if plan.is_measured() {
            Node::column([column.no_shrink(), said.flex_1().min_height(0.0)])
        } else {
            Node::column([column.grow(), said.height(MESSAGE_ROOM).no_shrink()])
        })
    }
}

/// The card and the teas, side by side under the history.
fn beneath(scene: &Scene, game: &GameColumn) -> Node {
    let gap = scene.spacing.gap;
    let said = Node::column(notice::card(scene, Axis::Horizontal));
    let said = said.with(card::card(scene, &game.notes, Axis::Horizontal)).gap(gap);
    let cups = cups(scene).map(|it| it.width(TEA_WIDTH));
    Node::row([Node::column([messages(said).fill_parent()]).flex_1()])
        .with(cups)
        .gap(gap)
        .padding(0.0, gap)
}

/// The card and the teas, which stay at the foot of the window while the page scrolls.
fn dock(scene: &Scene, plan: &Plan, game: &GameColumn) -> Option<Node> {
    let (spacing, colours) = (scene.spacing, scene.palette.page);
    let card = card::message(scene, &game.notes, Axis::Horizontal);
    let bars: Vec<Node> =
        scene.table.cups().map(|cup| tea::bar(scene, cup, plan.size.x).no_shrink()).collect();
    if card.is_none() && bars.is_empty() {
        return None;
    }
    // The dock leaves the board in view, and the round's buttons too if a smaller form can.
    let mut room = plan.size.y - plan.board_top - plan.board - CLEARANCE;
    if scene.density == Density::Full {
        room -= spacing.button + 3.0 * spacing.gap;
    }
    let card = card.map(|card| {
        let place = Node::column([centred_messages(card).grow()]).padding(spacing.gap, spacing.gap);
        place.min_height(SMALLEST_CARD + 2.0 * spacing.gap)
    });
    let dock = Node::column(card).with(bars);
    let dock = if scene.density == Density::Smallest {
        // Three teas and a card may need more than that, and then the page scrolls behind them.
        let least = SMALLEST_CARD + scene.table.cups().count() as f32 * 72.0 + 3.0 * spacing.gap;
        dock.max_height(room.max(least))
    } else {
        dock.max_height(room.max(0.0))
    };
    Some(dock.no_shrink().painted(move |pen, at| {
        pen.fill(at.rect.with_max_y(at.rect.top() + 1.0), 0.0, colours.grid);
    }))
}

fn cups(scene: &Scene) -> Option<Node> {
    let chips: Vec<Node> =
        scene.table.cups().map(|cup| tea::chip(scene, cup, Axis::Horizontal).no_shrink()).collect();
    if chips.is_empty() {
        return None;
    }
    Some(Node::column(chips).gap(4.0).no_shrink())
}
