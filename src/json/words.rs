//! Differences in typing that do not change a word.

use super::gaps::{is_blank, is_invisible};

const ARABIC_COMMA: char = '\u{60c}';
const ARABIC_SEMICOLON: char = '\u{61b}';
const ARABIC_DECIMAL_SEPARATOR: char = '\u{66b}';

/// Whether two keys or choices differ only in their letters' case and width, or in punctuation.
pub fn same_word(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

/// A text as an English keyboard would have typed it, in lower case.
pub fn plain(text: &str) -> String {
    text.chars().filter(|&letter| !is_invisible(letter)).map(plain_letter).collect()
}

/// The [`plain`] letters of a key or a choice, without whatever separates its words.
pub fn letters(word: &str) -> impl Iterator<Item = char> {
    // U+FFFD is what the wrong encoding leaves of a curly quote or a no-break space.
    let is_gap = |it| is_blank(it) || matches!(it, '_' | '.' | '-' | '‐'..='—' | '\u{fffd}');
    word.chars().map(plain_letter).filter(move |&letter| !is_gap(letter))
}

fn plain_letter(letter: char) -> char {
    to_ascii(letter).to_ascii_lowercase()
}

/// The ASCII character on the key that types this one in Chinese, Japanese, Korean, Arabic or
/// Hindi. Any other character is unchanged.
pub fn to_ascii(letter: char) -> char {
    // Each of these ranges is in the same order as ASCII.
    let shifted = |first: char, ascii: u8| char::from(ascii + (letter as u32 - first as u32) as u8);
    match letter {
        '！'..='～' => shifted('！', b'!'),
        // Arabic, Persian and Devanagari digits.
        '\u{660}'..='\u{669}' => shifted('\u{660}', b'0'),
        '\u{6f0}'..='\u{6f9}' => shifted('\u{6f0}', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '、' | '､' | ARABIC_COMMA => ',',
        '。' | '｡' | '।' | ARABIC_DECIMAL_SEPARATOR => '.',
        ARABIC_SEMICOLON => ';',
        'ー' | '−' => '-',
        '【' | '「' => '[',
        '】' | '」' => ']',
        _ => letter,
    }
}
