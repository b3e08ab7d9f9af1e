//! A message about saving or the shop's document, which stays until it is answered.

use super::{
    card,
    controls::{Button, SMALL, label},
};
use crate::{
    ui::{Axis, Text},
    view::{
        id::{Command, Id, Node},
        paint::{Icon, regular},
        scene::Scene,
    },
};

/// The message and its button, set out along an axis. The kiosk's warning hides it.
pub fn card(scene: &Scene, axis: Axis) -> Option<Node> {
    let alert = scene.alert.filter(|_| scene.table.kiosk_warning().is_none())?;
    let colours = scene.palette.info;
    let message = Text::new(alert.words(scene.words), regular(SMALL), colours.text);
    let message = label(Id::Notice, message.splitting_at(card::WIDEST_WORD));
    let id = Id::GotIt(egui::util::hash(alert));
    let button =
        card::fitted(scene, Button::new(scene, id, "got-it", Command::DismissAlert), Icon::Tick);
    Some(card::on_surface(scene, colours, card::arranged(scene, message, vec![button], axis)))
}
