//! From a file's bytes to its keys and values, or to the reason why it has none.

use super::{MAX_BYTES, Problem};
use crate::json::{self, ErrorKind, Json};

/// What a byte that is not UTF-8 becomes.
pub const BAD_BYTE: char = char::REPLACEMENT_CHARACTER;

#[derive(Default)]
pub struct Document {
    pub entries: Vec<(String, Json)>,
    /// It was saved in another encoding, so some of it may be lost.
    pub is_garbled: bool,
}

pub fn text(bytes: &[u8]) -> Result<String, Problem> {
    let text = first_text(bytes);
    // A web page may be of any size.
    if text.trim_start().starts_with('<') {
        Err(Problem::WebPage)
    } else if bytes.len() > MAX_BYTES {
        Err(Problem::TooLarge)
    } else {
        Ok(text)
    }
}

/// The text of as many bytes as a document may have.
pub fn first_text(bytes: &[u8]) -> String {
    json::decode(bytes.get(..MAX_BYTES).unwrap_or(bytes))
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        if text.starts_with(r"{\rtf") {
            return Err(Problem::RichText);
        }
        // UTF-16 with no mark has a zero beside each English letter, and those can still be read.
        let has_zeros = text.contains('\0');
        match json::parse(&text.replace('\0', "")) {
            // A bad byte in a comment costs nothing.
            Ok(json) => match (has_zeros || json.contains(BAD_BYTE), json) {
                (is_garbled, Json::Object(entries)) => Ok(Self { entries, is_garbled }),
                _ => Err(Problem::NotAShop),
            },
            Err(error) if error.kind == ErrorKind::Empty => Err(Problem::Empty),
            // Half of a Japanese or Chinese letter can be a backslash, which takes a quote with it.
            Err(_) if text.contains(BAD_BYTE) && text.contains('\\') => {
                Self::parse(&text.replace('\\', "")).map(|it| Self { is_garbled: true, ..it })
            }
            Err(_) if has_zeros || text.contains(BAD_BYTE) => Err(Problem::NotUtf8),
            Err(error) => Err(Problem::Unreadable { line: error.line }),
        }
    }
}
