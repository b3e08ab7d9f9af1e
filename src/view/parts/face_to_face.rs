//! What the guest on the far side sees. It is painted only, so nothing is announced twice.

use egui::vec2;

use super::{
    board::side_in_play,
    card::{Contents, Tone},
    controls::SMALL,
    note::{self, PlacedNotes},
    tea,
};
use crate::{
    game::Seat,
    table::MOST_TIMERS,
    ui::Text,
    view::{
        id::Node,
        paint::{ROUNDING, bold, display, regular},
        plan::{Plan, Shape},
        scene::{Density, Scene},
    },
};

const ROOM_FOR_EVERY_TEA: f32 = 760.0;

/// The card's words, the note and any notice as one paragraph, upside down, in a place that is
/// always as tall. Teas that have no place of their own are part of it.
pub fn far_message(scene: &Scene, notes: &PlacedNotes, width: f32, plan: &Plan) -> Node {
    let room: f32 = match plan.shape {
        Shape::Wide if plan.size.y < 380.0 => 24.0,
        Shape::Wide if plan.size.y < 420.0 => 48.0,
        Shape::Narrow if plan.is_phone() => 80.0,
        Shape::Tall if plan.is_packed() && plan.size.x >= ROOM_FOR_EVERY_TEA => 44.0,
        Shape::Tall | Shape::Narrow => 48.0,
        Shape::Wide => 60.0,
    };
    // Room for part of a line would only come off the board.
    let line_height = note::line_height(scene, SMALL);
    let height = (room / line_height).floor().max(1.0) * line_height;
    let Contents { tone, heading, body } = Contents::of(scene, notes);
    let teas = |are_ready: bool| {
        let cups = scene
            .table
            .cups()
            .skip(tea_places(plan))
            .filter(move |it| it.left.is_zero() == are_ready);
        cups.map(|cup| tea::in_words(scene, cup))
    };
    let mut sentences: Vec<String> = teas(true).collect();
    let mut said: Vec<String> = heading.into_iter().chain(body).map(|it| it.words).collect();
    if let Some((_, note)) = notes.on_line {
        let place = if note::is_headline(note) { 0 } else { said.len() };
        said.insert(place, note::painted_words(scene, note));
    }
    sentences.extend(said);
    sentences.extend(teas(false));
    sentences.extend(scene.alert.map(|alert| alert.words(scene.words)));
    let words = scene.words.joined(sentences).unwrap_or_default();

    let in_font = |font| Text::new(&words, font, scene.palette.page.text).centred();
    let is_ending =
        tone == Tone::Ending || notes.on_line.is_some_and(|(_, it)| note::is_headline(it));
    let largest = if is_ending { display(28.0) } else { regular(scene.spacing.note) };
    let mut text = in_font(largest);
    let size = scene.typesetter.size(&text, width);
    if size.x > width || size.y > height {
        text = in_font(regular(SMALL)).splitting_at(width);
    }
    let lines = (height / text.line_height()) as usize;
    let text = Node::text(text.eliding_after(lines.max(1)));
    Node::column([text]).justify_center().height(height).no_shrink().upside_down()
}

/// Each tea's name and state, upside down.
pub fn far_teas(scene: &Scene, plan: &Plan) -> Vec<Node> {
    let cups = scene.table.cups().take(tea_places(plan)).filter(|_| scene.is_face_to_face());
    let has_pictures =
        scene.density == Density::Full && scene.table.cups().count() < tea_places(plan);
    let chip = |cup| {
        let colours = tea::colours(scene, cup);
        let font = if cup.left.is_zero() { bold(SMALL) } else { regular(SMALL) };
        let text = Text::new(tea::in_words(scene, cup), font, colours.text).centred();
        // Only in a header is the height fixed.
        let in_header = (scene.spacing.button / text.line_height()) as usize;
        let lines = if plan.shape == Shape::Wide { 3 } else { in_header };
        let text = Node::text(text.splitting_at(tea::WIDEST_WORD).eliding_after(lines));
        let picture = has_pictures.then(|| tea::picture(cup, 26.0, colours));
        let chip =
            Node::row(picture).with([text]).centred().gap(6.0).padding(6.0, 2.0).upside_down();
        chip.painted(move |pen, at| pen.fill(at.rect, ROUNDING - 4.0, colours.fill))
    };
    cups.map(chip).collect()
}

/// How many teas the far edge has room to show apart from its message.
fn tea_places(plan: &Plan) -> usize {
    if plan.is_phone() {
        0
    } else if plan.shape != Shape::Wide && plan.size.x < ROOM_FOR_EVERY_TEA {
        2
    } else {
        MOST_TIMERS
    }
}

/// Lights the edge of a column that is nearest to whoever is to move, or has won.
pub fn lit(scene: &Scene, column: Node) -> Node {
    let (round, colours) = (scene.table.round(), scene.palette.page);
    if !scene.is_face_to_face() {
        return column;
    }
    let Some(mark) = side_in_play(round) else { return column };
    let is_far = round.setup().seat_of(mark) == Seat::Far;
    column.painted(move |pen, at| {
        let pen = pen.clipped(at.rect).turned(is_far.then(|| at.rect.center()));
        pen.glow(at.rect.center_bottom(), vec2(at.rect.width() / 2.0, 150.0), colours.tint(mark));
    })
}
