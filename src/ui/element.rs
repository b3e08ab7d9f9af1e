//! What a box means: all that input and assistive technology know of it.

use std::{fmt::Debug, hash::Hash};

use egui::accesskit::Role;

use super::bidi::plain;

/// Tells an element from the others, and stays the same from one screen to the next.
pub trait Identity: Copy + Eq + Hash + Debug + 'static {}

impl<T: Copy + Eq + Hash + Debug + 'static> Identity for T {}

#[derive(Clone)]
pub struct Element<I, C> {
    pub id: I,
    pub role: Role,
    pub name: String,
    pub value: Option<String>,
    pub description: Option<String>,
    /// The tag of its words' language, where that is not the screen's.
    pub language: Option<&'static str>,
    pub command: Option<C>,
    pub enabled: bool,
    pub checked: Option<bool>,
    pub current: bool,
    pub live: bool,
    /// A press counts only if this is the same when it ends as when it began.
    pub generation: u64,
    /// A double tap on it is one tap, since the second would undo the first.
    pub counts_once: bool,
    /// It repeats another control, so keys and screen readers pass it by.
    pub is_touch_only: bool,
    /// Marks the home group, where focus starts and returns to: in this game, the board. Arrow keys
    /// move between its controls.
    pub is_home: bool,
}

impl<I, C> Element<I, C> {
    pub fn new(id: I, role: Role) -> Self {
        Self {
            id,
            role,
            name: String::new(),
            value: None,
            description: None,
            language: None,
            command: None,
            enabled: true,
            checked: None,
            current: false,
            live: false,
            generation: 0,
            counts_once: false,
            is_touch_only: false,
            is_home: false,
        }
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: plain(name), ..self }
    }

    pub fn described(self, description: &str) -> Self {
        Self { description: Some(plain(description)), ..self }
    }

    pub fn does(self, command: impl Into<C>) -> Self {
        Self { command: Some(command.into()), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn checked(self, checked: bool) -> Self {
        Self { checked: Some(checked), ..self }
    }

    pub fn live(self) -> Self {
        Self { live: true, ..self }
    }

    pub fn is_dialog(&self) -> bool {
        matches!(self.role, Role::Dialog | Role::AlertDialog)
    }
}
