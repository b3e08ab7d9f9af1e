//! The frame that dialogs share, and the question before a reset.

use egui::accesskit::Role;

use super::{
    controls::{Button, Form, label},
    earlier, help, languages, news, settings,
    sheet::sheet,
    take_away, tea, tools,
};
use crate::{
    table::Action,
    ui::{Axis, Text},
    view::{
        id::{Command, Dialog, Element, Id, Node},
        paint::{Colours, Icon, display, regular},
        scene::Scene,
        sizes::{BODY, BUTTON, GAP, GUTTER, LARGE_ROUNDING, MARGIN, TITLE},
    },
};

const WIDEST: f32 = 480.0;

pub fn over_page(scene: &Scene) -> Option<Node> {
    let (dialog, words, palette) = (scene.dialog?, scene.words, scene.palette);
    let shaded = |content: Node| {
        let content = content.fill_parent();
        Some(content.painted(move |pen, at| pen.fill(at.rect.expand(2.0), 0.0, palette.scrim)))
    };
    let final_step = Colours { text: palette.card.x, ..palette.card };
    let frame = |role, title| Element::new(Id::Dialog(dialog), role).named(&words.get(title));
    let plain = |title, body| (frame(Role::Dialog, title), body);
    let mut buttons =
        vec![Button::new(scene, Id::Close, "close", Command::Close).raised(palette.accent)];
    let (mut widest, mut beside) = (WIDEST, None);
    let (frame, body) = match dialog {
        Dialog::Choices => return shaded(Node::column([sheet(scene)]).justify_end()),
        Dialog::Tea => {
            widest = tea::menu_width(scene);
            plain("tea-question", tea::menu(scene))
        }
        Dialog::TakeAway => {
            buttons.splice(..0, take_away::buttons(scene));
            let body;
            (beside, body) = take_away::contents(scene, WIDEST);
            if beside.is_some() {
                widest = take_away::WIDEST_ABREAST;
            }
            plain("take", body)
        }
        Dialog::News => plain("news", news::list(scene)),
        Dialog::Language => plain("language", languages::list(scene)),
        Dialog::EarlierGames => plain("earlier-games", earlier::list(scene)),
        Dialog::HowToPlay => plain("how-to-play", help::steps(scene)),
        Dialog::Settings => {
            let reset = tools::opener(scene, Dialog::ConfirmReset);
            buttons.splice(..0, reset.map(|it| it.form(Form::Leading).flat(final_step)));
            plain("settings", settings::choices(scene))
        }
        Dialog::ConfirmReset => {
            let warning = words.help("reset-question");
            let body =
                label(Id::Paragraph(0), Text::new(&warning, regular(BODY), palette.card.text));
            let reset = Command::Confirm(Action::ResetScores);
            // The harmless choice comes first, because the first control is given focus.
            buttons = vec![
                Button::new(scene, Id::Cancel, "reset-cancel", Command::Close),
                Button::new(scene, Id::Reset, "reset-confirm", reset)
                    .icon(Icon::Bin)
                    .raised(final_step),
            ];
            (frame(Role::AlertDialog, "reset-question").described(&warning), body)
        }
    };
    // As high in every script, so that choosing a language does not move the list of them.
    let title = Node::text(
        Text::new(&frame.name, display(TITLE), palette.card.text).splitting_at(WIDEST / 3.0),
    );
    let title = Node::column([title]).justify_center().min_height(1.5 * TITLE).no_shrink();
    let area = Element::new(Id::DialogBody(dialog), Role::GenericContainer);
    let body = Node::column([body]).padding(GAP / 2.0, 0.0).no_shrink();
    let body = Node::column([body]).is(area).scrolling(Axis::Vertical);
    let buttons = buttons.into_iter().map(|it| it.node().min_height(BUTTON).flex_1());
    let card = Node::column([title, body, Node::row(buttons).flex_wrap().gap(GAP).no_shrink()])
        .with((dialog == Dialog::Settings).then(|| settings::release(scene)))
        .gap(MARGIN);
    let card = match beside {
        Some(code) => Node::row([code, card.flex_1().justify_center()]).gap(GUTTER),
        None => card,
    };
    let card = card.padding(GUTTER, MARGIN + GAP).full_width(widest).min_height(0.0);
    let card = card.is(frame).painted(move |pen, at| {
        pen.fill(at.rect, LARGE_ROUNDING, palette.card.fill);
        pen.outline(at.rect, LARGE_ROUNDING, 1.0, palette.card.border);
    });
    // Equal shares of the spare room keep the card in place when a notice appears beneath it.
    let beneath = languages::missing_language_notice(scene).filter(|_| dialog == Dialog::Language);
    let beneath = Node::column(beneath.map(Node::no_shrink)).flex_1().full_width(widest);
    shaded(Node::column([Node::empty().flex_1(), card, beneath]).centred().padding(GAP, GAP))
}
