//! What may stand between values, and means nothing.

pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}

/// Zero-width spaces, joiners and direction marks, which come along when text is pasted.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

pub fn starts_comment(text: &str) -> bool {
    ["//", "/*", "# "].iter().any(|opening| text.starts_with(opening))
}
