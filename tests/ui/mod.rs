//! The app through egui_kittest: controls are found by accessible name, and time is ours.

#![allow(clippy::unwrap_used, reason = "a test's helpers should panic too")]

mod advice;
mod bring_back;
mod buttons;
#[cfg(not(target_arch = "wasm32"))]
mod calm;
mod chart;
mod computer;
mod driver;
mod face_to_face;
mod fit;
mod keyboard;
mod kiosk;
mod languages;
mod layout;
#[cfg(not(target_arch = "wasm32"))]
mod look;
mod memory;
mod notes;
mod offers;
mod playing;
mod puzzle;
#[cfg(not(target_arch = "wasm32"))]
mod raster;
mod rounds;
mod saving;
mod settings;
mod shop;
mod show_me;
#[cfg(not(target_arch = "wasm32"))]
mod snapshots;
mod sounds;
#[cfg(not(target_arch = "wasm32"))]
mod sweep;
mod tablet;
mod take_away;
mod tea;
mod three_marks;
mod touch;
mod try_again;
mod ultimate;
mod ultimate_puzzle;
mod ultimate_search;
mod week;
