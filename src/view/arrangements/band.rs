//! The band in the shop's colour: down the side, or along the top and the foot.

use egui::vec2;

use crate::view::{
    id::{Id, Node},
    parts::{ButtonLayout, actions, choices, face_to_face, puzzle, status, tea},
    plan::{Plan, Shape},
    scene::{Scene, Spacing, TOUCH},
};

/// On a narrower tablet, the games' pictures would cost the foot another row.
const ROOM_FOR_PICTURES: f32 = 700.0;

pub fn down_the_side(scene: &Scene, plan: &Plan) -> Node {
    let Spacing { gap, button, card, .. } = scene.spacing;
    let is_roomy = scene.spacing == Spacing::ROOMY;
    let help = actions::how_to_play(scene, scene.palette.band, ButtonLayout::Link);
    let (air, level_layout) =
        if plan.has_air() { (gap, ButtonLayout::Stacked) } else { (0.0, ButtonLayout::Words) };
    let opponents = Node::column([choices::opponents(scene, ButtonLayout::Stacked)])
        .with(choices::levels(scene, level_layout, !plan.is_packed()));
    let band = Node::column([
        title(scene, plan, if is_roomy { card + 3.0 * air } else { button }),
        choices::rules_down(scene, is_roomy),
        opponents.gap(gap).padding(0.0, gap + air),
    ])
    .with((!plan.scrolls).then(|| Node::empty().grow()))
    .with([help])
    .with(puzzle::button(scene, button));
    on_band(scene, band).gap(gap).padding(gap + 4.0, gap + 2.0).tagged(Id::Band)
}

/// In Face to face the header is nearest to the far player, so their teas take the title's place.
pub fn header(scene: &Scene, plan: &Plan) -> Node {
    let Spacing { margin, gap, button, .. } = scene.spacing;
    let colours = scene.palette.band;
    let has_tea = scene.table.cups().next().is_some();
    let title = if has_tea && scene.is_face_to_face() && !plan.is_phone() {
        let teas =
            face_to_face::far_teas(scene, plan).into_iter().map(|it| it.flex_1().min_width(0.0));
        Node::row([status::hidden_title(scene)]).with(teas).gap(4.0).height(button)
    } else {
        title(scene, plan, button)
    };
    let layout = if scene.spacing == Spacing::ROOMY && !scene.is_face_to_face() {
        ButtonLayout::Link
    } else {
        ButtonLayout::Icon
    };
    // One column keeps How to play at the foot, as a phone has no room for it here.
    let help = (plan.shape == Shape::Tall).then(|| actions::how_to_play(scene, colours, layout));
    let icons = Node::row(help)
        .with(tea::start_button(scene, colours, ButtonLayout::Icon))
        .with([actions::language(scene, colours)])
        .with(actions::settings(scene, colours));
    let header = Node::row([title.flex_1().min_width(0.0), icons.no_shrink()]);
    on_band(scene, header).no_shrink().gap(gap).padding(margin, gap).tagged(Id::Band)
}

/// The choice of rules, and under it the choice of opponent.
pub fn foot(scene: &Scene, plan: &Plan, help: Option<Node>) -> Node {
    let Spacing { margin, gap, .. } = scene.spacing;
    let is_packed = plan.is_packed();
    // In a packed plan the rows do not wrap, so the words in their buttons do.
    let row = |row: Node| if is_packed { row.gap(gap) } else { row.flex_wrap().gap(gap) };
    let has_pictures = plan.is_phone() || plan.size.x >= ROOM_FOR_PICTURES && !is_packed;
    let rules = choices::rules_across(scene, has_pictures).grow_by(6.0);
    let puzzle = puzzle::button(scene, TOUCH).map(|it| it.grow());
    let layout = if plan.is_phone() { ButtonLayout::Stacked } else { ButtonLayout::Words };
    let levels = choices::levels(scene, layout, !is_packed).map(Node::grow);
    let layout = if is_packed { ButtonLayout::Words } else { ButtonLayout::Wide };
    let opponents = Node::row([choices::opponents(scene, layout).grow().tagged(Id::Opponents)]);
    let opponents = row(opponents.with(levels));
    let rows = if plan.is_phone() {
        // The puzzle needs a row of its own, and the opponents have more claim to the first screen.
        vec![row(Node::row([rules])), opponents, row(Node::row(puzzle).with(help))]
    } else {
        vec![row(Node::row([rules]).with(puzzle).with(help)), opponents]
    };
    let foot = Node::column(rows).with(plan.scrolls.then(|| actions::to_board(scene)));
    let foot = on_band(scene, foot).gap(gap).padding(margin, gap + 2.0);
    foot.min_height(plan.foot).no_shrink().tagged(Id::Foot)
}

fn title(scene: &Scene, plan: &Plan, height: f32) -> Node {
    let place = Node::column([]).justify_center().height(height).no_shrink().tagged(Id::Title);
    if !plan.is_measured() {
        return place;
    }
    place.with([status::title(scene, plan.title - vec2(8.0, 0.0)).padding(4.0, 0.0)])
}

fn on_band(scene: &Scene, node: Node) -> Node {
    let fill = scene.palette.band.fill;
    // A little larger, so that no seam shows where the window ends between two pixels.
    node.painted(move |pen, at| pen.fill(at.rect.expand(0.5), 0.0, fill))
}
