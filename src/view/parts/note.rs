//! Where each note goes, and the one line under the status.

use egui::{Vec2, accesskit::Role, vec2};

use super::status;
use crate::{
    game::Outcome,
    table::{Advice, Note},
    ui::Text,
    view::{
        id::{Element, Id, Node},
        paint::{display, regular},
        plan::Plan,
        scene::Scene,
    },
};

/// A line that is narrower than this is given the height of two.
const ROOM_FOR_ONE_LINE: f32 = 420.0;
const MOST_ON_CARD: usize = 2;
/// A headline fills a little less than its room, which keeps its descenders clear of the board.
const HEADLINE_SHARE: f32 = 0.92;

/// The table's notes, each with its place among them, sorted by where they are shown.
pub struct PlacedNotes {
    pub on_line: Option<(usize, Note)>,
    pub on_card: Vec<(usize, Note)>,
    /// Those that would crowd the screen, and that only a screen reader meets.
    unpainted: Vec<(usize, Note)>,
    /// The message that names a review or a wrong move. While there is one, the line is a headline.
    topic: Option<&'static str>,
    line_size: Vec2,
    headline_size: f32,
    pub status: status::Style,
}

impl PlacedNotes {
    pub fn new(scene: &Scene, plan: &Plan, line_width: f32) -> Self {
        let one_line = line_height(scene, scene.spacing.note);
        let lines = if scene.is_face_to_face() && plan.is_packed() {
            // The smallest tablets have no height for a line under both edges, so the card stands in.
            0.0
        } else if line_width < ROOM_FOR_ONE_LINE && !plan.is_low() {
            2.0
        } else {
            1.0
        };
        let air = if plan.has_air() { scene.spacing.gap } else { 0.0 };
        let mut notes: Vec<(usize, Note)> = scene.table.notes().into_iter().enumerate().collect();
        let topic = notes.iter().find_map(|&(_, note)| topic(note));
        let is_quiet = topic.is_some() || notes.iter().any(|&(_, note)| is_headline(note));
        let mut placed = Self {
            on_line: None,
            on_card: Vec::new(),
            unpainted: Vec::new(),
            // The far edge reads the topic from the card's heading.
            topic: topic.filter(|_| !scene.is_face_to_face()),
            line_size: vec2(line_width, lines * one_line + air),
            headline_size: (status::full_size(scene) * HEADLINE_SHARE).floor(),
            status: status::Style::at_full_height(scene, is_quiet),
        };

        // A phone's card is far from the board, so a hint with no button takes the line if it fits.
        let takes_hint = plan.is_phone() && scene.table.offers().is_empty();
        let suits_line = |note| is_short(note) || takes_hint && matches!(note, Note::Hint(_));
        notes.sort_by_key(|&(_, note)| (!is_headline(note), is_short(note), urgency(note)));
        for (index, note) in notes {
            if placed.topic.is_some() && matches!(note, Note::PuzzleTitle { .. }) {
                placed.unpainted.push((index, note));
            } else if suits_line(note) && placed.on_line.is_none() && placed.fits_line(scene, note)
            {
                placed.on_line = Some((index, note));
            } else if placed.card_has_room_for(note) {
                placed.on_card.push((index, note));
            } else {
                placed.unpainted.push((index, note));
            }
        }
        placed.share_height_with_status(scene, one_line);
        placed
    }

