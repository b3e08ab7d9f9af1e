//! The column that both arrangements have: the words, the board, the score and the history.
//!
//! Its heights are those that `plan.rs` adds up.

use egui::{accesskit::Role, vec2};

use crate::{
    game::Seat,
    ui::Axis,
    view::{
        id::{Element, Id, Node},
        parts::{history, offers, score, week, words},
        scene::Scene,
        sizes::{CLEARANCE, GAP, GUTTER, SCORE_ROW, TOUCH, WEEK},
    },
};

/// How far the light at a player's edge reaches.
const GLOW: f32 = 170.0;

/// The column around a board. It scrolls in a window too small for it.
pub fn around(scene: &Scene, board: Node) -> Node {
    let plan = scene.plan;
    let buttons = |seat| plan.has_buttons_in_row().then(|| offers::row(scene, seat));
    let space = |height: f32| Node::empty().height(height.floor());
    let board = Node::row([board]).justify_center().padding(0.0, CLEARANCE);
    let rows = if plan.has_two_edges() {
        let score = score::row(scene, Seat::Far, vec2(plan.width_below(), SCORE_ROW));
        let far = Node::column([words::at_edge(scene, Seat::Far), centred(scene, score)]);
        let far = far.with(buttons(Seat::Far).into_iter().flat_map(|it| [space(GAP), it]));
        vec![far.upside_down(), space(plan.spare / 2.0), board, Node::empty().grow()]
    } else {
        vec![space(plan.spare / 2.0), words::at_edge(scene, Seat::Near), board]
    };
    let column = Node::column(rows)
        .with(plan.has_two_edges().then(|| words::at_edge(scene, Seat::Near)))
        .with([centred(scene, score_and_history(scene))])
        .with((!plan.has_two_edges()).then(|| Node::empty().grow()))
        .with(buttons(Seat::Near).into_iter().flat_map(|it| [space(GAP), it]));
    let column = column.width(plan.column).grow().no_shrink().padding(0.0, GAP);
    let page = Element::new(Id::Page, Role::GenericContainer);
    lit(scene, Node::column([column]).align_center().is(page).scrolling(Axis::Vertical))
}

/// A puzzle has its week in the score's place.
fn score_and_history(scene: &Scene) -> Node {
    let (plan, width) = (scene.plan, scene.plan.width_below());
    let score = |room| week::row(scene).unwrap_or_else(|| score::row(scene, Seat::Near, room));
    if plan.has_score_beside_history() {
        let history = history::row(scene, width - WEEK - GUTTER);
        Node::row([score(vec2(WEEK, TOUCH)).width(WEEK), history.flex_1()]).gap(GUTTER)
    } else {
        Node::column([score(vec2(width, plan.score_height())), history::row(scene, width)])
    }
}

fn centred(scene: &Scene, part: Node) -> Node {
    Node::row([part.width(scene.plan.width_below())]).justify_center()
}

/// In Face to face, lights the edge of whoever is to move, or has won.
fn lit(scene: &Scene, column: Node) -> Node {
    let (round, colours) = (scene.table.round(), scene.palette.page);
    let Some(mark) = words::side_in_play(round).filter(|_| scene.plan.has_two_edges()) else {
        return column;
    };
    let is_far = round.setup().seat_of(mark) == Seat::Far;
    column.painted(move |pen, at| {
        let pen = pen.clipped(at.rect).turned(is_far.then(|| at.rect.center()));
        pen.glow(at.rect.center_bottom(), vec2(at.rect.width() / 2.0, GLOW), colours.tint(mark));
    })
}
