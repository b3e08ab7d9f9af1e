use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::mpsc,
    time::Duration,
};

use tempfile::tempdir;

use super::*;
use crate::{
    game::{Opponent, Rules, State},
    save::{Damage, Keeper, Trouble},
};

fn keeper(folder: &Path) -> Keeper {
    Keeper::new(Box::new(FileStore::open(folder.into(), || ())))
}

fn with_ties(ties: u32) -> State {
    let mut state = State::default();
    state.banked.tally_mut(Rules::Classic, Opponent::Friend).ties = ties;
    state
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
    let mut first = keeper(&folder);
    (1..=500).for_each(|ties| _ = first.keep(&with_ties(ties), Duration::ZERO));
    drop(first);
    assert_eq!(keeper(&folder).load(), Some(with_ties(500)));
    assert_eq!(file_names(&folder), [LOCK, SAVE]);
}

#[test]
fn each_damaged_save_is_set_aside_under_a_name_of_its_own() {
    let folder = tempdir().unwrap();
    for (number, damaged) in [(1, "{"), (2, "oolong")] {
        fs::write(folder.path().join(SAVE), damaged).unwrap();
        let mut keeper = keeper(folder.path());
        assert_eq!(keeper.load(), None);
        keeper.keep(&with_ties(1), Duration::ZERO);
        let aside = folder.path().join(format!("save.damaged-{number}.json"));
        assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
    }
}

#[test]
fn a_huge_save_is_refused_without_being_read() {
    let folder = tempdir().unwrap();
    File::create(folder.path().join(SAVE)).unwrap().set_len(200_000_000).unwrap();
    let read = FileStore::open(folder.path().into(), || ()).read();
    assert_eq!(read.unwrap().unwrap().len(), MAX_BYTES + 1);
    let mut keeper = keeper(folder.path());
    assert_eq!((keeper.load(), keeper.trouble()), (None, Some(Trouble::Damaged(Damage::TooLarge))));
}

#[test]
fn a_second_copy_never_writes_even_after_the_first_has_gone() {
    let folder = tempdir().unwrap();
    let mut first = keeper(folder.path());
    let mut second = keeper(folder.path());
    first.keep(&with_ties(1), Duration::ZERO);
    drop(first);
    second.keep(&with_ties(2), Duration::ZERO);
    assert_eq!(second.trouble(), Some(Trouble::NotSaving(Fault::InUse)));
    drop(second);
    assert_eq!(keeper(folder.path()).load(), Some(with_ties(1)));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_old_save_and_saving_resumes() {
    let folder = tempdir().unwrap();
    let (save, draft) = (folder.path().join(SAVE), folder.path().join(DRAFT));
    fs::write(&save, "old").unwrap();
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    let (changed, fault_change) = mpsc::channel();
    let mut store = FileStore::open(folder.path().into(), move || changed.send(()).unwrap());

    store.write("new".into());
    fault_change.recv().unwrap();
    assert_eq!(
        (store.fault(), fs::read_to_string(&save).unwrap()),
        (Some(Fault::Full), "old".into())
    );

    fs::remove_file(draft).unwrap();
    store.write("new".into());
    fault_change.recv().unwrap();
    assert_eq!((store.fault(), fs::read_to_string(&save).unwrap()), (None, "new".into()));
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
        let ties = keeper(folder.path()).load().expect("a whole save").tally().ties;
        assert!(ties > last_ties, "the save is not recent");
        last_ties = ties;
    }
    assert!(caught_writing > 0, "no kill landed in a write");
    assert!(file_names(folder.path()).len() <= 3);
}

fn save_until_killed(folder: &Path) {
    let mut keeper = keeper(folder);
    let first = keeper.load().unwrap_or_default().tally().ties;
    let on_disk = || fs::read(folder.join(SAVE)).ok();
    let mut unreported = Some(on_disk());
    for ties in first + 1..first + 5_000_000 {
        keeper.keep(&with_ties(ties), Duration::ZERO);
        if unreported.take_if(|old| *old != on_disk()).is_some() {
            eprintln!("saved");
        }
    }
}
