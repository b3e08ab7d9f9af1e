//! What the squares of every game have in common: their buttons, and the advice drawn on them.

use egui::{Pos2, Rect, Vec2, accesskit::Role, vec2};

use crate::{
    game::{Mark, Move, Square, advice::Review},
    table::{Action, Note},
    ui::{PaintState, Pen},
    view::{
        id::{Element, Id, Node},
        paint::{Colours, Diagram, Icon, Palette},
        scene::Scene,
    },
};

/// How the board is drawn, whichever game is on it.
#[derive(Clone, Copy)]
pub(super) struct BoardStyle {
    pub side: f32,
    pub note: Option<Note>,
    /// The board shows ghost moves, or a turn of the computer's that it will not take.
    pub is_view_only: bool,
    /// The first of the ghost moves, while there are any.
    pub first_ghost: Option<Move>,
    pub colours: Colours,
}

/// What a game puts on the board, from the bottom up.
pub(super) struct Layers {
    pub background: Node,
    pub squares: Vec<Node>,
    pub marks: Node,
    /// A reader in browse mode skips a disabled button's text, so each row is also spelled out.
    pub rows: Vec<Node>,
}

/// What advice says about an empty square.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tag {
    Hint,
    Better,
    /// A move that was played, and was the best.
    WellPlayed,
    Played,
    Reply,
    /// The gap in a line that does not count.
    Vanished,
}

/// A square's button, which is enabled only if a guest can play there.
pub(super) fn square_button(scene: &Scene, at: Move, mark: Option<Mark>) -> Element {
    let round = scene.table.round();
    let button = Element::new(Id::Square(at), Role::Button)
        .named(&scene.words.square(at))
        .does(Action::Play(at))
        .enabled(round.awaits_person() && round.position().play(at).is_ok());
    let value = Some(scene.words.letter(mark));
    // A tap on the kiosk's warning or on ghost moves only ends them, and so must a double tap.
    let is_covered = scene.table.kiosk_warning().is_some() || scene.table.preview().is_some();
    let generation = 2 * scene.table.position_count() + u64::from(is_covered);
    Element { value, generation, counts_once: is_covered, ..button }
}

/// Where a square lies in a board with this side.
pub(super) fn place(side: f32, square: Square) -> Rect {
    Diagram::square(Rect::from_min_size(Pos2::ZERO, Vec2::splat(side)), square)
}

pub(super) fn row_aloud(id: Id, words: &str) -> Node {
    Node::screen_reader_only(Element::new(id, Role::Label).named(words))
}

impl BoardStyle {
    pub fn tag(self, at: Move) -> Option<Tag> {
        let tag = self.tag_in_note(at);
        // A star stays only where it is the first ghost move.
        match self.first_ghost {
            Some(first) => tag.filter(|_| first == at && is_starred(tag)),
            None => tag,
        }
    }

    fn tag_in_note(self, at: Move) -> Option<Tag> {
        match self.note? {
            Note::Hint(hint) if at == hint.at => Some(Tag::Hint),
            Note::Spoiled(_, line) if line.squares().contains(&at.square()) => Some(Tag::Vanished),
            Note::Refuted(reply) if at == reply.square().into() => Some(Tag::Reply),
            Note::Review(Review::Mistake(mistake)) if at == mistake.better.at => Some(Tag::Better),
            Note::Review(Review::Mistake(mistake)) if at == mistake.played => Some(Tag::Played),
            Note::Review(Review::BestMove { played, .. }) if at == played.at => {
                Some(Tag::WellPlayed)
            }
            _ => None,
        }
    }

    /// The surface of a square with this tag.
    pub fn fill(self, tag: Option<Tag>, palette: &Palette) -> Colours {
        if is_starred(tag) && !self.is_view_only { palette.info } else { self.colours }
    }

    /// What paints a square's background: its pressed state, and a star `size` times its side.
    pub fn background(
        self,
        tag: Option<Tag>,
        size: f32,
        palette: &Palette,
    ) -> impl Fn(&Pen, PaintState) + use<> {
        let is_inviting = is_starred(tag) && !self.is_view_only;
        let colours = self.fill(tag, palette);
        let foreground = colours.text_subdued;
        move |pen, at| {
            let (tile, rounding) = Diagram::tile(at.rect);
            let side = at.rect.width();
            if is_starred(tag) || at.pressed || at.hovered {
                pen.fill(tile, rounding, colours.fill_for(at));
            }
            if is_inviting {
                pen.outline(tile, rounding, 2.0, colours.border);
            }
            if is_starred(tag) && self.first_ghost.is_some() {
                Icon::Star.paint(
                    pen,
                    at.rect.center() - vec2(0.0, side * 0.36),
                    side * size * 0.4,
                    foreground,
                );
            } else if is_starred(tag) {
                Icon::Star.paint(
                    pen,
                    at.rect.center() - vec2(0.0, side * 0.02),
                    side * size,
                    foreground,
                );
            }
        }
    }
}

fn is_starred(tag: Option<Tag>) -> bool {
    matches!(tag, Some(Tag::Hint | Tag::Better | Tag::WellPlayed))
}
