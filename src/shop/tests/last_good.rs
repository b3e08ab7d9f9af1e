//! Which answers replace the last good copy.

use super::FIXTURE;
use crate::shop::{Answer, MAX_BYTES, ParsedShop, Problem, Section, Shop, decide, read};

const GOOD_COPY: Option<&str> = Some(FIXTURE);
const OWN_PAGE: &str = include_str!("../../../index.html");
const MAINTENANCE_PAGE: &str = "<!doctype html><style>p { color: red }</style><p>Back soon";

fn sent(status: u16, content_type: &str, body: &'static str) -> Answer<'static> {
    Answer::from_host(status, content_type, body.as_bytes())
}

fn shop_in(document: &str) -> Shop {
    read(document.as_bytes()).unwrap().shop
}

#[track_caller]
fn assert_decides(answer: Answer, copy: Option<&str>, kept: Option<&str>, problems: &[Problem]) {
    let decision = decide(answer, copy);
    let shop = kept.map(shop_in).unwrap_or_default();
    assert_eq!(decision.parsed, ParsedShop { shop, problems: problems.to_vec() });
    assert_eq!(decision.last_good.as_deref(), kept);
}

#[test]
fn a_readable_document_replaces_the_copy_whatever_the_host_calls_it() {
    for document in ["{}", r#"{"kiosk": false}"#, r#"{"name": "tic-tac-toe_bg.wasm"}"#] {
        for content_type in ["application/json", "text/html", ""] {
            assert_decides(sent(200, content_type, document), GOOD_COPY, Some(document), &[]);
        }
    }
}

#[test]
fn a_missing_file_or_the_game_s_own_page_is_reported_with_a_good_copy_and_is_no_shop_without_one() {
    let missing = [404, 410].map(|status| sent(status, "text/html", MAINTENANCE_PAGE));
    for answer in missing.into_iter().chain([sent(200, "text/html", OWN_PAGE)]) {
        assert_decides(answer, GOOD_COPY, Some(FIXTURE), &[Problem::Missing]);
        assert_decides(answer, None, None, &[]);
    }
}

#[test]
fn nothing_or_a_web_page_is_reported_with_a_good_copy_and_is_no_shop_without_one() {
    let long_page = format!("\n<!doctype html>{}", "<p>Not found".repeat(MAX_BYTES));
    let cases = [
        (sent(200, "application/json", ""), Problem::Empty),
        (sent(204, "", ""), Problem::Empty),
        (sent(200, "", "\u{feff} \n// to do"), Problem::Empty),
        (sent(200, "application/json", MAINTENANCE_PAGE), Problem::WebPage),
        (sent(200, "text/html; charset=utf-8", "Back soon"), Problem::WebPage),
        (sent(202, "text/html", MAINTENANCE_PAGE), Problem::WebPage),
        (sent(202, "application/json", "{}"), Problem::WebPage),
        (Answer::Content(long_page.as_bytes()), Problem::WebPage),
    ];
    for (answer, problem) in cases {
        assert_decides(answer, GOOD_COPY, Some(FIXTURE), &[problem]);
        // The first release kept an empty file or a page as its copy.
        for no_good_copy in [None, Some(""), Some("<html>")] {
            assert_decides(answer, no_good_copy, None, &[]);
        }
    }
}

#[test]
fn an_unreadable_document_is_reported_and_leaves_the_copy_in_force() {
    let host_error = Problem::UnknownKey { typed: "error".into(), section: Section::Top };
    let cases = [
        (FIXTURE.replace(r#""en-GB","#, r#""en-GB,"#), Problem::Unreadable { line: 4 }),
        (FIXTURE.to_owned() + &" ".repeat(MAX_BYTES), Problem::TooLarge),
        ("[".repeat(MAX_BYTES), Problem::Unreadable { line: 1 }),
        (r"{\rtf1\ansi}".into(), Problem::RichText),
        ("Juniper".into(), Problem::NotAShop),
        (r#"{"error": "Down for maintenance"}"#.into(), host_error),
    ];
    for (text, problem) in cases {
        let (answer, problems) = (Answer::Content(text.as_bytes()), [problem]);
        assert_decides(answer, GOOD_COPY, Some(FIXTURE), &problems);
        assert_decides(answer, None, None, &problems);
    }
}

#[test]
fn a_host_that_is_down_changes_nothing() {
    for status in [401, 403, 429, 500, 503] {
        let answer = sent(status, "text/html", OWN_PAGE);
        assert_decides(answer, GOOD_COPY, Some(FIXTURE), &[]);
        assert_decides(answer, None, None, &[]);
    }
}
