//! The app with a store and a wall clock, which the public interface does not offer.

#[allow(dead_code, reason = "shared with tests that use more of it")]
#[path = "../../tests/ui/driver.rs"]
mod driver;
#[path = "../../tests/ui/fit.rs"]
mod fit;

use std::{cell::Cell, rc::Rc};

use egui::{Vec2, accesskit::Action};
use egui_kittest::kittest::NodeT;
use fastrand::Rng;

use self::driver::{Game, TABLET, name};
use super::*;
use crate::save::{
    Fault,
    tests::{MemoryStore, mutated},
};

/// A device whose wall clock moves only when a test sets it.
#[derive(Clone, Default)]
struct Tablet {
    wall_seconds: Rc<Cell<u64>>,
    is_kiosk: Rc<Cell<bool>>,
}

impl Device for Tablet {
    fn wall_clock(&self) -> Option<Duration> {
        Some(Duration::from_secs(self.wall_seconds.get()))
    }

    fn set_kiosk(&mut self, on: bool) {
        self.is_kiosk.set(on);
    }
}

impl Tablet {
    fn open(&self, store: &MemoryStore, size: Vec2, kiosk_locked: bool) -> Game {
        Game::running(
            TicTacToeApp::new(Box::new(self.clone()), Box::new(store.clone()), 9, kiosk_locked),
            size,
        )
    }
}

fn open(store: &MemoryStore) -> Game {
    Tablet::default().open(store, TABLET, false)
}

fn click_at_random(game: &mut Game, rng: &mut Rng) {
    let controls =
        game.nodes().filter(|node| node.accesskit_node().data().supports_action(Action::Click));
    let mut names: Vec<String> = controls.map(|node| name(&node)).collect();
    if rng.u8(0..4) > 0 && names.iter().any(|name| name.starts_with("Row")) {
        names.retain(|name| name.starts_with("Row"));
    }
    game.click(&rng.choice(names).unwrap());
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
    for seed in 0..8 {
        let mut rng = Rng::with_seed(seed);
        let (store, tablet) = (MemoryStore::default(), Tablet::default());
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
fn any_mutated_save_gives_a_game_that_plays() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..300 {
        let store = MemoryStore::default();
        store.0.borrow_mut().record = Some(mutated(&mut rng));
        let mut game = open(&store);
        (0..3).for_each(|_| click_at_random(&mut game, &mut rng));
        game.press(egui::Key::Escape)
            .press(egui::Key::Escape)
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
    tablet.wall_seconds.set(9000);
    game.wait(1.1);
    assert_eq!(game.announcement(), "Your tea is ready");
    assert_eq!(store.0.borrow().writes, 1, "counting down writes nothing");
}

#[test]
fn a_locked_kiosk_remembers_the_owner_s_settings_through_a_reload() {
    let (store, tablet) = (MemoryStore::default(), Tablet::default());
    open(&store).set("Dark");
    tablet.open(&store, TABLET, true).set("Light").set("Kiosk mode");
    let mut game = tablet.open(&store, TABLET, true);
    game.wait(321.0);
    assert!(game.click("Settings").is_checked("Dark") && tablet.is_kiosk.get());
    assert!(game.is_checked("Kiosk mode") && !game.is_enabled("Kiosk mode"));
    assert!(!open(&store).click("Settings").is_checked("Kiosk mode"));
}

#[test]
fn the_kiosk_clears_messages() {
    let mut game = Tablet::default().open(&MemoryStore::holding("{"), TABLET, true);
    assert!(game.mentions("cut short") && game.announcement().is_empty());
    game.wait(0.6);
    assert!(game.announcement().contains("cut short"));
    game.wait(321.0);
    assert!(!game.mentions("cut short"));
}

#[test]
fn a_full_disk_is_announced_once_and_saving_resumes_by_itself() {
    let store = MemoryStore::default();
    store.0.borrow_mut().broken = Some(Fault::Full);
    let mut game = open(&store);
    assert!(
        game.play(&[1]).announcement().ends_with("This game is not being saved: storage is full.")
    );
    assert_eq!(game.play(&[2]).announcement(), "O played row 1, column 2");
    store.0.borrow_mut().broken = None;
    game.wait(5.1);
    assert!(!game.mentions("not being saved"));
    assert_eq!(open(&store).marks(), "XO.......");
}

#[test]
fn every_message_fits_without_moving_the_board() {
    for size in fit::DESIGNED.into_iter().chain(fit::IN_BROWSER).chain(fit::CRAMPED) {
        let board = Game::sized(size).rect("Board");
        let too_deep = "[".repeat(200);
        for (record, fault) in [
            (too_deep.as_str(), None),
            (r#"{"version": 2}"#, None),
            (r#"{"version": 1}"#, Some(Fault::InUse)),
        ] {
            let store = MemoryStore::holding(record);
            store.0.borrow_mut().broken = fault;
            let mut game = Tablet::default().open(&store, size, true);
            assert_eq!(game.rect("Board"), board);
            assert!(game.click("Vs computer").click("Three marks").shows("Got it"));
            fit::assert_fits(&game);
            assert!(!fit::DESIGNED[..5].contains(&size) || fit::page_overflow(&game) == 0.0);
            game.click("Got it").wait(301.0);
            assert!(game.harness.ctx.content_rect().contains_rect(game.rect("Keep playing")));
            fit::assert_fits(&game);
        }
    }
}
