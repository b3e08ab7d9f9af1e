use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    sync::mpsc,
    time::Duration,
};

use tempfile::tempdir;

use super::{
    folder::{DRAFT, LOCK, SAVE},
    *,
};
use crate::{
    save::{Autosave, MAX_BYTES, Notice, SaveWarning, decode, tests::with_ties},
    table::{State, Timestamps},
};

fn autosave(folder: &Path) -> Autosave {
    Autosave::new(Box::new(FileStore::open(folder.into(), || ())))
}

fn save(autosave: &mut Autosave, ties: u32) {
    autosave.save_if_changed(&with_ties(ties), Timestamps::default(), Duration::ZERO);
}

fn load(autosave: &mut Autosave) -> Option<State> {
    autosave.reload().map(|saved| saved.state)
}

fn file_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_last_state_is_flushed_on_exit_into_a_folder_made_for_it() {
    let home = tempdir().unwrap();
    let folder = home.path().join("not/there/yet");
    let mut first = autosave(&folder);
    (1..=500).for_each(|ties| save(&mut first, ties));
    drop(first);
    assert_eq!(load(&mut autosave(&folder)), Some(with_ties(500)));
    assert_eq!(file_names(&folder), [LOCK, SAVE]);
}

#[test]
fn each_damaged_save_is_set_aside_under_a_name_of_its_own() {
    let folder = tempdir().unwrap();
    for (number, damaged) in [(1, "{"), (2, "oolong")] {
        fs::write(folder.path().join(SAVE), damaged).unwrap();
        let mut autosave = autosave(folder.path());
        assert_eq!(load(&mut autosave), None);
        save(&mut autosave, 1);
        let aside = folder.path().join(format!("save.damaged-{number}.json"));
        assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
    }
}

#[test]
fn a_file_edited_while_the_game_runs_is_kept() {
    let folder = tempdir().unwrap();
    let mut running = autosave(folder.path());
    assert_eq!(load(&mut running), None);
    let edit = r#"{"version": 1, "level": "perfect"}"#;
    fs::write(folder.path().join(SAVE), edit).unwrap();
    save(&mut running, 1);
    drop(running);
    assert_eq!(fs::read_to_string(folder.path().join("save.damaged-1.json")).unwrap(), edit);
    let saved = decode(&fs::read(folder.path().join(SAVE)).unwrap()).unwrap();
    assert_eq!((saved.state, saved.notice), (with_ties(1), Some(Notice::Superseded)));
}

#[test]
fn a_huge_save_is_refused_without_being_read() {
    let folder = tempdir().unwrap();
    File::create(folder.path().join(SAVE)).unwrap().set_len(200_000_000).unwrap();
    let read = FileStore::open(folder.path().into(), || ()).read_if_changed();
    assert!(matches!(read, Ok(StoreContents::Record(record)) if record.len() == MAX_BYTES + 1));
    let mut autosave = autosave(folder.path());
    assert_eq!(
        (load(&mut autosave), autosave.warnings().next()),
        (None, Some(SaveWarning::Notice(Notice::Lost)))
    );
}

#[test]
fn a_second_copy_never_writes_even_after_the_first_has_gone() {
    let folder = tempdir().unwrap();
    let mut first = autosave(folder.path());
    let mut second = autosave(folder.path());
    save(&mut first, 1);
    drop(first);
    save(&mut second, 2);
    assert_eq!(second.warnings().next(), Some(SaveWarning::NotSaving(StoreError::InUse)));
    drop(second);
    assert_eq!(load(&mut autosave(folder.path())), Some(with_ties(1)));
}

/// A store over a save that reads "old", and a channel that says when its error has changed.
fn store_over_old_save(folder: &Path) -> (FileStore, mpsc::Receiver<()>) {
    fs::write(folder.join(SAVE), "old").unwrap();
    let (changed, error_change) = mpsc::channel();
    let mut store = FileStore::open(folder.into(), move || _ = changed.send(()));
    assert_eq!(store.read_if_changed(), Ok(StoreContents::Record("old".into())));
    (store, error_change)
}

