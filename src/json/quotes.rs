//! Where a string ends, when an editor may have curled some of its quotes and not others.

use super::{
    gaps::is_blank,
    punctuation::{DOUBLE, SINGLE, is_at_line_end, is_double_quote, leading_mark},
};

/// How far to look for a curly string's end, so that a long line of quotes is still read quickly.
const MAX_INNER_QUOTES: usize = 16;

/// Splits what follows an `opening` quote into the string and the rest. `None` if the string
/// does not end on its line.
pub fn split_string(opening: char, text: &str) -> Option<(&str, &str)> {
    let closing = if opening == '"' {
        end_of_straight(text)
    } else if is_double_quote(opening) {
        end_of_curly(text)
    } else {
        // A single quote that cannot close the string is an apostrophe.
        quotes(text, SINGLE).find(Quote::could_close)
    };
    closing.map(|quote| (quote.before, quote.after))
}

/// The end of a string that opens with `"`. A curly quote ends it only if the next straight one
/// cannot, so strict JSON keeps its meaning.
fn end_of_straight(text: &str) -> Option<Quote<'_>> {
    let mut curly = None;
    for quote in quotes(text, DOUBLE) {
        if quote.letter == '"' {
            return Some(if quote.could_close() { quote } else { curly.unwrap_or(quote) });
        }
        if curly.is_none() && quote.could_close() {
            curly = Some(quote);
        }
    }
    curly
}

/// The end of a string that opens with a curly quote. Every second quote is tried first, since
/// inner quotes mostly come in pairs, as in `“The "Best", Tea”`.
fn end_of_curly(text: &str) -> Option<Quote<'_>> {
    let nearby = || quotes(text, DOUBLE).take(MAX_INNER_QUOTES);
    nearby().step_by(2).find(Quote::could_close).or_else(|| nearby().find(Quote::could_close))
}

/// A quotation mark, with the text on each side of it.
#[derive(Clone, Copy)]
struct Quote<'a> {
    before: &'a str,
    letter: char,
    after: &'a str,
}

impl Quote<'_> {
    /// Whether what comes next is something that may follow a string.
    fn could_close(&self) -> bool {
        let next = self.after.trim_start_matches(is_blank);
        is_at_line_end(self.after) || matches!(leading_mark(next), Some(',' | ':' | '}' | ']'))
    }
}

/// The unescaped quotes of one kind, up to the end of the line.
fn quotes<'a>(text: &'a str, kind: &'a [char]) -> impl Iterator<Item = Quote<'a>> {
    let mut escaping = false;
    let line = text.char_indices().take_while(|&(_, letter)| letter != '\n');
    line.filter_map(move |(at, letter)| {
        let escaped = escaping;
        escaping = letter == '\\' && !escaped;
        if escaped || !kind.contains(&letter) {
            return None;
        }
        Some(Quote { before: &text[..at], letter, after: &text[at + letter.len_utf8()..] })
    })
}
