mod earlier_games;
mod links;

use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::game::{Level, Move, Opponent, Rules, small::tests::square};

const EASY: Opponent = Opponent::Computer(Level::Easy);

fn at(millis: u64) -> Now {
    let time = Duration::from_millis(millis);
    Now { steady: time, wall: time, utc_offset: 0 }
}

/// Returns the event that changed the position, if one did.
fn change(table: &mut Table) -> Option<Event> {
    table.take_events().into_iter().find(Event::changes_position)
}

fn apply(table: &mut Table, action: Action, millis: u64) -> Option<Event> {
    table.apply(action, at(millis));
    change(table)
}

fn tick(table: &mut Table, millis: u64) -> Option<Event> {
    table.tick(at(millis), Activity::default());
    change(table)
}

fn random_action(rng: &mut Rng, table: &Table) -> Action {
    match rng.u8(0..40) {
        0 => Action::Restart,
        1 | 2 => Action::Undo,
        3 | 4 => Action::GoTo(rng.usize(0..12)),
        5 => Action::GoTo(table.round().moves().len()),
        6 => rng.choice([Action::Stay, Action::Hint, Action::Review]).unwrap(),
        7 if rng.bool() => Action::SetOpponent(rng.choice(Opponent::ALL).unwrap()),
        7 => Action::SetRules(*rng.choice(Rules::ALL).unwrap()),
        8 if rng.bool() => Action::Set(Setting::TakeTurns(rng.bool())),
        8 => Action::Set(Setting::AutoNextRound(rng.bool())),
        9 if rng.u8(..10) == 0 => Action::ResetScores,
        9 => rng.choice([Action::StartTea, Action::StopTea, Action::SteepAgain]).unwrap()(
            rng.usize(..5),
        ),
        _ => {
            let square = square(rng.u8(1..=9));
            let board = table.round().position().legal_moves().next().and_then(Move::board);
            Action::Play(board.map_or(square.into(), |board| Move::in_board(board, square)))
        }
    }
}

#[test]
fn the_computer_and_the_tea_keep_time_through_random_play() {
    let mut computer_moves = 0;
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let mut table = Table::new(seed, false);
        let (mut now, mut changed_at, mut teas) = (0, 0, [None; 3]);

        for _ in 0..600 {
            let before = table.round().clone();
            let action = rng.bool().then(|| random_action(&mut rng, &table));
            let is_waiting = action.is_none();
            let change = if let Some(action) = action {
                let change = apply(&mut table, action, now);
                changed_at = if change.is_some() { now } else { changed_at };
                assert_eq!(tick(&mut table, now), None, "seed {seed}");
                change
            } else {
                now += rng.u64(0..1500);
                tick(&mut table, now)
            };
            // Each timer's length and end, in milliseconds.
            match action {
                Some(Action::StartTea(index @ ..4)) => {
                    let time = (index as u64 + 2) * 60_000;
                    teas.iter_mut()
                        .filter(|it| it.is_none())
                        .take(1)
                        .for_each(|it| *it = Some((time, now + time)));
                }
                Some(Action::StopTea(slot @ ..3)) => teas[slot] = None,
                Some(Action::SteepAgain(slot @ ..3)) => {
                    teas[slot] = teas[slot]
                        .map(|(time, end)| (time, if end <= now { now + time } else { end }));
                }
                _ => {}
            }
            let expected = teas.iter().flatten().map(|&(_, end)| at(end.saturating_sub(now)).wall);
            assert!(table.cups().map(|cup| cup.left).eq(expected), "seed {seed}");
            let computer_was_due =
                before.awaits_computer() && before.is_at_end() && now >= changed_at + 1000;
            if is_waiting {
                assert_eq!(
                    matches!(change, Some(Event::Placed { .. })),
                    computer_was_due,
                    "seed {seed}"
                );
                changed_at = if change.is_some() { now } else { changed_at };
            }
            match change {
                Some(Event::Placed { .. }) if is_waiting => {
                    assert_eq!(table.round().moves()[..before.moves().len()], *before.moves());
                    computer_moves += 1;
                }
                Some(Event::Placed { .. }) => assert!(before.awaits_person(), "seed {seed}"),
                None => {
                    let game =
                        |round: &Round| (round.setup(), round.moves().to_vec(), round.cursor());
                    assert_eq!(game(table.round()), game(&before));
                }
                Some(_) => {}
            }

            if table.round().awaits_computer() && table.round().is_at_end() {
                assert!(table.next_tick().is_some(), "stalled with seed {seed}");
            }
        }
    }
    assert!(computer_moves > 1000, "{computer_moves}");
}

/// A round against the computer, won at time zero.
fn just_won() -> Table {
    let mut round = Round::new(Rules::Classic, EASY);
    [1, 4, 2, 5].into_iter().for_each(|number| round.play(square(number).into()).unwrap());
    let mut table = Table::new(0, false);
    table.set_round(round);
    apply(&mut table, Action::Play(square(3).into()), 0);
    tick(&mut table, 0);
    table
}

