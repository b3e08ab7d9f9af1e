//! The history: a tiny board for the start and for each move, or in Ultimate a mark and a number.

use std::cmp::Ordering;

use egui::{Rect, Vec2, accesskit::Role, vec2};

use super::{
    controls::{Button, ButtonLayout, SMALL},
    earlier,
};
use crate::{
    game::Board,
    table::Action,
    ui::{Axis, Text},
    view::{
        id::{Element, Id, Node},
        paint::{Diagram, Icon, MarkShape, regular},
        scene::{Scene, TOUCH},
    },
};

/// Entries in a whole classic history.
const SLOTS: f32 = 10.0;
const ROUNDING: f32 = 10.0;
const STEP_WIDTH: f32 = 58.0;
const STEP_GAP: f32 = 8.0;

/// The history, and after it the way to the earlier games, with words while there is room.
pub fn strip(scene: &Scene, width: f32) -> Node {
    let beside = |button_width: f32| width - button_width - STEP_GAP;
    if scene.table.games().earlier().entries().is_empty() {
        return moves(scene, width, entry_width(width));
    }
    let entry = entry_width(beside(scene.spacing.button));
    let (words, entries) =
        (earlier::width_with_words(scene), scene.table.round().moves().len() + 1);
    let (layout, button_width) = if entries as f32 * entry <= beside(words) {
        (ButtonLayout::Wide, words)
    } else {
        (ButtonLayout::Icon, scene.spacing.button)
    };
    let moves = moves(scene, beside(button_width), entry).flex_1().min_width(0.0);
    Node::row([moves, earlier::button(scene, layout).width(button_width)]).gap(STEP_GAP)
}

fn entry_width(strip_width: f32) -> f32 {
    (strip_width / SLOTS).max(TOUCH)
}

/// The list on its track. One too long for `width` has a button at each end that steps through it.
fn moves(scene: &Scene, width: f32, entry: f32) -> Node {
    let (round, colours) = (scene.table.round(), scene.palette.page);
    let fits = (round.moves().len() + 1) as f32 * entry <= width + 0.5;
    // A whole number of entries fills the track, so that stepping never leaves one cut in half.
    let slots = if fits {
        width / entry
    } else {
        ((width - 2.0 * (STEP_WIDTH + STEP_GAP)) / TOUCH).floor().max(1.0)
    };
    let mut track = Node::row([list(scene, slots).flex_1().min_width(0.0)]).flex_1().min_width(0.0);
    // Beside the way to the earlier games, the track is too short for a caption.
    let is_captioned =
        round.moves().is_empty() && scene.table.games().earlier().entries().is_empty();
    if is_captioned {
        let caption =
            Text::new(scene.words.get("history-empty"), regular(SMALL), colours.text_subdued);
        let caption = Node::row([Node::text(caption.eliding_after(1))]).centred();
        track = track.with([caption.padding(entry, 0.0).fill_parent()]);
    }
    // A few entries are plain enough by themselves, and a track would show only what is not there.
    if is_captioned || !fits {
        track =
            track.painted(move |pen, at| pen.fill(at.rect, ROUNDING + 2.0, colours.hover_fill()));
    }
    if fits {
        return Node::row([track]);
    }
    let step = |id, message, icon, to: Option<usize>| {
        let button = Button::new(scene, id, message, Action::GoTo(to.unwrap_or(round.cursor())));
        button.icon(icon).layout(ButtonLayout::Icon).enabled(to.is_some()).node().width(STEP_WIDTH)
    };
    let next = if round.is_at_end() { None } else { Some(round.cursor() + 1) };
    Node::row([
        step(Id::StepBack, "step-back", Icon::Back, round.cursor().checked_sub(1)),
        track,
        step(Id::StepForward, "step-forward", Icon::Forward, next),
    ])
    .gap(STEP_GAP)
}

fn list(scene: &Scene, slots: f32) -> Node {
    let (round, words) = (scene.table.round(), scene.words);
    let turns = [None].into_iter().chain(round.turns().map(Some));
    let items = turns.enumerate().map(|(index, turn)| {
        let button = Element::new(Id::HistoryEntry(index), Role::Button).does(Action::GoTo(index));
        let button = match turn {
            Some((mark, at)) => {
                button.named(&words.history_move(index)).described(&words.played(mark, at))
            }
            None => {
                let is_puzzle = scene.table.games().scored_round().is_none();
                let start =
                    if is_puzzle { words.get("puzzle-start") } else { words.help("history-start") };
                button.named(&words.get("history-start")).described(&start)
            }
        };
        let button =
            entry(scene, index).grow().is(Element { current: index == round.cursor(), ..button });
        let item = Node::row([button]).is(Element::new(Id::HistoryItem(index), Role::ListItem));
        item.part_width(1.0 / slots).min_width(TOUCH).no_shrink()
    });
    let list = Element::new(Id::History, Role::List).named(&words.get("history"));
    Node::row(items).height(scene.spacing.button).is(list).scrolling(Axis::Horizontal)
}

/// The entry on show has a heavy outline. Later ones have the page's fill and a thin outline.
fn entry(scene: &Scene, index: usize) -> Node {
    let (round, palette) = (scene.table.round(), scene.palette);
    let (position, order) = (round.position_after(index), index.cmp(&round.cursor()));
    let diagram = match position.board() {
        Board::Small(position) => Some(Diagram::of(position)),
        Board::Ultimate(_) => None,
    };
    let mark = position.turn().other();
    let colours = if order == Ordering::Greater { palette.page } else { palette.card };
    let content = if diagram.is_none() && index > 0 {
        let number = Text::new(index.to_string(), regular(SMALL), colours.text).centred();
        Node::column([Node::empty().height(15.0), Node::text(number)]).justify_center()
    } else {
        Node::empty()
    };
    content.painted(move |pen, at| {
        // The margin leaves room for the heavy outline.
        let side = (at.rect.width() - 4.0).min(at.rect.height() - 8.0);
        let chip = Rect::from_center_size(at.rect.center(), Vec2::splat(side));
        pen.fill(chip, ROUNDING, colours.fill_for(at));
        match order {
            Ordering::Less => {}
            Ordering::Equal => pen.outline(chip.expand(1.5), ROUNDING + 1.5, 2.5, colours.text),
            Ordering::Greater => pen.outline(chip, ROUNDING, 1.0, palette.card.border),
        }
        match &diagram {
            Some(diagram) => diagram.paint(pen, chip.shrink(3.0), colours),
            None if index == 0 => Diagram::paint_grid(pen, chip.shrink(8.0), colours.grid),
            None => MarkShape { mark, centre: chip.center() - vec2(0.0, 9.0), radius: 6.0 }
                .paint(pen, colours.mark(mark)),
        }
    })
}
