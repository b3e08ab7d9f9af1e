//! Decides, for both platforms, when the last good copy of a shop's document is replaced.

use super::{
    ParsedShop, Problem, Section,
    document::{self, Document},
    reader,
};

/// The game's own page names this file, and a host's pages have no reason to.
const OWN_PAGE_MARKER: &str = "tic-tac-toe_bg.wasm";

/// What came of asking a host or a disk for the document.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "a window asks no host, and a page no disk")]
pub enum Answer<'a> {
    Content(&'a [u8]),
    /// A 404 or a 410, or no `shop.json` in the data folder.
    Missing,
    /// Known for a page by its status or its content type, whatever it begins with.
    WebPage,
    /// Any other error from a host. Like being offline, it brings no notice.
    HostDown,
    CannotOpen,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Decision {
    /// The shop to put in force, and what to say about it.
    pub parsed: ParsedShop,
    /// The copy to keep from now on.
    pub last_good: Option<String>,
}

#[cfg(any(target_arch = "wasm32", test))]
impl<'a> Answer<'a> {
    pub fn from_host(status: u16, content_type: &str, body: &'a [u8]) -> Self {
        // Some hosts call every file a page, so the content type alone proves nothing.
        let is_called_html = content_type.starts_with("text/html");
        let is_page = is_called_html && !body.is_empty() && !body.contains(&b'{');
        match status {
            404 | 410 => Self::Missing,
            // "Accepted" is a bot check's answer. Whatever comes with it is not the file.
            202 => Self::WebPage,
            200..300 if is_page && !is_own_page(body) => Self::WebPage,
            200..300 => Self::Content(body),
            _ => Self::HostDown,
        }
    }
}

/// Only a readable document replaces a good copy. Anything else leaves it in force: even a missing
/// file, since only the table knows whether it is a kiosk, which must stay locked.
pub fn decide(answer: Answer, last_good: Option<&str>) -> Decision {
    let mut problems = match answer {
        Answer::Missing => vec![Problem::Missing],
        Answer::HostDown => Vec::new(),
        Answer::WebPage => vec![Problem::WebPage],
        Answer::CannotOpen => vec![Problem::CannotOpen],
        Answer::Content(bytes) => match read_file(bytes) {
            Ok((parsed, text)) => return Decision { parsed, last_good: Some(text) },
            Err(_) if is_own_page(bytes) => vec![Problem::Missing],
            Err(problems) => problems,
        },
    };
    if let Some(Ok(kept)) = last_good.map(read_if_usable) {
        // With nothing else to say, the copy's own mistakes are still worth telling.
        let problems = if problems.is_empty() { kept.problems } else { problems };
        let parsed = ParsedShop { shop: kept.shop, problems };
        return Decision { parsed, last_good: last_good.map(String::from) };
    }
    // Many hosts answer a missing file with a page, and a site with no shop has made no mistake.
    problems.retain(|problem| !problem.is_lack_of_document());
    Decision { parsed: ParsedShop { problems, ..ParsedShop::default() }, last_good: None }
}

/// The shop in a file, and the file's text.
pub fn read_file(bytes: &[u8]) -> Result<(ParsedShop, String), Vec<Problem>> {
    let text = document::text(bytes).map_err(|problem| vec![problem])?;
    Ok((read_if_usable(&text)?, text))
}

/// Fails if a document cannot be read as a whole, or has keys of which none is a shop's, as when a
/// host sends its error as JSON. A wrong value costs only itself.
fn read_if_usable(text: &str) -> Result<ParsedShop, Vec<Problem>> {
    let document = Document::parse(text).map_err(|problem| vec![problem])?;
    let (parsed, entries) = (reader::read(&document), document.entries);
    let has_known_key = entries.iter().any(|(typed, _)| Section::Top.key(typed).is_some());
    if has_known_key || entries.is_empty() { Ok(parsed) } else { Err(parsed.problems) }
}

/// A host that is set up for a one-page app sends that page in place of any missing file.
fn is_own_page(bytes: &[u8]) -> bool {
    let text = document::first_text(bytes);
    text.trim_start().starts_with('<') && text.contains(OWN_PAGE_MARKER)
}
