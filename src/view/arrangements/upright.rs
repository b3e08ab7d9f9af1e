//! Portrait: one column, between the band's header and its foot.

use super::{column, header::header};
use crate::view::{
    id::Node,
    parts::{board, choices, controls::on_band},
    scene::Scene,
    sizes::{FOOT, FOOT_PADDING, MARGIN},
};

pub fn page(scene: &Scene) -> Node {
    let width = scene.plan.size.x;
    let foot = (!scene.plan.is_phone).then(|| {
        let foot = on_band(scene, choices::across(scene, width - 2.0 * MARGIN));
        foot.height(FOOT).padding(MARGIN, FOOT_PADDING).no_shrink()
    });
    let column = column::around(scene, board::board(scene));
    Node::column([header(scene, width), column.flex_1()]).with(foot)
}
