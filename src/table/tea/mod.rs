//! The teas, and their timers.

pub mod kinds;
pub mod timers;
