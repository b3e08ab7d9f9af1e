//! Reads the answers that `shop/source.js` gets.

use super::page;
use crate::{
    shop::{self, Answer, ParsedShop, Problem},
    table::ShopSource,
};

/// The shop, if the page has an answer that the app has not had yet.
pub fn take() -> Option<ParsedShop> {
    let answer = page::take_shop_answer()?;
    let body = answer.body();
    let last_good = page::last_good_shop();
    let is_from_link = page::is_shop_from_link();
    let source = if is_from_link { ShopSource::Named } else { ShopSource::ShopJson };

    let answer = Answer::from_host(answer.status(), &answer.content_type(), &body);
    let mut decision = shop::decide(answer, last_good.as_deref(), source);
    page::set_last_good_shop(decision.last_good.map(Vec::from));
    if is_from_link {
        decision.parsed.problems.iter_mut().for_each(blame_link);
    }
    // WebKit reads only a page's first manifest, so that one must have the shop's name.
    if !page::is_waiting_for_shop() {
        page::update_manifest(decision.parsed.shop.name.as_deref(), decision.parsed.shop.kiosk);
    }
    Some(decision.parsed)
}

/// The set-up page writes a link's document on one line, so an error there happened on the way.
fn blame_link(problem: &mut Problem) {
    if matches!(problem, Problem::NotAShop | Problem::Unreadable { line: 1 }) {
        *problem = Problem::BrokenLink;
    }
}
