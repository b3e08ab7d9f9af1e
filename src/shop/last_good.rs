//! Decides, for both platforms, when the last good copy of a shop's document is replaced.

use super::{ParsedShop, Problem, Section, entries, first_text, reader};
use crate::table::ShopSource;

/// The game's own page names this file, and a host's pages have no reason to.
const OWN_PAGE_MARKER: &str = "tic-tac-toe_bg.wasm";

/// What came of asking a host or a disk for the document.
#[derive(Clone, Copy, Debug)]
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
pub struct Decision<'a> {
    /// The shop to put in force, and what to say about it.
    pub parsed: ParsedShop,
    /// The copy to keep from now on.
    pub last_good: Option<&'a [u8]>,
}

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

/// Only a readable document replaces a good copy, and only a sure sign that the owner has removed
/// the file ends it. Anything else leaves it in force.
pub fn decide<'a>(
    answer: Answer<'a>,
    last_good: Option<&'a [u8]>,
    source: ShopSource,
) -> Decision<'a> {
    let no_shop = |problems| Decision {
        parsed: ParsedShop { problems, ..ParsedShop::default() },
        last_good: None,
    };
    let in_force = |mut parsed: ParsedShop, bytes| {
        parsed.shop.source = source;
        Decision { parsed, last_good: Some(bytes) }
    };
    let problems = match answer {
        Answer::Missing => return no_shop(Vec::new()),
        Answer::HostDown => Vec::new(),
        Answer::WebPage => vec![Problem::WebPage],
        Answer::CannotOpen => vec![Problem::CannotOpen],
        Answer::Content(bytes) => match read_if_usable(bytes) {
            Ok(parsed) => return in_force(parsed, bytes),
            Err(_) if is_own_page(bytes) => return no_shop(Vec::new()),
            Err(problems) => problems,
        },
    };
    if let Some(copy) = last_good
        && let Ok(kept) = read_if_usable(copy)
    {
        // With nothing else to say, the copy's own mistakes are still worth telling.
        let problems = if problems.is_empty() { kept.problems } else { problems };
        return in_force(ParsedShop { shop: kept.shop, problems }, copy);
    }
    // Many hosts answer a missing file with a page, and a site with no shop has made no mistake.
    no_shop(problems.into_iter().filter(|problem| !problem.is_lack_of_document()).collect())
}

/// Fails if a document cannot be read as a whole, or has keys of which none is a shop's, as when a
/// host sends its error as JSON. A wrong value costs only itself.
pub fn read_if_usable(bytes: &[u8]) -> Result<ParsedShop, Vec<Problem>> {
    let entries = entries(bytes).map_err(|problem| vec![problem])?;
    let parsed = reader::read(&entries);
    let has_known_key = entries.iter().any(|(typed, _)| Section::Top.key(typed).is_some());
    if has_known_key || entries.is_empty() { Ok(parsed) } else { Err(parsed.problems) }
}

/// A host that is set up for a one-page app sends that page in place of any missing file.
fn is_own_page(bytes: &[u8]) -> bool {
    let text = first_text(bytes);
    text.trim_start().starts_with('<') && text.contains(OWN_PAGE_MARKER)
}
