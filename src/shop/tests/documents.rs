//! Whole documents: good and cut short.

use std::time::Duration;

use super::FIXTURE;
use crate::{
    game::{Level, Opponent, Rules},
    shop::{Feature, MAX_BYTES, ParsedShop, Problem, Shop, Tea, read, write},
    table::{Choices, Theme},
};

fn juniper() -> Shop {
    let tea = |name: &str, seconds: &[u64], colour| Tea {
        name: name.into(),
        note: None,
        times: seconds.iter().copied().map(Duration::from_secs).collect(),
        colour,
    };
    Shop {
        name: Some("Café Juniper".into()),
        colour: Some([0x23, 0x45, 0x3a]),
        language: Some("en-GB".into()),
        teas: Some(vec![
            tea("Sencha", &[90], Some([0x7d, 0x9b, 0x4e])),
            tea("Monk’s Blend", &[240], None),
            Tea { note: Some("95 °C".into()), ..tea("Rou Gui", &[20, 30], None) },
        ]),
        rules: Some(Rules::ThreeMarks),
        opponent: Some(Opponent::Computer(Level::Medium)),
        settings: Choices {
            take_turns_starting: Some(true),
            start_next_round_automatically: Some(false),
            face_to_face: Some(true),
            reduce_motion: Some(Some(false)),
            game_sounds: Some(true),
            tea_chime: Some(false),
            theme: Some(Theme::Dark),
            kiosk_mode: None,
        },
        hide: vec![Feature::Settings, Feature::DailyPuzzle],
        kiosk: true,
        idle_minutes: Some(5),
        address: Some("https://example.com/game/".into()),
    }
}

fn faultless(shop: Shop) -> ParsedShop {
    ParsedShop { shop, problems: Vec::new() }
}

#[test]
fn the_fixture_sets_every_key_and_is_what_the_writer_writes() {
    assert_eq!(read(FIXTURE.as_bytes()), Ok(faultless(juniper())));
    let parse = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(parse(&write(&juniper())), parse(FIXTURE));
    assert_eq!(write(&Shop::default()), "{}\n");
}

#[test]
fn keys_and_choices_may_be_spelled_loosely() {
    let spellings = [
        FIXTURE.replace('_', " "),
        FIXTURE.replace('_', "-"),
        FIXTURE.replace("face_to_face", "faceToFace").replace("dark", " DARK "),
        FIXTURE.replace("colour", "Color").replace("medium", "Medium."),
        FIXTURE.replace("dark", "Ｄａｒｋ").replace("1:30", "１：３０").replace("#2", "＃２"),
    ];
    for typed in spellings {
        assert_eq!(read(typed.as_bytes()), Ok(faultless(juniper())), "{typed}");
    }
}

#[test]
fn a_document_may_fill_the_limit() {
    let full = FIXTURE.to_owned() + &" ".repeat(MAX_BYTES - FIXTURE.len());
    assert_eq!(read(full.as_bytes()), Ok(faultless(juniper())));
}

#[test]
fn a_document_cut_at_any_byte_is_unreadable() {
    for length in 1..FIXTURE.trim_end().len() {
        let result = read(&FIXTURE.as_bytes()[..length]);
        assert!(
            matches!(result, Err(Problem::Unreadable { .. } | Problem::NotUtf8)),
            "at {length}"
        );
    }
}
