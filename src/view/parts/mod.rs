//! A file for each part of the screen. Each turns the scene into boxes.
//!
//! A part that has more than one form is told which to take, and never guesses from its size.

pub mod actions;
pub mod board;
pub mod card;
pub mod choices;
mod controls;
pub mod dialogs;
mod earlier;
pub mod face_to_face;
mod help;
pub mod history;
mod languages;
pub mod note;
pub mod notice;
pub mod puzzle;
pub mod score;
mod settings;
mod small_board;
mod squares;
pub mod status;
pub mod tea;
mod ultimate_board;
pub mod week;

pub use controls::ButtonLayout;