#[test]
fn a_failed_write_leaves_the_old_save_and_saving_resumes() {
    let folder = tempdir().unwrap();
    let read_save = || fs::read_to_string(folder.path().join(SAVE)).unwrap();
    let (mut store, error_change) = store_over_old_save(folder.path());

    fs::create_dir(folder.path().join(DRAFT)).unwrap();
    store.write("new".into());
    error_change.recv().unwrap();
    assert_eq!((store.error(), read_save()), (Some(StoreError::Unavailable), "old".into()));

    fs::remove_dir(folder.path().join(DRAFT)).unwrap();
    store.write("new".into());
    error_change.recv().unwrap();
    assert_eq!((store.error(), read_save()), (None, "new".into()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_as_full() {
    assert_eq!(folder::store_error(fs::write("/dev/full", "new").unwrap_err()), StoreError::Full);
}

#[test]
fn an_edit_made_after_the_last_read_is_not_replaced() {
    let folder = tempdir().unwrap();
    let (mut store, _) = store_over_old_save(folder.path());
    fs::write(folder.path().join(SAVE), "edited").unwrap();
    store.write("new".into());
    drop(store);
    assert_eq!(fs::read_to_string(folder.path().join(SAVE)).unwrap(), "edited");
}

#[cfg(unix)]
#[test]
fn a_pipe_a_device_or_a_folder_in_any_file_s_place_is_reported_and_left_alone() {
    for create in crate::platform::native::regular_file::IRREGULAR_FILES {
        for name in [SAVE, LOCK, DRAFT] {
            let folder = tempdir().unwrap();
            create(&folder.path().join(name));
            let (changed, error_change) = mpsc::channel();
            let store = FileStore::open(folder.path().into(), move || _ = changed.send(()));
            let mut autosave = Autosave::new(Box::new(store));
            assert_eq!(load(&mut autosave), None);
            save(&mut autosave, 1);
            if name == DRAFT {
                // Only the writing thread touches the draft.
                error_change.recv().unwrap();
            }
            let not_saving = SaveWarning::NotSaving(StoreError::Unavailable);
            assert_eq!(autosave.warnings().next(), Some(not_saving), "{name}");
            drop(autosave);
            assert!(!folder.path().join(name).metadata().unwrap().is_file(), "{name}");
        }
    }
}

/// The test runs a copy of itself as the victim, and tells it where to save through this.
const VICTIM_FOLDER: &str = "TIC_TAC_TOE_VICTIM_FOLDER";

#[test]
fn a_hundred_kills_in_the_middle_of_saving_never_break_the_file() {
    if let Some(folder) = std::env::var_os(VICTIM_FOLDER) {
        return save_until_killed(folder.as_ref());
    }
    let folder = tempdir().unwrap();
    let mut rng = fastrand::Rng::with_seed(5);
    let (mut last_ties, mut caught_writing) = (0, 0);
    for _ in 0..100 {
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["a_hundred_kills", "--nocapture"])
            .env(VICTIM_FOLDER, folder.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut has_saved = String::new();
        BufReader::new(victim.stderr.take().unwrap()).read_line(&mut has_saved).unwrap();
        thread::sleep(Duration::from_micros(rng.u64(..8000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        caught_writing += u32::from(folder.path().join(DRAFT).exists());
        let ties =
            load(&mut autosave(folder.path())).expect("a whole save").sitting.games.tally().ties;
        assert!(ties > last_ties, "the save is not recent");
        last_ties = ties;
    }
    assert!(caught_writing > 0, "no kill landed in a write");
    assert!(file_names(folder.path()).len() <= 3);
}

fn save_until_killed(folder: &Path) {
    let mut autosave = autosave(folder);
    let first = load(&mut autosave).unwrap_or_default().sitting.games.tally().ties;
    let on_disk = || fs::read(folder.join(SAVE)).ok();
    let mut unreported = Some(on_disk());
    for ties in first + 1..first + 5_000_000 {
        save(&mut autosave, ties);
        if unreported.take_if(|old| *old != on_disk()).is_some() {
            eprintln!("saved");
        }
    }
}
