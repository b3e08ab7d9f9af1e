//! The name of a shop or a tea, or a tea's note: one line of text, in any script.

use unicode_segmentation::UnicodeSegmentation;

use super::{MAX_NAME_LENGTH, document::BAD_BYTE};
use crate::json::is_blank;

/// Room for the longest emoji, but not for one letter under a thousand accents.
const MAX_BYTES_PER_CHARACTER: usize = 40;

/// `None` if the name is empty, too long or garbled. A character is what a reader would count as one.
pub fn parse(typed: &str) -> Option<String> {
    let name = one_line(typed);
    let length = name.graphemes(true).count();
    let is_plain = name
        .graphemes(true)
        .all(|it| it.len() <= MAX_BYTES_PER_CHARACTER && !it.contains(BAD_BYTE));
    if (1..=MAX_NAME_LENGTH).contains(&length) && is_plain { Some(name) } else { None }
}

/// Leaves one space between words, and nothing that could disturb the text around it.
pub fn one_line(typed: &str) -> String {
    let visible: String =
        typed.chars().filter(|&it| it.is_whitespace() || !is_control(it)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ").trim_matches(is_blank).into()
}

/// Whether a character is a control, a direction override or a zero-width space. Joiners are kept,
/// since Persian, Hindi and emoji are spelled with them.
fn is_control(letter: char) -> bool {
    let sets_direction = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    letter.is_control() || sets_direction || matches!(letter, '\u{200b}' | '\u{feff}')
}
