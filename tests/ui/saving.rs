//! Reloads, and saves that go wrong.

use egui::accesskit::Action;
use egui_kittest::{Node, kittest::NodeT};
use fastrand::Rng;

use super::{
    driver::{Game, TABLET, name},
    fit,
    tablet::{Tablet, open},
};
use crate::effort::effort;
use crate::save::{MemoryStore, StoreError, decode, encode};

const FIXTURES: [&str; 4] = [
    include_str!("../fixtures/save-v1.json"),
    include_str!("../fixtures/save-v2.json"),
    include_str!("../fixtures/save-v3.json"),
    include_str!("../fixtures/save-v4.json"),
];

/// A fixture with a few bytes, lines or values changed.
fn mutated(fixture: &str, rng: &mut Rng) -> Vec<u8> {
    const VALUES: [&str; 10] = [
        "0",
        "9",
        "-1",
        "4294967295",
        "18446744073709551615",
        "1e999",
        "null",
        "[]",
        "\"review\"",
        "\"classic\"",
    ];
    let mut lines: Vec<Vec<u8>> = fixture.lines().map(Into::into).collect();
    for _ in 0..rng.u8(1..4) {
        let index = rng.usize(..lines.len());
        let line = &mut lines[index];
        match rng.u8(0..4) {
            0 => _ = lines.remove(index),
            1 => {
                let byte = rng.usize(..line.len());
                line[byte] = rng.u8(..);
            }
            _ => {
                let value_at =
                    line.iter().position(|&byte| byte == b':').map_or(0, |colon| colon + 1);
                let value_end = line.len() - usize::from(line.ends_with(b","));
                line.splice(value_at..value_end, VALUES[rng.usize(..VALUES.len())].bytes());
            }
        }
    }
    lines.join(&b'\n')
}

fn click_at_random(game: &mut Game, rng: &mut Rng) {
    let controls =
        game.nodes().filter(|node| node.accesskit_node().data().supports_action(Action::Click));
    let mut controls: Vec<Node> = controls.filter(|node| name(node) != "Language").collect();
    let is_square = |node: &Node| name(node).contains(", column ");
    if rng.u8(0..4) > 0 && controls.iter().any(is_square) {
        controls.retain(is_square);
    }
    rng.choice(controls).unwrap().click_accesskit();
    game.step();
}

/// Every node's name, description and states.
fn screen(game: &Game) -> Vec<String> {
    let nodes = game.nodes().filter(|node| node.rect().width() > 2.0);
    nodes
        .map(|node| {
            let node = node.accesskit_node();
            let states = (node.is_disabled(), node.toggled(), node.data().aria_current());
            format!("{:?} {:?} {:?} {states:?}", node.label(), node.value(), node.description())
        })
        .collect()
}

#[test]
fn a_reload_at_any_point_of_random_play_shows_the_same_screen() {
    for seed in 0..effort(2, 8) {
        let mut rng = Rng::with_seed(seed);
        let (mut store, tablet) = (MemoryStore::default(), Tablet::default());
        let mut game = tablet.open(&store, TABLET, false);
        for _ in 0..25 {
            for _ in 0..rng.u8(1..16) {
                click_at_random(&mut game, &mut rng);
                game.wait(rng.f64().powi(2) * 2.0);
                tablet.wall_seconds.update(|seconds| seconds + rng.u64(0..20));
            }
            // A reload is meant to close dialogs and to stop the countdown.
            if game.press(egui::Key::Escape).press(egui::Key::Escape).shows("Stay") {
                game.click("Stay");
            }
            store = MemoryStore::holding(store.record());
            let mut reloaded = tablet.open(&store, TABLET, false);
            assert_eq!(screen(&reloaded), screen(&game), "seed {seed}");
            assert_eq!(
                screen(reloaded.click("Settings")),
                screen(game.click("Settings")),
                "seed {seed}"
            );
            game = reloaded;
            game.click("Close");
        }
    }
}

#[test]
fn a_mutated_save_is_refused_or_loads_a_state_that_saves_again() {
    let mut rng = Rng::with_seed(4);
    for fixture in FIXTURES {
        let mut loaded = 0;
        for _ in 0..2500 {
            if let Ok(saved) = decode(&mutated(fixture, &mut rng)) {
                assert_eq!(decode(encode(&saved).as_bytes()), Ok(saved));
                loaded += 1;
            }
        }
        assert!((125..2375).contains(&loaded), "{loaded} of {fixture}");
    }
}

#[test]
fn any_mutated_save_gives_a_game_that_plays() {
    let mut rng = Rng::with_seed(10);
    for fixture in FIXTURES.iter().cycle().take(effort(80, 300)) {
        // The names below are English, which the game keeps to when no other language has arrived.
        let tablet = Tablet::default();
        tablet.lacks_languages.set(true);
        let mut game =
            tablet.open(&MemoryStore::holding(mutated(fixture, &mut rng)), TABLET, false);
        (0..3).for_each(|_| click_at_random(&mut game, &mut rng));
        game.press(egui::Key::Escape)
            .press(egui::Key::Escape)
            .click("Classic")
            .click("Two players")
            .click("Restart");
        assert_eq!(game.play(&[5]).marks(), "....X....");
    }
}

