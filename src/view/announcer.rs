//! The second live region: says each move, note and message once.

use std::time::Duration;

use egui::{Rect, Vec2, accesskit::Role};

use super::{
    Facts,
    screen::{Element, Id, Screen},
    words,
};
use crate::{
    game::{Change, Note, Round},
    save::Trouble,
};

/// Readers ignore what a live region holds when it first appears, so it starts out empty.
const LEAD_IN: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Announcer {
    opens_at: Option<Duration>,
    queue: Vec<String>,
    spoken: Option<String>,
    /// Makes each announcement a new node, so that the same words twice are heard twice.
    count: u64,
    heard: Topics,
}

/// What was on screen when the announcer last looked, with countdowns standing still.
#[derive(Clone, Copy, Default)]
struct Topics {
    note: Option<Note>,
    trouble: Option<Trouble>,
    tea_is_ready: bool,
    kiosk_is_warning: bool,
}

impl Announcer {
    pub fn say(&mut self, sentence: String) {
        self.queue.push(sentence);
    }

    pub fn report(&mut self, change: Change, round: &Round) {
        self.queue.extend(words::change(change, round));
        if !matches!(change, Change::Moved | Change::Loaded) {
            self.repeat_note();
        }
    }

    pub fn repeat_note(&mut self) {
        self.heard.note = None;
    }

    /// How long until the lead-in ends, if it has not.
    pub fn until_open(&self, now: Duration) -> Option<Duration> {
        self.opens_at?.checked_sub(now)
    }

    /// Removes the last announcement, which a reader could otherwise find long after.
    pub fn hush(&mut self) {
        self.spoken = None;
    }

    /// Joins everything new into one announcement, so that no part interrupts another.
    pub fn speak(&mut self, facts: Facts, now: Duration) {
        // Only the state found at the start waits. A guest's own move is spoken at once.
        if now < *self.opens_at.get_or_insert(now + LEAD_IN) && self.queue.is_empty() {
            return;
        }
        self.opens_at = Some(Duration::ZERO);
        let (note, warning) = (facts.table.note(), facts.table.kiosk_warning());
        let topics = Topics {
            note: note.map(|note| match note {
                Note::Countdown(_) => Note::Countdown(Duration::ZERO),
                note => note,
            }),
            trouble: facts.trouble,
            tea_is_ready: facts.table.tea_left() == Some(Duration::ZERO),
            kiosk_is_warning: warning.is_some(),
        };
        let heard = std::mem::replace(&mut self.heard, topics);
        if topics.note != heard.note {
            self.queue.extend(note.map(|note| words::note(note, facts.table.round().setup())));
        }
        if topics.tea_is_ready && !heard.tea_is_ready {
            self.say(words::TEA_IS_READY.into());
        }
        if topics.trouble != heard.trouble {
            self.hush();
            self.queue.extend(topics.trouble.map(words::trouble));
        }
        if topics.kiosk_is_warning != heard.kiosk_is_warning {
            self.hush();
            self.queue.extend(warning.map(words::kiosk_warning));
        }
        if !self.queue.is_empty() {
            self.spoken = Some(std::mem::take(&mut self.queue).join(". "));
            self.count += 1;
        }
    }

    pub fn add_to(&self, screen: &mut Screen) {
        let corner = Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(1.0));
        let region = Element::new(Id::Named("announcer"), Role::GenericContainer, corner);
        screen.add_group(Element { live: true, ..region }, |screen| {
            if let Some(spoken) = self.spoken.clone() {
                screen.add(
                    Element::new(Id::Announcement(self.count), Role::Label, corner).named(spoken),
                );
            }
        });
    }
}
