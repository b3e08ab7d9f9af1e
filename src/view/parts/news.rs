//! What the band has to tell: the teas, and a notice about saving or the shop's document.

use egui::{Vec2, accesskit::Role};

use super::{
    controls::{Button, Form, label},
    tea::{self, Detail},
    tools,
};
use crate::{
    table::Cup,
    ui::Text,
    view::{
        id::{Command, Dialog, Element, Id, Node},
        paint::{Icon, bold, regular},
        scene::{Alert, Scene},
        sizes::{GAP, ROUNDING, SMALL},
    },
};

/// How many items the band shows, and how much of each.
#[derive(Clone, Copy)]
pub struct Shown {
    count: usize,
    detail: Detail,
}

#[derive(Clone, Copy)]
enum Item<'a> {
    Tea(Cup<'a>),
    Notice(&'a Alert),
}

pub fn is_any(scene: &Scene) -> bool {
    !items(scene).is_empty()
}

/// The most that can be shown in a band of this size, which `band` builds around the news.
pub fn most_to_fit(scene: &Scene, room: Vec2, band: impl Fn(Shown) -> Node) -> Shown {
    // While their dialog is open, the items are there.
    let most = if scene.dialog == Some(Dialog::News) { 0 } else { items(scene).len() };
    let whole = (1..=most)
        .rev()
        .flat_map(|count| [Detail::Full, Detail::Icons].map(|detail| Shown { count, detail }));
    let parts = [Detail::Short, Detail::Sign].map(|detail| Shown { count: 1, detail });
    let mut forms = whole.chain(parts).filter(|it| it.count <= most);
    forms.find(|&it| scene.fits(room, band(it))).unwrap_or(Shown { count: 0, detail: Detail::Sign })
}

/// The most urgent items, and a button for their dialog if anything is left out.
pub fn in_band(scene: &Scene, Shown { count, detail }: Shown) -> (Vec<Node>, Option<Node>) {
    let mut items = items(scene);
    let rest = items.split_off(count);
    let (hidden, palette) = (rest.len(), scene.palette);
    let is_one_ready = matches!(rest.first(), Some(Item::Tea(cup)) if cup.is_ready());
    let has_more = hidden > 0 || count > 0 && detail == Detail::Sign;
    let more = tools::opener(scene, Dialog::News).filter(|_| has_more).map(|button| {
        let form = if hidden > 0 { Form::Words } else { Form::Icon };
        let button = button.saying(scene.words.more_news(hidden)).form(form);
        let button =
            if is_one_ready { button.raised(palette.gold) } else { button.outlined(palette.band) };
        button.node().no_shrink()
    });
    (in_places(scene, items, detail).collect(), more)
}

/// Every item in full.
pub fn list(scene: &Scene) -> Node {
    Node::column(in_places(scene, items(scene), Detail::Full)).gap(GAP)
}

/// The most urgent first.
fn items<'a>(scene: &Scene<'a>) -> Vec<Item<'a>> {
    let mut cups: Vec<Cup> = scene.table.cups().collect();
    cups.sort_by_key(|cup| cup.ready_at);
    cups.into_iter().map(Item::Tea).chain(scene.alert.map(Item::Notice)).collect()
}

/// A tea keeps its place among the others when it becomes ready.
fn in_places(scene: &Scene, mut items: Vec<Item>, detail: Detail) -> impl Iterator<Item = Node> {
    items.sort_by_key(|item| if let Item::Tea(cup) = item { Some(cup.slot) } else { None });
    items.into_iter().map(move |item| {
        let (words, buttons, colours) = match item {
            Item::Tea(cup) => {
                let colours = tea::colours(scene, cup);
                (tea::words(scene, cup, detail), tea::buttons(scene, cup, detail), colours)
            }
            Item::Notice(alert) => {
                let (words, button) = notice(scene, alert, detail);
                (words, vec![button], scene.palette.info)
            }
        };
        let buttons = Node::row(buttons.into_iter().map(Node::grow)).gap(GAP / 2.0);
        let words = words.justify_center().padding(GAP, 0.0).grow_by(100.0);
        let item = match detail {
            // The buttons go under the words where there is no room beside them.
            Detail::Full => Node::row([words, buttons.flex_wrap().grow()]).flex_wrap().gap(2.0),
            _ => Node::row([words, buttons.no_shrink()]),
        };
        let item = item.align_center().padding(GAP / 2.0 + 1.0, 2.0);
        item.painted(move |pen, at| pen.fill(at.rect, ROUNDING + 2.0, colours.fill))
    })
}

fn notice(scene: &Scene, alert: &Alert, detail: Detail) -> (Node, Node) {
    let (colour, message) = (scene.palette.info.text, alert.words(scene.words));
    let text = Text::new(&message, regular(SMALL), colour).splitting_at(tea::WIDEST_WORD);
    let words = match detail {
        Detail::Sign => {
            let sign = Node::text(Text::new(scene.words.get("notice-sign"), bold(SMALL), colour));
            sign.is(Element::new(Id::Notice, Role::Label).named(&message))
        }
        _ => label(Id::Notice, text),
    };
    let id = Id::GotIt(egui::util::hash(alert));
    let button = Button::new(scene, id, "got-it", Command::DismissAlert).icon(Icon::Tick);
    (Node::column([words]), button.form(detail.form()).node())
}
