//! Ultimate's searches keep out of the way, and never answer for a position that has gone.

use super::{
    driver::{Game, SHORT_GAME, TABLET},
    tablet::Tablet,
};
use crate::save::MemoryStore;

type Act = fn(&mut Game) -> &mut Game;

const SEARCHES: [Act; 3] = [
    |game| game.click("Vs computer").click("Strong").play(&[55]),
    |game| game.play(&[55, 51]).click("Hint"),
    |game| game.play(&SHORT_GAME).click("Review"),
];

fn in_mid_search(start: Act, store: &MemoryStore) -> (Tablet, Game) {
    let tablet = Tablet::holding_searches();
    let mut game = tablet.open(store, TABLET, true);
    start(game.click("Ultimate")).wait(0.3);
    assert_eq!(tablet.think(), 1);
    (tablet, game)
}

#[track_caller]
fn assert_abandoned(tablet: &Tablet, game: &mut Game) {
    let names = game.step().names();
    assert_eq!(tablet.think(), 0, "the search goes on");
    game.wait(5.0);
    assert_eq!(game.step().names(), names);
}

#[test]
fn restart_undo_the_history_and_other_rules_end_a_search() {
    for start in SEARCHES {
        for control in ["Restart", "Undo", "Go to game start", "Classic"] {
            let (tablet, mut game) = in_mid_search(start, &MemoryStore::default());
            assert_abandoned(&tablet, game.click(control));
        }
    }
}

#[test]
fn so_does_a_kiosk_s_clear() {
    for start in SEARCHES {
        let (tablet, mut game) = in_mid_search(start, &MemoryStore::default());
        game.time += 36_000.0;
        assert_abandoned(&tablet, &mut game);
        assert_eq!(game.marks(), ".........");
    }
}

#[test]
fn so_does_a_game_from_another_tab() {
    for start in SEARCHES {
        let store = MemoryStore::default();
        let (tablet, mut game) = in_mid_search(start, &store);
        Tablet::default()
            .open(&store, TABLET, true)
            .click("Restart")
            .click("Two players")
            .play(&[11]);
        game.harness.state_mut().reload(game.time);
        assert_abandoned(&tablet, &mut game);
        assert_eq!(game.free_squares(), Vec::from_iter(12..=19));
    }
}

#[test]
fn a_reload_asks_the_question_again_and_answers_it_once() {
    for (start, answer) in SEARCHES.into_iter().zip(["Go to move 2", ": sends", "looks better"]) {
        let store = MemoryStore::default();
        let (tablet, _) = in_mid_search(start, &store);
        assert_eq!(tablet.think(), 0);
        let mut game = tablet.open(&store, TABLET, true);
        assert_eq!((tablet.think(), game.mentions(answer)), (1, false));
        if !game.shows("The computer is thinking") {
            while tablet.think() > 0 {}
        }
        game.wait(2.1);
        assert!(game.mentions(answer), "{:?}", game.names());
        assert_abandoned(&tablet, &mut game);
    }
}

#[test]
fn a_move_made_before_the_hint_arrives_gets_no_hint() {
    let (tablet, mut game) = in_mid_search(SEARCHES[1], &MemoryStore::default());
    assert_abandoned(&tablet, game.play(&[15]));
}

#[test]
fn a_device_too_slow_to_think_at_all_still_moves_on_time_and_then_rests() {
    let tablet = Tablet::holding_searches();
    let mut game = tablet.fresh();
    SEARCHES[0](game.click("Ultimate")).click("Settings").wait(0.95);
    assert_eq!(game.status(), "Next player: O");
    game.wait(0.1);
    assert_eq!((game.status().as_str(), tablet.think()), ("Next player: X", 0));
    game.wait(3.0);
    assert_eq!((game.wait(600.0), tablet.think()), (0, 0));
}

#[test]
fn a_slow_device_gives_the_same_advice_later() {
    for start in &SEARCHES[1..] {
        let [quick, slow] = [0.0, 0.1].map(|seconds_a_thought| {
            let (tablet, mut game) = in_mid_search(*start, &MemoryStore::default());
            while tablet.think() > 0 {
                game.wait(seconds_a_thought);
                assert!(game.mentions("Looking"));
            }
            game.wait(2.1);
            assert!(!game.mentions("Looking"));
            game.names()
        });
        assert_eq!(quick, slow);
    }
}

#[test]
fn a_slow_review_shows_its_progress_and_does_not_keep_announcing_it() {
    let (tablet, mut game) = in_mid_search(SEARCHES[2], &MemoryStore::default());
    let (mut percentages, announcement) = (Vec::<u8>::new(), game.announcement());
    while tablet.think() > 0 {
        game.wait(1.0);
        percentages.extend(
            game.names().iter().find_map(|it| it.strip_suffix("% done")?.parse::<u8>().ok()),
        );
        assert!(game.paints("% done") && game.announcement() == announcement);
    }
    percentages.dedup();
    assert!(percentages.len() > 8 && percentages.is_sorted(), "{percentages:?}");
    game.wait(0.3);
    assert!(game.shows("Try again"));
}

#[test]
fn strong_goes_on_from_its_last_search_unless_a_hint_has_needed_the_memory() {
    for asks_hint in [false, true] {
        let (tablet, mut game) = in_mid_search(SEARCHES[0], &MemoryStore::default());
        (0..10).for_each(|_| _ = tablet.think());
        tablet.jobs.borrow_mut().clear();
        game.wait(1.5);
        if asks_hint {
            game.click("Hint");
            tablet.jobs.borrow_mut().clear();
        }
        let square = game.free_squares()[0];
        game.play(&[square]);
        // A fresh search begins by evaluating each move.
        assert_eq!(tablet.jobs.borrow()[0].evaluations() > 0, asks_hint);
    }
}
