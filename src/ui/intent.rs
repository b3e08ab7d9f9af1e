//! What somebody meant by a key, a touch or a screen reader's request.

use egui::{Key, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent<I> {
    /// The control with this id was chosen, and can be used.
    Choose(I),
    TapDisabled(I),
    /// A tap beside an open dialog.
    TapOutside,
    /// A key that the toolkit has no use for.
    Key(KeyPress),
    /// Moving focus, scrolling, or touching nothing.
    Navigate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    pub key: Key,
    /// The key in the same place on a US keyboard.
    pub physical_key: Option<Key>,
    pub modifiers: Modifiers,
    pub repeat: bool,
}

impl KeyPress {
    /// Whether a key other than Shift is held with it.
    pub fn is_chord(self) -> bool {
        self.modifiers.command || self.modifiers.ctrl || self.modifiers.alt
    }
}
