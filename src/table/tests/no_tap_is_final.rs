//! From a game of four or more moves, no three taps lose it or its point.

use super::{EASY, at};
use crate::{
    game::{Level, Opponent, Round, Rules, small::Day},
    table::{Action, Activity, Attempt, Game, Offer, Sitting, State, Table, Timestamps},
};

const TAPS: usize = 3;

fn open(state: State) -> Table {
    let mut table = Table::new(0, false);
    table.load(state, Timestamps::default());
    table
}

/// Taps, and then with `waits` gives the computer time to reply.
fn tap(table: &mut Table, action: Action, waits: bool) {
    let now = table.now.steady.as_millis() as u64;
    table.apply(action, at(now));
    table.tick(at(now), Activity::default());
    if waits {
        table.tick(at(now + 2000), Activity::default());
    }
}

/// One tap of each kind that can change the board.
fn taps(table: &Table) -> Vec<Action> {
    let round = table.round();
    let mut taps = vec![Action::Undo, Action::Restart, Action::Review, Action::BringBack];
    taps.extend([Action::GoTo(0), Action::GoTo(round.cursor().saturating_sub(2))]);
    for action in table.offers().into_iter().map(Offer::action) {
        if !taps.contains(&action) {
            taps.push(action);
        }
    }
    taps.extend(round.position().legal_moves().last().map(Action::Play));
    taps.extend(Rules::ALL.iter().map(|&rules| Action::SetRules(rules)));
    taps.extend(
        [Opponent::Friend, EASY, Opponent::Computer(Level::Medium)].map(Action::SetOpponent),
    );
    taps.push(if table.sitting().puzzle.is_some() {
        Action::LeavePuzzle
    } else {
        Action::DailyPuzzle
    });
    taps
}

/// Does as a guest would: chooses the game again, and then presses whatever leads back.
fn recover(table: &mut Table, start: &Sitting) -> bool {
    let wanted = start.shown_round();
    let is_back = |round: &Round| {
        (round.setup(), round.position_after(0)) == (wanted.setup(), wanted.position_after(0))
            && round.moves().starts_with(wanted.moves())
    };
    if start.puzzle.is_none() {
        tap(table, Action::SetRules(wanted.rules()), false);
        tap(table, Action::SetOpponent(wanted.opponent()), false);
    } else if table.sitting().puzzle.is_none() {
        tap(table, Action::DailyPuzzle, false);
    }
    for _ in 0..8 {
        if is_back(table.round()) {
            return true;
        }
        let leads_back = |offer: &Offer| {
            matches!(offer, Offer::BackToLatest(_) | Offer::TakeBack | Offer::BringBack)
        };
        let Some(offer) = table.offers().into_iter().find(leads_back) else { return false };
        tap(table, offer.action(), false);
    }
    false
}

/// Returns how many sequences it tried.
fn try_every_tap(start: &Sitting, state: &State, path: &mut Vec<Action>, waits: bool) -> usize {
    let mut table = open(state.clone());
    assert!(recover(&mut table, start), "{path:?} lost {:?}", start.shown_round().moves());
    if start.scored_round().is_some_and(Round::is_finished) {
        assert_eq!(table.sitting().tally(), start.tally(), "{path:?}");
    }
    if path.len() == TAPS {
        return 1;
    }
    let mut tried = 1;
    for action in taps(&open(state.clone())) {
        let mut table = open(state.clone());
        tap(&mut table, action, waits);
        path.push(action);
        tried += try_every_tap(start, &table.state(), path, waits);
        path.pop();
    }
    tried
}

/// Plays the first legal move for both sides until there are so many, or the game ends.
fn play_up_to(sitting: &mut Sitting, moves: usize) {
    while sitting.shown_round().moves().len() < moves
        && let Some(at) = sitting.shown_round().position().legal_moves().next()
    {
        sitting.play(at).unwrap();
    }
}

fn assert_never_lost(sitting: Sitting) {
    assert!(sitting.shown_round().moves().len() >= 4);
    let state = State { sitting: sitting.clone(), ..State::default() };
    for waits in [false, true] {
        assert!(try_every_tap(&sitting, &state, &mut Vec::new(), waits) > 2000);
    }
}

#[test]
fn a_game_in_any_pairing_finished_or_not() {
    for &rules in Rules::ALL {
        for opponent in [Opponent::Friend, EASY] {
            for moves in [4, usize::MAX] {
                let mut sitting =
                    Sitting { round: Round::new(rules, opponent), ..Sitting::default() };
                play_up_to(&mut sitting, moves);
                assert_never_lost(sitting);
            }
        }
    }
}

#[test]
fn a_game_at_a_table_that_already_keeps_all_it_can() {
    let mut sitting = Sitting::default();
    play_up_to(&mut sitting, 5);
    for _ in 0..8 {
        // Each replay of the last move leaves another version behind.
        sitting.truncate(4);
        let is_new =
            |at: &_| sitting.kept.0.iter().all(|kept| !kept.game.round().moves().ends_with(&[*at]));
        let Some(at) = sitting.round.position().legal_moves().find(is_new) else { break };
        sitting.play(at).unwrap();
        // Bringing each back in turn keeps them all fresh.
        (0..=sitting.kept.0.len()).for_each(|_| _ = sitting.bring_back());
    }
    assert_eq!(sitting.kept.0.len(), 4);
    sitting.bring_back();
    assert_never_lost(sitting);
}

#[test]
fn a_game_that_has_retraced_part_of_a_kept_one() {
    let mut sitting = Sitting::default();
    play_up_to(&mut sitting, 6);
    sitting.truncate(2);
    play_up_to(&mut sitting, 4);
    assert_never_lost(sitting);
}

#[test]
fn an_attempt_at_a_puzzle() {
    // The first day of 1970 has a puzzle of three moves, so its solution takes five.
    for moves in [4, 5] {
        let mut table = Table::new(0, false);
        tap(&mut table, Action::DailyPuzzle, false);
        let mut sitting = table.sitting().clone();
        play_best(&mut sitting, moves);
        assert!(matches!(sitting.shown_game(), Game::Puzzle(_)));
        assert_never_lost(sitting);
    }
}

#[test]
fn an_attempt_at_an_extra_puzzle_beside_the_solved_one() {
    let mut sitting = Sitting::default();
    sitting.start_puzzle(Day::default(), 0);
    play_best(&mut sitting, 5);
    let is_long = |&extra: &u32| {
        Attempt::new(Day::default(), extra)
            .is_some_and(|it| it.puzzle.moves_left(it.round.end()) > 2)
    };
    sitting.start_puzzle(Day::default(), (1..).find(is_long).unwrap());
    play_best(&mut sitting, 4);
    assert_never_lost(sitting);
}

fn play_best(sitting: &mut Sitting, moves: usize) {
    for _ in 0..moves {
        let best = sitting.shown_round().position().computer_move(Level::Perfect, 0);
        sitting.play(best.unwrap()).unwrap();
    }
}
