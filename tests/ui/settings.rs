//! What Settings takes from the device.

use super::{
    driver::{PHONE, SHEET, TABLET},
    tablet::Tablet,
};
use crate::{
    save::MemoryStore,
    view::{OfflineCopy, PlatformInfo},
};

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

#[test]
fn a_game_with_no_sound_and_one_language_offers_neither() {
    for size in [TABLET, PHONE] {
        let tablet = Tablet::default();
        let info = PlatformInfo { has_languages: false, has_sounds: false, ..Default::default() };
        tablet.platform_info.set(info);
        let mut game = tablet.open(&MemoryStore::default(), size, false);
        if size == PHONE {
            game.click(SHEET);
        }
        assert!(game.has_control("How to play") && !game.has_control("Language"));
        game.press(egui::Key::Escape).click("Settings");
        assert!(
            game.has_control("Reduce motion")
                && !game.has_control("Tea chime")
                && !game.has_control("Game sounds")
        );
    }
}
