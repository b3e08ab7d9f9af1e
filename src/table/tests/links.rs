//! What a link's round does to the games that are here.

use super::{apply, tick};
use crate::table::{Action, Table};

fn receive(table: &mut Table, text: &str) {
    table.receive(text.parse().unwrap());
}

fn play(table: &mut Table, moves: &str) {
    moves.split(' ').for_each(|it| _ = apply(table, Action::Play(it.parse().unwrap()), 0));
}

fn having_played(rounds: &[&str]) -> Table {
    let mut table = Table::new(0, false);
    for moves in rounds {
        apply(&mut table, Action::Restart, 0);
        play(&mut table, moves);
    }
    table
}

/// The earlier games, oldest first, and then the board.
fn games(table: &Table) -> Vec<String> {
    let earlier = table.games().earlier().entries().iter().map(|entry| entry.game.round());
    earlier.chain([table.round()]).map(|it| it.to_string().replace("classic friend ", "")).collect()
}

#[test]
fn a_link_continues_the_longest_round_that_it_extends_and_that_round_scores() {
    let mut table = having_played(&["1 4 2 5", "1 4", "9 8"]);
    receive(&mut table, "classic friend 1 4 2 5 3");
    assert_eq!(games(&table), ["1 4", "9 8", "1 4 2 5 3"]);
    assert_eq!(table.games().tally().near, 1);
}

#[test]
fn a_link_to_a_game_that_is_here_opens_it_and_scores_no_second_time() {
    let mut table = having_played(&["1 4 2 5 3", "1", "9 8 7 6"]);
    for _ in 0..2 {
        receive(&mut table, "classic friend first 1 4 2 5 3");
        assert_eq!(games(&table), ["1", "9 8 7 6", "1 4 2 5 3"]);
        assert_eq!((table.games().tally().near, table.games().on_offer()), (1, None));
    }
}

#[test]
fn a_round_that_arrives_finished_never_scores() {
    let mut table = Table::new(0, false);
    for _ in 0..3 {
        receive(&mut table, "classic easy 1 4 2 5 3");
        apply(&mut table, Action::Undo, 0);
        play(&mut table, "3");
        assert!(table.round().is_finished());
        assert_eq!((table.games().tally().near, table.games().harder_level()), (0, None));
        apply(&mut table, Action::Restart, 0);
    }
    assert_eq!(games(&table), ["classic easy 1 4 2 5 3", "classic easy"]);
}

#[test]
fn a_round_that_arrives_unfinished_scores_and_what_was_there_is_on_offer() {
    let mut table = having_played(&["5 1 9 3"]);
    receive(&mut table, "classic friend 1 4 2 5");
    assert_eq!(table.games().on_offer().map(|it| it.length()), Some(4));
    play(&mut table, "3");
    assert_eq!((games(&table).len(), table.games().tally().near), (2, 1));
}

#[test]
fn other_players_or_fewer_moves_make_a_new_round() {
    for link in ["classic easy 1 4 2 5", "three_marks friend 1 4 2 5", "classic friend 1 4"] {
        let mut table = having_played(&["1 4 2"]);
        receive(&mut table, link);
        assert_eq!(games(&table), ["1 4 2".into(), link.replace("classic friend ", "")]);
    }
    let mut table = Table::new(0, false);
    receive(&mut table, "classic easy 1 4");
    receive(&mut table, "classic easy first 1 4 2");
    assert_eq!(games(&table).len(), 2);
}

#[test]
fn the_computer_takes_its_turn_in_a_link_but_a_finished_one_starts_no_countdown() {
    for (link, moves) in [("three_marks hard first 2 5", 3), ("classic easy 1 4 2 5 3", 5)] {
        let mut table = Table::new(0, false);
        receive(&mut table, link);
        (0..10).for_each(|second| _ = tick(&mut table, 1000 * second));
        assert_eq!(table.round().moves().len(), moves);
    }
}

#[test]
fn a_puzzle_is_no_round_to_take_or_continue_and_its_text_leads_to_its_position() {
    let mut table = having_played(&["5 1"]);
    apply(&mut table, Action::DailyPuzzle, 0);
    assert_eq!(table.link().unwrap().to_string(), "puzzle=1970-01-01");
    let written: crate::game::Round = table.round().to_string().parse().unwrap();
    assert_eq!(written.position(), table.round().position());
    receive(&mut table, "classic friend 5 1 9");
    assert_eq!(games(&table), ["5 1 9"]);
}
