use std::time::Duration;

use fastrand::Rng;

use super::{FIXTURE_V1, with_ties as game};
use crate::{
    game::Rules,
    save::{Autosave, MemoryStore, Notice, SaveWarning, StoreError, decode},
    table::{Pairing, Sitting, State, Timestamps},
};

const START: Duration = Duration::ZERO;
const LATER: Duration = Duration::from_secs(60);
const NEWER: &str = r#"{"version": 99}"#;

fn open(store: &MemoryStore) -> Autosave {
    let mut autosave = Autosave::new(Box::new(store.handle()));
    let saved = autosave.reload().unwrap_or_default();
    save_if_changed(&mut autosave, &saved.state, START);
    autosave
}

fn save_if_changed(autosave: &mut Autosave, state: &State, now: Duration) -> Option<State> {
    autosave.save_if_changed(state, Timestamps::default(), now).map(|saved| saved.state)
}

fn saved(store: &MemoryStore) -> State {
    decode(&store.record()).unwrap().state
}

fn set_aside(store: &MemoryStore) -> Vec<State> {
    store.contents().set_aside.iter().map(|record| decode(record).unwrap().state).collect()
}

#[test]
fn only_a_change_is_written() {
    let store = MemoryStore::holding(FIXTURE_V1);
    let mut autosave = open(&store);
    assert_eq!(store.contents().writes, 0);
    save_if_changed(&mut autosave, &game(1), START);
    save_if_changed(&mut autosave, &game(1), LATER);
    assert_eq!((store.contents().writes, autosave.until_retry(LATER)), (1, None));
}

#[test]
fn a_newer_save_is_never_touched_whenever_it_arrives() {
    for is_there_at_first in [true, false] {
        let store =
            if is_there_at_first { MemoryStore::holding(NEWER) } else { MemoryStore::default() };
        let mut autosave = open(&store);
        store.contents().record = Some(NEWER.into());
        save_if_changed(&mut autosave, &game(1), LATER);
        assert_eq!(autosave.warnings().next(), Some(SaveWarning::Newer));
        drop(autosave);
        assert_eq!(store.record(), NEWER.as_bytes());
    }
}

#[test]
fn a_damaged_save_is_not_overwritten_until_it_can_be_set_aside() {
    let store = MemoryStore::holding("{");
    store.contents().broken = Some(StoreError::ReadOnly);
    let mut autosave = open(&store);
    save_if_changed(&mut autosave, &game(1), START);
    assert!(autosave.warnings().eq([SaveWarning::NotSaving(StoreError::ReadOnly)]));
    assert_eq!(store.contents().writes, 0);

    store.contents().broken = None;
    save_if_changed(&mut autosave, &game(1), LATER);
    assert_eq!(store.contents().set_aside, [b"{"]);
    assert!(autosave.warnings().eq([SaveWarning::Notice(Notice::Lost)]));
    assert_eq!(saved(&store), game(1));
}

#[test]
fn a_notice_outlasts_reloads_until_it_is_dismissed() {
    let store = MemoryStore::holding("{");
    drop(open(&store));
    let mut autosave = open(&store);
    assert_eq!(autosave.warnings().next(), Some(SaveWarning::Notice(Notice::Lost)));
    autosave.dismiss_notice();
    save_if_changed(&mut autosave, &State::default(), START);
    assert_eq!((open(&store).warnings().next(), store.contents().set_aside.len()), (None, 1));
}

#[test]
fn a_save_damaged_or_deleted_under_an_open_game_is_written_again_at_once() {
    for (record, notice) in [(Some("{"), Some(Notice::Mended)), (None, None)] {
        let store = MemoryStore::default();
        let mut autosave = open(&store);
        save_if_changed(&mut autosave, &game(1), START);
        store.contents().record = record.map(Into::into);
        assert_eq!(autosave.reload(), None);
        assert_eq!(
            (saved(&store), autosave.warnings().next()),
            (game(1), notice.map(SaveWarning::Notice))
        );
        assert_eq!(store.contents().set_aside.len(), usize::from(record.is_some()));
    }
}

#[test]
fn a_stale_copy_takes_up_the_newer_game_and_keeps_its_own_aside() {
    for is_told in [true, false] {
        let store = MemoryStore::default();
        let mut stale = open(&store);
        store.contents().broken = Some(StoreError::Full);
        save_if_changed(&mut stale, &game(1), START);
        store.contents().broken = None;
        save_if_changed(&mut open(&store), &game(2), START);

        let found = if is_told {
            stale.reload().map(|saved| saved.state)
        } else {
            save_if_changed(&mut stale, &game(1), LATER)
        };
        assert_eq!(found, Some(game(2)));
        save_if_changed(&mut stale, &game(2), LATER);
        assert_eq!((saved(&store), set_aside(&store)), (game(2), vec![game(1)]));
        assert_eq!(stale.warnings().next(), Some(SaveWarning::Notice(Notice::Overtaken)));
        stale.dismiss_notice();
        assert_eq!(stale.warnings().next(), None);
    }
}

