//! The two ways to arrange the parts on the page. `plan.rs` chooses between them.
//!
//! The band is the strip in the shop's colour. Parts are read and tabbed through in the order in
//! which they are laid out.

mod column;
mod header;
mod upright;
mod wide;

use super::{id::Node, plan::Arrangement, scene::Scene};

pub fn page(scene: &Scene) -> Node {
    let page = match scene.plan.arrangement {
        Arrangement::Wide => wide::page(scene),
        Arrangement::Upright => upright::page(scene),
    };
    let fill = scene.palette.page.fill;
    page.painted(move |pen, at| pen.fill(at.rect.expand(1.0), 0.0, fill))
}
