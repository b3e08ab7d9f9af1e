//! Rewrites typed text as strict JSON, line for line, so that an error names the right line.
//!
//! Comments and trailing commas go, and every value but `null` gets straight quotes. What cannot
//! be mended without guessing is left for the parser to refuse.

use super::{
    gaps::{is_blank, starts_comment},
    punctuation::{ends_bare_word, is_double_quote, is_quote, leading_mark},
    quotes::split_string,
};

pub fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut strict = Strict::default();
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let after_first = &rest[first.len_utf8()..];
        // After a colon, `#` begins a colour.
        let is_hash_comment = first == '#' && !strict.awaits_value();
        rest = if is_hash_comment || starts_comment(rest) {
            strict.skip_comment(rest)
        } else if let Some(fenced) = rest.strip_prefix("```") {
            // A Markdown code fence comes along when a document is copied out of a chat.
            fenced.trim_start_matches(|letter: char| letter.is_ascii_alphabetic())
        } else if is_blank(first) {
            strict.text.push(if first == '\n' { '\n' } else { ' ' });
            after_first
        } else if let Some(mark) = leading_mark(rest) {
            strict.push_punctuation(mark, first);
            after_first
        } else if is_quote(first) {
            strict.push_string(first, after_first)
        } else {
            strict.push_bare_word(rest)
        };
    }
    strict.text
}

/// The JSON so far. A method that takes the remaining text returns what it has not used.
#[derive(Default)]
struct Strict {
    text: String,
    /// Where the last string, word or punctuation mark begins.
    last_token: usize,
    /// The last punctuation mark, as it was typed.
    last_mark: char,
}

impl Strict {
    fn awaits_value(&self) -> bool {
        self.text[self.last_token..].starts_with(':')
    }

    fn begin_token(&mut self, start: &str) {
        self.last_token = self.text.len();
        self.text.push_str(start);
    }

    fn skip_comment<'a>(&mut self, text: &'a str) -> &'a str {
        let (comment, rest) = match text.strip_prefix("/*") {
            Some(block) => block.split_once("*/").unwrap_or_else(|| {
                // An unclosed comment would swallow the document, so the parser stops on this line.
                self.begin_token("/*");
                ("", "")
            }),
            None => text.split_at(text.find('\n').unwrap_or(text.len())),
        };
        self.text.extend(comment.chars().filter(|&letter| letter == '\n'));
        rest
    }

    fn push_punctuation(&mut self, mark: char, typed: char) {
        if matches!(mark, '}' | ']') && self.text[self.last_token..].starts_with(',') {
            self.text.remove(self.last_token);
        }
        self.last_token = self.text.len();
        self.last_mark = typed;
        self.text.push(mark);
    }

    fn push_string<'a>(&mut self, opening: char, text: &'a str) -> &'a str {
        self.begin_token("\"");
        let Some((string, rest)) = split_string(opening, text) else {
            // The string stays open, and the parser stops at the end of this line.
            self.text.push_str(if text.contains('\n') { "\n" } else { "" });
            return "";
        };
        self.finish_string(string);
        rest
    }

    /// A number, `true`, or a key or word without its quotes.
    fn push_bare_word<'a>(&mut self, text: &'a str) -> &'a str {
        let colon = if self.awaits_value() { Some(self.last_mark) } else { None };
        let ends_word = |&(at, letter): &(usize, char)| {
            let rest = &text[at..];
            ends_bare_word(rest, colon) || is_double_quote(letter) || starts_comment(rest)
        };
        let end = text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at);
        let (word, rest) = text.split_at(end);
        let word = word.trim_end_matches(is_blank);
        if word.eq_ignore_ascii_case("null") || word == "None" {
            self.begin_token("null");
        } else {
            self.begin_token("\"");
            self.finish_string(word);
        }
        rest
    }

    fn finish_string(&mut self, string: &str) {
        let mut letters = string.chars();
        while let Some(letter) = letters.next() {
            match letter {
                '"' => self.text.push_str("\\\""),
                '\t' => self.text.push_str("\\t"),
                '\\' if starts_escape(letters.as_str()) => {
                    self.text.push('\\');
                    self.text.extend(letters.next());
                }
                // Other languages escape an apostrophe, and JSON must not.
                '\\' if letters.as_str().starts_with(is_quote) => {}
                '\\' => self.text.push_str("\\\\"),
                _ => self.text.push(letter),
            }
        }
        self.text.push('"');
    }
}

/// Whether a backslash before this text means something in JSON.
fn starts_escape(text: &str) -> bool {
    match text.as_bytes() {
        [b'u', a, b, c, d, ..] => [a, b, c, d].into_iter().all(u8::is_ascii_hexdigit),
        [letter, ..] => br#""\/bfnrt"#.contains(letter),
        [] => false,
    }
}
