//! The nine squares of Classic, Three marks and a puzzle, and the advice drawn on them.

use egui::{Rect, Vec2, pos2};

use super::squares::{BoardStyle, Layers, Tag, place, row_aloud, square_button};
use crate::{
    game::{
        Board, Mark, Round, Seat, Square,
        advice::{Hint, Review},
        small::{Position, Refutation, Variant},
    },
    table::Note,
    ui::Text,
    view::{
        id::{Id, Node},
        paint::{Diagram, bold},
        scene::Scene,
        sizes::SMALL,
    },
};

pub(super) fn layers(scene: &Scene, style: BoardStyle, position: Position) -> Layers {
    let (mut diagram, colours) =
        (diagram(scene.table.round(), position, style.note), style.colours);
    let mut painted = position;
    if let Some(preview) = scene.table.preview()
        && let Board::Small(reached) = preview.position.board()
    {
        let previewed: Vec<Square> = preview.moves.iter().map(|at| at.square()).collect();
        let latest = previewed.last().copied();
        // An outline means a ghost move here, so the numbers alone say which mark goes next.
        diagram = Diagram { latest, previewed, hollow: None, ..Diagram::of(reached) };
        painted = reached;
    }
    let (background, motion) = (diagram.clone(), scene.motion);
    let row = |row| {
        let contents = |square| scene.words.contents(scene.table, position, square);
        row_aloud(Id::RowAloud(None, row), &scene.words.row_aloud(row, contents))
    };
    Layers {
        background: Node::empty()
            .painted(move |pen, at| background.paint_background(pen, at.rect, colours)),
        squares: Square::all().map(|it| square(scene, style, [position, painted], it)).collect(),
        marks: Node::empty()
            .painted(move |pen, at| diagram.paint_marks(pen, at.rect, colours, motion.at(at.now))),
        rows: (0..3).map(row).collect(),
    }
}

fn diagram(round: &Round, position: Position, note: Option<Note>) -> Diagram {
    let lines_of = |hint: Hint| {
        let (mark, lines) = hint.lines();
        lines.into_iter().map(|line| (mark, line)).collect()
    };
    let (traced, ghost) = match note {
        Some(Note::Hint(hint) | Note::Review(Review::BestMove { played: hint, .. })) => {
            (lines_of(hint), None)
        }
        Some(Note::Review(Review::Mistake(mistake))) => {
            (lines_of(mistake.better), Some((mistake.better.mover, mistake.played.square())))
        }
        Some(Note::Spoiled(mark, line)) => {
            let gap = line.squares().into_iter().find(|&it| position.mark_at(it).is_none());
            (Vec::new(), gap.map(|at| (mark, at)))
        }
        Some(Note::Refuted(refutation)) => {
            let traced = match refutation {
                Refutation::Wins(_, line) => vec![(Mark::O, line)],
                Refutation::Blocks(_, line) => vec![(Mark::X, line)],
                Refutation::Escapes(_) => Vec::new(),
            };
            (traced, Some((Mark::O, refutation.square())))
        }
        _ => (Vec::new(), None),
    };
    let latest = round.shown_move().map(|at| at.square());
    let spoiled = if let Some(Note::Spoiled(_, line)) = note { Some(line) } else { None };
    Diagram { latest, traced, spoiled, ghost, ..Diagram::of(position) }
}

/// The button is that of the game's own position. Ghost moves change only what is `painted`.
fn square(
    scene: &Scene,
    style: BoardStyle,
    [position, painted]: [Position; 2],
    square: Square,
) -> Node {
    let (words, side, tag) = (scene.words, style.side / 3.0, style.tag(square.into()));
    let button = square_button(scene, square.into(), position.mark_at(square));
    let button = button.described(&words.contents(scene.table, position, square));

    let is_bare = style.first_ghost.is_none() && position.mark_at(square).is_none();
    let word = tag.filter(|_| is_bare).map(|tag| {
        let message = match tag {
            Tag::Hint => "tag-hint",
            Tag::Better => "tag-better",
            Tag::Played | Tag::WellPlayed => "tag-played",
            Tag::Reply => "tag-reply",
            Tag::Vanished => "tag-vanished",
        };
        Text::new(
            words.get(message),
            bold(SMALL),
            style.fill(Some(tag), &scene.palette).text_subdued,
        )
        .centred()
    });
    let word = word.and_then(|word| {
        let size = scene.typesetter.size(&word, f32::INFINITY);
        let place = Rect::from_center_size(pos2(0.5 * side, 0.88 * side - size.y / 2.0), size);
        // The picture says enough where there is no room for the word.
        (side >= 110.0 && size.x < side * 0.82).then(|| Node::text(word).at(place))
    });
    let has_numbers = painted.variant() == Variant::ThreeMarks && painted.outcome().is_none();
    let rank = painted.age_rank(square).filter(|_| has_numbers);
    let number = painted.mark_at(square).zip(rank).map(|(mark, rank)| {
        let font = bold((side * 0.12).round().max(SMALL));
        let number = Text::new((rank + 1).to_string(), font, style.colours.mark(mark)).centred();
        let place = Rect::from_center_size(pos2(0.84 * side, 0.84 * side), Vec2::splat(0.3 * side));
        let is_far = scene.table.round().setup().seat_of(mark) == Seat::Far;
        let number = Node::text(number).at(place);
        if is_far && scene.plan.has_two_edges() { number.upside_down() } else { number }
    });
    let content = Node::row(word.or(number)).at(place(style.side, square));
    content.is(button).painted(style.background(tag, 0.34, &scene.palette))
}
