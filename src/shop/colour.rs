//! Parses a colour as CSS writes it, so that a name means what it does on the shop's own site.

use color::{ColorSpaceTag, parse_color};

use crate::json::{letters, plain};

/// Hex digits need no `#`, and a name may have gaps between its words. A colour must be opaque.
pub fn parse(typed: &str) -> Option<[u8; 3]> {
    let spellings = [plain(typed), format!("#{}", plain(typed)), letters(typed).collect()];
    let colour = spellings.iter().find_map(|spelling| parse_color(spelling).ok())?;
    let [rgb @ .., alpha] = colour.components.map(|share| (share * 255.0).round() as u8);
    (colour.cs == ColorSpaceTag::Srgb && alpha == u8::MAX).then_some(rgb)
}
