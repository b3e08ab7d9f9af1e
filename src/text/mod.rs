//! Every word that a guest sees or hears, from the Fluent catalogues in `assets/locales`.
//!
//! A sentence is one message with arguments: it is never joined from pieces, or edited after.
//! Nothing in here may know egui.

mod advice;
mod arguments;
mod board;
mod catalogue;
mod messages;
mod notes;
mod shop;
mod tea;

pub use catalogue::Catalogue;

#[cfg(test)]
mod tests;
