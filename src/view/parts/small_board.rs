//! The nine squares of Classic, Three marks and a puzzle, and the advice drawn on them.

use egui::Align;

use super::{
    controls::SMALL,
    squares::{BoardStyle, Layers, Tag, row_aloud, square_button},
};
use crate::{
    game::{
        Board, Mark, Round, Square,
        advice::{Hint, Review},
        small::{Position, Refutation, Variant},
    },
    table::Note,
    ui::Text,
    view::{
        id::{Id, Node},
        paint::{Diagram, bold},
        scene::Scene,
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
        Text::new(words.get(message), bold(SMALL), style.tag_colour(Some(tag), &scene.palette))
            .centred()
    });
    // The picture says enough where there is no room for the word.
    let word =
        word.filter(|word| side >= 110.0 && scene.typesetter.size(word, side).x < side * 0.75);
    let has_numbers = painted.variant() == Variant::ThreeMarks && painted.outcome().is_none();
    let rank = painted.age_rank(square).filter(|_| has_numbers);
    let number = painted.mark_at(square).zip(rank).map(|(mark, rank)| {
        let font = bold((side * 0.12).round().max(SMALL));
        Text {
            align: Align::RIGHT,
            ..Text::new((rank + 1).to_string(), font, style.colours.mark(mark))
        }
    });
    let content = match (word, number) {
        (Some(word), _) => {
            Node::column([Node::empty().grow(), Node::text(word)]).padding(0.0, side * 0.1)
        }
        (_, Some(number)) => Node::column([Node::empty().grow(), Node::text(number)])
            .padding(side * 0.125, side * 0.085),
        _ => Node::empty(),
    };
    content.width(side).height(side).is(button).painted(style.background(tag, 0.34, &scene.palette))
}
