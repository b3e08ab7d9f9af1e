//! The tea timers: the button and the menu that start one, and the cups.

use egui::accesskit::Role;

use super::{
    actions::opener,
    controls::{Button, ButtonLayout, SMALL, captioned, icon, paint_raised},
};
use crate::{
    table::{Action, Cup, seconds_shown},
    ui::{Axis, Text},
    view::{
        id::{Command, Dialog, Element, Id, Node},
        paint::{Colours, Icon, ROUNDING, bold, display, regular, teacup},
        scene::{Density, Scene, TOUCH},
    },
};

/// A longer word in a tea's name is cut between letters.
pub const WIDEST_WORD: f32 = 92.0;
/// With less width than this beside them, a bar's buttons go under its picture and words.
const BAR_WORDS_WIDTH: f32 = 150.0;

/// The button that opens the menu of teas. It is disabled while every timer is taken.
pub fn start_button(scene: &Scene, colours: Colours, layout: ButtonLayout) -> Option<Node> {
    if !scene.table.policy().offers_tea {
        return None;
    }
    let button = opener(scene, Dialog::Tea, "tea-timer").icon(Icon::Cup);
    let button = button.enabled(scene.table.can_start_tea()).colours(colours).layout(layout);
    Some(button.node().min_height(scene.spacing.button))
}

/// A button for each tea.
pub fn menu(scene: &Scene) -> Node {
    let colours = scene.palette.card;
    let buttons = scene.table.policy().teas.iter().enumerate().map(|(index, tea)| {
        let (offer, colour) = (scene.words.tea_offer(tea), tea.colour);
        let button = Element::new(Id::Tea(index), Role::Button).named(&offer);
        let cup = Node::picture(34.0, move |pen, at| teacup(pen, at.rect, colour, 1.0, colours));
        let words = Text::new(offer, bold(SMALL + 2.0), colours.text).splitting_at(110.0);
        let content = captioned(Some(cup), words, ButtonLayout::Link).gap(scene.spacing.margin);
        let content = content.min_height(scene.spacing.button + 6.0);
        let content = content.is(button.does(Command::Confirm(Action::StartTea(index))));
        content.painted(move |pen, at| paint_raised(pen, at, colours))
    });
    Node::column(buttons).gap(scene.spacing.gap)
}

/// A cup with its name, its time or the news that it is ready, and its buttons.
pub fn chip(scene: &Scene, cup: Cup, axis: Axis) -> Node {
    let (colours, is_full) = (colours(scene, cup), scene.density == Density::Full);
    let is_ready = cup.left.is_zero();
    let words = words(scene, cup, is_full && !scene.is_face_to_face());
    let picture = is_full.then(|| picture(cup, 30.0, colours));
    let buttons = buttons(scene, cup, is_full);
    let chip = if axis == Axis::Vertical {
        let words = Node::column(picture).with([words]).padding(2.0, 0.0);
        Node::column([words, buttons.flex_wrap()])
    } else {
        let words =
            Node::row(picture).with([words.flex_1()]).align_center().gap(6.0).padding(4.0, 0.0);
        if is_ready && is_full {
            Node::column([words, buttons.flex_wrap()])
        } else {
            Node::row([words.grow().flex_basis(WIDEST_WORD), buttons.no_shrink()])
                .flex_wrap()
                .align_center()
        }
    };
    let padding = if is_full { 6.0 } else { 2.0 };
    let chip = chip.gap(padding).padding(padding, padding);
    chip.painted(move |pen, at| pen.fill(at.rect, ROUNDING + 2.0, colours.fill))
}

/// A cup's chip as a bar across the whole foot of a phone, where there is width to spare and no height.
pub fn bar(scene: &Scene, cup: Cup, width: f32) -> Node {
    let (colours, edge) = (colours(scene, cup), scene.palette.page.fill);
    let (is_full, has_room) = (scene.density == Density::Full, scene.density != Density::Smallest);
    let words = words(scene, cup, has_room && !scene.is_face_to_face()).flex_1();
    let words = Node::row(is_full.then(|| picture(cup, 30.0, colours))).with([words]);
    let least = if is_full { BAR_WORDS_WIDTH } else { WIDEST_WORD };
    let words = words.align_center().gap(8.0).grow_by(100.0).flex_basis(least);
    let spare = width - 2.0 * scene.spacing.margin - WIDEST_WORD;
    let buttons = buttons(scene, cup, is_full || has_room && labels_width(scene) <= spare);
    let bar = Node::row([words, buttons.flex_wrap().grow()]).flex_wrap().align_center();
    let air = if is_full { 6.0 } else { 3.0 };
    bar.gap(air).padding(scene.spacing.margin, air).painted(move |pen, at| {
        pen.fill(at.rect, 0.0, colours.fill);
        pen.fill(at.rect.with_max_y(at.rect.top() + 1.0), 0.0, edge);
    })
}

/// All that a cup's chip says, as one phrase.
pub fn in_words(scene: &Scene, cup: Cup) -> String {
    if cup.left.is_zero() {
        scene.words.about_tea("tea-is-ready", &scene.words.tea(cup.tea))
    } else {
        scene.words.tea_steeping(cup.tea, seconds_shown(cup.left)).name
    }
}

pub fn colours(scene: &Scene, cup: Cup) -> Colours {
    if cup.left.is_zero() { scene.palette.gold } else { scene.palette.card }
}

