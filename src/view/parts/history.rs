//! The history: a tiny board for the start and for each move, or in Ultimate a mark and a number.
//! In a review of Ultimate, its entries are the bars of a chart.

use std::cmp::Ordering;

use egui::{Rect, Vec2, accesskit::Role, pos2, vec2};

use super::{
    chart,
    controls::{Button, Form},
    offers, tools,
};
use crate::{
    game::{Board, Mark, Move, Seat},
    table::{Action, Offer},
    ui::{Axis, Text},
    view::{
        id::{Dialog, Element, Id, Node},
        paint::{Diagram, Icon, MarkShape, regular},
        scene::Scene,
        sizes::{GAP, SMALL, TOUCH},
    },
};

/// An entry's picture, which leaves room for a heavy outline, and its corner radius.
const CHIP: f32 = 38.0;
const CHIP_ROUNDING: f32 = 9.0;

/// The history, and after it the ways to other puzzles and to the earlier games.
pub fn row(scene: &Scene, width: f32) -> Node {
    let whole = (scene.table.round().moves().len() + 1) as f32 * TOUCH;
    // Each button has its words while that leaves the history so much room.
    let puzzles = scene.table.other_puzzles().into_iter().map(|(offer, standing)| {
        let button = offers::button(scene, (offer, standing), Seat::Near, Form::Icon);
        let short = match offer {
            Offer::PuzzleIn(rules) => scene.words.rules(rules).into_iter().next(),
            _ => None,
        };
        let short = short.map(|words| button.clone().saying(words));
        (button, short, TOUCH)
    });
    // Two players' buttons fill the column at the side.
    let has_no_other_place = scene.plan.has_two_edges() && !scene.plan.has_buttons_in_row();
    let dialogs =
        has_no_other_place.then_some(Dialog::TakeAway).into_iter().chain([Dialog::EarlierGames]);
    let openers = dialogs.filter_map(|dialog| tools::opener(scene, dialog));
    let openers = openers.map(|button| (button.outlined(scene.palette.page), None, whole));
    let buttons: Vec<(Button, Option<Button>, f32)> = puzzles.chain(openers).collect();
    let mut room = width - buttons.len() as f32 * (TOUCH + GAP);
    let buttons = buttons.into_iter().map(|(button, short, least)| {
        let fits = |button: &Button| room - (button.width_beside() - TOUCH) >= least;
        let Some(button) = [button.clone()].into_iter().chain(short).find(fits) else {
            return button.form(Form::Icon).node();
        };
        let for_words = button.width_beside() - TOUCH;
        room -= for_words;
        button.form(Form::Beside).node().width(TOUCH + for_words)
    });
    let buttons: Vec<Node> = buttons.collect();
    Node::row([moves(scene, room.max(TOUCH), whole).grow()]).with(buttons).gap(GAP).flex_wrap()
}

/// A list too long for its room has a button at each end that steps through it.
fn moves(scene: &Scene, room: f32, whole: f32) -> Node {
    let (round, slots) = (scene.table.round(), (room / TOUCH).floor());
    // A whole number of entries is in view, so that stepping never leaves one cut in half.
    let chart = scene.table.chart();
    if chart.is_none() && (whole <= room || slots < 3.0) {
        return Node::row([tiles(scene, whole.min(slots * TOUCH))]);
    }
    let entries = match chart {
        Some(chart) => {
            let width = room - 2.0 * TOUCH - chart::KEY - GAP;
            let each = width / chart.chances.len() as f32;
            chart::card(scene, list(scene, width, each, |count| chart::bar(scene, &chart, count)))
        }
        None => tiles(scene, (slots - 2.0) * TOUCH),
    };
    let step = |id, message, icon, to: Option<usize>| {
        let button = Button::new(scene, id, message, Action::GoTo(to.unwrap_or(round.cursor())));
        let button = button.icon(icon).form(Form::Icon).flat(scene.palette.page);
        button.element(|it| it.enabled(to.is_some())).node().grow()
    };
    let next = if round.is_at_end() { None } else { Some(round.cursor() + 1) };
    Node::row([
        step(Id::StepBack, "step-back", Icon::Back, round.cursor().checked_sub(1)),
        entries,
        step(Id::StepForward, "step-forward", Icon::Forward, next),
    ])
}

