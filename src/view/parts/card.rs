//! The card: whatever is too long for the line above the board, and the buttons that come and go.

use egui::accesskit::Role;

use super::{
    controls::{Button, ButtonLayout, SMALL, icon},
    note::{self, PlacedNotes},
    week::{shown_days, week},
};
use crate::{
    table::{Advice, Note, Offer},
    ui::{Axis, Text},
    view::{
        id::{Command, Element, Id, Node},
        paint::{Colours, Icon, ROUNDING, bold, display, regular},
        scene::{Density, Scene},
    },
};

/// A word is cut between letters only if it is wider than the narrowest card.
pub(super) const WIDEST_WORD: f32 = 130.0;
/// With less width than this beside them, the buttons go under the words.
const WORDS_WIDTH: f32 = 170.0;
/// With less width than this beside it, the week goes under the message.
const MESSAGE_WIDTH: f32 = 260.0;
const RULE: f32 = 2.0;

/// What kind of thing the card says, which decides how loud it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Advice,
    Ending,
    Warning,
}

/// What the card says, which the far side of Face to face is told too.
pub struct Contents {
    pub tone: Tone,
    pub heading: Option<Paragraph>,
    pub body: Vec<Paragraph>,
}

pub struct Paragraph {
    pub words: String,
    /// `None` for a heading that tells a screen reader nothing new.
    element: Option<Element>,
}

impl Contents {
    pub fn of(scene: &Scene, notes: &PlacedNotes) -> Self {
        let (table, words) = (scene.table, scene.words);
        if let Some(left) = table.kiosk_warning() {
            let words = words.kiosk_warning(left);
            let element = Some(Element::new(Id::KioskWarning, Role::Label).named(&words));
            return Self {
                tone: Tone::Warning,
                heading: None,
                body: vec![Paragraph { words, element }],
            };
        }
        let paragraph = |&(index, note): &(usize, Note)| Paragraph {
            words: note::painted_words(scene, note),
            element: Some(note::element(scene, (index, note))),
        };
        let mut body: Vec<Paragraph> = notes.on_card.iter().map(paragraph).collect();
        let heading = |message| Some(Paragraph { words: words.get(message), element: None });
        let (tone, heading) = match notes.on_card.first().map(|&(_, note)| note) {
            Some(note) if note::is_headline(note) => (Tone::Ending, Some(body.remove(0))),
            Some(_) if notes.topic_on_line().is_some() => (Tone::Advice, missed_goal(scene)),
            Some(Note::Review(_) | Note::Searching(Advice::Review)) => {
                (Tone::Advice, heading("review"))
            }
            Some(Note::Hint(_) | Note::Searching(_)) => (Tone::Advice, None),
            Some(Note::Idea(_)) => (Tone::Advice, heading("hint")),
            Some(_) if table.refutation().is_some() => (Tone::Advice, heading("puzzle-wrong")),
            Some(Note::WinIn(_)) => (Tone::Quiet, Some(body.remove(0))),
            _ => (Tone::Quiet, None),
        };
        // The smallest form has no room for a heading that its words make plain.
        let heading =
            heading.filter(|_| scene.density != Density::Smallest || tone != Tone::Advice);
        Self { tone, heading, body }
    }
}

/// After a wrong move, what the puzzle asked for.
fn missed_goal(scene: &Scene) -> Option<Paragraph> {
    scene.table.refutation()?;
    let moves = scene.table.games().puzzle()?.puzzle.length();
    Some(Paragraph { words: scene.words.puzzle_goal(moves), element: None })
}

/// The card, with its buttons under its words or beside them, and after it a puzzle's week. `None`
/// if there is nothing to say.
pub fn card(scene: &Scene, notes: &PlacedNotes, axis: Axis) -> Option<Node> {
    let message = message(scene, notes, axis);
    let Some(week) = week(scene) else { return message };
    let both = match axis {
        Axis::Vertical => Node::column(message).with([week]),
        Axis::Horizontal => {
            let message = message.map(|it| it.grow_by(100.0).flex_basis(MESSAGE_WIDTH));
            Node::row(message).with([week.grow()]).flex_wrap().align_center()
        }
    };
    Some(both.gap(scene.spacing.gap))
}

/// Whether the card is a message with one button at most, and has room for its full form.
pub fn is_brief(scene: &Scene) -> bool {
    scene.density == Density::Full && scene.table.offers().len() <= 1 && shown_days(scene).is_none()
}

/// The card without the week.
pub fn message(scene: &Scene, notes: &PlacedNotes, axis: Axis) -> Option<Node> {
    let Contents { tone, heading, body } = Contents::of(scene, notes);
    let buttons = buttons(scene, tone);
    if heading.is_none() && body.is_empty() && buttons.is_empty() {
        return None;
    }
    let (palette, is_full) = (scene.palette, scene.density == Density::Full);
    // A headline or a remark needs no surface, which would only look like one more button.
    let is_bare = tone == Tone::Ending
        || tone == Tone::Quiet && axis == Axis::Horizontal && buttons.is_empty();
    let colours = match tone {
        Tone::Ending => palette.page,
        Tone::Quiet if is_bare => palette.page,
        Tone::Quiet => Colours { fill: palette.page.hover_fill(), ..palette.page },
        Tone::Advice => palette.info,
        Tone::Warning => palette.gold,
    };
    let size = if is_full { scene.spacing.note } else { SMALL };
    let heading_font = match (tone, scene.density) {
        (Tone::Ending, Density::Full) => display(scene.spacing.note * 1.7),
        (Tone::Ending, Density::Compact) => display(26.0),
        (Tone::Ending, Density::Smallest) => display(20.0),
        _ => bold(size + if is_full { 2.0 } else { 0.0 }),
    };
    let body_font = if tone == Tone::Warning { bold(size) } else { regular(size) };
    let node = |paragraph: Paragraph, font| {
        let text = Text::new(paragraph.words, font, colours.text);
        let text = if is_bare { text.centred() } else { text };
        let widest_word = WIDEST_WORD * text.font.size / SMALL;
        let text = Node::text(text.splitting_at(widest_word)).no_shrink();
        match paragraph.element {
            Some(element) => text.is(element),
            None => text,
        }
    };

    let words = Node::column(heading.map(|it| node(it, heading_font)))
        .with(body.into_iter().map(|it| node(it, body_font.clone())))
        .gap(if is_full { 4.0 } else { 0.0 });
    // The star ties a hint's words to its square.
    let words = if is_full && matches!(notes.on_card.first(), Some((_, Note::Hint(_)))) {
        let star = icon(Icon::Star, size + 2.0, colours.text_subdued);
        Node::row([star, words.flex_1()]).gap(6.0)
    } else {
        words
    };
    let content = arranged(scene, words, buttons, axis);
    Some(if tone == Tone::Ending {
        between_rules(scene, content)
    } else {
        on_surface(scene, colours, content)
    })
}

