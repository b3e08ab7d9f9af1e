use std::time::Duration;

use super::{FIXTURE, MemoryStore};
use crate::{
    game::{Level, Settings, State},
    save::{Damage, Fault, Keeper, Trouble, text::decode},
};

const START: Duration = Duration::ZERO;
const LATER: Duration = Duration::from_secs(60);

fn played() -> State {
    State { level: Level::Perfect, ..State::default() }
}

fn open(store: &MemoryStore) -> Keeper {
    let mut keeper = Keeper::new(Box::new(store.clone()));
    let state = keeper.load().unwrap_or_default();
    keeper.keep(&state, START);
    keeper
}

fn saved(store: &MemoryStore) -> State {
    decode(store.text().unwrap().as_bytes()).unwrap()
}

#[test]
fn only_a_change_is_written() {
    let store = MemoryStore::holding(FIXTURE);
    let mut keeper = open(&store);
    assert_eq!(store.0.borrow().writes, 0);
    keeper.keep(&played(), START);
    keeper.keep(&played(), LATER);
    assert_eq!((store.0.borrow().writes, keeper.until_retry(LATER)), (1, None));
}

#[test]
fn a_newer_save_is_never_touched() {
    let store = MemoryStore::holding(r#"{"version": 2}"#);
    let mut keeper = open(&store);
    keeper.keep(&played(), LATER);
    assert_eq!(keeper.trouble(), Some(Trouble::Newer));
    drop(keeper);
    assert_eq!(store.text().unwrap(), r#"{"version": 2}"#);
}

#[test]
fn a_damaged_save_is_not_overwritten_until_it_can_be_set_aside() {
    let store = MemoryStore::holding("{");
    store.0.borrow_mut().broken = Some(Fault::ReadOnly);
    let mut keeper = open(&store);
    keeper.keep(&played(), START);
    assert_eq!(keeper.trouble(), Some(Trouble::Damaged(Damage::CutShort)));
    assert_eq!(store.0.borrow().writes, 0);

    store.0.borrow_mut().broken = None;
    keeper.keep(&played(), LATER);
    assert_eq!(store.0.borrow().set_aside, [b"{"]);
    assert_eq!(saved(&store), played());
}

#[test]
fn a_save_that_could_not_be_read_is_set_aside_before_saving_resumes() {
    let store = MemoryStore::holding(FIXTURE);
    store.0.borrow_mut().broken = Some(Fault::Blocked);
    let mut keeper = open(&store);
    keeper.keep(&played(), START);
    store.0.borrow_mut().broken = None;
    keeper.keep(&played(), LATER);
    assert_eq!(store.0.borrow().set_aside, [FIXTURE.as_bytes()]);
    assert_eq!((saved(&store), keeper.trouble()), (played(), Some(Trouble::Superseded)));
}

#[test]
fn a_save_that_becomes_readable_is_taken_up_if_nobody_has_played() {
    let store = MemoryStore::holding(FIXTURE);
    store.0.borrow_mut().broken = Some(Fault::Blocked);
    let mut keeper = open(&store);
    let fresh_kiosk = State { kiosk_settings: Some(Settings::default()), ..State::default() };
    keeper.keep(&fresh_kiosk, START);
    store.0.borrow_mut().broken = None;
    assert_eq!(keeper.keep(&fresh_kiosk, LATER), decode(FIXTURE.as_bytes()).ok());
    assert_eq!((store.text().unwrap().as_str(), keeper.trouble()), (FIXTURE, None));
}

#[test]
fn a_dismissed_fault_stays_dismissed_until_it_ends_and_returns() {
    let store = MemoryStore::default();
    let mut keeper = open(&store);
    for _ in 0..2 {
        store.0.borrow_mut().broken = Some(Fault::Full);
        keeper.keep(&played(), START);
        assert_eq!(keeper.trouble(), Some(Trouble::NotSaving(Fault::Full)));
        keeper.dismiss();
        keeper.keep(&played(), LATER);
        assert_eq!(keeper.trouble(), None);
        store.0.borrow_mut().broken = None;
        keeper.keep(&State::default(), START);
    }
}

#[test]
fn unsaved_play_survives_another_look_at_the_store_and_is_tried_once_more_on_exit() {
    let store = MemoryStore::holding(FIXTURE);
    let mut keeper = open(&store);
    store.0.borrow_mut().broken = Some(Fault::Full);
    keeper.keep(&played(), START);
    assert_eq!(keeper.load(), None);
    store.0.borrow_mut().broken = None;
    drop(keeper);
    assert_eq!(saved(&store), played());
}
