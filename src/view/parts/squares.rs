//! What the squares of every game have in common: their buttons, and the advice drawn on them.

use egui::{Pos2, Rect, Vec2, accesskit::Role, vec2};

use crate::{
    game::{Mark, Move, Square, review::Review},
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
    /// This side's answer to a wrong move.
    Reply(Mark),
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
        // While there are ghost moves, a star stays only on the first of them.
        if self.first_ghost.is_some_and(|first| first != at) {
            return None;
        }
        match self.note? {
            Note::Hint(hint) | Note::Equals(hint)
                if at == hint.at || hint.equals.contains(&Some(at)) =>
            {
                Some(Tag::Hint)
            }
            Note::Line { is_starred: true, .. } => Some(Tag::Better),
            Note::Spoiled(_, line) if line.squares().contains(&at.square()) => Some(Tag::Vanished),
            Note::Review(Review::Mistake(mistake)) if at == mistake.better.at => Some(Tag::Better),
            Note::Review(Review::BestMove(turn, _)) if at == turn.played => Some(Tag::WellPlayed),
            Note::Review(review) if at == review.turn()?.played => Some(Tag::Played),
            _ => self.ghosts().into_iter().find(|it| it.1 == at).map(|(mark, _)| Tag::Reply(mark)),
        }
    }

    /// The moves that the note speaks of and that are not on the board: a wrong one, and its reply.
    pub fn ghosts(self) -> Vec<(Mark, Move)> {
        match self.note {
            Some(Note::Refuted(refutation)) => vec![(Mark::O, refutation.reply())],
            Some(Note::Review(review)) if let Some(turn) = review.faulted() => {
                let reply = turn.reply.map(|reply| (turn.mover.other(), reply));
                [(turn.mover, turn.played)].into_iter().chain(reply).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The surface of a square with this tag.
    pub fn fill(self, tag: Option<Tag>, palette: &Palette) -> Colours {
        if is_starred(tag) && !self.is_view_only { palette.info } else { self.colours }
    }

    /// What paints a square's background: its pressed state, and any star, `size` times its side.
    pub fn background(
        self,
        at: Move,
        size: f32,
        palette: &Palette,
    ) -> impl Fn(&Pen, PaintState) + use<> {
        let tag = self.tag(at);
        let is_inviting = is_starred(tag) && !self.is_view_only;
        let colours = self.fill(tag, palette);
        // A star makes way for a mark in its square.
        let is_shared = self.first_ghost.is_some() || self.ghosts().iter().any(|it| it.1 == at);
        let (offset, size) =
            if is_shared { (vec2(-0.28, -0.28), 0.55 * size) } else { (vec2(0.0, -0.02), size) };
        move |pen, at| {
            let ((tile, rounding), side) = (Diagram::tile(at.rect), at.rect.width());
            if is_starred(tag) || at.pressed || at.hovered {
                pen.fill(tile, rounding, colours.fill_for(at));
            }
            if is_inviting {
                pen.outline(tile, rounding, 2.0, colours.border);
            }
            if is_starred(tag) {
                Icon::Star.paint(
                    pen,
                    at.rect.center() + offset * side,
                    side * size,
                    colours.text_subdued,
                );
            }
        }
    }
}

fn is_starred(tag: Option<Tag>) -> bool {
    matches!(tag, Some(Tag::Hint | Tag::Better | Tag::WellPlayed))
}
