//! Reads the answers that `shop/source.js` gets.

use super::page::{self, ShopAnswer};
use crate::shop::{self, Answer, Decision, ParsedShop, Problem, Shop};

/// The shop, if the page has an answer that the app has not had yet.
pub fn take() -> Option<ParsedShop> {
    let Decision { mut parsed, last_good } = decide(&page::take_shop_answer()?);
    page::set_last_good_shop(last_good);
    if page::is_shop_from_link() {
        parsed.problems.iter_mut().for_each(blame_link);
    }
    // WebKit reads only a page's first manifest, so that one must have the shop's name.
    if !page::is_waiting_for_shop() {
        page::update_manifest(parsed.shop.name.as_deref(), parsed.shop.kiosk);
    }
    Some(parsed)
}

/// The shop as it now stands, whether or not the app has had it.
pub fn current() -> Shop {
    decide(&page::latest_shop_answer()).parsed.shop
}

fn decide(answer: &ShopAnswer) -> Decision {
    let old_copy = || page::old_last_good_shop().map(|bytes| shop::text_of_old_copy(&bytes));
    let (body, last_good) = (answer.body(), page::last_good_shop().or_else(old_copy));
    let answer = Answer::from_host(answer.status(), &answer.content_type(), &body);
    shop::decide(answer, last_good.as_deref())
}

/// The set-up page writes a link's document in UTF-8 on one line, so these happened on the way.
fn blame_link(problem: &mut Problem) {
    if matches!(problem, Problem::NotAShop | Problem::NotUtf8 | Problem::Unreadable { line: 1 }) {
        *problem = Problem::BrokenLink;
    }
}
