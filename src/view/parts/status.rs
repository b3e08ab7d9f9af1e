//! The two lines in large type: the shop's name, and whose turn it is.

use egui::{Vec2, accesskit::Role};

use super::{board::side_in_play, controls::SMALL, note::line_height};
use crate::{
    game::{Mark, Seat},
    ui::Text,
    view::{
        id::{Element, Id, Node},
        paint::{MarkShape, bold, display},
        scene::Scene,
    },
};

/// The status's line is never lower than this.
const LEAST_HEIGHT: f32 = 26.0;

#[derive(Clone, Copy)]
pub struct Style {
    /// The status steps back while something else matters more than whose turn it is.
    pub is_quiet: bool,
    pub height: f32,
}

impl Style {
    pub fn at_full_height(scene: &Scene, is_quiet: bool) -> Self {
        Self { is_quiet, height: line_height(scene, full_size(scene)) }
    }

    /// In Face to face, the status is quiet at the edge of the player who waits.
    pub fn for_seat(self, scene: &Scene, seat: Seat) -> Self {
        let round = scene.table.round();
        let waits = side_in_play(round).is_some_and(|mark| round.setup().seat_of(mark) != seat);
        Self { is_quiet: self.is_quiet || waits, ..self }
    }
}

/// The shop's name, in the largest type that fits it into this room. If none does, it ends early.
pub fn title(scene: &Scene, room: Vec2) -> Node {
    let name = scene.words.isolated(scene.title);
    let in_size = |size| Text::new(&name, display(size), scene.palette.band.text);
    let fits = |text: &Text| {
        let size = scene.typesetter.size(text, room.x);
        size.x <= room.x && size.y <= room.y
    };
    let whole = [scene.spacing.note + 12.0, 24.0, 20.0, SMALL].map(in_size);
    let mut texts = whole.into_iter().chain([in_size(SMALL).splitting_at(room.x)]);
    let text = texts.find(fits).unwrap_or_else(|| in_size(SMALL).eliding_after(1));
    Node::row([Node::text(text)]).align_center().is(heading(scene))
}

/// The shop's name for screen readers only, while the far side's teas have its place.
pub fn hidden_title(scene: &Scene) -> Node {
    Node::screen_reader_only(heading(scene))
}

pub fn status(scene: &Scene, style: Style) -> Node {
    let caption = scene.words.status(scene.table.round().position());
    let element = Element::new(Id::Status, Role::Label).named(&caption.name).live();
    painted(scene, style).is(element)
}

/// The size of its type, unless it is quiet.
pub fn full_size(scene: &Scene) -> f32 {
    let size = scene.spacing.status;
    if !scene.is_face_to_face() {
        return size;
    }
    // Face to face has two of them to find room for.
    let smallest = LEAST_HEIGHT * size / line_height(scene, size);
    (size * 0.8).max(smallest).round()
}

/// The painted part of the status, with its letter drawn as a mark. A draw has one on each side.
pub fn painted(scene: &Scene, style: Style) -> Node {
    let (round, colours) = (scene.table.round(), scene.palette.page);
    let (font, colour) = if style.is_quiet {
        (bold(scene.spacing.note), colours.text_subdued)
    } else {
        (display(full_size(scene)), colours.text)
    };
    let size = font.size;
    let lead = Text::new(scene.words.status(round.position()).lead, font, colour);
    let lead = Node::text(lead.shrinking());
    let picture = |mark| {
        Node::picture((size * 0.84).round(), move |pen, at| {
            MarkShape { mark, centre: at.rect.center(), radius: size * 0.35 }
                .paint(pen, colours.mark(mark));
        })
    };
    let row = match side_in_play(round) {
        Some(mark) => Node::row([lead, picture(mark)]),
        None => Node::row([picture(Mark::X), lead, picture(Mark::O)]),
    };
    row.centred().height(style.height).no_shrink().gap((size * 0.3).round())
}

fn heading(scene: &Scene) -> Element {
    Element::new(Id::Title, Role::Heading).named(scene.title)
}
