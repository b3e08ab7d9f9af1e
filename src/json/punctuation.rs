//! JSON's brackets, commas, colons and quotes, as any keyboard types them.
//!
//! A word without quotes may use the same characters as text, as `【限定】茶，咖啡` does. So a form
//! other than ASCII's counts as JSON's only where the text around it leaves no doubt.

use super::{
    gaps::{is_blank, starts_comment},
    words::to_ascii,
};

pub const DOUBLE: &[char] = &['"', '“', '”', '„', '«', '»', '＂'];
pub const SINGLE: &[char] = &['\'', '‘', '’', '‚', '＇'];

pub fn is_quote(letter: char) -> bool {
    DOUBLE.contains(&letter) || SINGLE.contains(&letter)
}

pub fn is_double_quote(letter: char) -> bool {
    DOUBLE.contains(&letter)
}

/// The JSON punctuation mark that a text starts with, in its ASCII form.
pub fn leading_mark(text: &str) -> Option<char> {
    let mut letters = text.chars();
    let typed = letters.next()?;
    match to_ascii(typed) {
        '[' if typed != '[' && !starts_items(letters.as_str()) => None,
        mark @ ('{' | '}' | '[' | ']' | ',' | ':') => Some(mark),
        _ => None,
    }
}

/// Whether a word without quotes ends where this text starts. A value has the `colon` before it, as
/// that was typed.
pub fn ends_bare_word(text: &str, colon: Option<char>) -> bool {
    let is_value = colon.is_some();
    let mut letters = text.chars();
    let Some(typed) = letters.next() else { return true };
    let rest = letters.as_str();
    match (typed, to_ascii(typed)) {
        ('{' | '}' | '[' | ']' | ',' | '\n', _) => true,
        // A value may be a time, such as 3:30.
        (':', _) => !is_value || !rest.starts_with(|next| to_ascii(next).is_ascii_digit()),
        (_, ':') => !is_value,
        (_, ',') => is_at_line_end(rest) || starts_entry(rest, colon),
        (_, '}') => true,
        _ => false,
    }
}

/// Whether only blanks or a comment are left on this line.
pub fn is_at_line_end(text: &str) -> bool {
    let next = text.trim_start_matches(|it| it != '\n' && is_blank(it));
    next.is_empty() || next.starts_with('\n') || starts_comment(next)
}

/// Whether a text goes on as a list would after its opening bracket, and as a name would not.
fn starts_items(text: &str) -> bool {
    let next = text.trim_start_matches(is_blank);
    next.starts_with(|it| is_quote(it) || matches!(to_ascii(it), '{' | ']'))
}

/// Whether a text goes on as an object would after a comma: with a quote, its end, or a key. A key
/// may have a wide colon only if the last key did, so that `name: 茶、Tea：好` stays one name.
fn starts_entry(text: &str, last_colon: Option<char>) -> bool {
    let next = text.trim_start_matches(is_blank);
    let after_key = next.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '_');
    next.starts_with(|it| is_quote(it) || to_ascii(it) == '}')
        || (after_key != next && after_key.starts_with([':', last_colon.unwrap_or(':')]))
}
