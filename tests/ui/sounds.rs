use super::{driver::TABLET, tablet::Tablet};
use crate::{save::MemoryStore, sound::Sound};

#[test]
fn the_game_is_silent_until_game_sounds_is_on() {
    let tablet = Tablet::default();
    let mut game = tablet.fresh();
    game.play(&[1, 4, 2, 5, 3]).click("Restart");
    assert_eq!(tablet.sounds.take(), []);
    game.set("Game sounds").play(&[1, 4, 2, 5, 3]).click("Go to move 1").click("Go to move 5");
    let ticks = [Sound::TickX, Sound::TickO];
    assert_eq!(tablet.sounds.take(), [&ticks[..], &ticks, &[Sound::TickX, Sound::Win]].concat());
    game.click("Restart").play(&[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    assert_eq!(tablet.sounds.take().last(), Some(&Sound::Draw));
}

#[test]
fn the_chime_starts_on_time_and_sounds_three_times_at_most() {
    let tablet = Tablet::default();
    let mut game = tablet.fresh();
    tablet.wait(game.click("Tea timer").click("Green, 2 minutes"), 119);
    assert_eq!(tablet.sounds.take(), []);
    tablet.wait(&mut game, 1);
    assert_eq!(tablet.sounds.take(), [Sound::Chime]);
    tablet.wait(&mut game, 300);
    assert_eq!(tablet.sounds.take(), [Sound::Chime; 2]);
}

#[test]
fn there_is_no_chime_once_dismissed_when_turned_off_or_the_next_day() {
    let (tablet, store) = (Tablet::default(), MemoryStore::default());
    let mut game = tablet.open(&store, TABLET, false);
    tablet.wait(game.click("Tea timer").click("Green, 2 minutes"), 120);
    tablet.wait(game.click("Dismiss"), 60);
    assert_eq!(tablet.sounds.take(), [Sound::Chime]);

    tablet.wait(game.set("Tea chime").click("Tea timer").click("Green, 2 minutes"), 160);
    game.set("Tea chime").click("Steep again");
    tablet.wall_seconds.set(86_400);
    assert!(tablet.open(&store, TABLET, false).shows("Your tea is ready"));
    assert_eq!(tablet.sounds.take(), []);
}
