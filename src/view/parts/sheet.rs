//! A phone's sheet: the choice of game, and the tools that its header has no room for.

use egui::{accesskit::Role, vec2};

use super::{
    choices,
    controls::{Button, Form},
    news, tools,
};
use crate::{
    ui::{Axis, Text},
    view::{
        id::{Command, Dialog, Element, Id, Node},
        paint::{Icon, bold, display},
        plan::Arrangement,
        scene::Scene,
        sizes::{BODY, BUTTON, GAP, LARGE_ROUNDING, MARGIN},
    },
};

pub fn sheet(scene: &Scene) -> Node {
    let (palette, width) = (scene.palette, scene.plan.size.x - 2.0 * MARGIN);
    let frame = Element::new(Id::Dialog(Dialog::Choices), Role::Dialog);
    let frame = frame.named(&scene.words.get("to-choices"));
    let heading = Node::text(Text::new(&frame.name, display(BODY), palette.band.text));
    let close = Button::new(scene, Id::Close, "close", Command::Close).icon(Icon::Cross);
    let close = close.flat(palette.band).form(Form::Icon).node();
    let choices = match scene.plan.arrangement {
        Arrangement::Wide => choices::across(scene, width),
        Arrangement::Upright => choices::stacked(scene, width),
    };
    let [_, tools] = tools::on_phone(news::is_any(scene));
    let forms = [Form::Beside, Form::Above, Form::Icon];
    let tools = scene.first_to_fit(vec2(width, BUTTON), &forms, |form| {
        let buttons = tools.iter().filter_map(|&dialog| tools::opener(scene, dialog));
        Node::row(buttons.map(|it| it.outlined(palette.band).form(form).node().flex_1())).gap(GAP)
    });
    let play =
        Button::new(scene, Id::Play, "play", Command::Close).icon(Icon::Play).font(bold(BODY));
    let body = Node::column([choices, tools.min_height(BUTTON)].map(Node::no_shrink)).gap(MARGIN);
    let area = Element::new(Id::DialogBody(Dialog::Choices), Role::GenericContainer);
    let sheet = Node::column([
        Node::row([heading.flex_1(), close]).align_center().no_shrink(),
        body.is(area).scrolling(Axis::Vertical),
        play.raised(palette.chosen).node().min_height(BUTTON),
    ]);
    sheet.gap(MARGIN - 2.0).padding(MARGIN, MARGIN).min_height(0.0).is(frame).painted(
        move |pen, at| {
            // Its lower corners lie beyond the window.
            let rect = at.rect.with_max_y(at.rect.bottom() + LARGE_ROUNDING);
            pen.fill(rect, LARGE_ROUNDING, palette.band.fill);
        },
    )
}
