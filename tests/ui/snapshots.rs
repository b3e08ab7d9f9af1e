//! Pictures of the main scenes. `UPDATE_SNAPSHOTS=1 cargo test snapshots` retakes them.

use egui::{Key, Vec2, vec2};
use egui_kittest::SnapshotResults;

use super::{
    driver::{DRAWN_GAME, Game, SHORT_GAME, TABLET},
    tablet::Tablet,
};
use crate::save::MemoryStore;

const PORTRAIT: Vec2 = vec2(768.0, 954.0);
const PHONE: Vec2 = vec2(390.0, 664.0);

type Scene = fn(&mut Game) -> &mut Game;

const SCENES: [(&str, Vec2, Scene); 14] = [
    ("first", TABLET, |game| game),
    ("won", TABLET, |game| game.play(&[5, 2, 1, 9, 3, 4, 7])),
    ("hint", TABLET, |game| {
        game.click("Vs computer").click("Perfect").play(&[1]).wait(1.1);
        game.play(&[2]).wait(1.1);
        game.click("Hint").click("Tea timer").click("Green, 2 minutes")
    }),
    ("settings", TABLET, |game| game.click("Settings")),
    ("face-to-face", PORTRAIT, |game| {
        game.click("Face to face").click("Three marks").play(&[1, 4, 2, 5, 9, 7, 3])
    }),
    ("review", PORTRAIT, |game| game.play(&[1, 5, 2, 9, 3]).click("Review")),
    ("draw", PHONE, |game| game.play(&[1, 2, 3, 5, 4, 6, 8, 7, 9])),
    ("ultimate", TABLET, |game| game.click("Ultimate").play(&DRAWN_GAME[..31])),
    ("ultimate-won", PHONE, |game| game.choose("Ultimate").play(&SHORT_GAME)),
    ("puzzle", TABLET, |game| game.click("Daily puzzle").blunder()),
    ("show-me", TABLET, |game| game.play(&[5, 2]).click("Hint").click("Show me")),
    ("arabic", TABLET, |game| {
        game.play(&[5, 1, 3]).click("Hint").click("Language").click("العربية").press(Key::Escape)
    }),
    ("how-to-play", PHONE, |game| game.choose("Three marks").open("How to play")),
    ("sheet", PHONE, |game| game.open("Vs computer")),
];

#[test]
fn the_main_scenes_look_as_they_did_in_both_themes() {
    let mut results = SnapshotResults::new();
    for (theme, suffix) in [(egui::Theme::Light, "light"), (egui::Theme::Dark, "dark")] {
        for (name, size, scene) in SCENES {
            let mut game = Tablet::default().open(&MemoryStore::default(), size, false);
            game.harness.ctx.set_theme(theme);
            scene(game.step()).wait(3.0);
            game.harness.remove_cursor();
            results.add(game.step().harness.try_snapshot(format!("{name}-{suffix}")));
        }
    }
}
