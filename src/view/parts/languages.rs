//! What is in the Language dialog.

use egui::accesskit::Role;

use super::controls::{RadioColours, SMALL, label, radio, radio_button};
use crate::{
    language::Language,
    table::Action,
    ui::Text,
    view::{
        id::{Element, Id, Node},
        paint::{ROUNDING, language_names, regular},
        scene::Scene,
    },
};

/// The languages, each named in its own words, with the device's first.
pub fn list(scene: &Scene) -> Node {
    let of_device = scene.platform_info.language;
    let languages =
        of_device.into_iter().chain(Language::all().filter(|&it| Some(it) != of_device));
    let colours = RadioColours { others: scene.palette.card, chosen: scene.palette.accent };
    let options = languages.map(|language| {
        let button =
            radio_button(Id::Language(language), language.name(), Action::SetLanguage(language));
        let button = Element { language: Some(language.tag()), ..button };
        radio(button, language == scene.words.language(), colours, |name, colours| {
            let name = Text::new(name, language_names(scene.spacing.note + 2.0), colours.text);
            // Over a quarter and under a third, so that they stand three abreast where they fit.
            let option = Node::row([Node::text(name)]).centred().padding(4.0, 0.0).part_width(0.3);
            option.grow().min_width(124.0).min_height(scene.spacing.button)
        })
    });
    let group = Element::new(Id::Languages, Role::RadioGroup).named(&scene.words.get("language"));
    // The list must stay in place when choosing Arabic mirrors the rest of the screen.
    Node::row(options).never_mirrored().flex_wrap().gap(scene.spacing.gap).is(group)
}

/// Says that the chosen language has not arrived, if it has not.
pub fn missing_language_notice(scene: &Scene) -> Option<Node> {
    let words = scene.words.language_not_here(scene.missing_language?);
    let colours = scene.palette.info;
    let words = label(Id::Paragraph(0), Text::new(words, regular(SMALL), colours.text).centred());
    let card = Node::column([words]).padding(10.0, 8.0);
    Some(card.painted(move |pen, at| pen.fill(at.rect, ROUNDING, colours.fill)))
}
