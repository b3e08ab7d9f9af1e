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
        sizes::{CLEARANCE, GAP, HISTORY, MARGIN, SCORE_ROW, TOUCH, WEEK},
    },
};

/// The least width of a score that has the history beside it.
const LEAST_SCORE: f32 = 220.0;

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
        .with([centred(scene, score_and_history(scene)).padding(0.0, plan.breath)])
        .with((!plan.has_two_edges()).then(|| Node::empty().grow()))
        .with(buttons(Seat::Near).into_iter().flat_map(|it| [space(GAP), it, space(plan.breath)]));
    let column = column.width(plan.column).grow().no_shrink().padding(0.0, GAP);
    let page = Element::new(Id::Page, Role::GenericContainer);
    Node::column([column]).align_center().is(page).scrolling(Axis::Vertical)
}

/// A puzzle has its week in the score's place.
fn score_and_history(scene: &Scene) -> Node {
    let (plan, width) = (scene.plan, scene.plan.width_below());
    let week = week::row(scene);
    let beside = if week.is_some() { WEEK } else { (width - HISTORY - MARGIN).max(LEAST_SCORE) };
    let score = |room| week.unwrap_or_else(|| score::row(scene, Seat::Near, room));
    if plan.has_score_beside_history() {
        let history = history::row(scene, width - beside - MARGIN);
        Node::row([score(vec2(beside, TOUCH)).width(beside), history.flex_1()]).gap(MARGIN)
    } else {
        Node::column([score(vec2(width, plan.score_height())), history::row(scene, width)])
    }
}

fn centred(scene: &Scene, part: Node) -> Node {
    Node::row([part.width(scene.plan.width_below())]).justify_center()
}
