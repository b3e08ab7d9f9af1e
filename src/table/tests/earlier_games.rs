//! What the list holds, and which game is on offer.

use super::{EASY, apply, tick};
use crate::{
    game::{Move, Opponent, Round, Rules},
    table::{Action, EarlierGames, Games, Ledger, Offer, Setting, Table},
};

const WON: &[u8] = &[1, 4, 2, 5, 3];
const UNFINISHED: &[u8] = &[5, 1, 9, 3];
const STRAY: &[u8] = &[5];

fn tap(table: &mut Table, actions: &[Action]) {
    actions.iter().for_each(|&action| _ = apply(table, action, 0));
}

fn play(table: &mut Table, moves: &[u8]) {
    moves.iter().for_each(|&it| tap(table, &[Action::Play(Move::from_number(it).unwrap())]));
}

fn after_rounds(rounds: &[&[u8]]) -> Table {
    let mut table = Table::new(0, false);
    for moves in rounds {
        play(&mut table, moves);
        tap(&mut table, &[Action::Restart]);
    }
    table
}

fn lengths(table: &Table) -> Vec<usize> {
    table.games().earlier().entries().iter().map(|entry| entry.game.length()).collect()
}

fn offer(table: &Table) -> Option<usize> {
    table.games().on_offer().map(|game| game.length())
}

#[test]
fn a_full_list_drops_strays_first_and_unfinished_games_last_but_never_its_latest_five() {
    let rounds = [&[UNFINISHED, WON, STRAY][..], &[UNFINISHED; 17]].concat();
    for (added, oldest) in [(0, [4, 5, 1]), (1, [4, 5, 4]), (2, [4, 4, 4])] {
        let table = after_rounds(&[&rounds[..], &[STRAY; 2][..added]].concat());
        assert_eq!((lengths(&table).len(), &lengths(&table)[..3]), (20, &oldest[..]));
        assert_eq!(table.games().tally().near, 1, "a dropped game's point is banked");
    }
    let table = after_rounds(&[&[UNFINISHED; 20][..], &[STRAY; 6]].concat());
    assert_eq!(lengths(&table), [&[4; 15][..], &[1; 5]].concat());
}

#[test]
fn the_game_on_offer_stays_in_a_full_list() {
    let mut table = after_rounds(&[UNFINISHED; 20]);
    let finished = |table: &mut Table| {
        let mut round = Round::default();
        WON.iter().for_each(|&it| round.play(Move::from_number(it).unwrap()).unwrap());
        table.set_round(round);
    };
    finished(&mut table);
    tap(&mut table, &[Action::Undo]);
    let on_offer = table.games().on_offer().cloned();
    (0..8).for_each(|_| finished(&mut table));
    assert!(on_offer.is_some() && table.games().on_offer() == on_offer.as_ref());
}

#[test]
fn a_longer_list_loses_one_for_each_that_joins() {
    let mut table = after_rounds(&[UNFINISHED]);
    let entry = table.games().earlier().entries()[0].clone();
    let entries = (1..=25).map(|id| {
        let game = crate::table::Game::Round { round: entry.game.round().clone(), id };
        crate::table::Entry { game: game.into(), ..entry }
    });
    let earlier = EarlierGames::of(entries.collect());
    let level = table.games().level();
    table.sitting.games = Games::new(Default::default(), None, earlier, Ledger::default(), level);
    play(&mut table, WON);
    tap(&mut table, &[Action::Restart]);
    assert_eq!(lengths(&table), [&[4; 24][..], &[5]].concat());
}

#[test]
fn the_longest_version_stands_for_its_beginnings_and_a_branch_is_a_game_of_its_own() {
    let mut table = after_rounds(&[]);
    play(&mut table, WON);
    tap(&mut table, &[Action::Undo, Action::Undo, Action::Restart]);
    assert_eq!((lengths(&table), table.games().tally().near), (vec![5], 0));
    tap(&mut table, &[Action::Open(0), Action::GoTo(1)]);
    play(&mut table, &[9]);
    tap(&mut table, &[Action::Restart]);
    assert_eq!((lengths(&table), offer(&table)), (vec![5, 2], Some(5)));
}

#[test]
fn an_offer_outlasts_finished_rounds_and_time_and_ends_at_the_third_move_or_an_opening() {
    let mut table = after_rounds(&[WON, UNFINISHED]);
    tick(&mut table, 86_400_000);
    play(&mut table, &[1, 2]);
    assert_eq!(offer(&table), Some(4));
    play(&mut table, &[3]);
    assert_eq!((offer(&table), lengths(&table)), (None, vec![5, 4]));
    tap(&mut table, &[Action::Restart]);
    assert_eq!(offer(&table), Some(3));
    play(&mut table, STRAY);
    tap(&mut table, &[Action::Open(0)]);
    assert_eq!((offer(&table), lengths(&table)), (None, vec![4, 3, 1]));
}

#[test]
fn undo_opens_the_newest_game_of_another_round() {
    let mut table = after_rounds(&[UNFINISHED, WON]);
    play(&mut table, STRAY);
    tap(&mut table, &[Action::Undo, Action::Undo]);
    assert_eq!((table.round().moves().len(), lengths(&table)), (5, vec![4, 1]));
}

#[test]
fn a_puzzle_sends_the_round_to_the_list_and_leaving_takes_it_out_again() {
    let mut table = after_rounds(&[]);
    play(&mut table, UNFINISHED);
    tap(&mut table, &[Action::DailyPuzzle]);
    assert_eq!(lengths(&table), [4]);
    tap(&mut table, &[Action::LeavePuzzle]);
    assert_eq!((table.round().moves().len(), lengths(&table)), (4, vec![]));
}

#[test]
fn opening_a_win_starts_no_countdown_turn_or_streak() {
    let mut table = after_rounds(&[]);
    tap(&mut table, &[Action::Set(Setting::TakeTurns(true))]);
    let mut round = Round::new(Rules::Classic, EASY);
    WON[..4].iter().for_each(|&it| round.play(Move::from_number(it).unwrap()).unwrap());
    table.set_round(round);
    play(&mut table, &[3]);
    for _ in 0..3 {
        tap(&mut table, &[Action::SetOpponent(Opponent::Friend), Action::Open(0)]);
        assert_eq!(tick(&mut table, 0), None);
        let offers = table.message().offers.into_iter().map(|(offer, _)| offer);
        assert_eq!(Vec::from_iter(offers), [Offer::Undo, Offer::Restart, Offer::Review]);
        assert_eq!(table.games().tally().near, 1);
        assert_eq!(table.round().setup(), Round::new(Rules::Classic, EASY).setup());
    }
}
