//! The nine squares of Classic, Three marks and a puzzle, and the advice drawn on them.

use egui::{Rect, Vec2, pos2};

use super::squares::{BoardStyle, Layers, Tag, place, row_aloud, square_button};
use crate::{
    game::{
        Board, Mark, Round, Seat, Square,
        advice::Hint,
        puzzle::Refutation,
        small::{Position, Variant},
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
    let (mut diagram, colours) = (diagram(scene.table.round(), position, style), style.colours);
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

fn diagram(round: &Round, position: Position, style: BoardStyle) -> Diagram {
    let lines_of = |hint: Hint| {
        let (mark, lines) = hint.lines();
        lines.into_iter().map(|line| (mark, line)).collect()
    };
    let traced = match style.note {
        Some(Note::Hint(hint)) => lines_of(hint),
        Some(Note::Review(review)) => review.starred().map(lines_of).unwrap_or_default(),
        Some(Note::Refuted(Refutation::Wins(_, line))) => vec![(Mark::O, line)],
        Some(Note::Refuted(Refutation::Blocks(_, line))) => vec![(Mark::X, line)],
        _ => Vec::new(),
    };
    let mut ghosts: Vec<_> =
        style.ghosts().into_iter().map(|(mark, at)| (mark, at.square())).collect();
    let mut spoiled = None;
    if let Some(Note::Spoiled(mark, line)) = style.note {
        let gap = line.squares().into_iter().find(|&it| position.mark_at(it).is_none());
        (ghosts, spoiled) = (Vec::from_iter(gap.map(|at| (mark, at))), Some(line));
    }
    let latest = round.shown_move().map(|at| at.square());
    Diagram { latest, traced, spoiled, ghosts, ..Diagram::of(position) }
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

    let ghosts = style.ghosts();
    let is_bare = style.first_ghost.is_none() && position.mark_at(square).is_none();
    let word = tag.filter(|_| is_bare).map(|tag| {
        let word = match tag {
            Tag::Hint => words.get("tag-hint"),
            // The word goes with the mark above it, where the reply takes the starred square.
            Tag::Better
                if let Some(&(mark, _)) = ghosts.iter().find(|it| it.1 == square.into()) =>
            {
                words.reply_tag(mark)
            }
            Tag::Better => words.get("tag-better"),
            Tag::Played | Tag::WellPlayed => words.get("tag-played"),
            Tag::Reply(mark) => words.reply_tag(mark),
            Tag::Vanished => words.get("tag-vanished"),
        };
        Text::new(word, bold(SMALL), style.fill(Some(tag), &scene.palette).text_subdued).centred()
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
    content.is(button).painted(style.background(square.into(), 0.34, &scene.palette))
}
