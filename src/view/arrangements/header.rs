//! The band along the top of an upright tablet, or of a phone either way up.

use egui::vec2;

use crate::{
    table::Cup,
    view::{
        id::Node,
        paint::Palette,
        parts::{
            choices::{self, Summary},
            controls::on_band,
            news, title, tools,
        },
        scene::Scene,
        sizes::{GAP, HEADER, MARGIN},
    },
};

pub fn header(scene: &Scene, width: f32) -> Node {
    // A ready tea turns all of it gold, which shows from across the room.
    let Palette { band, gold, .. } = scene.palette;
    let band = if scene.table.cups().any(Cup::is_ready) { gold } else { band };
    let scene = &Scene { palette: Palette { band, ..scene.palette }, ..*scene };
    let (is_phone, room) = (scene.plan.is_phone, vec2(width - 2.0 * GAP, HEADER));
    let tools = if is_phone { tools::on_phone(news::is_any(scene))[0] } else { &tools::ALL };
    let row = |name: Node, shown| {
        let tools = tools::icons(scene, scene.palette.band, tools).no_shrink();
        let (news, more) = news::in_band(scene, shown);
        Node::row([name.flex_1()]).with(news).with(more).with([tools]).align_center().gap(GAP / 2.0)
    };
    // The news has first call on the room, and the name or the choice gets what is left.
    let header = if is_phone {
        let row = |form, shown| row(choices::opener(scene, form), shown);
        let shown = news::most_to_fit(scene, room, |shown| row(Summary::Picture, shown));
        let squeezed = if news::is_any(scene) { Summary::Picture } else { Summary::Choice };
        let forms = [Summary::WithShop, squeezed, Summary::Picture];
        scene.first_to_fit(room, &forms, |form| row(form, shown))
    } else {
        let row = |size, shown| row(title::of_size(scene, size).padding(MARGIN, 0.0), shown);
        let shown = news::most_to_fit(scene, room, |shown| row(None, shown));
        scene.first_to_fit(room, &title::SIZES, |size| row(size, shown))
    };
    on_band(scene, header).min_height(HEADER).padding(GAP, 0.0).no_shrink()
}