/// A golden rule above and below, as a newspaper sets off a headline.
fn between_rules(scene: &Scene, content: Node) -> Node {
    let colour = scene.palette.page.win_edge;
    let air = if scene.density == Density::Full { 14.0 } else { 6.0 };
    content.padding(4.0, air).painted(move |pen, at| {
        pen.fill(at.rect.with_max_y(at.rect.top() + RULE), RULE / 2.0, colour);
        pen.fill(at.rect.with_min_y(at.rect.bottom() - RULE), RULE / 2.0, colour);
    })
}

pub(super) fn on_surface(scene: &Scene, colours: Colours, content: Node) -> Node {
    let (across, down) = if scene.density == Density::Full { (14.0, 12.0) } else { (10.0, 6.0) };
    content
        .padding(across, down)
        .painted(move |pen, at| pen.fill(at.rect, ROUNDING + 2.0, colours.fill))
}

/// Words with their buttons under them, or beside them.
pub(super) fn arranged(scene: &Scene, words: Node, buttons: Vec<Node>, axis: Axis) -> Node {
    let gap = scene.spacing.gap;
    let buttons = (!buttons.is_empty())
        .then(|| Node::row(buttons.into_iter().map(Node::grow)).flex_wrap().gap(gap));
    let content = match axis {
        Axis::Vertical => Node::column([words]).with(buttons),
        Axis::Horizontal => {
            let least = if scene.density == Density::Smallest { WIDEST_WORD } else { WORDS_WIDTH };
            let words = words.grow_by(100.0).flex_basis(least);
            Node::row([words]).with(buttons.map(Node::grow)).flex_wrap().align_center()
        }
    };
    content.gap(if scene.density == Density::Full { gap + 2.0 } else { gap })
}

/// A button on the card or on a notice, in the form that there is room for.
pub(super) fn fitted(scene: &Scene, button: Button, icon: Icon) -> Node {
    let layout = match scene.density {
        Density::Full => ButtonLayout::Wide,
        Density::Compact => ButtonLayout::Words,
        Density::Smallest => ButtonLayout::Icon,
    };
    button.icon(icon).layout(layout).type_size(SMALL).node()
}

fn buttons(scene: &Scene, tone: Tone) -> Vec<Node> {
    if tone == Tone::Warning {
        let button = Button::new(scene, Id::KeepPlaying, "keep-playing", Command::KeepPlaying);
        return vec![fitted(scene, button.colours(scene.palette.on_gold), Icon::Tick)];
    }
    let is_review = scene.table.notes().iter().any(|note| matches!(note, Note::Review(_)));
    let button = |offer: Offer| {
        let (id, message, icon) = match offer {
            Offer::Stay => (Id::Stay, "stay", Icon::Pause),
            Offer::BackToLatest(_) => (Id::BackToLatest, "back-to-latest", Icon::SkipToEnd),
            Offer::ShowMe => (Id::ShowMe, "show-me", Icon::Play),
            Offer::NextTurningPoint => (Id::NextTurningPoint, "next-turning-point", Icon::Forward),
            Offer::TodaysPuzzle => (Id::TodaysPuzzle, "todays-puzzle", Icon::Sun),
            Offer::TakeBack => (Id::TakeBack, "take-back", Icon::Undo),
            Offer::AnotherPuzzle => (Id::AnotherPuzzle, "another-puzzle", Icon::Star),
            Offer::BringBack => (Id::BringBack, "bring-back", Icon::Redo),
            Offer::NextLevel(_) => (Id::NextLevel, "next-level", Icon::Up),
            Offer::EasierLevel(_) => (Id::EasierLevel, "easier-level", Icon::Down),
            Offer::SwapSides => (Id::SwapSides, "swap-sides", Icon::Swap),
        };
        // A wrong move and a review each have one thing to do first. After a hint, that is its square.
        let is_first = offer == Offer::TakeBack || offer == Offer::ShowMe && is_review;
        let colours = if is_first { scene.palette.accent } else { scene.palette.card };
        let mut button = Button::new(scene, id, message, offer.action()).colours(colours);
        if let (Offer::BringBack, Some(game)) = (offer, scene.table.games().on_offer()) {
            button = button.described(&scene.words.game(game.summary()));
        }
        fitted(
            scene,
            button.counts_once(matches!(offer, Offer::SwapSides | Offer::BringBack)),
            icon,
        )
    };
    scene.table.offers().into_iter().map(button).collect()
}
