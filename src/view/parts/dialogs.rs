//! The frame that all dialogs share, and the question before a reset.

use egui::accesskit::Role;

use super::{
    actions::opener,
    controls::{Button, ButtonLayout, label},
    earlier, help, languages, settings, tea,
};
use crate::{
    table::Action,
    ui::{Axis, Text},
    view::{
        id::{Command, Dialog, Element, Id, Node},
        paint::{Colours, Icon, display, regular},
        scene::{Scene, Spacing},
    },
};

const WIDEST: f32 = 480.0;
/// One line of a title, in the tallest script.
const TALLEST_TITLE: f32 = 42.0;

pub fn over_page(scene: &Scene, dialog: Dialog) -> Node {
    // Each language has its own spacing, which must not move the list that it was chosen from.
    let spacing = if dialog == Dialog::Language { Spacing::SNUG } else { scene.spacing };
    let scene = &Scene { spacing, ..*scene };
    let (words, palette) = (scene.words, scene.palette);
    let close = || Button::new(scene, Id::Close, "close", Command::Close).colours(palette.accent);
    let final_step = Colours { text: palette.card.x, ..palette.card };
    let frame = |role, title| Element::new(Id::Dialog(dialog), role).named(&words.get(title));
    let (frame, body, buttons) = match dialog {
        Dialog::Settings => {
            let reset = opener(scene, Dialog::ConfirmReset, "reset-scores");
            let reset = reset.icon(Icon::Bin).layout(ButtonLayout::Link).colours(final_step);
            (frame(Role::Dialog, "settings"), settings::choices(scene), vec![reset, close()])
        }
        Dialog::Tea => (frame(Role::Dialog, "tea-question"), tea::menu(scene), vec![close()]),
        Dialog::Language => {
            (frame(Role::Dialog, "language"), languages::list(scene), vec![close()])
        }
        Dialog::EarlierGames => {
            (frame(Role::Dialog, "earlier-games"), earlier::list(scene), vec![close()])
        }
        Dialog::HowToPlay => {
            (frame(Role::Dialog, "how-to-play"), help::steps(scene), vec![close()])
        }
        Dialog::ConfirmReset => {
            let warning = words.help("reset-question");
            let body =
                label(Id::Paragraph(0), Text::new(&warning, regular(17.0), palette.card.text));
            // The harmless choice comes first, because the first control is given focus.
            let cancel = Button::new(scene, Id::Cancel, "reset-cancel", Command::Close);
            let reset = Button::new(
                scene,
                Id::Reset,
                "reset-confirm",
                Command::Confirm(Action::ResetScores),
            );
            let reset = reset.icon(Icon::Bin).colours(final_step);
            (
                frame(Role::AlertDialog, "reset-question").described(&warning),
                body,
                vec![cancel, reset],
            )
        }
    };
    let (margin, gap) = (scene.spacing.margin, scene.spacing.gap);
    let title = Node::text(Text::new(&frame.name, display(28.0), palette.card.text));
    let title =
        if dialog == Dialog::Language { title.height(TALLEST_TITLE).no_shrink() } else { title };
    let area = Element::new(Id::DialogBody(dialog), Role::GenericContainer);
    let body = Node::column([Node::column([body]).padding(3.0, 0.0).no_shrink()])
        .is(area)
        .scrolling(Axis::Vertical);
    let buttons = buttons.into_iter().map(|it| it.node().min_height(scene.spacing.button).flex_1());
    let foot = if dialog == Dialog::Settings { Some(settings::release(scene)) } else { None };
    let card =
        Node::column([title, body, Node::row(buttons).flex_wrap().gap(gap)]).with(foot).is(frame);
    let card =
        card.gap(margin).padding(margin + gap, margin + 2.0).full_width(WIDEST).min_height(0.0);
    let card = card.painted(move |pen, at| {
        pen.fill(at.rect, 24.0, palette.card.fill);
        pen.outline(at.rect, 24.0, 1.0, palette.card.border);
    });
    // Equal shares of the spare room keep the card in place when a notice appears beneath it.
    let missing_language_notice =
        if dialog == Dialog::Language { languages::missing_language_notice(scene) } else { None };
    let beneath =
        Node::column(missing_language_notice.map(|it| it.no_shrink())).flex_1().full_width(WIDEST);
    let scrim = Node::column([Node::empty().flex_1(), card, beneath])
        .fill_parent()
        .centred()
        .padding(gap, gap);
    scrim.painted(move |pen, at| pen.fill(at.rect.expand(2.0), 0.0, palette.scrim))
}
