//! Parses a colour, given as hex digits or by a common name.
//!
//! The `color` crate would add about 5 KB to the page's download, for forms that no owner types.

use crate::json::{plain, same_word};

/// The values are those of CSS, so that a name means what it does on the shop's own site.
const NAMED: &[(&str, u32)] = &[
    ("black", 0x000000),
    ("blue", 0x0000ff),
    ("brown", 0xa52a2a),
    ("dark_blue", 0x00008b),
    ("dark_green", 0x006400),
    ("dark_red", 0x8b0000),
    ("gold", 0xffd700),
    ("gray", 0x808080),
    ("green", 0x008000),
    ("grey", 0x808080),
    ("maroon", 0x800000),
    ("navy", 0x000080),
    ("olive", 0x808000),
    ("orange", 0xffa500),
    ("pink", 0xffc0cb),
    ("purple", 0x800080),
    ("red", 0xff0000),
    ("teal", 0x008080),
    ("white", 0xffffff),
    ("yellow", 0xffff00),
];

pub fn parse(typed: &str) -> Option<[u8; 3]> {
    let named = NAMED.iter().find(|(name, _)| same_word(name, typed));
    let Some((_, named)) = named else { return parse_hex(&plain(typed)) };
    let [_, rgb @ ..] = named.to_be_bytes();
    Some(rgb)
}

fn parse_hex(typed: &str) -> Option<[u8; 3]> {
    let digits = typed.strip_prefix('#').unwrap_or(typed).chars();
    let digits: Option<Vec<u8>> = digits.map(|it| Some(it.to_digit(16)? as u8)).collect();
    match digits?[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| digit * 0x11)),
        [r1, r2, g1, g2, b1, b2] => Some([r1 << 4 | r2, g1 << 4 | g2, b1 << 4 | b2]),
        _ => None,
    }
}
