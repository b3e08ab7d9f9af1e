use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use tempfile::tempdir;

use super::ShopFile;
use crate::{
    platform::native::shop_watcher::ShopWatcher,
    shop::{MAX_BYTES, ParsedShop, Problem},
};

const JUNIPER: &str = r#"{ "name": "Juniper" }"#;
const BROKEN: &str = "{\n\"name\" ]";
const UNREADABLE: Problem = Problem::Unreadable { line: 2 };
/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A shop's name, and the problems reported.
type Summary = (Option<String>, Vec<Problem>);

fn parsed(name: Option<&str>, problems: &[Problem]) -> Summary {
    (name.map(String::from), problems.to_vec())
}

fn summary(parsed: ParsedShop) -> Summary {
    (parsed.shop.name, parsed.problems)
}

fn start(named: Option<PathBuf>, folder: &Path) -> Summary {
    summary(ShopFile::new(named, folder).read())
}

fn start_with(folder: &Path, document: &str) -> Summary {
    replace_file(folder, document);
    start(None, folder)
}

/// In one step, so that a watcher never finds it half written.
fn replace_file(folder: &Path, document: &str) {
    fs::write(folder.join("upload"), document).unwrap();
    fs::rename(folder.join("upload"), folder.join("shop.json")).unwrap();
}

/// The receiver gets a message each time that the watcher would wake the window.
fn watch(folder: &Path, interval: Duration) -> (ShopWatcher, mpsc::Receiver<()>) {
    let (wake, wakes) = mpsc::channel();
    let mut file = ShopFile::new(None, folder);
    let first = file.read();
    (ShopWatcher::start(file, first, interval, move || _ = wake.send(())), wakes)
}

