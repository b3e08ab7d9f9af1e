//! What is in the dialog that lets a game leave the table.

use egui::{Color32, Vec2, accesskit::Role};
use qrcodegen::{QrCode, QrCodeEcc};

use super::controls::{Button, label};
use crate::{
    ui::Text,
    view::{
        id::{Command, Element, Id, Node, Sending},
        paint::{Icon, regular},
        plan::Arrangement,
        scene::{Reply, Scene},
        sizes::{BODY, GAP, GUTTER, MARGIN, ROUNDING},
    },
};

/// The blank squares that a camera needs on each side of a code.
const QUIET_ZONE: i32 = 4;
/// The side of the largest code, and the room that the rest of its dialog needs beside or under it.
const CODE: f32 = 440.0;
const BESIDE_CODE: f32 = 340.0;
const UNDER_CODE: f32 = 320.0;
/// The width of a dialog that has the code beside its words.
pub const WIDEST_ABREAST: f32 = CODE + BESIDE_CODE + 3.0 * GUTTER;

/// The code, if it stands beside the rest of the dialog, and the dialog's body. On an upright
/// screen it is in the body, of a dialog no wider than `widest`.
pub fn contents(scene: &Scene, widest: f32) -> (Option<Node>, Node) {
    let room = scene.plan.size - Vec2::splat(2.0 * (GUTTER + GAP));
    if scene.plan.arrangement == Arrangement::Wide {
        let side = CODE.min(room.y).min(room.x - BESIDE_CODE + GUTTER);
        return (code(scene, side), words(scene));
    }
    let width = room.x.min(widest - 2.0 * GUTTER) - GAP;
    let side = (room.y - UNDER_CODE).max(CODE / 2.0).min(width);
    let above = code(scene, side).map(|it| Node::row([it]).justify_center());
    (None, Node::column(above).with([words(scene)]).gap(MARGIN))
}

/// Black on white in both themes, which every camera can read.
fn code(scene: &Scene, side: f32) -> Option<Node> {
    let link = scene.guest_address?.holding(&scene.table.link()?);
    // A screen does not get torn, so the least correction will do, and gives the largest squares.
    let code = QrCode::encode_text(&link, QrCodeEcc::Low).ok()?;
    let picture = Node::picture(side, move |pen, at| {
        pen.fill(at.rect, ROUNDING, Color32::WHITE);
        let is_dark = |x, y| code.get_module(x - QUIET_ZONE, y - QUIET_ZONE);
        pen.mosaic(at.rect, code.size() + 2 * QUIET_ZONE, is_dark, Color32::BLACK);
    });
    Some(picture.is(Element::new(Id::Code, Role::Image).named(&scene.words.get("take-code"))))
}

fn words(scene: &Scene) -> Node {
    let can_send = !buttons(scene).is_empty();
    let send =
        if scene.table.games().puzzle().is_some() { "take-send-puzzle" } else { "take-send" };
    let messages = ["take-scan"].into_iter().chain(can_send.then_some(send));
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
