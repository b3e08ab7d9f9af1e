//! What the shop, the owner and the guests have chosen, and when a guest's choices end.

pub mod idle_clock;
pub mod layers;
pub mod policy;
pub mod settings;
mod settings_macro;
