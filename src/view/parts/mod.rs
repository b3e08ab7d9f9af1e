//! A file for each part of the screen. Each turns the scene into boxes.

pub mod board;
mod chart;
pub mod choices;
pub mod controls;
pub mod dialogs;
mod earlier;
mod help;
pub mod history;
mod languages;
pub mod news;
pub mod offers;
pub mod score;
mod settings;
mod sheet;
mod small_board;
mod squares;
mod take_away;
pub mod tea;
pub mod title;
pub mod tools;
mod ultimate_board;
pub mod week;
pub mod words;
