//! Tea: the menu that starts a timer, and each timer's words and buttons.

use egui::accesskit::Role;

use super::controls::{Button, Form, paint_raised};
use crate::{
    table::{Action, Cup, seconds_shown},
    ui::Text,
    view::{
        id::{Command, Element, Id, Node},
        paint::{Colours, Icon, bold, display, regular, steeping_ring, teacup},
        scene::Scene,
        sizes::{BODY, FIGURES, GAP, MARGIN, SMALL},
    },
};

/// A longer word in a tea's name may be broken between letters.
pub const WIDEST_WORD: f32 = 96.0;
const CUP: f32 = 36.0;
const RING: f32 = 28.0;
/// Room for any time under ten minutes, so that the tea's name keeps still beside it.
const FIGURES_WIDTH: f32 = 56.0;
/// The least size of a tile in the menu.
const TILE_WIDTH: f32 = 260.0;
const TILE_HEIGHT: f32 = 68.0;
/// The widths of a menu with two tiles abreast, and with three for more than so many teas.
const MENU_WIDTHS: [f32; 2] = [700.0, 1000.0];
const SHORT_MENU: usize = 14;

/// How much of a timer or a notice is painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// Its buttons have no words, and Steep again shows its time.
    Icons,
    /// Nor does a ready tea say how long it has stood, or a steeping one its name.
    Short,
    /// Only what kind of news it is, and the button that ends it.
    Sign,
}

impl Detail {
    pub fn form(self) -> Form {
        if self == Self::Full { Form::Words } else { Form::Icon }
    }
}

pub fn menu_width(scene: &Scene) -> f32 {
    MENU_WIDTHS[usize::from(scene.table.policy().teas.len() > SHORT_MENU)]
}

/// A tile for each tea.
pub fn menu(scene: &Scene) -> Node {
    let (words, colours) = (scene.words, scene.palette.card);
    let tiles = scene.table.policy().teas.iter().enumerate().map(|(index, tea)| {
        let button = Element::new(Id::Tea(index), Role::Button).named(&words.tea_offer(tea));
        let (colour, details) = (tea.colour, words.tea_details(tea));
        let button = if let Some(details) = &details { button.described(details) } else { button };
        let cup = Node::picture(CUP, move |pen, at| teacup(pen, at.rect, colour, colours));
        let text = |words, font| {
            Node::text(Text::new(words, font, colours.text).splitting_at(WIDEST_WORD))
        };
        let name = Node::column([text(words.tea(tea), bold(BODY))])
            .with(details.map(|it| text(it, regular(SMALL))));
        let time = text(words.tea_time(tea), display(FIGURES));
        let tile = Node::row([cup, name.flex_1(), time]).align_center().flex_wrap();
        let tile = tile.gap(MARGIN).padding(MARGIN, GAP).min_height(TILE_HEIGHT);
        let tile = tile.is(button.does(Command::Confirm(Action::StartTea(index))));
        tile.painted(move |pen, at| paint_raised(pen, at, colours))
    });
    // Empty tiles keep the last row's as narrow as the rest.
    let tiles =
        tiles.chain([Node::empty(), Node::empty()]).map(|tile| tile.flex_basis(TILE_WIDTH).grow());
    Node::row(tiles).flex_wrap().gap(GAP + 2.0)
}

pub fn colours(scene: &Scene, cup: Cup) -> Colours {
    if cup.is_ready() { scene.palette.gold } else { scene.palette.steeping }
}

pub fn words(scene: &Scene, cup: Cup, detail: Detail) -> Node {
    let (words, colours) = (scene.words, colours(scene, cup));
    let text =
        |words, font| Node::text(Text::new(words, font, colours.text).splitting_at(WIDEST_WORD));
    let news = |name: &str| Element::new(Id::TeaNews(cup.slot), Role::Label).named(name);
    let is_whole = matches!(detail, Detail::Full | Detail::Icons);
    if !cup.is_ready() {
        let caption = words.tea_steeping(cup.tea, seconds_shown(cup.left));
        let (colour, left) = (cup.tea.colour, cup.left.div_duration_f32(cup.tea.time()));
        let ring =
            Node::picture(RING, move |pen, at| steeping_ring(pen, at.rect, colour, left, colours));
        let name = is_whole.then(|| text(words.infusion(cup.tea).lead, regular(SMALL)));
        let figures = Node::row([text(caption.lead, display(FIGURES)).min_width(FIGURES_WIDTH)]);
        let figures = figures.with(name).align_center().flex_wrap();
        return Node::column([Node::row([ring, figures]).align_center().gap(GAP)])
            .is(news(&caption.name));
    }
    // Programs expect one "Your tea is ready", so only the first to be ready has that name.
    let first = scene.table.cups().min_by_key(|it| it.ready_at).map(|it| it.slot);
    let name =
        if first == Some(cup.slot) { words.get("tea-ready") } else { words.tea_is_ready(cup.tea) };
    let sign = if detail == Detail::Short {
        words.tea_is_ready(cup.tea)
    } else {
        words.get("tea-ready-sign")
    };
    let stood = words.tea_stood(cup);
    let label = Element::new(Id::TeaStood(cup.slot), Role::Label).named(&stood);
    let stood = if is_whole {
        text(stood, regular(SMALL)).is(label)
    } else {
        Node::screen_reader_only(label)
    };
    // A wide tablet's band is too narrow for the cup.
    let (colour, has_cup) = (cup.tea.colour, is_whole && scene.plan.band == 0.0);
    let picture = Node::picture(RING, move |pen, at| teacup(pen, at.rect, colour, colours));
    let lines = Node::column([text(sign, bold(SMALL)).is(news(&name)), stood]);
    Node::column([Node::row(has_cup.then_some(picture)).with([lines]).align_center().gap(GAP)])
}

pub fn buttons(scene: &Scene, cup: Cup, detail: Detail) -> Vec<Node> {
    let (slot, description) = (cup.slot, scene.words.cup(cup, scene.table));
    let button = |id, message, icon, action| {
        Button::new(scene, id, message, action).icon(icon).element(|it| it.described(&description))
    };
    let stop = |message, icon| button(Id::StopTea(slot), message, icon, Action::StopTea(slot));
    if !cup.is_ready() {
        return vec![
            stop("tea-cancel", Icon::Cross).flat(colours(scene, cup)).form(Form::Icon).node(),
        ];
    }
    let action = Action::SteepAgain(slot);
    // Dismiss would lose the count of infusions, so it is never their only button.
    let is_wanted = detail != Detail::Sign || cup.tea.has_infusions();
    let again = (scene.table.allows(action) && is_wanted).then(|| {
        let button = button(Id::SteepAgain(slot), "tea-again", Icon::Restart, action);
        let next = scene.table.next_steeping(cup.tea);
        let button = if next.has_infusions() {
            let caption = scene.words.next_infusion(description.clone(), &next);
            button.saying(caption.lead).element(|it| it.described(&caption.name))
        } else {
            button
        };
        if detail == Detail::Icons || detail != Detail::Full && next.has_infusions() {
            button.saying(scene.words.tea_time(&next)).form(Form::Above)
        } else {
            button.form(detail.form())
        }
    });
    // Dismiss is last, where Cancel timer was, so that a late tap on that still ends the timer.
    let buttons = again.into_iter().chain([stop("tea-dismiss", Icon::Tick).form(detail.form())]);
    buttons.map(|it| it.raised(scene.palette.on_gold).node()).collect()
}