fn tiles(scene: &Scene, width: f32) -> Node {
    list(scene, width, TOUCH, |count| picture(scene, count)).scrolling(Axis::Horizontal)
}

/// A list of this width, with entries of the width `each`.
fn list(scene: &Scene, width: f32, each: f32, picture: impl Fn(usize) -> Node) -> Node {
    let round = scene.table.round();
    let turns = [None].into_iter().chain(round.turns().map(Some));
    let items = turns.enumerate().map(|(index, turn)| {
        let place = Rect::from_min_size(pos2(index as f32 * each, 0.0), vec2(each, TOUCH));
        let item = Node::row([picture(index).is(button(scene, index, turn))]).at(place);
        item.is(Element::new(Id::HistoryItem(index), Role::ListItem))
    });
    let items = Node::row(items).width((round.moves().len() + 1) as f32 * each).no_shrink();
    let list = Element::new(Id::History, Role::List).named(&scene.words.get("history"));
    Node::row([items]).width(width).height(TOUCH).no_shrink().is(list)
}

fn button(scene: &Scene, index: usize, turn: Option<(Mark, Move)>) -> Element {
    let (table, words) = (scene.table, scene.words);
    let (name, description) = match turn {
        Some((mark, at)) => (words.history_move(index), words.played(mark, at)),
        None if table.games().puzzle().is_some() => {
            (words.get("history-start"), words.get("puzzle-start"))
        }
        None => (words.get("history-start"), words.help("history-start")),
    };
    let chances = table.chart().map(|chart| words.chances(chart.chances[index]));
    let description = words.joined([description].into_iter().chain(chances).collect());
    let button = Element::new(Id::HistoryEntry(index), Role::Button).does(Action::GoTo(index));
    Element {
        current: index == table.round().cursor(),
        ..button.named(&name).described(&description.unwrap_or_default())
    }
}

/// The entry on show has a heavy outline. Later ones have the page's fill and a thin outline.
fn picture(scene: &Scene, index: usize) -> Node {
    let (round, palette) = (scene.table.round(), scene.palette);
    let (position, order) = (round.position_after(index), index.cmp(&round.cursor()));
    let diagram = match position.board() {
        Board::Small(position) => Some(Diagram::of(position)),
        Board::Ultimate(_) => None,
    };
    let mark = position.turn().other();
    let colours = if order == Ordering::Greater { palette.page } else { palette.card };
    let number = (diagram.is_none() && index > 0).then(|| {
        let number = Text::new(index.to_string(), regular(SMALL), colours.text).centred();
        Node::text(number).at(Rect::from_min_max(pos2(0.0, SMALL), pos2(TOUCH, TOUCH)))
    });
    Node::row(number).painted(move |pen, at| {
        let chip = Rect::from_center_size(at.rect.center(), Vec2::splat(CHIP));
        pen.fill(chip, CHIP_ROUNDING, colours.fill_for(at));
        match order {
            Ordering::Less => {}
            Ordering::Equal => {
                pen.outline(chip.expand(1.0), CHIP_ROUNDING + 1.0, 2.0, colours.text)
            }
            Ordering::Greater => pen.outline(chip, CHIP_ROUNDING, 1.0, palette.card.border),
        }
        match &diagram {
            Some(diagram) => diagram.paint(pen, chip.shrink(3.0), colours),
            None if index == 0 => Diagram::paint_grid(pen, chip.shrink(8.0), colours.grid),
            None => MarkShape { mark, centre: chip.center() - vec2(0.0, 9.0), radius: 6.0 }
                .paint(pen, colours.mark(mark)),
        }
    })
}
