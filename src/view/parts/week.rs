//! The week's seven puzzles, as small buttons.

use egui::{accesskit::Role, vec2};

use super::controls::paint_raised;
use crate::{
    table::{Action, WeekDay},
    ui::{PaintState, Text},
    view::{
        id::{Element, Id, Node},
        paint::{Icon, bold, regular},
        scene::Scene,
        sizes::{ROUNDING, SMALL, TOUCH},
    },
};

/// Seven buttons only just fit across a phone, so the gap between them is painted inside them.
const INSET: f32 = 2.0;
const BADGE_RADIUS: f32 = 8.0;

pub fn row(scene: &Scene) -> Option<Node> {
    let days = scene.table.week()?.into_iter().enumerate();
    let group = Element::new(Id::Week, Role::Group).named(&scene.words.get("puzzle-week"));
    let buttons = days.map(|(weekday, day)| button(scene, weekday, day));
    Some(Node::row(buttons).flex_wrap().is(group))
}

fn button(scene: &Scene, weekday: usize, WeekDay { day, is_solved, is_on_board }: WeekDay) -> Node {
    let (palette, caption) = (scene.palette, scene.words.puzzle_of(weekday));
    let mut element = Element::new(Id::WeekDay(weekday), Role::Button)
        .named(&caption.name)
        .enabled(day.is_some());
    element.command = day.map(|day| Action::PuzzleOf(day).into());
    element.current = is_on_board;
    if is_solved {
        element = element.described(&scene.words.get("puzzle-day-solved"));
    }
    let colours = palette.card;
    let initial = match day {
        Some(_) => Text::new(caption.lead, bold(SMALL), colours.text),
        None => Text::new(caption.lead, regular(SMALL), palette.page.text_subdued),
    };
    let content =
        Node::row([Node::text(initial)]).centred().width(TOUCH).height(TOUCH).grow().no_shrink();
    content.is(element).painted(move |pen, at| {
        let rect = at.rect.shrink(INSET);
        if day.is_some() {
            paint_raised(pen, PaintState { rect, ..at }, colours);
        }
        if is_on_board {
            pen.outline(rect, ROUNDING, 2.5, colours.text);
        }
        if is_solved {
            let centre = at.rect.right_top() + vec2(-BADGE_RADIUS, BADGE_RADIUS);
            pen.dot(centre, BADGE_RADIUS, palette.gold.fill);
            Icon::Tick.paint(pen, centre, 1.4 * BADGE_RADIUS, palette.gold.text);
        }
    })
}
