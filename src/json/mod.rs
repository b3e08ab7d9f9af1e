//! JSON as people type it and their editors save it.
//!
//! Bytes are [`decode`]d to text, the text is tidied into strict JSON, and `serde_json` parses
//! that. Nothing in here may know what a document is about.

mod encoding;
mod gaps;
mod punctuation;
mod quotes;
mod tidy;
mod tree;
mod words;

pub use encoding::{decode, decode_as};
pub use gaps::is_blank;
pub use tree::Json;
pub use words::{letters, plain, same_word};

/// Why a text cannot be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    /// Counts from 1.
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// There is nothing but blanks and comments.
    Empty,
    Syntax,
}

pub fn parse(text: &str) -> Result<Json, Error> {
    let strict = tidy::tidy(text);
    serde_json::from_str(&strict).map_err(|error| {
        let kind = if strict.trim().is_empty() { ErrorKind::Empty } else { ErrorKind::Syntax };
        // Column 0 is the break that ends the line before.
        let line = error.line().saturating_sub(usize::from(error.column() == 0));
        Error { kind, line: line.max(1) }
    })
}

#[cfg(test)]
mod tests;
