//! The choice of rules, opponent and level, on the band.

use egui::{Color32, accesskit::Role};

use super::controls::{
    ButtonLayout, RadioColours, SMALL, captioned, icon, radio, radio_button, radio_row, titled,
};
use crate::{
    game::{Level, Opponent, Round, Rules, Setup, small::Variant},
    table::Action,
    ui::{PaintState, Pen, Text},
    view::{
        id::{Element, Id, Node},
        paint::{Colours, Diagram, Icon, ROUNDING, UltimateDiagram, bold},
        scene::{Scene, Spacing, TOUCH},
    },
};

/// The choice of rules, as a column. With `has_subtitles`, each card also describes its game.
pub fn rules_down(scene: &Scene, has_subtitles: bool) -> Node {
    let group = Element::new(Id::RuleSets, Role::RadioGroup).named(&scene.words.get("rules"));
    Node::column(rule_cards(scene, true, has_subtitles)).gap(scene.spacing.gap).is(group)
}

pub fn rules_across(scene: &Scene, has_pictures: bool) -> Node {
    let cards = rule_cards(scene, has_pictures, false).map(Node::justify_center);
    radio_row(scene, Id::RuleSets, "rules", cards)
}

fn rule_cards(
    scene: &Scene,
    has_pictures: bool,
    has_subtitles: bool,
) -> impl Iterator<Item = Node> {
    let spacing = scene.spacing;
    Rules::ALL.iter().map(move |&rules| {
        let [name, about] = scene.words.rules(rules);
        let element =
            radio_button(Id::Rules(rules), &name, Action::SetRules(rules)).described(&about);
        let is_chosen = chosen(scene).is_some_and(|setup| setup.rules == rules);
        radio(element, is_chosen, on_band(scene), |name, colours| {
            let (words, height) = if has_subtitles {
                (titled(name, bold(spacing.note + 1.0), &about, colours), spacing.card)
            } else {
                (Node::text(Text::new(name, bold(spacing.note), colours.text)), spacing.button)
            };
            let side = (height * if has_subtitles { 0.74 } else { 0.64 }).round();
            let picture = has_pictures.then(|| Node::picture(side, sample(rules, colours)));
            let card = Node::row(picture).with([words]).align_center().gap(spacing.gap);
            card.padding(8.0, 6.0).min_height(height)
        })
    })
}

pub fn opponents(scene: &Scene, layout: ButtonLayout) -> Node {
    let chosen = chosen(scene).map(|setup| setup.opponent);
    let options = [
        (Id::TwoPlayers, "two-players", Icon::People, Opponent::Friend),
        (
            Id::VsComputer,
            "vs-computer",
            Icon::Robot,
            Opponent::Computer(scene.table.games().level()),
        ),
    ];
    let options = options.map(|(id, message, picture, opponent)| {
        let element = radio_button(id, &scene.words.get(message), Action::SetOpponent(opponent));
        let height = if layout == ButtonLayout::Stacked { scene.spacing.card } else { TOUCH };
        let is_chosen = Some(opponent) == chosen;
        option(element, is_chosen, on_band(scene), (picture, 25.0), layout).min_height(height)
    });
    radio_row(scene, Id::Opponents, "opponent", options)
}

/// The choice of level, which is absent against a friend. Without `has_names`, only the chosen one
/// has its name painted.
pub fn levels(scene: &Scene, layout: ButtonLayout, has_names: bool) -> Option<Node> {
    let Setup { rules, opponent, .. } = chosen(scene)?;
    let chosen = opponent.level()?;
    // One outline goes round all five, so that they read as one control.
    let band = scene.palette.band;
    let colours =
        RadioColours { others: Colours { border: Color32::TRANSPARENT, ..band }, ..on_band(scene) };
    let Spacing { button, gap, .. } = scene.spacing;
    let height = if layout == ButtonLayout::Stacked { button + gap } else { TOUCH };
    let options = Level::ALL.iter().zip(1..).map(|(&level, leaves)| {
        let action = Action::SetOpponent(Opponent::Computer(level));
        let element = radio_button(Id::Level(level), &scene.words.level(level, rules), action);
        let picture = Icon::Leaves(leaves);
        if has_names {
            // The top level's name changes with the game, and the rows must not change with it.
            let width = |&rules| {
                let name = Text::new(
                    scene.words.level(level, rules),
                    bold(SMALL),
                    scene.palette.band.text,
                );
                scene.typesetter.size(&name, 0.0).x + 14.0
            };
            let widest = Rules::ALL.iter().map(width).fold(TOUCH, f32::max);
            let option = option(element, level == chosen, colours, (picture, 14.0), layout);
            option.min_width(widest).min_height(height)
        } else if level == chosen {
            option(element, true, colours, (picture, 14.0), ButtonLayout::Words)
        } else {
            option(element, false, colours, (picture, 13.0), ButtonLayout::Icon).min_width(TOUCH)
        }
    });
    let row = radio_row(scene, Id::Levels, "level", options).gap(0.0);
    Some(row.painted(move |pen, at| pen.outline(at.rect, ROUNDING, 1.0, band.border)))
}

fn option(
    element: Element,
    is_chosen: bool,
    colours: RadioColours,
    (picture, size): (Icon, f32),
    layout: ButtonLayout,
) -> Node {
    radio(element, is_chosen, colours, |name, colours| {
        captioned(
            Some(icon(picture, size, colours.text)),
            Text::new(name, bold(SMALL), colours.text),
            layout,
        )
    })
}

fn on_band(scene: &Scene) -> RadioColours {
    RadioColours { others: scene.palette.band, chosen: scene.palette.chosen }
}

/// During a puzzle nothing is chosen, and choosing anything leaves it.
fn chosen(scene: &Scene) -> Option<Setup> {
    scene.table.games().scored_round().map(Round::setup)
}

fn sample(rules: Rules, colours: Colours) -> impl Fn(&Pen, PaintState) {
    let diagram = match rules {
        Rules::Classic => Some(Diagram::after(Variant::Classic, &[1, 3, 5, 7, 9])),
        Rules::ThreeMarks => Some(Diagram::after(Variant::ThreeMarks, &[1, 3, 5, 6, 8, 7])),
        Rules::Ultimate => None,
    };
    move |pen, at| match &diagram {
        Some(diagram) => diagram.paint(pen, at.rect, colours),
        None => UltimateDiagram::paint_emblem(pen, at.rect, colours),
    }
}
