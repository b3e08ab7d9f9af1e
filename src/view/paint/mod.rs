//! What the parts paint with: colours, type and pictures.

mod colours;
mod diagram;
mod emblem;
mod icons;
mod marks;
mod palette;
mod shop_colour;
mod tea;
mod typography;
mod ultimate_diagram;

pub use colours::Colours;
pub use diagram::Diagram;
pub use emblem::emblem;
pub use icons::Icon;
pub use marks::MarkShape;
pub use palette::Palette;
pub use tea::{drifting_leaves, steeping_ring, teacup};
pub use typography::{Fonts, bold, display, language_names, regular};
pub use ultimate_diagram::UltimateDiagram;

#[cfg(test)]
mod tests;
