//! What Settings takes from the device.

use tic_tac_toe::internals::{MemoryStore, OfflineCopy, PlatformInfo};

use crate::{driver::TABLET, tablet::Tablet};

#[test]
fn reduce_motion_follows_the_device_again_once_it_is_set_to_agree_with_it() {
    for prefers in [false, true] {
        let tablet = Tablet::default();
        let prefer = |on| {
            tablet
                .platform_info
                .set(PlatformInfo { prefers_reduced_motion: on, ..PlatformInfo::default() })
        };
        prefer(prefers);
        let mut game = tablet.open(&MemoryStore::default(), TABLET, false);
        assert_eq!(
            game.click("Settings").click("Reduce motion").is_checked("Reduce motion"),
            !prefers
        );
        assert_eq!(game.click("Reduce motion").is_checked("Reduce motion"), prefers);
        prefer(!prefers);
        assert_eq!(game.step().is_checked("Reduce motion"), !prefers);
    }
}

#[test]
fn its_foot_has_the_version_and_whether_the_game_is_ready_offline() {
    let tablet = Tablet::default();
    let mut game = tablet.open(&MemoryStore::default(), TABLET, false);
    let version = format!("Version {}", env!("CARGO_PKG_VERSION"));
    assert!(game.click("Settings").shows(&version));
    for (offline_copy, text) in [
        (OfflineCopy::Ready, "Ready offline."),
        (OfflineCopy::NotYet, "Not ready offline yet."),
        (OfflineCopy::Unavailable, "This address cannot work offline."),
    ] {
        let offline_copy = Some(offline_copy);
        tablet.platform_info.set(PlatformInfo {
            offline_copy,
            build: Some("3fa2c1d"),
            ..PlatformInfo::default()
        });
        assert!(game.step().shows(&format!("{version} (3fa2c1d). {text}")));
    }
}
