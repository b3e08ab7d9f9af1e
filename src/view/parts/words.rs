//! The words above the board: a headline, and under it as many notes as fit.

use egui::{accesskit::Role, vec2};

use crate::{
    game::{Mark, Outcome, Round, Seat},
    table::Note,
    ui::Text,
    view::{
        id::{Element, Id, Node},
        paint::{MarkShape, bold, display, regular},
        scene::Scene,
        sizes::{FIGURES, MARGIN, ROUNDING, TOUCH},
    },
};

/// A win's headline is this many times the usual size, where there is room.
const CHEER: f32 = 1.4;

/// The words as the player in this seat sees them. Only Face to face has a far edge.
pub fn at_edge(scene: &Scene, seat: Seat) -> Node {
    let (notes, height) = notes(scene, seat);
    let headline = headline(scene, seat, scene.plan.words_height() - height);
    let status = scene.words.status(scene.table.round().position());
    let status = Element::new(Id::Status, Role::Label).named(&status.name).live();
    // The status is above the board, whichever edge that is.
    let status = ((seat == Seat::Far) == scene.plan.has_two_edges()).then_some(status);
    let headline = match (scene.message.headline, status) {
        (None, Some(status)) => headline.is(status),
        (None, None) => headline,
        (Some(note), status) => {
            let headline = read_at(seat, headline, label(scene, Id::Headline, note));
            Node::column(status.map(Node::screen_reader_only)).with([headline])
        }
    };
    let words = Node::column([headline, notes.height(height)].map(Node::no_shrink));
    words.justify_center().height(scene.plan.words_height()).no_shrink()
}

/// The notes, and their height. After the first that does not fit, they are only read out.
fn notes(scene: &Scene, seat: Seat) -> (Node, f32) {
    let (plan, mut nodes) = (scene.plan, Vec::new());
    let (mut wanted, mut painted) = (0.0, 0.0);
    for (index, &note) in scene.message.notes.iter().enumerate() {
        let (text, label) = (note_text(scene, note), label(scene, Id::Note(index), note));
        wanted += scene.typesetter.size(&text, plan.column).y;
        if index == 0 || wanted <= plan.notes_height() {
            painted = wanted;
            nodes.push(read_at(seat, Node::text(text), label));
        } else if seat == Seat::Near {
            nodes.push(Node::screen_reader_only(label));
        }
    }
    // One line is kept even while it is empty, so that a passing note does not jog the headline.
    (Node::column(nodes), note_text(scene, Note::Invitation).line_height().max(painted))
}

fn label(scene: &Scene, id: Id, note: Note) -> Element {
    Element::new(id, Role::Label).named(&scene.words.note(note, scene.table.round().setup()))
}

/// What both edges show is read once.
fn read_at(seat: Seat, node: Node, label: Element) -> Node {
    if seat == Seat::Near { node.is(label) } else { node }
}

/// The side whose turn it is, or who has won.
fn side_in_play(round: &Round) -> Option<Mark> {
    round.position().outcome().map_or(Some(round.position().turn()), Outcome::winner)
}

fn note_text(scene: &Scene, note: Note) -> Text {
    let (colours, [_, size]) = (scene.palette.page, scene.plan.type_sizes());
    let words = scene.words.painted_note(note, scene.table.round().setup());
    let text = match note {
        Note::Refuted(_) | Note::WrongBoard(_) => Text::new(words, bold(size), colours.text),
        _ => Text::new(words, regular(size), colours.text),
    };
    text.centred()
}

/// Marks are drawn beside the words, so that a child who cannot read still learns whose they are.
fn headline(scene: &Scene, seat: Seat, height: f32) -> Node {
    let (round, words, colours) = (scene.table.round(), scene.words, scene.palette.page);
    let (side, is_over) = (side_in_play(round), round.position().outcome().is_some());
    // In Face to face, whether the words are about the player at this edge.
    let is_own =
        side.filter(|_| scene.plan.has_two_edges()).map(|it| round.setup().seat_of(it) == seat);
    let status = || words.status(round.position()).lead;
    let painted = |note| words.painted_note(note, round.setup());
    let (before, words, after) = match scene.message.headline {
        Some(note @ Note::Solved) => (None, painted(note), side),
        Some(note) => (None, painted(note), None),
        None if side.is_none() => (Some(Mark::X), status(), Some(Mark::O)),
        None if is_own != Some(true) => (None, status(), side),
        None => {
            (None, words.get(if is_over { "status-you-win" } else { "status-your-turn" }), side)
        }
    };
    let [usual, _] = scene.plan.type_sizes();
    // "Your turn" lies on a bar in the player's colour.
    let bar = after.filter(|_| is_own == Some(true) && !is_over).map(|it| colours.mark(it));
    let on_bar = bar.map(|_| scene.palette.card.fill);
    let (size, colour) = match (after, is_own, on_bar) {
        (.., Some(on_bar)) => (FIGURES, on_bar),
        (Some(_), Some(false), _) => (FIGURES, colours.text_subdued),
        (Some(_), ..) if is_over && side.is_some() => (usual * CHEER, colours.text),
        _ => (usual, colours.text),
    };
    let mut text = Text::new(words, display(size), colour).shrinking();
    text.font.size = size.min(size * (height - 0.5) / text.line_height()).floor();
    let (size, motion) = (text.font.size, scene.motion);
    let picture = |mark| {
        Node::picture(size, move |pen, at| {
            let radius = size * (0.38 + 0.08 * motion.at(at.now).pulse());
            MarkShape { mark, centre: at.rect.center(), radius }
                .paint(pen, on_bar.unwrap_or(colours.mark(mark)));
        })
    };
    let row = Node::row(before.map(picture)).with([Node::text(text)]).with(after.map(picture));
    let row = row.centred().gap(MARGIN - 2.0).no_shrink();
    let Some(colour) = bar else { return row };
    let margin = (scene.plan.column - scene.plan.board).max(0.0) / 2.0;
    let row = row.height(height.min(TOUCH));
    row.painted(move |pen, at| pen.fill(at.rect.shrink2(vec2(margin, 2.0)), ROUNDING, colour))
}
