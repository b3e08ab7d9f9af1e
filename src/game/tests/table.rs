use std::time::Duration;

use fastrand::Rng;

use super::*;

const EASY: Opponent = Opponent::Computer(Level::Easy);

fn at(millis: u64) -> Now {
    let time = Duration::from_millis(millis);
    Now { steady: time, wall: time }
}

fn random_action(rng: &mut Rng, table: &Table) -> Action {
    match rng.u8(0..40) {
        0 => Action::Restart,
        1 | 2 => Action::Undo,
        3 | 4 => Action::GoTo(rng.usize(0..12)),
        5 => Action::GoTo(table.round().moves().len()),
        6 => rng.choice([Action::Stay, Action::Hint, Action::Review]).unwrap(),
        7 if rng.bool() => Action::SetOpponent(rng.choice(Opponent::ALL).unwrap()),
        7 => Action::SetRules(rng.choice(Rules::ALL).unwrap()),
        8 => Action::SetSettings(Settings {
            take_turns: rng.bool(),
            auto_next_round: rng.bool(),
            ..Settings::default()
        }),
        9 if rng.u8(..10) == 0 => Action::ResetScores,
        9 => rng.choice(Tea::ALL).filter(|_| rng.bool()).map_or(Action::StopTea, Action::StartTea),
        _ => Action::Play(square(rng.u8(1..=9))),
    }
}

/// The points shown for every pairing, found by switching to each in turn.
fn points(table: &Table) -> u32 {
    let mut state = table.state().clone();
    let pairings =
        Rules::ALL.into_iter().flat_map(|rules| Opponent::ALL.map(|opponent| (rules, opponent)));
    let tallies = pairings.map(|(rules, opponent)| {
        state.start_round(rules, opponent, false);
        state.tally()
    });
    tallies.map(|tally| tally.near + tally.ties + tally.far).sum()
}

#[test]
fn random_actions_and_waits_never_break_the_table() {
    let (mut computer_moves, mut rounds_scored) = (0, 0);
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let mut table = Table::new(State::default(), seed, false);
        let (mut now, mut changed_at, mut tea_at) = (0, 0, None);
        // Finished rounds that have been replaced, and whether the one kept is among them.
        let (mut replaced, mut kept_scored) = (0, false);
        for _ in 0..600 {
            let before = table.round().clone();
            let action = rng.bool().then(|| random_action(&mut rng, &table));
            let is_waiting = action.is_none();
            let change = if let Some(action) = action {
                let change = table.apply(action, at(now));
                changed_at = if change.is_some() { now } else { changed_at };
                assert_eq!(table.tick(at(now), Attention::default()), None, "seed {seed}");
                change
            } else {
                now += rng.u64(0..1500);
                table.tick(at(now), Attention::default())
            };
            match action {
                Some(Action::StartTea(tea)) => tea_at = Some(at(now).wall + tea.steeping_time()),
                Some(Action::StopTea) => tea_at = None,
                _ => {}
            }
            assert_eq!(table.tea_left(), tea_at.map(|time| time.saturating_sub(at(now).wall)));
            let computer_was_due =
                before.awaits_computer() && before.is_at_end() && now >= changed_at + 1000;
            if is_waiting {
                assert_eq!(change == Some(Change::Moved), computer_was_due, "seed {seed}");
                changed_at = if change.is_some() { now } else { changed_at };
            }
            match change {
                Some(Change::Moved) if is_waiting => {
                    assert_eq!(table.round().moves()[..before.moves().len()], *before.moves());
                    computer_moves += 1;
                }
                Some(Change::Moved) => assert!(before.awaits_person(), "seed {seed}"),
                Some(_) if action == Some(Action::ResetScores) => replaced = 0,
                Some(Change::NewRound) if before.person_has_moved() => {
                    kept_scored = before.is_finished();
                    replaced += u32::from(kept_scored);
                }
                Some(Change::BroughtBack) => replaced -= u32::from(kept_scored),
                None => assert_eq!(*table.round(), before),
                Some(_) => {}
            }
            assert_eq!(
                points(&table),
                replaced + u32::from(table.round().is_finished()),
                "seed {seed}"
            );
            if table.round().awaits_computer() && table.round().is_at_end() {
                assert!(table.next_tick().is_some(), "stalled with seed {seed}");
            }
        }
        rounds_scored += replaced;
    }
    assert!(computer_moves > 1000 && rounds_scored > 200, "{computer_moves}, {rounds_scored}");
}

/// A round against the computer, won at time zero.
fn just_won() -> Table {
    let mut round = Round::new(Setup { opponent: EASY, ..Setup::default() });
    [1, 4, 2, 5].into_iter().for_each(|number| round.play(square(number)).unwrap());
    let mut table = Table::new(State { round, ..State::default() }, 0, false);
    table.apply(Action::Play(square(3)), at(0));
    table.tick(at(0), Attention::default());
    table
}

#[test]
fn a_countdown_slept_through_starts_again() {
    let mut table = just_won();
    assert_eq!(table.tick(at(3_600_000), Attention::default()), None);
    assert_eq!(table.note(), Some(Note::Countdown(Duration::from_secs(3))));
    assert_eq!(table.tick(at(3_603_000), Attention::default()), Some(Change::NewRound));
}

#[test]
fn a_countdown_starts_again_after_a_rest() {
    let mut table = just_won();
    table.rest(at(500));
    assert_eq!(table.tick(at(3_500), Attention::default()), None);
    assert_eq!(table.tick(at(6_500), Attention::default()), Some(Change::NewRound));
}

#[test]
fn a_long_sleep_brings_one_computer_move() {
    let mut table = Table::new(State::default(), 0, false);
    table.apply(Action::SetOpponent(EASY), at(0));
    table.apply(Action::Play(square(5)), at(0));
    for millis in [0, 86_400_000, 86_400_001, 172_800_000] {
        table.tick(at(millis), Attention::default());
    }
    assert_eq!(table.round().moves().len(), 2);
}

#[test]
fn setting_the_clock_back_adds_nothing_to_the_tea_timer() {
    let mut table = Table::new(State::default(), 0, false);
    table.apply(Action::StartTea(Tea::Green), at(7_200_000));
    table.tick(at(7_230_000), Attention::default());
    table.tick(Now { wall: Duration::from_secs(3600), ..at(7_230_000) }, Attention::default());
    assert_eq!(table.tea_left(), Some(Duration::from_secs(90)));
}

#[test]
fn the_kiosk_warns_in_full_after_a_sleep() {
    let mut table = Table::new(State::default(), 0, true);
    table.apply(Action::Play(square(5)), at(0));
    table.tick(at(0), Attention::default());
    assert_eq!(table.tick(at(86_400_000), Attention::default()), None);
    assert_eq!(table.kiosk_warning(), Some(Duration::from_secs(20)));
}
