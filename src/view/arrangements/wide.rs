//! Landscape: the band, the game, and a column of buttons.

use egui::vec2;

use super::{column, header::header};
use crate::{
    game::Seat,
    view::{
        id::{Dialog, Node},
        paint::Icon,
        parts::{
            board, choices,
            controls::{Form, on_band},
            news, offers, title, tools,
        },
        scene::Scene,
        sizes::{BUTTON, CLEARANCE, GAP, GUTTER, MARGIN, RIM, TOUCH},
    },
};

/// The heights of the shop's name and of each choice, and the gap between them.
const BAND: [f32; 3] = [66.0, 50.0, GAP];
const LOW_BAND: [f32; 3] = [TOUCH, TOUCH, GAP / 2.0];

pub fn page(scene: &Scene) -> Node {
    let plan = scene.plan;
    if plan.is_phone {
        return phone(scene);
    }
    let game = column::around(scene, board::board(scene)).width(plan.column + 2.0 * GUTTER);
    let columns = [band(scene), game, side(scene).width(plan.side)];
    Node::row(columns.map(|it| it.height(plan.size.y).no_shrink()))
}

/// A phone has no height for anything above or below the board, so all of that stands beside it.
fn phone(scene: &Scene) -> Node {
    let width = scene.plan.column + MARGIN;
    let column = column::around(scene, Node::empty()).flex_1();
    let beside = Node::column([header(scene, width), column]).width(width).no_shrink();
    Node::row([beside, Node::row([board::board(scene)]).centred().grow()])
}

fn band(scene: &Scene) -> Node {
    let plan = scene.plan;
    let width = plan.band - 2.0 * MARGIN;
    let [title, choice, gap] = if plan.is_low() { LOW_BAND } else { BAND };
    let band = |shown| {
        let name = scene.first_to_fit(vec2(width, title), &title::SIZES[..4], |size| {
            title::of_size(scene, size).padding(GAP / 2.0, 0.0)
        });
        let top = [name.min_height(title), choices::down(scene, vec2(width, choice), gap)];
        let (news, more) = news::in_band(scene, shown);
        // A low band leaves Tea timer to the tools.
        let tea = tools::opener(scene, Dialog::Tea).filter(|_| !plan.is_low()).map(|button| {
            let button = button.picture(|colours| choices::aligned_icon(Icon::Cup, colours));
            let form = if more.is_some() { Form::Words } else { Form::Leading };
            button.outlined(scene.palette.band).form(form).node().min_height(choice).grow_by(100.0)
        });
        let last = (tea.is_some() || more.is_some())
            .then(|| Node::row(tea).with(more.map(Node::grow)).gap(gap));
        let foot = Node::column(news).with(last).justify_end().gap(gap).grow();
        Node::column(top.map(Node::no_shrink)).with([foot]).gap(gap).padding(MARGIN, 2.0 * gap)
    };
    let shown = news::most_to_fit(scene, vec2(plan.band, plan.size.y), band);
    on_band(scene, band(shown)).width(plan.band)
}

/// In Face to face, each player's buttons are in their own corner.
fn side(scene: &Scene) -> Node {
    let plan = scene.plan;
    // Take it with you has a place of its own, and so has Tea timer unless the band is low.
    let tools = &tools::ALL[if plan.is_low() { 1 } else { 2 }..];
    let tools = tools::icons(scene, scene.palette.page, tools).flex_wrap().no_shrink();
    let near = offers::column(scene, Seat::Near);
    if plan.has_two_edges() {
        let far = offers::column(scene, Seat::Far);
        // There is room for five, so that those that come and go move no other.
        let half = |buttons: Node| {
            Node::column([buttons.flex_basis(offers::FULL_COLUMN).min_height(0.0)]).justify_end()
        };
        let [far, near] =
            [half(far).upside_down(), half(near)].map(|it| it.flex_1().min_height(0.0));
        return Node::column([far, tools.justify_center(), near]).padding(0.0, GAP).gap(GAP);
    }
    // The buttons start level with the board.
    let above = (plan.spare / 2.0).floor() + plan.words_height() + CLEARANCE - RIM;
    let tools = Node::column([tools.justify_end()]).min_height(above).padding(0.0, GAP).no_shrink();
    let take = tools::opener(scene, Dialog::TakeAway).map(|button| {
        scene.first_to_fit(vec2(plan.side, BUTTON), &[Form::Leading, Form::Icon], |form| {
            button.clone().outlined(scene.palette.page).form(form).node().min_height(BUTTON)
        })
    });
    Node::column([tools, near, Node::column(take).justify_end().grow()]).padding(0.0, GAP)
}
