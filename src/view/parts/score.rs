//! The score: each player's mark, name and points, and the ties between them.

use egui::{Vec2, accesskit::Role};

use crate::{
    game::Seat,
    ui::{Axis, Text},
    view::{
        id::{Element, Id, Node},
        paint::{MarkShape, display, regular},
        scene::Scene,
        sizes::{BODY, GAP, SMALL},
    },
};

/// How far a score jumps when it goes up.
const JUMP: f32 = 9.0;

/// The score as the player in this seat sees it, with their own first. Only the near one is read.
pub fn row(scene: &Scene, reader: Seat, room: Vec2) -> Node {
    // Names stand beside their points, or above them, or give way to the marks.
    let forms = [Some(Axis::Horizontal), Some(Axis::Vertical), None];
    let row = scene.first_to_fit(room, &forms, |names| {
        let seats = [Some(reader), None, Some(reader.other())];
        Node::row(seats.map(|seat| points(scene, reader, seat, names).grow())).gap(GAP)
    });
    let group = Element::new(Id::Score, Role::Group).named(&scene.words.get("score"));
    if reader == Seat::Near { row.is(group) } else { row }.height(room.y).no_shrink()
}

/// A seat's points, or with no seat the ties.
fn points(scene: &Scene, reader: Seat, seat: Option<Seat>, names: Option<Axis>) -> Node {
    let (games, colours, motion) = (scene.table.games(), scene.palette.page, scene.motion);
    let (round, tally) = (games.round(), games.tally());
    let points = match seat {
        Some(Seat::Near) => tally.near,
        Some(Seat::Far) => tally.far,
        None => tally.ties,
    };
    let caption = scene.words.score(round.setup(), seat, points);
    let is_own = scene.plan.has_two_edges() && seat == Some(reader);
    let name = if is_own { scene.words.get("score-you") } else { caption.lead };
    let name = Node::text(Text::new(name, regular(SMALL), colours.text).shrinking());
    let mark = seat.map(|seat| round.setup().mark_of(seat)).map(|mark| {
        Node::picture(SMALL, move |pen, at| {
            let shape = MarkShape { mark, centre: at.rect.center(), radius: 0.4 * SMALL };
            shape.paint(pen, colours.mark(mark));
        })
    });
    let scored = round.outcome().filter(|_| !round.is_unscored);
    let scorer = scored.map(|outcome| outcome.winner().map(|mark| round.setup().seat_of(mark)));
    let jump = if scorer == Some(seat) { JUMP } else { 0.0 };
    let size = if names == Some(Axis::Vertical) { SMALL } else { BODY };
    let number = Node::text(Text::new(points.to_string(), display(size), colours.text).shrinking());
    let number = number.lifted(move |now| jump * motion.at(now).bump());
    // On a chip of their own, the points cannot be read as part of a name like "Player 1".
    let chip = scene.palette.card.fill;
    let number = Node::row([number]).centred().padding(GAP, 0.0);
    let number = number.painted(move |pen, at| pen.fill(at.rect, GAP, chip));
    let line = |parts| Node::row(mark).with(parts).centred().gap(GAP);
    let node = match names {
        Some(Axis::Horizontal) => line(vec![name, number]),
        Some(Axis::Vertical) => Node::column([name, line(vec![number])]).centred(),
        None => line(vec![number]),
    };
    let label = Element::new(Id::Points(seat), Role::Label).named(&caption.name);
    if reader == Seat::Near { node.is(label) } else { node }
}
