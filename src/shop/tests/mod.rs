mod documents;
mod encodings;
mod last_good;
pub mod odd_documents;
mod problems;
mod setup_page;
mod teas;
mod values;

use super::{ParsedShop, Problem, Shop, read};

const FIXTURE: &str = include_str!("../../../tests/fixtures/shop.json");

/// Reads a document that holds these keys.
fn parsed(keys: &str) -> ParsedShop {
    read(format!("{{{keys}}}").as_bytes()).unwrap()
}

/// The same, where there must be nothing wrong.
fn shop(keys: &str) -> Shop {
    let ParsedShop { shop, problems } = parsed(keys);
    assert_eq!(problems, [], "{keys}");
    shop
}

fn problems(keys: &str) -> Vec<Problem> {
    parsed(keys).problems
}
