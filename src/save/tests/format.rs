use std::time::Duration;

use serde_json::{Value, json};

use super::{FIXTURE, FIXTURE_V1, FIXTURE_V2};
use crate::{
    game::{Level, Opponent, Rules, Seat, Setup, small::Day},
    save::{
        Notice, Saved,
        text::{Corruption, LoadError, MAX_BYTES, decode, encode},
    },
    table::{
        Advice, KioskBaseline, Settings, ShopDefaults, StandardTea, Status, Tally, Tea, TeaName,
        TeaTimer, Theme, Timestamps,
    },
};

fn fixture() -> Saved {
    decode(FIXTURE.as_bytes()).unwrap()
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let Saved { state, timestamps, notice } = decode(FIXTURE_V1.as_bytes()).unwrap();
    assert_eq!((timestamps, notice), (Timestamps::default(), None));
    let opponent = Opponent::Computer(Level::Medium);
    assert_eq!(
        state.sitting.round.setup(),
        Setup { rules: Rules::ThreeMarks, opponent, x_seat: Seat::Far }
    );
    assert_eq!(state.sitting.round.moves()[0].square().number(), 5);
    assert_eq!(
        state.sitting.kept.previous().map(|kept| (kept.game.round().cursor(), kept.status)),
        Some((5, Status::PreviousByCountdown))
    );
    assert_eq!(state.sitting.tally(), Tally { near: 2, ties: 0, far: 3 });
    assert_eq!(
        state.sitting.banked.tally(Rules::Classic, Opponent::Friend),
        Tally { near: 4, ties: 5, far: 6 }
    );
    assert_eq!((state.sitting.level, state.advice), (Level::Medium, Some(Advice::Hint)));
    let settings = Settings {
        take_turns_starting: true,
        start_next_round_automatically: false,
        face_to_face: true,
        theme: Theme::Dark,
        reduce_motion: Some(true),
        kiosk_mode: true,
        ..Settings::default()
    };
    assert_eq!(state.sitting.settings, settings);
    let settings = Settings { theme: Theme::Light, kiosk_mode: true, ..Settings::default() };
    assert_eq!(state.kiosk_baseline, Some(KioskBaseline { settings, uses_lock: false }));
    let timer =
        TeaTimer { tea: StandardTea::Oolong.into(), ready_at: Duration::from_secs(1_798_200_000) };
    assert_eq!(
        (state.timers, state.sitting.shop_defaults),
        ([Some(timer), None, None], ShopDefaults::default())
    );
}

