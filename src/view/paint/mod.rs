//! The materials that the parts paint with: colours, type, strokes and their timing.

mod icons;
mod marks;
mod motion;
mod palette;
mod pen;
mod typography;

pub use icons::Icon;
pub use motion::{Motion, Phase};
pub use palette::Palette;
pub use pen::{Pen, ROUNDING};
pub use typography::{Type, fonts};
