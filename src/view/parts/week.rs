//! The week's seven puzzles, as small buttons.

use egui::{accesskit::Role, vec2};

use super::controls::{SMALL, paint_raised};
use crate::{
    table::{Action, WeekDay},
    ui::{PaintState, Text},
    view::{
        id::{Element, Id, Node},
        paint::{Icon, bold, regular},
        scene::{Scene, TOUCH},
    },
};

/// Seven buttons only just fit across a phone, so the gap between them is painted inside them.
const INSET: f32 = 2.0;
const BADGE_RADIUS: f32 = 8.0;

/// The days on show. The kiosk's warning takes their place.
pub fn shown_days(scene: &Scene) -> Option<[WeekDay; 7]> {
    scene.table.week().filter(|_| scene.table.kiosk_warning().is_none())
}

pub fn week(scene: &Scene) -> Option<Node> {
    let days = shown_days(scene)?;
    let mut buttons =
        days.into_iter().enumerate().map(|(weekday, day)| button(scene, weekday, day));
    // In two parts, so that a narrow column breaks the week in the middle.
    let parts =
        [4, 3].map(|count| Node::row(buttons.by_ref().take(count)).flex_wrap().justify_center());
    let group = Element::new(Id::Week, Role::Group).named(&scene.words.get("puzzle-week"));
    Some(Node::row(parts).flex_wrap().justify_center().is(group))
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
    let colours = if is_on_board { palette.accent } else { palette.card };
    let initial = match day {
        Some(_) => Text::new(caption.lead, bold(SMALL), colours.text),
        None => Text::new(caption.lead, regular(SMALL), palette.page.text_subdued),
    };
    let content = Node::row([Node::text(initial)]).centred().width(TOUCH).height(TOUCH).no_shrink();
    content.is(element).painted(move |pen, at| {
        let rect = at.rect.shrink(INSET);
        if day.is_some() {
            paint_raised(pen, PaintState { rect, ..at }, colours);
        }
        if is_solved {
            let centre = at.rect.right_top() + vec2(-BADGE_RADIUS, BADGE_RADIUS);
            pen.dot(centre, BADGE_RADIUS, palette.gold.fill);
            Icon::Tick.paint(pen, centre, 1.4 * BADGE_RADIUS, palette.gold.text);
        }
    })
}