#[test]
fn a_version_1_kiosk_without_the_setting_was_a_locked_one() {
    let saved = decode(br#"{"version": 1, "kiosk_settings": {}}"#).unwrap();
    assert_eq!(
        saved.state.kiosk_baseline,
        Some(KioskBaseline { settings: Settings::default(), uses_lock: true })
    );
}

#[test]
fn the_version_2_fixture_opens_with_what_that_version_added() {
    let Saved { state, timestamps, notice } = decode(FIXTURE_V2.as_bytes()).unwrap();
    assert!(state.sitting.round.person_has_moved());
    assert_eq!(state.sitting.kept.previous().unwrap().game.round().moves().len(), 5);
    let medium = Opponent::Computer(Level::Medium);
    assert_eq!(
        state.sitting.scores().tally(Rules::ThreeMarks, medium),
        Tally { near: 2, ties: 0, far: 3 }
    );
    let far_starts = |it: &Opponent| state.sitting.starters[it.index()] == Seat::Far;
    assert!(Opponent::ALL.into_iter().filter(far_starts).eq([Opponent::Friend, medium]));
    assert_eq!(state.sitting.banked.classic_draws_in_a_row, 2);
    assert_eq!(state.sitting.round.end().forced_board().unwrap().number(), 9);
    let (attempt, solves) = (state.sitting.puzzle.as_ref().unwrap(), state.sitting.solves);
    assert_eq!(
        (attempt.extra, solves.count_on(attempt.day), solves.is_solved(attempt.day)),
        (1, 4, true)
    );
    assert_eq!(state.sitting.language.unwrap().tag(), "pt");
    assert!(
        state.kiosk_baseline.unwrap().uses_lock
            && state.sitting.settings.game_sounds
            && !state.sitting.settings.tea_chime
    );
    assert_eq!(
        (state.sitting.shop_defaults.opponent.level(), state.sitting.shop_defaults.settings.theme),
        (Some(Level::Easy), Theme::Light)
    );
    let sencha = Tea {
        name: TeaName::Own("Sencha".into()),
        time: Duration::from_secs(90),
        colour: [0x7D, 0x9B, 0x4E],
    };
    let teas = state.timers.map(|timer| timer.map(|timer| timer.tea));
    assert_eq!(teas, [Some(StandardTea::Oolong.into()), None, Some(sencha)]);
    assert_eq!(notice, Some(Notice::Mended));
    let [saved_at, idle_since] = [1_798_199_900, 1_798_199_890].map(Duration::from_secs).map(Some);
    assert_eq!(timestamps, Timestamps { saved_at, idle_since });
}

#[test]
fn the_version_3_fixture_opens_with_its_kept_games_and_their_points() {
    let sitting = fixture().state.sitting;
    let kept = sitting.kept.0.iter().map(|kept| (kept.game.round().moves().len(), kept.status));
    let expected = [
        (5, Status::Replaced),
        (5, Status::PreviousByCountdown),
        (4, Status::Superseded),
        (1, Status::Superseded),
    ];
    assert!(kept.eq(expected));
    assert_eq!(sitting.scores().tally(Rules::Classic, Opponent::Friend).near, 5);
}

#[test]
fn the_version_3_fixture_holds_the_settings_that_shop_json_s_return_restores() {
    let owners = Settings { theme: Theme::Light, game_sounds: true, ..Settings::default() };
    assert_eq!(fixture().state.shop_json_settings, Some(owners));
}

#[test]
fn the_version_3_fixture_holds_the_sides_the_streak_the_review_and_the_week() {
    let state = fixture().state;
    assert!(state.sitting.computer_starts && state.sitting.round.had_hint);
    assert_ne!(state.sitting.banked.streak, Default::default());
    assert_eq!(state.turning_point, 1);
    assert!([20_808, 20_812].map(Day).into_iter().all(|day| state.sitting.solves.is_solved(day)));
}

#[test]
fn kept_games_that_would_score_twice_or_never_end_are_impossible() {
    let kept = |id: u32, status| {
        format!(r#"{{"round": {{"moves": [1]}}, "id": {id}, "status": "{status}"}}"#)
    };
    let lists = [
        vec![kept(0, "replaced")],
        vec![kept(1, "replaced"), kept(1, "previous")],
        vec![kept(1, "previous"), kept(2, "previous")],
        vec![r#"{"status": "superseded"}"#.into()],
        (1..1000).map(|id| kept(id, "superseded")).collect(),
    ];
    for list in lists {
        let text = format!(r#"{{"version": 3, "kept": [{}]}}"#, list.join(","));
        assert_eq!(decode(text.as_bytes()), Err(Corruption::ImpossibleGame.into()), "{text:.200}");
    }
}

#[test]
fn the_fixture_is_what_this_release_writes() {
    assert_eq!(encode(&fixture()), FIXTURE.replace("\r\n", "\n"));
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
fn a_save_mended_by_hand_loads_as_the_clean_one_does() {
    let mends = [
        format!("// Mended on Monday\n{FIXTURE}/* and it works */"),
        FIXTURE.replace("\n}", ",\n}"),
        FIXTURE.replace(r#""ties": 5"#, r#""ties": " 5""#),
        FIXTURE.replace(r#""ties": 5"#, r#""ties": 5.0"#),
        FIXTURE.replace("true", r#""Yes""#).replace("false", "False"),
        FIXTURE.replace("version", "Version").replace("face_to_face", "Face to face"),
        FIXTURE.replace(r#""dark""#, "“dark”"),
        FIXTURE.replace("three_marks", "Three marks").replace("friend", "2 players"),
    ];
    for mend in mends {
        assert_ne!(mend, FIXTURE);
        assert_eq!(decode(mend.as_bytes()), Ok(fixture()), "{mend}");
    }
}

#[test]
fn whatever_is_missing_takes_its_default() {
    assert_eq!(decode(br#"{"version": 1}"#), Ok(Saved::default()));
    let state =
        decode(br#"{"version": 1, "round": {"moves": [1, 5]}, "settings": {"theme": "dark"}}"#)
            .unwrap()
            .state;
    assert_eq!(state.sitting.round.cursor(), 2);
    assert_eq!(state.sitting.settings, Settings { theme: Theme::Dark, ..Settings::default() });
}

#[test]
fn damage_is_named() {
    let with = |rest: &str| format!(r#"{{"version": 1, {rest}}}"#);
    let tally = r#"{"rules": "classic", "opponent": "easy", "ties": 1}"#;
    let cases = [
        (String::new(), Corruption::CutShort),
        ("tea: green".into(), Corruption::NotJson),
        ("\0\0\0\0".into(), Corruption::NotJson),
        ("[]".into(), Corruption::NoVersion),
        (r#"{"version": 0}"#.into(), Corruption::NoVersion),
        (FIXTURE.to_owned() + &" ".repeat(MAX_BYTES), Corruption::TooLarge),
        ("[".repeat(500_000), Corruption::TooDeep),
        (
            with(&format!(r#""extra": {}{}"#, "[".repeat(9999), "]".repeat(9999))),
            Corruption::TooDeep,
        ),
        (with(r#""settings": {"theme": "plaid"}"#), Corruption::WrongValue),
        (FIXTURE.replace(r#""ties": 5"#, r#""ties": -5"#), Corruption::WrongValue),
        (FIXTURE.replace(r#""ties": 5"#, r#""ties": 5.5"#), Corruption::WrongValue),
        (FIXTURE.replace(r#""ties": 5"#, r#""ties": 5, "Ties": 6"#), Corruption::WrongValue),
        (with(r#""round": {"moves": [257]}"#), Corruption::WrongValue),
        (with(r#""scores": [{"rules": "classic", "ties": 1}]"#), Corruption::WrongValue),
        (with(&format!(r#""scores": [{tally}, {tally}]"#)), Corruption::ImpossibleGame),
        (with(r#""round": {"moves": [1, 1]}"#), Corruption::ImpossibleGame),
        (with(r#""round": {"moves": [10]}"#), Corruption::ImpossibleGame),
        (with(r#""round": {"moves": [15]}"#), Corruption::ImpossibleGame),
        (with(r#""round": {"rules": "ultimate", "moves": [5]}"#), Corruption::ImpossibleGame),
        (with(r#""round": {"rules": "ultimate", "moves": [15, 15]}"#), Corruption::ImpossibleGame),
        (with(r#""round": {"rules": "ultimate", "moves": [15, 41]}"#), Corruption::ImpossibleGame),
        (with(r#""round": {"rules": "ultimate", "moves": [105]}"#), Corruption::ImpossibleGame),
        (with(r#""puzzle": {"prefix": [1, 1]}"#), Corruption::ImpossibleGame),
        (with(r#""puzzle": {"prefix": [2]}"#), Corruption::ImpossibleGame),
        (
            with(r#""puzzle": {"prefix": [1, 4, 2, 5], "moves": [9, 6]}"#),
            Corruption::ImpossibleGame,
        ),
        (with(r#""round": {"moves": [1, 4, 2, 5, 3, 6]}"#), Corruption::ImpossibleGame),
        (with(r#""round": {"moves": [1], "shown": 2}"#), Corruption::ImpossibleGame),
        (
            with(r#""round": {"moves": [1]}, "previous_round": {"moves": [1]}"#),
            Corruption::ImpossibleGame,
        ),
        (
            r#"{"version": 2, "round": {"moves": [1, 4, 2, 5, 3]}, "previous_round": {}}"#.into(),
            Corruption::ImpossibleGame,
        ),
    ];
    for (text, corruption) in cases {
        assert_eq!(decode(text.as_bytes()), Err(corruption.into()), "{text:.80}");
    }
}

#[test]
fn a_save_cut_at_any_byte_is_cut_short() {
    for length in 0..FIXTURE.trim_end().len() {
        assert_eq!(
            decode(&FIXTURE.as_bytes()[..length]),
            Err(Corruption::CutShort.into()),
            "at {length}"
        );
    }
}

#[test]
fn a_newer_save_is_recognised_whatever_else_it_holds() {
    assert_eq!(decode(br#"{"round": "a new shape", "version": 4}"#), Err(LoadError::Newer));
    assert_eq!(decode(br#"{"Version": "99", /* mended */}"#), Err(LoadError::Newer));
}
