//! A guest's address: what it takes from a shop, and the link to it that holds a game.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

use super::{ParsedShop, Problem, Shop, writer};
use crate::table::Link;

/// Enough for any real site, and little enough to leave a code easy to scan.
const MAX_ADDRESS_BYTES: usize = 200;

/// Where a guest goes on with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuestAddress {
    page: String,
    /// The query's part that stands in for a `shop.json`.
    shop: String,
}

impl GuestAddress {
    /// That of a page which finds its shop by itself.
    #[cfg(target_arch = "wasm32")]
    pub fn of_page(page: &str) -> Self {
        Self { page: page.into(), shop: String::new() }
    }

    /// Only the name and the colour go along, so that the code stays easy to scan.
    pub fn carrying(shop: &Shop, page: &str) -> Self {
        let look = Shop { name: shop.name.clone(), colour: shop.colour, ..Shop::default() };
        let document = serde_json::to_string(&writer::Document::of(&look)).unwrap_or_default();
        let shop = format!("&shop={}", BASE64_URL_SAFE_NO_PAD.encode(document));
        Self { page: page.into(), shop }
    }

    pub fn holding(&self, link: &Link) -> String {
        format!("{}?{link}{}", self.page, self.shop)
    }
}

impl ParsedShop {
    /// A guest can mend no mistake, so is told of none. A file that has gone still ends its shop.
    pub fn for_guest(mut self) -> Self {
        let Shop { name, colour, teas, .. } = self.shop;
        self.problems.retain(|problem| *problem == Problem::Missing);
        Self { shop: Shop { name, colour, teas, ..Shop::default() }, ..self }
    }
}

/// The address of the game's page. Any query is dropped, since it may be the tablets' lock.
pub fn parse_address(typed: &str) -> Option<String> {
    let page = typed.trim().split(['?', '#']).next()?.trim_end_matches("setup.html");
    let (scheme, rest) = page.split_once("://").unwrap_or(("https", page));
    let (scheme, host) = (scheme.to_ascii_lowercase(), rest.split(['/', ':']).next()?);
    let is_host = host.contains('.') && !host.starts_with('.') || host == "localhost";
    let is_plain =
        !rest.contains(|it: char| it.is_whitespace() || it.is_control() || it == '\u{fffd}');
    let is_web = matches!(&*scheme, "http" | "https") && page.len() <= MAX_ADDRESS_BYTES;
    (is_web && is_host && is_plain).then(|| format!("{scheme}://{rest}"))
}
