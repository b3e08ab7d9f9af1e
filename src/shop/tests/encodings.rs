//! Files as editors save them.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};

use super::FIXTURE;
use crate::shop::{Answer, ParsedShop, Problem, Shop, decide, read, text_of_old_copy};

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|unit| text.encode_utf16().flat_map(unit).collect())
}

fn saved_as(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    encoding.encode(text).0.into()
}

#[test]
fn a_byte_order_mark_is_honoured() {
    let marked = format!("\u{feff}{FIXTURE}");
    for bytes in utf16(&marked).into_iter().chain([marked.into()]) {
        assert_eq!(read(&bytes), read(FIXTURE.as_bytes()));
    }
}

#[test]
fn another_encoding_is_named_and_what_can_be_read_applies() {
    let document = |name| format!(r#"{{"name": "{name}", "colour": "red", "kiosk": true}}"#);
    let files = [
        (WINDOWS_1251, document("Чайная")),
        (GBK, document("老舍茶馆")),
        (SHIFT_JIS, document("喫茶さくら")),
        // Its last byte is a backslash.
        (SHIFT_JIS, document("茶の表")),
        (WINDOWS_1254, document("Çay Bahçesi Işık")),
        (WINDOWS_1252, document("Café")),
        (WINDOWS_1252, "{“name”: “Café”, “colour”: red, “kiosk”: true}".into()),
    ];
    let files = files.map(|(encoding, text)| saved_as(encoding, &text));
    let shop = Shop { name: None, ..read(document("").as_bytes()).unwrap().shop };
    let expected = ParsedShop { shop, problems: vec![Problem::NotUtf8] };
    for bytes in files.into_iter().chain(utf16(&document("Café"))) {
        let decision = decide(Answer::Content(&bytes), None);
        assert!(decision.parsed == expected && expected.shop.kiosk, "{decision:?}");
        assert_eq!(decide(Answer::HostDown, decision.last_good.as_deref()).parsed, expected);
    }
}

#[test]
fn an_encoding_that_breaks_the_whole_file_is_still_named() {
    assert_eq!(read(&saved_as(GBK, r#"｛"name"："老舍茶馆"｝"#)), Err(Problem::NotUtf8));
}

#[test]
fn a_stray_byte_in_a_comment_costs_nothing() {
    assert_eq!(read(&[b"// \xe9t\xe9\n", FIXTURE.as_bytes()].concat()), read(FIXTURE.as_bytes()));
}

#[test]
fn an_old_last_good_copy_opens_as_it_did() {
    let marked = format!("\u{feff}{FIXTURE}");
    let others = [FIXTURE.into(), marked.clone().into(), saved_as(WINDOWS_1252, FIXTURE)];
    for copy in [utf16(FIXTURE), utf16(&marked)].concat().into_iter().chain(others) {
        let decision = decide(Answer::HostDown, Some(&text_of_old_copy(&copy)));
        assert_eq!(Ok(decision.parsed), read(FIXTURE.as_bytes()));
    }
}
