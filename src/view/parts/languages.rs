//! What is in the Language dialog.

use super::controls::{Button, Form, label, radio_button, radio_group};
use crate::{
    language::Language,
    table::Action,
    ui::Text,
    view::{
        id::{Element, Id, Node},
        paint::{language_names, regular},
        scene::{Reply, Scene},
        sizes::{BODY, BUTTON, GAP, MARGIN, ROUNDING, SMALL},
    },
};

const LEAST_WIDTH: f32 = 124.0;

/// The languages, each named in its own words, with the device's first.
pub fn list(scene: &Scene) -> Node {
    let of_device = scene.platform_info.language;
    let languages =
        of_device.into_iter().chain(Language::all().filter(|&it| Some(it) != of_device));
    let options = languages.map(|language| {
        let button =
            radio_button(Id::Language(language), language.name(), Action::SetLanguage(language));
        let button = Element { language: Some(language.tag()), ..button };
        let button = Button::of(scene, button.checked(language == scene.words.language()));
        let button =
            button.font(language_names(BODY)).option(scene.palette.card, scene.palette.accent);
        // Over a quarter and under a third, so that they stand three abreast where they fit.
        button
            .form(Form::Words)
            .node()
            .part_width(0.3)
            .grow()
            .min_width(LEAST_WIDTH)
            .min_height(BUTTON - GAP)
    });
    let group = radio_group(scene, Id::Languages, "language");
    // The list must stay in place when choosing Arabic mirrors the rest of the screen.
    Node::row(options).never_mirrored().flex_wrap().gap(GAP).is(group)
}

/// Says that the chosen language has not arrived, if it has not.
pub fn missing_language_notice(scene: &Scene) -> Option<Node> {
    let Reply::MissingLanguage(language) = scene.reply? else { return None };
    let words = scene.words.language_not_here(language);
    let colours = scene.palette.info;
    let words = label(Id::Paragraph(0), Text::new(words, regular(SMALL), colours.text).centred());
    let card = Node::column([words]).padding(MARGIN, GAP);
    Some(card.painted(move |pen, at| pen.fill(at.rect, ROUNDING, colours.fill)))
}
