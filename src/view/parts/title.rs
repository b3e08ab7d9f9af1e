//! The shop's name.

use egui::accesskit::Role;

use crate::{
    ui::Text,
    view::{
        id::{Element, Id, Node},
        paint::display,
        scene::Scene,
        sizes::{BODY, FIGURES, SMALL, TITLE},
    },
};

/// The sizes of type to try. With none, the name is only read out.
pub const SIZES: [Option<f32>; 5] = [Some(TITLE), Some(FIGURES), Some(BODY), Some(SMALL), None];

pub fn of_size(scene: &Scene, size: Option<f32>) -> Node {
    let heading = Element::new(Id::Title, Role::Heading).named(scene.title);
    let Some(size) = size else { return Node::row([Node::screen_reader_only(heading)]) };
    let name = Text::new(scene.words.isolated(scene.title), display(size), scene.palette.band.text);
    // A word is broken only when even the smallest type cannot hold it.
    let name = if size == SMALL { name.splitting_at(10.0 * SMALL) } else { name };
    Node::row([Node::text(name)]).align_center().is(heading)
}
