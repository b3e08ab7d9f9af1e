//! The way into the daily puzzle and out again, and its rule.

use egui::accesskit::Role;

use super::controls::{SMALL, icon, label};
use crate::{
    table::Action,
    ui::Text,
    view::{
        id::{Element, Id, Node},
        paint::{Icon, ROUNDING, bold, regular},
        scene::Scene,
    },
};

/// The Daily puzzle button with the day's solves, or during a puzzle the Leave puzzle button.
pub fn button(scene: &Scene, height: f32) -> Option<Node> {
    let (table, words, palette) = (scene.table, scene.words, scene.palette);
    let is_inside = table.games().scored_round().is_none();
    let (id, message, picture, action) = if is_inside {
        (Id::LeavePuzzle, "leave-puzzle", Icon::Exit, Action::LeavePuzzle)
    } else {
        (Id::DailyPuzzle, "daily-puzzle", Icon::Star, Action::DailyPuzzle)
    };
    if !table.allows(action) {
        return None;
    }
    let colours = if is_inside { palette.chosen } else { palette.band };
    let foreground = if is_inside { colours.text } else { palette.highlight };
    let name = words.get(message);
    let solves = (table.solved_today() > 0).then(|| words.solves(table.solved_today()));
    let button = Element::new(id, Role::Button).named(&name).does(action);
    let text = Node::column([Node::text(Text::new(name, bold(scene.spacing.note), foreground))])
        .with(
            solves.iter().map(|it| Node::text(Text::new(it, regular(SMALL), colours.text_subdued))),
        );
    let content =
        Node::row([icon(picture, 24.0, foreground), text]).centred().gap(8.0).padding(8.0, 6.0);
    let content = content.min_height(height).grow().is(button).painted(move |pen, at| {
        pen.fill(at.rect, ROUNDING, colours.fill_for(at));
        pen.outline(at.rect, ROUNDING, 1.2, if is_inside { colours.border } else { foreground });
    });
    let solves =
        solves.map(|it| Node::screen_reader_only(Element::new(Id::Solves, Role::Label).named(&it)));
    Some(Node::row([content]).with(solves))
}

/// The puzzle's rule. It takes the score's place, as a puzzle has no score.
pub fn rule(scene: &Scene) -> Option<Node> {
    if scene.table.games().scored_round().is_some() {
        return None;
    }
    let colour = scene.palette.page.text_subdued;
    let rule = Text::new(scene.words.get("puzzle-rule"), regular(SMALL), colour);
    Some(
        Node::row([label(Id::PuzzleRule, rule.centred())])
            .centred()
            .min_height(scene.spacing.button),
    )
}
