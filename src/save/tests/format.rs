use std::time::Duration;

use serde_json::{Value, json};

use super::{FIXTURE, FIXTURE_V1, FIXTURE_V2, FIXTURE_V3};
use crate::{
    game::{Day, Level, Opponent, Rules, Seat, Setup},
    save::{
        Notice, Saved,
        text::{LoadError, MAX_BYTES, decode, encode},
    },
    table::{
        Advice, Choices, Games, Pairing, Settings, StandardTea, State, Tea, TeaName, TeaTimer,
        Theme, Timestamps,
    },
};

const MEDIUM: Opponent = Opponent::Computer(Level::Medium);

fn fixture() -> Saved {
    decode(FIXTURE.as_bytes()).unwrap()
}

fn state(text: &str) -> State {
    decode(text.as_bytes()).unwrap().state
}

/// Each earlier game's number of moves, and for how many more it is on offer.
fn listed(games: &Games) -> Vec<(usize, u8)> {
    games.earlier().entries().iter().map(|entry| (entry.game.length(), entry.offer)).collect()
}

fn points(games: &Games, rules: Rules, opponent: Opponent) -> [u32; 3] {
    let tally = games.ledger().tally(Pairing { rules, opponent });
    [tally.near, tally.ties, tally.far]
}

/// The settings now and after a clear, with no shop.
fn settings(state: &State) -> [Settings; 2] {
    [state.settings, state.settings.after_clear()].map(|it| it.settings(Choices::default()))
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let Saved { state, timestamps, notice } = decode(FIXTURE_V1.as_bytes()).unwrap();
    let games = &state.sitting.games;
    assert_eq!((timestamps, notice), (Timestamps::default(), None));
    let setup = Setup { rules: Rules::ThreeMarks, opponent: MEDIUM, x_seat: Seat::Far };
    assert_eq!((games.round().setup(), games.round().moves()[0].number()), (setup, 5));
    assert!(listed(games) == [(5, 0)] && games.can_review());
    assert_eq!(points(games, Rules::ThreeMarks, MEDIUM), [2, 0, 3]);
    assert_eq!(points(games, Rules::Classic, Opponent::Friend), [4, 5, 6]);
    assert_eq!((games.level(), state.advice), (Level::Medium, Some(Advice::Hint)));
    let owners =
        Settings { theme: Theme::Light, kiosk_mode: true, ..Choices::default().settings() };
    let guests = Settings {
        take_turns_starting: true,
        start_next_round_automatically: false,
        face_to_face: true,
        theme: Theme::Dark,
        reduce_motion: Some(true),
        ..owners
    };
    assert_eq!(settings(&state), [guests, owners]);
    let timer =
        TeaTimer { tea: StandardTea::Oolong.into(), ready_at: Duration::from_secs(1_798_200_000) };
    assert_eq!(state.timers, [Some(timer), None, None]);
}

#[test]
fn the_version_2_fixture_opens_with_what_that_version_added() {
    let Saved { state, timestamps, notice } = decode(FIXTURE_V2.as_bytes()).unwrap();
    let (sitting, games) = (&state.sitting, &state.sitting.games);
    assert_eq!(
        listed(games),
        [(5, 0), (3, 0)],
        "the last is the round that the puzzle interrupted"
    );
    assert_eq!(points(games, Rules::ThreeMarks, MEDIUM), [2, 0, 3]);
    let far_starts = |it: &Opponent| sitting.starters[it.index()] == Seat::Far;
    assert!(Opponent::ALL.into_iter().filter(far_starts).eq([Opponent::Friend, MEDIUM]));
    assert_eq!(games.round().end().forced_board().unwrap().number(), 9);
    let (attempt, solves) = (games.puzzle().unwrap().id, sitting.solves);
    assert_eq!(
        (attempt.extra, solves.count_on(attempt.day), solves.three_marks.is_solved(attempt.day)),
        (1, 4, true)
    );
    assert_eq!(state.language.unwrap().tag(), "pt");
    let [now, after_clear] = settings(&state);
    assert!(now.game_sounds && !now.tea_chime && now.theme == Theme::Dark);
    assert_eq!(after_clear, Choices::default().settings(), "the light theme was the shop's");
    assert_eq!(sitting.start.opponent.level(), Some(Level::Easy));
    let sencha = Tea {
        name: TeaName::Own("Sencha".into()),
        note: None,
        times: vec![Duration::from_secs(90)],
        infusion: 0,
        colour: [0x7D, 0x9B, 0x4E],
    };
    let teas = state.timers.map(|timer| timer.map(|timer| timer.tea));
    assert_eq!(teas, [Some(StandardTea::Oolong.into()), None, Some(sencha)]);
    assert_eq!(notice, Some(Notice::Mended));
    let [saved_at, idle_since] = [1_798_199_900, 1_798_199_890].map(Duration::from_secs).map(Some);
    assert_eq!(timestamps, Timestamps { saved_at, idle_since });
}

#[test]
fn the_version_3_fixture_opens_with_its_kept_games_in_the_list() {
    let state = state(FIXTURE_V3);
    let (sitting, games) = (&state.sitting, &state.sitting.games);
    assert_eq!(listed(games), [(5, 0), (5, 0), (4, 3), (1, 0), (3, 0)]);
    assert_eq!(points(games, Rules::Classic, Opponent::Friend), [5, 5, 6]);
    assert_eq!(points(games, Rules::ThreeMarks, MEDIUM), [2, 0, 3]);
    assert_eq!(state.settings.owner(), Choices { game_sounds: Some(true), ..Choices::default() });
    assert!(
        sitting.computer_starts && games.round().was_hinted(0) && state.turning_point == Some(1)
    );
    assert!(
        [20_808, 20_812].map(Day).into_iter().all(|day| sitting.solves.three_marks.is_solved(day))
    );
}

