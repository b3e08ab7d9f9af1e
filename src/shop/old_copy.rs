//! Migrates a last good copy that was kept as its file's own bytes.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::json;

/// The text that the releases which kept such a copy made of it.
pub fn text_of_old_copy(bytes: &[u8]) -> String {
    let encoding = match bytes {
        // A document opens with an ASCII character, which UTF-16 pads with a zero.
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    json::decode_as(encoding, bytes)
}
