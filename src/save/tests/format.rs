use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};

use super::FIXTURE;
use crate::{
    game::{
        Advice, Level, Opponent, Rules, Seat, Settings, Setup, State, Tally, Tea, TeaTimer, Theme,
    },
    save::text::{Damage, MAX_BYTES, Refusal, decode, encode},
};

fn fixture() -> State {
    decode(FIXTURE.as_bytes()).unwrap()
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let state = fixture();
    let opponent = Opponent::Computer(Level::Medium);
    assert_eq!(
        state.round.setup(),
        Setup { rules: Rules::ThreeMarks, opponent, x_seat: Seat::Far }
    );
    assert_eq!(state.round.moves()[0].number(), 5);
    assert_eq!(
        state.previous.as_ref().map(|kept| (kept.round.cursor(), kept.reviewable)),
        Some((5, true))
    );
    assert_eq!(state.tally(), Tally { near: 2, ties: 0, far: 3 });
    assert_eq!(
        state.banked.tally(Rules::Classic, Opponent::Friend),
        Tally { near: 4, ties: 5, far: 6 }
    );
    assert_eq!((state.level, state.advice), (Level::Medium, Some(Advice::Hint)));
    let settings = Settings {
        take_turns: true,
        auto_next_round: false,
        face_to_face: true,
        theme: Theme::Dark,
        reduce_motion: Some(true),
        kiosk: true,
    };
    assert_eq!(state.settings, settings);
    assert_eq!(
        state.kiosk_settings,
        Some(Settings { theme: Theme::Light, kiosk: true, ..Settings::default() })
    );
    assert_eq!(
        state.tea,
        Some(TeaTimer { tea: Tea::Oolong, ready_at: Duration::from_secs(1_798_200_000) })
    );
}

#[test]
fn the_fixture_is_what_this_release_writes() {
    assert_eq!(encode(&fixture()).unwrap(), FIXTURE.replace("\r\n", "\n"));
}

#[test]
fn an_edited_save_loads_as_the_clean_one_does() {
    let mut json: Value = serde_json::from_str(FIXTURE).unwrap();
    json["note"] = json!({ "from": ["the", "owner"] });
    json["settings"]["volume"] = json!(11);
    let marked = format!("\u{feff}{FIXTURE}");
    let edits: [Vec<u8>; 6] = [
        marked.clone().into(),
        FIXTURE.replace('\n', "\r\n").into(),
        // Written back with its keys in alphabetical order.
        json.to_string().into(),
        FIXTURE.replace("dark", " Dark ").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for edit in edits {
        assert_eq!(decode(&edit), Ok(fixture()));
    }
}

#[test]
fn whatever_is_missing_takes_its_default() {
    assert_eq!(decode(br#"{"version": 1}"#), Ok(State::default()));
    let state =
        decode(br#"{"version": 1, "round": {"moves": [1, 5]}, "settings": {"theme": "dark"}}"#)
            .unwrap();
    assert_eq!(state.round.cursor(), 2);
    assert_eq!(state.settings, Settings { theme: Theme::Dark, ..Settings::default() });
}

#[test]
fn damage_is_named() {
    let with = |rest: &str| format!(r#"{{"version": 1, {rest}}}"#);
    let tally = r#"{"rules": "classic", "opponent": "easy", "ties": 1}"#;
    let cases = [
        (String::new(), Damage::CutShort),
        ("tea: green".into(), Damage::NotJson),
        ("\0\0\0\0".into(), Damage::NotJson),
        ("[]".into(), Damage::NoVersion),
        (r#"{"version": 0}"#.into(), Damage::NoVersion),
        (FIXTURE.to_owned() + &" ".repeat(MAX_BYTES), Damage::TooLarge),
        ("[".repeat(500_000), Damage::TooDeep),
        (with(&format!(r#""extra": {}{}"#, "[".repeat(9999), "]".repeat(9999))), Damage::TooDeep),
        (with(r#""settings": {"theme": "plaid"}"#), Damage::WrongValue),
        (FIXTURE.replace(r#""ties": 5"#, r#""ties": -5"#), Damage::WrongValue),
        (with(r#""scores": [{"rules": "classic", "ties": 1}]"#), Damage::WrongValue),
        (with(&format!(r#""scores": [{tally}, {tally}]"#)), Damage::ImpossibleGame),
        (with(r#""round": {"moves": [1, 1]}"#), Damage::ImpossibleGame),
        (with(r#""round": {"moves": [10]}"#), Damage::ImpossibleGame),
        (with(r#""round": {"moves": [1, 4, 2, 5, 3, 6]}"#), Damage::ImpossibleGame),
        (with(r#""round": {"moves": [1], "shown": 2}"#), Damage::ImpossibleGame),
        (
            with(r#""round": {"moves": [1]}, "previous_round": {"moves": [1]}"#),
            Damage::ImpossibleGame,
        ),
    ];
    for (text, damage) in cases {
        assert_eq!(decode(text.as_bytes()), Err(damage.into()), "{text:.80}");
    }
}

#[test]
fn a_save_cut_at_any_byte_is_cut_short() {
    for length in 0..FIXTURE.trim_end().len() {
        assert_eq!(
            decode(&FIXTURE.as_bytes()[..length]),
            Err(Damage::CutShort.into()),
            "at {length}"
        );
    }
}

#[test]
fn a_newer_save_is_recognised_whatever_else_it_holds() {
    assert_eq!(decode(br#"{"round": "a new shape", "version": 2}"#), Err(Refusal::Newer));
}

#[test]
fn a_mutated_save_is_refused_or_loads_a_state_that_saves_again() {
    let mut rng = Rng::with_seed(4);
    let mut loaded = 0;
    for _ in 0..20_000 {
        if let Ok(state) = decode(&super::mutated(&mut rng)) {
            assert_eq!(decode(encode(&state).unwrap().as_bytes()), Ok(state));
            loaded += 1;
        }
    }
    assert!((1000..19_000).contains(&loaded), "{loaded}");
}