#[test]
fn the_version_4_fixture_is_that_same_table() {
    assert_eq!(fixture(), decode(FIXTURE_V3.as_bytes()).unwrap());
}

#[test]
fn an_older_streak_goes_on_through_the_rounds_that_it_left_out() {
    let won = r#"{"opponent": "easy", "moves": [1, 4, 2, 5, 3]}"#;
    let text = format!(r#"{{"version": 3, "round": {won}, "streak": {{"wins": 1}}}}"#);
    assert_eq!(state(&text).sitting.games.harder_level(), Some(Level::Medium));
    let ties = state(r#"{"version": 2, "classic_draws_in_a_row": 2}"#);
    assert!(ties.sitting.games.ledger().streak.keeps_tying());
}

#[test]
fn a_version_3_save_with_all_the_games_that_it_could_keep_loses_none() {
    let kept = |id| {
        format!(r#"{{"round": {{"moves": [1, 4, 2, 5, 3]}}, "id": {id}, "status": "replaced"}}"#)
    };
    let list = Vec::from_iter((1..=128).map(kept)).join(",");
    let games = state(&format!(r#"{{"version": 3, "kept": [{list}]}}"#)).sitting.games;
    assert_eq!((listed(&games).len(), games.tally().near), (128, 128));
}

#[test]
fn an_undone_win_of_version_3_is_on_offer_and_has_no_point() {
    let kept = r#"{"round": {"moves": [1, 4, 2, 5, 3]}, "id": 0, "status": "superseded", "moves_since": 1}"#;
    let text = format!(r#"{{"version": 3, "round": {{"moves": [1, 9]}}, "kept": [{kept}]}}"#);
    let games = state(&text).sitting.games;
    assert_eq!((listed(&games), games.tally().near), (vec![(5, 2)], 0));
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
    let edits: [Vec<u8>; 5] = [
        marked.clone().into(),
        FIXTURE.replace('\n', "\r\n").into(),
        // Written back with its keys in alphabetical order.
        json.to_string().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for edit in edits {
        assert_eq!(decode(&edit), Ok(fixture()));
    }
}

#[test]
fn whatever_is_missing_takes_its_default() {
    assert_eq!(decode(br#"{"version": 1}"#), Ok(Saved::default()));
    for version in 1..=4 {
        let keys = r#""round": {"moves": [1, 5]}, "settings": {"theme": "dark"}"#;
        let state = state(&format!(r#"{{"version": {version}, {keys}}}"#));
        assert_eq!(
            (state.sitting.games.round().cursor(), settings(&state)[0].theme),
            (2, Theme::Dark)
        );
    }
}

#[test]
fn damage_is_named() {
    let with = |rest: &str| format!(r#"{{"version": 4, {rest}}}"#);
    let (impossible, entry) = ("impossible game", r#"{"round": {"moves": [1]}, "id": 1}"#);
    let cases = [
        (String::new(), "EOF"),
        ("\0\0\0\0".into(), "line 1"),
        (format!("// Mended on Monday\n{FIXTURE}"), "line 1"),
        ("{}".into(), "version"),
        (r#"{"version": 0}"#.into(), "version"),
        (FIXTURE.to_owned() + &" ".repeat(MAX_BYTES), "1 MB"),
        ("[".repeat(500_000), "line 1"),
        (with(r#""settings": {"theme": "plaid"}"#), "plaid"),
        (FIXTURE.replace(r#""ties": 5"#, r#""ties": -5"#), "-5"),
        (FIXTURE.replace(r#""ties": 5"#, r#""ties": 5, "ties": 6"#), "ties"),
        (with(r#""round": {"moves": [257]}"#), "257"),
        (with(r#""scores": [{"rules": "classic", "ties": 1}]"#), "opponent"),
        (with(r#""earlier": [{"id": 1}]"#), impossible),
        (with(&format!(r#""earlier": [{}]"#, [entry; 201].join(","))), impossible),
        (with(r#""round": {"moves": [1, 1]}"#), impossible),
        (with(r#""round": {"moves": [10]}"#), impossible),
        (with(r#""round": {"moves": [15]}"#), impossible),
        (with(r#""round": {"rules": "ultimate", "moves": [5]}"#), impossible),
        (with(r#""round": {"rules": "ultimate", "moves": [15, 15]}"#), impossible),
        (with(r#""round": {"rules": "ultimate", "moves": [15, 41]}"#), impossible),
        (with(r#""round": {"rules": "ultimate", "moves": [105]}"#), impossible),
        (with(r#""puzzle": {"prefix": [1, 1]}"#), impossible),
        (with(r#""puzzle": {"prefix": [2]}"#), impossible),
        (with(r#""puzzle": {"prefix": [1, 4, 2, 5], "moves": [9, 6]}"#), impossible),
        (with(r#""round": {"moves": [1, 4, 2, 5, 3, 6]}"#), impossible),
        (with(r#""round": {"moves": [1], "shown": 2}"#), impossible),
    ];
    for (text, cause) in cases {
        let result = decode(text.as_bytes());
        assert!(
            matches!(&result, Err(LoadError::Damaged(it)) if it.contains(cause)),
            "{text:.80}: {result:?}"
        );
    }
}

#[test]
fn a_save_cut_at_any_byte_is_damaged() {
    for length in 0..FIXTURE.trim_end().len() {
        let result = decode(&FIXTURE.as_bytes()[..length]);
        assert!(matches!(result, Err(LoadError::Damaged(_))), "at {length}");
    }
}

#[test]
fn a_newer_save_is_recognised_whatever_else_it_holds() {
    assert_eq!(decode(br#"{"round": "a new shape", "version": 5}"#), Err(LoadError::Newer));
}
