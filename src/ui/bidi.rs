//! Puts a line's words in the order in which they are seen. epaint shapes a right-to-left word,
//! but sets everything around it from left to right.

use std::ops::Range;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

const MIRRORED: [[&str; 2]; 5] = [["(", ")"], ["[", "]"], ["{", "}"], ["<", ">"], ["«", "»"]];

/// One line of a paragraph from left to right, in fragments that are each shaped alone.
pub fn fragments(paragraph: &str, line: Range<usize>, is_right_to_left: bool) -> Vec<String> {
    if line.is_empty() || !is_right_to_left && !paragraph.chars().any(is_right_to_left_letter) {
        return vec![plain(&paragraph[line])];
    }
    let level = if is_right_to_left { Level::rtl() } else { Level::ltr() };
    let (levels, runs) = ParagraphBidiInfo::new(paragraph, Some(level)).visual_runs(line);
    let of_run =
        |run: Range<usize>| split(&plain(&paragraph[run.clone()]), levels[run.start].is_rtl());
    runs.into_iter().flat_map(of_run).collect()
}

/// The text without direction marks, and with ordinary spaces for no-break ones.
pub fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let visible = text.chars().filter(|it| !matches!(it, '\u{2068}' | '\u{2069}'));
    let mut plain = String::with_capacity(text.len());
    plain.extend(visible.map(|it| if it == '\u{a0}' { ' ' } else { it }));
    plain
}

/// Keeps together only the letters that the shaper will set in the run's own direction.
fn split(run: &str, is_right_to_left: bool) -> Vec<String> {
    let joins = |letter: &&str| {
        if is_right_to_left {
            letter.starts_with(is_right_to_left_letter)
        } else {
            // The shaper would take Arabic's own digits for letters, and turn a number round.
            letter.is_ascii() || !letter.starts_with(char::is_numeric)
        }
    };
    let letters: Vec<&str> = run.graphemes(true).collect();
    let fragments = letters.chunk_by(|one, next| joins(one) && joins(next)).map(<[&str]>::concat);
    if is_right_to_left { fragments.rev().map(mirrored).collect() } else { fragments.collect() }
}

fn mirrored(fragment: String) -> String {
    let mut pairs = MIRRORED.into_iter().flat_map(|[left, right]| [(left, right), (right, left)]);
    pairs.find(|&(sign, _)| sign == fragment).map_or(fragment, |(_, other)| other.into())
}

fn is_right_to_left_letter(letter: char) -> bool {
    !letter.is_ascii() && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

#[cfg(test)]
mod tests {
    use super::fragments;

    /// A browser test checks that Chromium sets the same texts in the same order.
    #[test]
    fn words_signs_and_numbers_come_in_the_order_that_they_are_seen() {
        let cases = include_str!("../../tests/fixtures/word-order.json");
        let cases: Vec<(&str, String, Vec<&str>)> = serde_json::from_str(cases).unwrap();
        for (direction, text, seen) in cases {
            assert_eq!(fragments(&text, 0..text.len(), direction == "rtl"), seen);
        }
    }
}