    /// The topic, if the line shows it. Otherwise it is the card's heading.
    pub fn topic_on_line(&self) -> Option<&'static str> {
        self.topic.filter(|_| self.on_line.is_none())
    }

    fn share_height_with_status(&mut self, scene: &Scene, one_line: f32) {
        if self.topic.is_some() || self.on_line.is_some_and(|(_, note)| is_headline(note)) {
            self.set_status_height(one_line);
        }
        // Half of an unused second line goes to the status, to keep it clear of the header.
        let height = |text| scene.typesetter.size(&text, self.line_size.x).y;
        if self.line_size.y - self.line_text(scene).map_or(one_line, height) >= one_line {
            self.set_status_height(self.status.height + (one_line / 2.0).floor());
        }
    }

    /// The line makes up the difference, so that no note moves the board.
    fn set_status_height(&mut self, height: f32) {
        self.line_size.y += self.status.height - height;
        self.status.height = height;
    }

    pub fn line(&self, scene: &Scene) -> Node {
        let unpainted =
            self.unpainted.iter().map(|&it| Node::screen_reader_only(element(scene, it)));
        let painted = self.line_text(scene).map(|text| match self.on_line {
            Some(note) => Node::text(text).is(element(scene, note)),
            None => Node::text(text),
        });
        Node::column(painted).with(unpainted).justify_center().height(self.line_size.y).no_shrink()
    }

    fn line_text(&self, scene: &Scene) -> Option<Text> {
        match self.on_line {
            Some((_, note)) => Some(self.note_text(scene, note)),
            None => Some(self.headline(scene, scene.words.get(self.topic?))),
        }
    }

    fn note_text(&self, scene: &Scene, note: Note) -> Text {
        let words = painted_words(scene, note);
        if self.is_large(note) {
            self.headline(scene, words)
        } else {
            Text::new(words, regular(scene.spacing.note), scene.palette.page.text).centred()
        }
    }

    fn headline(&self, scene: &Scene, words: String) -> Text {
        Text::new(words, display(self.headline_size), scene.palette.page.text).centred().shrinking()
    }

    fn is_large(&self, note: Note) -> bool {
        is_headline(note) || self.topic.is_some()
    }

    fn fits_line(&self, scene: &Scene, note: Note) -> bool {
        let size = scene.typesetter.size(&self.note_text(scene, note), self.line_size.x);
        let has_height =
            if self.is_large(note) { self.line_size.y > 0.0 } else { size.y <= self.line_size.y };
        size.x <= self.line_size.x && has_height
    }

    /// The card says one thing. A second note may add to the first, and never compete with it.
    fn card_has_room_for(&self, note: Note) -> bool {
        if is_short(note) && self.on_line.is_some_and(|(_, first)| !is_headline(first)) {
            return false;
        }
        let adds_to_first = matches!(
            note,
            Note::Countdown(_)
                | Note::Kept(_)
                | Note::Spoiled(..)
                | Note::Flaw(..)
                | Note::PuzzleTitle { .. }
                | Note::OtherDay
                | Note::NotCounted
        );
        self.on_card.is_empty() || adds_to_first && self.on_card.len() < MOST_ON_CARD
    }
}

pub fn painted_words(scene: &Scene, note: Note) -> String {
    scene.words.painted_note(note, scene.table.round().setup())
}

pub fn element(scene: &Scene, (index, note): (usize, Note)) -> Element {
    let words = scene.words.note(note, scene.table.round().setup());
    Element::new(Id::Note(index), Role::Label).named(&words)
}

/// The language's name is in its own script, and so has that script's line height.
pub fn line_height(scene: &Scene, size: f32) -> f32 {
    Text::new(scene.words.language().name(), regular(size), scene.palette.page.text).line_height()
}

/// The name of what the guest is in the middle of, if that matters more than whose turn it is.
fn topic(note: Note) -> Option<&'static str> {
    match note {
        Note::Review(_) | Note::Searching(Advice::Review) => Some("review"),
        Note::Refuted(_) => Some("puzzle-wrong"),
        _ => None,
    }
}

/// A draw needs none, since its status is already in people's terms.
pub fn is_headline(note: Note) -> bool {
    matches!(note, Note::Result(Outcome::Win(_)) | Note::Solved)
}

/// Lower numbers are placed first. Notes with the same number keep the table's order.
fn urgency(note: Note) -> u8 {
    match note {
        Note::WhoIsX => 0,
        Note::Thinking => 1,
        Note::UltimateGoal | Note::WhoStarts => 3,
        _ => 2,
    }
}

/// Whether a note belongs on the line, and not on the card.
fn is_short(note: Note) -> bool {
    match note {
        Note::Sent(..)
        | Note::Freed(..)
        | Note::BoardClosed(..)
        | Note::WrongBoard(_)
        | Note::Picked(_)
        | Note::UltimateRule
        | Note::OnTrack
        | Note::Waiting
        | Note::Hollow(_)
        | Note::MovesLeft(_)
        | Note::WhoIsX
        | Note::Thinking
        | Note::ThreeMarksRule
        | Note::TurningPoint { .. }
        | Note::GhostMove { .. }
        | Note::PuzzleTitle { .. }
        | Note::Result(_)
        | Note::Solved
        | Note::Invitation => true,
        Note::Hint(_)
        | Note::Review(_)
        | Note::Flaw(..)
        | Note::OtherDay
        | Note::NotCounted
        | Note::Searching(_)
        | Note::UltimateGoal
        | Note::NoRowOfBoards
        | Note::NoRowPossible
        | Note::WinIn(_)
        | Note::Idea(_)
        | Note::Refuted(_)
        | Note::Countdown(_)
        | Note::PastMove(_)
        | Note::Spoiled(..)
        | Note::LimitReached
        | Note::OtherGames
        | Note::WhoStarts
        | Note::TryHarder(_)
        | Note::TryEasier(_)
        | Note::Kept(_) => false,
    }
}