#[test]
fn a_file_that_is_empty_for_a_moment_keeps_the_copy_and_is_read_again_unasked() {
    let folder = tempdir().unwrap();
    replace_file(folder.path(), JUNIPER);
    let (watcher, wakes) = watch(folder.path(), Duration::from_millis(1));
    assert_eq!(watcher.take_change().map(summary), Some(parsed(Some("Juniper"), &[])));
    for (document, expected) in [
        ("", parsed(Some("Juniper"), &[Problem::Empty])),
        (r#"{ "name": "Willow" }"#, parsed(Some("Willow"), &[])),
    ] {
        replace_file(folder.path(), document);
        wakes.recv_timeout(TIMEOUT).unwrap();
        assert_eq!(watcher.take_change().map(summary), Some(expected));
        assert_eq!(watcher.take_change(), None);
    }
}

#[test]
fn a_file_that_has_not_changed_wakes_nothing_and_writes_nothing() {
    let folder = tempdir().unwrap();
    replace_file(folder.path(), JUNIPER);
    let (watcher, wakes) = watch(folder.path(), Duration::from_hours(1));
    let copy = folder.path().join(super::COPIES);
    fs::remove_file(&copy).unwrap();
    watcher.read_now();
    drop(watcher);
    assert_eq!(wakes.recv_timeout(TIMEOUT), Err(mpsc::RecvTimeoutError::Disconnected));
    assert!(!copy.exists());
}

#[test]
fn a_clear_has_the_file_read_at_once() {
    let folder = tempdir().unwrap();
    let (watcher, wakes) = watch(folder.path(), Duration::from_hours(1));
    replace_file(folder.path(), JUNIPER);
    watcher.read_now();
    wakes.recv_timeout(TIMEOUT).unwrap();
    assert_eq!(watcher.take_change().map(summary), Some(parsed(Some("Juniper"), &[])));
}

#[test]
fn the_last_good_copy_outlasts_restarts() {
    let folder = tempdir().unwrap();
    start_with(folder.path(), JUNIPER);
    assert_eq!(start_with(folder.path(), BROKEN), parsed(Some("Juniper"), &[UNREADABLE]));
    assert_eq!(start_with(folder.path(), ""), parsed(Some("Juniper"), &[Problem::Empty]));
    assert_eq!(start_with(folder.path(), "<p>"), parsed(Some("Juniper"), &[Problem::WebPage]));
    let padded = JUNIPER.to_owned() + &" ".repeat(MAX_BYTES);
    assert_eq!(start_with(folder.path(), &padded), parsed(Some("Juniper"), &[Problem::TooLarge]));
}

#[test]
fn a_shop_that_was_removed_and_forgotten_does_not_come_back() {
    let folder = tempdir().unwrap();
    start_with(folder.path(), JUNIPER);
    fs::remove_file(folder.path().join("shop.json")).unwrap();
    let (watcher, wakes) = watch(folder.path(), Duration::from_hours(1));
    assert_eq!(
        watcher.take_change().map(summary),
        Some(parsed(Some("Juniper"), &[Problem::Missing]))
    );
    watcher.forget_copy();
    wakes.recv_timeout(TIMEOUT).unwrap();
    assert_eq!(start(None, folder.path()), parsed(None, &[]));
    assert_eq!(start_with(folder.path(), BROKEN), parsed(None, &[UNREADABLE]));
}

#[test]
fn a_named_file_that_is_missing_falls_back_on_its_own_copy_only() {
    let folder = tempdir().unwrap();
    let named = folder.path().join("willow.json");
    let start = || start(Some(named.clone()), folder.path());
    start_with(folder.path(), JUNIPER);
    assert_eq!(start(), parsed(None, &[Problem::CannotOpen]));

    fs::write(&named, r#"{ "name": "Willow" }"#).unwrap();
    assert_eq!(start(), parsed(Some("Willow"), &[]));
    let typo = Some(folder.path().join("wilow.json"));
    assert_eq!(self::start(typo, folder.path()), parsed(None, &[Problem::CannotOpen]));
    assert_eq!(
        self::start(Some(folder.path().join("shop.json")), folder.path()),
        parsed(Some("Juniper"), &[])
    );
    fs::remove_file(&named).unwrap();
    assert_eq!(start(), parsed(Some("Willow"), &[Problem::CannotOpen]));
}

#[test]
fn an_old_copy_opens_as_it_did_and_is_text_from_then_on() {
    for (old_copy, is_named) in
        [("shop.last-good.json", false), ("named-shop.last-good.json", true)]
    {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join(old_copy), b"{\"name\": \"Caf\xe9\"}").unwrap();
        replace_file(folder.path(), BROKEN);
        for _ in 0..2 {
            let named = is_named.then(|| folder.path().join("shop.json"));
            assert_eq!(start(named, folder.path()), parsed(Some("Café"), &[UNREADABLE]));
            assert!(!folder.path().join(old_copy).exists());
        }
    }
}

#[test]
fn a_mistyped_name_does_not_claim_the_old_copy() {
    let folder = tempdir().unwrap();
    let start = |name| start(Some(folder.path().join(name)), folder.path());
    fs::write(folder.path().join("named-shop.last-good.json"), JUNIPER).unwrap();
    fs::write(folder.path().join("real.json"), BROKEN).unwrap();
    start("typo.json");
    assert_eq!(start("real.json"), parsed(Some("Juniper"), &[UNREADABLE]));
    assert_eq!(start("typo.json"), parsed(None, &[Problem::CannotOpen]));
}

#[cfg(unix)]
#[test]
fn a_pipe_a_device_or_a_folder_is_never_waited_for() {
    for create in super::regular_file::IRREGULAR_FILES {
        let folder = tempdir().unwrap();
        create(&folder.path().join(super::COPIES));
        assert_eq!(start_with(folder.path(), JUNIPER), parsed(Some("Juniper"), &[]));

        let folder = tempdir().unwrap();
        let path = folder.path().join("shop.json");
        start_with(folder.path(), JUNIPER);
        fs::remove_file(&path).unwrap();
        create(&path);
        let start = |named| start(named, folder.path());
        assert_eq!(start(None), parsed(Some("Juniper"), &[Problem::CannotOpen]));
        assert_eq!(start(Some(path)), parsed(None, &[Problem::CannotOpen]));
    }
}
