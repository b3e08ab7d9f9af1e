//! The three ways to arrange the parts on the page. `plan.rs` chooses among them.
//!
//! The band is the strip in the shop's colour, which holds the title and the choice of game. The
//! card holds what is too long for the line above the board, and every button that comes and goes.
//! Parts are read and tabbed through in the order in which they are laid out.

mod band;
mod game;
mod narrow;
mod tall;
mod wide;

use egui::accesskit::Role;

use super::{
    id::{Element, Id, Node},
    plan::{Plan, Shape},
    scene::Scene,
};
use crate::ui::Axis;

pub fn page(scene: &Scene, plan: &Plan) -> Node {
    let page = match plan.shape {
        Shape::Wide => wide::page(scene, plan),
        Shape::Tall => tall::page(scene, plan),
        Shape::Narrow => narrow::page(scene, plan),
    };
    let fill = scene.palette.page.fill;
    Node::column([page.flex_1()]).painted(move |pen, at| pen.fill(at.rect.expand(1.0), 0.0, fill))
}

/// All that scrolls when the window is too small for it.
fn scrolling_page(content: Node) -> Node {
    let page = Element::new(Id::Page, Role::GenericContainer);
    Node::column([content.grow().no_shrink()]).is(page).scrolling(Axis::Vertical)
}

/// The place of the card and of a notice. It scrolls if even their smallest forms do not fit.
fn messages(content: Node) -> Node {
    let area = Element::new(Id::Messages, Role::GenericContainer);
    Node::column([content.no_shrink()]).is(area).scrolling(Axis::Vertical)
}

/// Like [`messages`], in the middle of any spare height. Plain centring would push the start of a
/// long message out of reach.
fn centred_messages(content: Node) -> Node {
    let area = Element::new(Id::Messages, Role::GenericContainer);
    let parts = [Node::empty().grow(), content.no_shrink(), Node::empty().grow()];
    Node::column(parts).is(area).scrolling(Axis::Vertical)
}