/// `is_long` asks for "Tea is ready" in place of "Ready".
fn words(scene: &Scene, cup: Cup, is_long: bool) -> Node {
    if cup.left.is_zero() { ready_words(scene, cup, is_long) } else { steeping_words(scene, cup) }
}

fn buttons(scene: &Scene, cup: Cup, has_labels: bool) -> Node {
    let buttons = if cup.left.is_zero() {
        ready_buttons(scene, cup, has_labels)
    } else {
        vec![cancel_button(scene, cup)]
    };
    Node::row(buttons.into_iter().map(Node::grow)).gap(4.0)
}

/// The width of a ready tea's buttons with their labels, and a gap before each.
fn labels_width(scene: &Scene) -> f32 {
    let width = |message| {
        let label = Text::new(scene.words.get(message), bold(SMALL), scene.palette.on_gold.text);
        scene.typesetter.size(&label, f32::INFINITY).x + 18.0
    };
    width("tea-dismiss") + width("tea-again")
}

fn steeping_words(scene: &Scene, cup: Cup) -> Node {
    let caption = scene.words.tea_steeping(cup.tea, seconds_shown(cup.left));
    let size = if scene.density == Density::Full { 20.0 } else { SMALL };
    let clock = Node::text(Text::new(caption.lead, display(size), scene.palette.card.text));
    let element = Element::new(Id::TeaNews(cup.slot), Role::Label).named(&caption.name);
    Node::column([clock, name(scene, cup)]).is(element)
}

/// Programs look for "Your tea is ready" and expect one, so only the first to be ready has it as its name.
fn ready_words(scene: &Scene, cup: Cup, is_long: bool) -> Node {
    let words = scene.words;
    let [news, about] = if is_first_ready(scene, cup) {
        [words.get("tea-ready"), words.tea(cup.tea)]
    } else {
        [in_words(scene, cup), words.tea_steeping(cup.tea, 0).name]
    };
    let size = if scene.density == Density::Full { SMALL + 2.0 } else { SMALL };
    let painted = if is_long { "tea-ready-sign" } else { "tea-ready-word" };
    let ready = Text::new(words.get(painted), bold(size), scene.palette.gold.text);
    Node::column([
        Node::text(ready).is(Element::new(Id::TeaNews(cup.slot), Role::Label).named(&news)),
        name(scene, cup).is(Element::new(Id::ReadyTea(cup.slot), Role::Label).named(&about)),
    ])
}

fn name(scene: &Scene, cup: Cup) -> Node {
    let text = Text::new(scene.words.tea(cup.tea), regular(SMALL), colours(scene, cup).text);
    Node::text(text.splitting_at(WIDEST_WORD))
}

fn cancel_button(scene: &Scene, cup: Cup) -> Node {
    let (words, colours) = (scene.words, scene.palette.card);
    let button = Element::new(Id::StopTea(cup.slot), Role::Button).named(&words.get("tea-cancel"));
    let button = button.described(&words.cup(cup, scene.table)).does(Action::StopTea(cup.slot));
    let cross = Node::row([icon(Icon::Cross, 19.0, colours.text)]).centred().is(button);
    let cross = cross.min_width(TOUCH).min_height(TOUCH);
    cross.painted(move |pen, at| pen.fill(at.rect, ROUNDING, colours.fill_for(at)))
}

fn ready_buttons(scene: &Scene, cup: Cup, has_labels: bool) -> Vec<Node> {
    let description = scene.words.cup(cup, scene.table);
    let dismiss =
        Button::new(scene, Id::StopTea(cup.slot), "tea-dismiss", Action::StopTea(cup.slot));
    let mut buttons = vec![dismiss.icon(Icon::Tick)];
    let action = Action::SteepAgain(cup.slot);
    if scene.table.allows(action) {
        let again =
            Button::new(scene, Id::SteepAgain(cup.slot), "tea-again", action).icon(Icon::Cup);
        buttons.push(if is_first_ready(scene, cup) {
            again
        } else {
            again.read_as(&scene.words.about_tea("tea-again-named", &description))
        });
    }
    let node = |button: Button| {
        let button = button.described(&description).colours(scene.palette.on_gold).type_size(SMALL);
        if has_labels {
            button.layout(ButtonLayout::Words).node()
        } else {
            button.layout(ButtonLayout::Icon).node().width(TOUCH).height(TOUCH)
        }
    };
    buttons.into_iter().map(node).collect()
}

fn is_first_ready(scene: &Scene, cup: Cup) -> bool {
    let ready = scene.table.cups().filter(|it| it.left.is_zero());
    ready.min_by_key(|it| it.ready_at).is_some_and(|first| first.slot == cup.slot)
}

/// A golden frame round the whole window, which shows from across the room and from any side.
pub fn frame(scene: &Scene) -> Option<Node> {
    let colour = scene.palette.gold.fill;
    scene.table.cups().find(|cup| cup.left.is_zero())?;
    Some(Node::empty().fill_parent().painted(move |pen, at| pen.outline(at.rect, 0.0, 4.0, colour)))
}

pub fn picture(cup: Cup, side: f32, colours: Colours) -> Node {
    let (colour, steeped) = (cup.tea.colour, 1.0 - cup.left.div_duration_f32(cup.tea.time));
    Node::picture(side, move |pen, at| teacup(pen, at.rect, colour, steeped, colours))
}