#[test]
fn a_move_made_over_an_unseen_save_sets_it_aside_and_says_so() {
    let store = MemoryStore::default();
    let mut first = open(&store);
    save_if_changed(&mut open(&store), &game(2), START);
    assert_eq!(save_if_changed(&mut first, &game(1), START), None);
    assert_eq!((saved(&store), set_aside(&store)), (game(1), vec![game(2)]));
    assert_eq!(first.warnings().next(), Some(SaveWarning::Notice(Notice::Superseded)));
}

#[test]
fn no_write_ever_loses_a_save_that_its_writer_has_not_seen() {
    let mut rescues = 0;
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let store = MemoryStore::default();
        let mut tabs = [(); 2].map(|()| (open(&store), State::default(), vec![State::default()]));
        for step in 1..40 {
            store.contents().broken = rng
                .choice([None, None, None, Some(StoreError::Full), Some(StoreError::Blocked)])
                .unwrap();
            let before = decode(&store.record()).map(|saved| saved.state).unwrap_or_default();
            let (autosave, state, known) = &mut tabs[rng.usize(..2)];
            let found = match rng.u8(..4) {
                0 => autosave.reload().map(|saved| saved.state),
                1 => autosave.flush(Timestamps::default()).map(|saved| saved.state),
                2 => save_if_changed(autosave, state, LATER * step),
                _ => {
                    *state = game(step);
                    save_if_changed(autosave, state, LATER * step)
                }
            };
            *state = found.unwrap_or(state.clone());
            known.push(state.clone());
            if !known.contains(&before) && saved(&store) != before {
                assert!(set_aside(&store).contains(&before), "seed {seed}");
                assert_eq!(autosave.notice(), Some(Notice::Superseded));
                rescues += 1;
            }
        }
    }
    assert!(rescues > 100, "{rescues}");
}

#[test]
fn a_save_that_could_not_be_read_is_set_aside_before_saving_resumes() {
    let store = MemoryStore::holding(FIXTURE_V1);
    store.contents().broken = Some(StoreError::Blocked);
    let mut autosave = open(&store);
    save_if_changed(&mut autosave, &game(1), START);
    store.contents().broken = None;
    save_if_changed(&mut autosave, &game(1), LATER);
    assert_eq!(store.contents().set_aside, [FIXTURE_V1.as_bytes()]);
    assert_eq!(saved(&store), game(1));
    assert_eq!(autosave.warnings().next(), Some(SaveWarning::Notice(Notice::Superseded)));
}

#[test]
fn a_save_that_becomes_readable_is_taken_up_if_nobody_has_played() {
    let store = MemoryStore::holding(FIXTURE_V1);
    store.contents().broken = Some(StoreError::Blocked);
    let mut autosave = open(&store);
    let start = Pairing { rules: Rules::Ultimate, ..Pairing::default() };
    let fresh = State { sitting: Sitting::fresh(start), ..State::default() };
    save_if_changed(&mut autosave, &fresh, START);
    store.contents().broken = None;
    assert_eq!(save_if_changed(&mut autosave, &fresh, LATER), Some(saved(&store)));
    assert_eq!((store.record(), autosave.warnings().next()), (FIXTURE_V1.into(), None));
}

#[test]
fn unsaved_play_survives_another_look_at_the_store_and_is_tried_once_more_on_exit() {
    let store = MemoryStore::holding(FIXTURE_V1);
    let mut autosave = open(&store);
    store.contents().broken = Some(StoreError::Full);
    save_if_changed(&mut autosave, &game(1), START);
    assert_eq!(autosave.reload(), None);
    store.contents().broken = None;
    drop(autosave);
    assert_eq!(saved(&store), game(1));
}

#[test]
fn unsaved_play_is_still_reported_after_another_tab_has_saved() {
    let store = MemoryStore::default();
    let (mut autosave, mut other_tab) = (open(&store), open(&store));
    store.contents().broken = Some(StoreError::Full);
    save_if_changed(&mut autosave, &game(1), START);
    store.contents().broken = None;
    save_if_changed(&mut other_tab, &game(2), START);
    store.contents().broken = Some(StoreError::Full);

    assert_eq!(autosave.reload(), None);
    assert!(autosave.has_unsaved_play());
    save_if_changed(&mut autosave, &game(1), START);
    assert_eq!(autosave.obstacle(), Some(SaveWarning::NotSaving(StoreError::Full)));

    store.contents().broken = None;
    save_if_changed(&mut autosave, &game(1), LATER);
    assert_eq!((saved(&store), set_aside(&store)), (game(1), vec![game(2)]));
}