#[test]
fn a_countdown_slept_through_starts_again() {
    let mut table = just_won();
    assert_eq!(tick(&mut table, 3_600_000), None);
    assert_eq!(table.countdown(), Some(3));
    assert_eq!(tick(&mut table, 3_603_000), Some(Event::NewRound));
}

#[test]
fn a_countdown_starts_again_after_a_rest() {
    let mut table = just_won();
    table.pause(at(500));
    assert_eq!(tick(&mut table, 3_500), None);
    assert_eq!(tick(&mut table, 6_500), Some(Event::NewRound));
}

#[test]
fn a_long_sleep_brings_one_computer_move() {
    let mut table = Table::new(0, false);
    apply(&mut table, Action::SetOpponent(EASY), 0);
    apply(&mut table, Action::Play(square(5).into()), 0);
    for millis in [0, 86_400_000, 86_400_001, 172_800_000] {
        tick(&mut table, millis);
    }
    assert_eq!(table.round().moves().len(), 2);
}

#[test]
fn setting_the_clock_back_adds_nothing_to_the_tea_timer() {
    let mut table = Table::new(0, false);
    apply(&mut table, Action::StartTea(0), 7_200_000);
    tick(&mut table, 7_230_000);
    table.tick(Now { wall: Duration::from_secs(3600), ..at(7_230_000) }, Activity::default());
    assert!(table.cups().map(|cup| cup.left).eq([Duration::from_secs(90)]));
}

fn used_kiosk() -> Table {
    let mut table = Table::new(0, true);
    apply(&mut table, Action::Play(square(5).into()), 0);
    tick(&mut table, 0);
    table
}

#[test]
fn the_kiosk_warns_in_full_after_a_doze() {
    let mut table = used_kiosk();
    assert_eq!(tick(&mut table, 325_000), None);
    assert_eq!(table.kiosk_warning(), Some(20));
}

#[test]
fn a_night_s_sleep_clears_the_kiosk_whichever_clock_ran_and_whatever_was_going_on() {
    let night = Duration::from_hours(10);
    for (steady, wall) in [(night, night), (Duration::ZERO, night), (night, Duration::ZERO)] {
        for was_warning in [false, true] {
            let mut table = used_kiosk();
            tick(&mut table, if was_warning { 305_000 } else { 1000 });
            let then = table.now;
            if steady.is_zero() {
                table.pause(then);
            }
            let morning = Now { steady: then.steady + steady, wall: then.wall + wall, ..then };
            table.clear_if_abandoned(morning, Activity::default());
            assert_eq!(change(&mut table), Some(Event::Cleared));
        }
    }
    let mut table = used_kiosk();
    apply(&mut table, Action::StartTea(0), 0);
    tick(&mut table, 0);
    assert_eq!(tick(&mut table, 36_000_000), Some(Event::Cleared));
}

#[test]
fn a_clock_set_forward_under_a_kiosk_in_sight_brings_the_whole_warning() {
    for hours in [1, 24, 500_000] {
        for set_at in [1000, 305_000] {
            let mut table = used_kiosk();
            tick(&mut table, set_at);
            let later =
                |millis| Now { wall: at(millis).wall + Duration::from_hours(hours), ..at(millis) };
            for millis in [set_at, set_at + 19_000] {
                table.clear_if_abandoned(later(millis), Activity::default());
                table.tick(later(millis), Activity::default());
                assert!(change(&mut table).is_none() && table.kiosk_warning().is_some());
            }
            table.tick(later(set_at + 20_000), Activity::default());
            assert_eq!(change(&mut table), Some(Event::Cleared));
        }
    }
}

#[test]
fn a_locked_table_refuses_to_change_kiosk_mode() {
    let mut table = Table::new(0, true);
    apply(&mut table, Action::Set(Setting::Kiosk(true)), 0);
    assert!(!table.settings().kiosk_mode && table.is_kiosk());
}

#[test]
fn kiosk_mode_that_was_turned_off_does_not_come_back_with_a_clear() {
    let mut table = Table::new(0, false);
    apply(&mut table, Action::Set(Setting::Kiosk(true)), 0);
    apply(&mut table, Action::Set(Setting::Kiosk(false)), 0);
    assert!(!table.state().settings.after_clear().settings(Default::default()).kiosk_mode);
}

#[test]
fn what_the_shop_hides_is_refused() {
    let mut table = Table::new(0, false);
    table.set_policy(ShopPolicy {
        offers_settings: false,
        offers_hints: false,
        offers_tea: false,
        offers_puzzles: false,
        ..ShopPolicy::default()
    });
    apply(&mut table, Action::Play(square(5).into()), 0);
    let before = table.state();
    for action in [
        Action::Hint,
        Action::DailyPuzzle,
        Action::StartTea(0),
        Action::Set(Setting::Theme(Theme::Dark)),
        Action::ResetScores,
    ] {
        apply(&mut table, action, 0);
        assert_eq!(table.state(), before, "{action:?}");
    }
}