#[test]
fn a_pending_computer_move_resumes_and_a_finished_round_stays() {
    let store = MemoryStore::default();
    open(&store).click("Vs computer").click("Perfect").play(&[1]);
    let mut game = open(&store);
    game.wait(1.1);
    assert_eq!(game.marks(), "X...O....");
    game.finish_round();
    let mut game = open(&store);
    game.wait(60.0);
    assert_eq!(game.status(), "Winner: O");
}

#[test]
fn the_tea_timer_follows_the_wall_clock_through_a_reload_and_a_sleep() {
    let (store, tablet) = (MemoryStore::default(), Tablet::default());
    tablet.open(&store, TABLET, false).click("Tea timer").click("Black, 4 minutes");
    tablet.wall_seconds.set(100);
    let mut game = tablet.open(&store, TABLET, false);
    assert!(game.shows("Black 2:20"));
    let writes = store.contents().writes;
    tablet.wall_seconds.set(9000);
    game.wait(1.1);
    assert_eq!(game.announcement(), "Your tea is ready");
    assert_eq!(store.contents().writes, writes, "counting down writes nothing");
}

#[test]
fn setting_the_clock_back_while_the_game_is_closed_adds_no_tea_time() {
    for (closed_at, opened_at, text) in [
        (10_180, 6000, "Black 1:00"),
        (10_180, 10_060, "Black 1:00"),
        (10_300, 10_060, "Your tea is ready"),
    ] {
        let (store, tablet) = (MemoryStore::default(), Tablet::default());
        tablet.wall_seconds.set(10_000);
        let mut game = tablet.open(&store, TABLET, false);
        game.click("Tea timer").click("Black, 4 minutes");
        tablet.wall_seconds.set(closed_at);
        game.wait(1.1);
        drop(game);
        tablet.wall_seconds.set(opened_at);
        assert!(tablet.open(&store, TABLET, false).shows(text), "{text}");
    }
}

#[test]
fn a_notice_is_worded_for_a_guest_and_lasts_until_got_it() {
    let store = MemoryStore::holding("oolong");
    assert!(!open(&store).play(&[5]).mentions("JSON"));
    let mut game = open(&store);
    assert!(game.mentions("damaged") && game.marks() == "....X....");
    game.click("Got it");
    assert!(!open(&store).mentions("damaged"));
}

#[test]
fn a_full_disk_is_announced_once_and_saving_resumes_by_itself() {
    let store = MemoryStore::default();
    store.contents().broken = Some(StoreError::Full);
    let mut game = open(&store);
    assert!(
        game.play(&[1]).announcement().ends_with("This game is not being saved: storage is full.")
    );
    assert_eq!(game.play(&[2]).announcement(), "O played row 1, column 2");
    store.contents().broken = None;
    game.wait(5.1);
    assert!(!game.mentions("not being saved"));
    assert_eq!(open(&store).marks(), "XO.......");
}

#[test]
fn every_message_fits_without_moving_the_board() {
    for size in fit::TABLETS.into_iter().chain(fit::PHONES).chain(fit::CRAMPED) {
        let board = Game::sized(size).rect("Board");
        let too_deep = "[".repeat(200);
        for (record, fault) in [
            (too_deep.as_str(), None),
            (r#"{"version": 99}"#, None),
            (r#"{"version": 1}"#, Some(StoreError::InUse)),
        ] {
            let store = MemoryStore::holding(record);
            store.contents().broken = fault;
            let mut game = Tablet::default().open(&store, size, true);
            assert_eq!(game.rect("Board"), board);
            assert!(game.choose("Vs computer").choose("Three marks").shows("Got it"), "{size}");
            fit::assert_fits(&game);
            assert!(!fit::is_tablet(size) || fit::page_scroll(&game)[1] == 0.0);
            game.click("Got it").wait(301.0);
            let warning = game.names().into_iter().find(|it| it.starts_with("Still playing?"));
            let warning = game.rect(&warning.unwrap());
            assert!(game.harness.ctx.content_rect().contains_rect(warning), "{size}");
            fit::assert_fits(&game);
        }
    }
}

#[test]
fn a_copy_is_said_to_be_kept_only_once_it_is() {
    let store = MemoryStore::holding("{");
    store.contents().broken = Some(StoreError::Full);
    let mut game = open(&store);
    assert!(game.mentions("storage is full"));
    assert!(!game.click("Got it").mentions("A copy is kept"));
    store.contents().broken = None;
    game.wait(6.0);
    assert!(game.mentions("A copy is kept") && store.contents().set_aside.len() == 1);
}

#[test]
fn a_dismissed_obstacle_is_told_again_when_it_ends_and_returns() {
    let store = MemoryStore::default();
    let mut game = open(&store);
    for squares in [[1, 2, 3], [4, 5, 6]] {
        store.contents().broken = Some(StoreError::Full);
        assert!(game.play(&squares[..1]).mentions("storage is full"));
        assert!(!game.click("Got it").play(&squares[1..2]).mentions("storage is full"));
        store.contents().broken = None;
        game.play(&squares[2..]);
    }
}
