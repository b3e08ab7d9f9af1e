//! The score: a card for each player, lit for the one in play, and the ties between them.

use egui::accesskit::Role;

use super::{board::side_in_play, controls::SMALL};
use crate::{
    game::{Outcome, Seat},
    ui::Text,
    view::{
        id::{Element, Id, Node},
        paint::{Colours, MarkShape, ROUNDING, display, regular},
        scene::Scene,
    },
};

/// From left to right. The ties have no seat.
const PLACES: [Option<Seat>; 3] = [Some(Seat::Near), None, Some(Seat::Far)];
/// How far a score jumps when it goes up.
const JUMP: f32 = 9.0;

pub struct Scores<'a> {
    pub scene: &'a Scene<'a>,
    /// Whether each name is above its points.
    pub is_stacked: bool,
    /// Height to add to each card.
    pub slack: f32,
}

impl Scores<'_> {
    pub fn accessible_node(&self) -> Node {
        let scene = self.scene;
        let group = Element::new(Id::Score, Role::Group).named(&scene.words.get("score"));
        let cards = PLACES.map(|seat| {
            let setup = scene.table.games().round().setup();
            let caption = scene.words.score(setup, seat, points(scene, seat));
            self.card(seat).is(Element::new(Id::Points(seat), Role::Label).named(&caption.name))
        });
        Node::row(cards).gap(scene.spacing.gap).is(group)
    }

    /// The same cards, hidden from screen readers.
    pub fn node(&self) -> Node {
        Node::row(PLACES.map(|seat| self.card(seat))).gap(self.scene.spacing.gap)
    }

    fn card(&self, seat: Option<Seat>) -> Node {
        let (scene, spacing) = (self.scene, self.scene.spacing);
        let caption = scene.words.score(scene.table.games().round().setup(), seat, 0);
        let name = Node::text(
            Text::new(caption.lead, regular(SMALL), scene.palette.page.text).shrinking(),
        );
        // Face to face has two rows of cards to find room for.
        let height = (spacing.button * if scene.is_face_to_face() { 0.62 } else { 1.0 }).round();
        let content = if self.is_stacked {
            let mark = seat.map(|seat| mark(scene, seat, 20.0));
            let points = Node::row(mark).with([number(scene, seat, 20.0)]).centred().gap(10.0);
            Node::column([name, points]).centred().padding(4.0, 2.0)
        } else {
            let mark = seat.map(|seat| mark(scene, seat, (height * 0.5).round().max(20.0)));
            let number = number(scene, seat, (height * 0.56).round().max(20.0));
            let row = Node::row(mark).with([name.grow(), number]).align_center();
            row.gap(spacing.gap).padding(spacing.margin - 4.0, 0.0)
        };
        match seat {
            Some(seat) => surface(scene, seat, content.min_height(height + self.slack)).flex_1(),
            None => content,
        }
    }
}

/// The card in play is lighter and has an outline, so it differs by more than its colour.
fn surface(scene: &Scene, seat: Seat, content: Node) -> Node {
    let (round, palette) = (scene.table.games().round(), scene.palette);
    let mark = round.setup().mark_of(seat);
    let is_lit = is_in_play(scene) && side_in_play(round) == Some(mark);
    content.painted(move |pen, at| {
        pen.fill(
            at.rect,
            ROUNDING,
            if is_lit { palette.card.fill } else { palette.page.hover_fill() },
        );
        if is_lit {
            pen.outline(at.rect, ROUNDING, 2.5, palette.card.mark(mark));
        }
    })
}

/// A mark on a small square of its own, so that an O is not read as a digit.
fn mark(scene: &Scene, seat: Seat, size: f32) -> Node {
    let mark = scene.table.games().round().setup().mark_of(seat);
    let colours = scene.palette.card;
    // A puzzle has its own X and O, which need not be these.
    let is_shown = is_in_play(scene);
    Node::picture(size, move |pen, at| {
        if is_shown {
            pen.fill(at.rect, size * 0.25, colours.tint(mark));
            pen.outline(at.rect, size * 0.25, 1.0, colours.mark(mark));
            MarkShape { mark, centre: at.rect.center(), radius: size * 0.26 }
                .paint(pen, colours.mark(mark));
        }
    })
}

fn number(scene: &Scene, seat: Option<Seat>, size: f32) -> Node {
    let (round, motion) = (scene.table.games().round(), scene.motion);
    let Colours { text, .. } = scene.palette.page;
    let number =
        Node::text(Text::new(points(scene, seat).to_string(), display(size), text).shrinking());
    let has_scored = round.outcome().is_some_and(|outcome| match outcome {
        Outcome::Win(winner) => seat == Some(round.setup().seat_of(winner)),
        Outcome::Draw => seat.is_none(),
    });
    if has_scored && is_in_play(scene) {
        number.lifted(move |now| JUMP * motion.at(now).bump())
    } else {
        number
    }
}

/// Whether the scored round is on the board. During a puzzle, Face to face still shows its score.
fn is_in_play(scene: &Scene) -> bool {
    scene.table.games().scored_round().is_some()
}

fn points(scene: &Scene, seat: Option<Seat>) -> u32 {
    let tally = scene.table.games().tally();
    match seat {
        Some(Seat::Near) => tally.near,
        Some(Seat::Far) => tally.far,
        None => tally.ties,
    }
}
