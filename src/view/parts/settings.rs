//! What is in the Settings dialog.

use egui::accesskit::Role;
use strum::VariantArray;

use super::controls::{Button, Form, icon, label, radio_button, radio_group};
use crate::{
    table::{Action, Setting, Theme},
    ui::Text,
    view::{
        id::{Element, Id, Node},
        paint::{Icon, bold, regular},
        platform_info::OfflineCopy,
        scene::Scene,
        sizes::{BODY, BUTTON, GAP, ICON, MARGIN, ROUNDING, SMALL, TOUCH},
    },
};

pub fn choices(scene: &Scene) -> Node {
    let (table, now) = (scene.table, scene.table.settings());
    let switch = |message, icon, is_on, set: &dyn Fn(bool) -> Setting| {
        checkbox(scene, message, icon, is_on, set(!is_on))
    };
    // Agreeing with the device means following it from now on.
    let reduce_motion = |on: bool| {
        let follows_device = on == scene.platform_info.prefers_reduced_motion;
        Setting::ReduceMotion(if follows_device { None } else { Some(on) })
    };
    let kiosk = if table.is_kiosk_locked() { "kiosk-locked" } else { "kiosk-mode" };
    let kiosk = switch(kiosk, Icon::Lock, table.is_kiosk(), &Setting::Kiosk);
    let sounds = [
        switch("tea-chime", Icon::Bell, now.tea_chime, &Setting::TeaChime),
        switch("game-sounds", Icon::Speaker, now.game_sounds, &Setting::GameSounds),
    ];
    Node::column([
        switch("take-turns", Icon::Swap, now.take_turns_starting, &Setting::TakeTurns),
        switch(
            "auto-next-round",
            Icon::Restart,
            now.start_next_round_automatically,
            &Setting::AutoNextRound,
        ),
        switch(
            "reduce-motion",
            Icon::Waves,
            scene.platform_info.reduces_motion(now),
            &reduce_motion,
        ),
    ])
    .with(table.policy().offers_kiosk.then_some(kiosk))
    .with([themes(scene)])
    .with(sounds.into_iter().filter(|_| scene.platform_info.has_sounds))
}

/// The version, and whether the game is ready offline.
pub fn release(scene: &Scene) -> Node {
    let message = match scene.platform_info.offline_copy {
        None => "release-version",
        Some(OfflineCopy::Ready) => "offline-ready",
        Some(OfflineCopy::NotYet) => "offline-not-yet",
        Some(OfflineCopy::Unavailable) => "offline-unavailable",
    };
    let words = scene.words.of_release(message, scene.platform_info.build);
    label(
        Id::Paragraph(0),
        Text::new(words, regular(SMALL), scene.palette.card.text_subdued).centred(),
    )
}

fn checkbox(scene: &Scene, message: &str, picture: Icon, is_on: bool, toggled: Setting) -> Node {
    let (card, accent) = (scene.palette.card, scene.palette.accent);
    let (name, help) = (scene.words.get(message), scene.words.help(message));
    let is_enabled = scene.table.allows(Action::Set(toggled));
    let element = Element::new(Id::Switch(std::mem::discriminant(&toggled)), Role::CheckBox);
    let element = element.named(&name).described(&help).checked(is_on).does(Action::Set(toggled));
    let tick_box = Node::picture(28.0, move |pen, at| match (is_on, is_enabled) {
        (false, _) => pen.outline(at.rect, 8.0, 2.0, card.grid),
        (true, false) => Icon::Tick.paint(pen, at.rect.center(), 20.0, card.text_subdued),
        (true, true) => {
            pen.fill(at.rect, 8.0, accent.fill);
            Icon::Tick.paint(pen, at.rect.center(), 20.0, accent.text);
        }
    });
    let words = Node::column([
        Node::text(Text::new(name, bold(BODY), card.text)),
        Node::text(Text::new(help, regular(SMALL), card.text_subdued)),
    ]);
    let row = Node::row([icon(picture, ICON, card.text_subdued), words.flex_1(), tick_box])
        .flex_wrap()
        .align_center();
    let row = row.gap(MARGIN).padding(GAP, GAP).min_height(TOUCH);
    let row = row.is(Element { counts_once: true, ..element.enabled(is_enabled) });
    row.painted(move |pen, at| pen.fill(at.rect, ROUNDING, card.fill_for(at)))
}

fn themes(scene: &Scene) -> Node {
    let palette = scene.palette;
    let options = Theme::VARIANTS.iter().map(|&theme| {
        let (message, picture) = match theme {
            Theme::System => ("theme-system", Icon::HalfMoon),
            Theme::Light => ("theme-light", Icon::Sun),
            Theme::Dark => ("theme-dark", Icon::Moon),
        };
        let element = radio_button(
            Id::Theme(theme),
            &scene.words.get(message),
            Action::Set(Setting::Theme(theme)),
        );
        let button = Button::of(scene, element.checked(theme == scene.table.settings().theme));
        let button = button.icon(picture).form(Form::Above).option(palette.card, palette.accent);
        button.node().min_height(BUTTON + GAP).flex_1()
    });
    let options =
        Node::row(options).flex_wrap().gap(GAP).is(radio_group(scene, Id::Themes, "theme"));
    let caption = Node::text(Text::new(scene.words.get("theme"), bold(BODY), palette.card.text));
    Node::column([caption, options]).gap(GAP).padding(GAP, GAP)
}
