//! What is in the dialog that lets a game leave the table.

use egui::{Color32, accesskit::Role};
use qrcodegen::{QrCode, QrCodeEcc};

use super::controls::{Button, label};
use crate::{
    ui::Text,
    view::{
        id::{Command, Element, Id, Node, Sending},
        paint::{Icon, regular},
        scene::{Reply, Scene},
        sizes::{BODY, GAP, ROUNDING},
    },
};

/// The blank squares that a camera needs on each side of a code.
const QUIET_ZONE: i32 = 4;

/// Black on white in both themes, which every camera can read.
pub fn code(scene: &Scene, side: f32) -> Option<Node> {
    // A screen does not get torn, so the least correction will do, and gives the largest squares.
    let code = QrCode::encode_text(&scene.link()?, QrCodeEcc::Low).ok()?;
    let picture = Node::picture(side, move |pen, at| {
        pen.fill(at.rect, ROUNDING, Color32::WHITE);
        let is_dark = |x, y| code.get_module(x - QUIET_ZONE, y - QUIET_ZONE);
        pen.mosaic(at.rect, code.size() + 2 * QUIET_ZONE, is_dark, Color32::BLACK);
    });
    Some(picture.is(Element::new(Id::Code, Role::Image).named(&scene.words.get("take-code"))))
}

pub fn words(scene: &Scene) -> Node {
    let can_send = !buttons(scene).is_empty();
    let messages = ["take-scan"].into_iter().chain(can_send.then_some("take-send"));
    let text =
        |message| Text::new(scene.words.get(message), regular(BODY), scene.palette.card.text);
    Node::column(messages.enumerate().map(|(index, it)| label(Id::Paragraph(index), text(it))))
        .gap(GAP)
}

/// A kiosk has none, since a share sheet would be a way out of the game.
pub fn buttons<'a>(scene: &'a Scene<'a>) -> Vec<Button<'a>> {
    let info = scene.platform_info;
    let button = |sending, message, icon| {
        let button = Button::new(scene, Id::Send(sending), message, Command::Send(sending));
        button.icon(icon).element(|it| Element { counts_once: true, ..it })
    };
    let copy = button(Sending::Copy, "take-copy", Icon::Sheets);
    let copy = match scene.reply {
        Some(Reply::Copied) => copy.icon(Icon::Tick).saying(scene.words.get("take-copied")),
        _ => copy,
    };
    let share = info.can_share.then(|| button(Sending::Share, "take-share", Icon::Outbox));
    let buttons = share.into_iter().chain(info.can_copy.then_some(copy));
    buttons.filter(|_| !scene.table.is_kiosk()).collect()
}
