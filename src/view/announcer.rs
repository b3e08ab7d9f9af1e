//! The live region that tells a screen reader of each event, new note and new alert, once. The
//! status line is a live region of its own.

use std::time::Duration;

use egui::accesskit::Role;

use super::{
    id::{Element, Id, Node},
    scene::Alert,
};
use crate::{
    table::{Event, Message, Note, Table},
    text::Catalogue,
};

/// Readers ignore what a live region holds when it first appears, so it starts out empty.
const LEAD_IN: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Announcer {
    opens_at: Option<Duration>,
    queue: Vec<String>,
    spoken: Option<String>,
    /// The notes as they were after the last event.
    heard: Vec<Note>,
    /// Makes each announcement a new node, so that the same words twice are heard twice.
    count: u64,
    /// The alert last announced. Alerts come with no event, so a new one is found by comparing.
    announced_alert: Option<Alert>,
}

impl Announcer {
    pub fn say(&mut self, sentences: impl IntoIterator<Item = String>) {
        self.queue.extend(sentences);
    }

    /// Says what has happened, and then the notes that it brought about.
    pub fn observe(&mut self, events: &[Event], table: &Table, words: &Catalogue) {
        if events.contains(&Event::WarningEnded) {
            self.spoken = None;
        }
        self.say(events.iter().flat_map(|event| words.event(event, table)));
        let Message { headline, notes, .. } = table.message();
        let answer = notes.first().copied();
        let notes: Vec<Note> = headline.into_iter().chain(notes).collect();
        let heard = std::mem::replace(&mut self.heard, notes.clone());
        let has = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        let is_news = |&note: &Note| match note {
            Note::Countdown(_) => has(|it| *it == Event::CountdownStarted),
            _ if note.is_only_seen() => false,
            _ if has(|it| *it == Event::Loaded) => note.is_advice(),
            _ if has(|it| matches!(it, Event::NewRound | Event::PuzzleStarted)) => true,
            // A guest who asks again is answered again.
            _ => !heard.contains(&note) || Some(note) == answer && has(Event::is_answer),
        };
        let news = notes.into_iter().filter(is_news);
        self.say(news.map(|note| words.note(note, table.round().setup())));
    }

    /// Call this when a guest acts. It removes the last announcement, which a screen reader could
    /// otherwise find long after, and ends the lead-in.
    pub fn interrupt(&mut self) {
        self.spoken = None;
        self.opens_at = Some(Duration::ZERO);
    }

    /// How long until the lead-in ends, if it has not.
    pub fn until_open(&self, now: Duration) -> Option<Duration> {
        self.opens_at?.checked_sub(now)
    }

    /// Joins everything new into one announcement, so that no part interrupts another.
    pub fn speak(&mut self, alert: Option<Alert>, words: &Catalogue, now: Duration) {
        if now < *self.opens_at.get_or_insert(now + LEAD_IN) {
            return;
        }
        let has_new_alert = alert != self.announced_alert;
        if has_new_alert {
            self.say(alert.iter().map(|alert| alert.words(words)));
        }
        self.announced_alert = alert;
        if has_new_alert || !self.queue.is_empty() {
            self.spoken = words.joined(std::mem::take(&mut self.queue));
            self.count += 1;
        }
    }

    /// Tells apart the announcements that the live region has held. `None` while it is empty.
    pub fn current(&self) -> Option<u64> {
        self.spoken.as_ref().map(|_| self.count)
    }

    pub fn node(&self) -> Node {
        let announcement = self.spoken.iter().map(|spoken| {
            Node::screen_reader_only(
                Element::new(Id::Announcement(self.count), Role::Label).named(spoken),
            )
        });
        Node::screen_reader_only(Element::new(Id::Announcer, Role::GenericContainer).live())
            .with(announcement)
    }
}
