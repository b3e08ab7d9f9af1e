//! From a game of four or more moves, no three taps lose it or its point.
//!
//! Every tap is that of a control on the real screen, and goes through the app's frame. After each,
//! the guest goes on at once, or after the computer's reply, the countdown or a reload.
//! Every day, all but one of the walks stop at two taps.

use std::{collections::HashSet, time::Duration};

use egui::vec2;

use super::{Device, Ledger, Rig};
use crate::{
    effort::effort,
    game::{Level, Move, Opponent, Round, Rules},
    save::{MemoryStore, Saved, decode, encode},
    table::{Action, Setting, State, Table, Timestamps},
    view::{Command, tests::Onlooker},
};

const MEDIUM: Opponent = Opponent::Computer(Level::Medium);
const X_WINS: [u8; 5] = [1, 4, 2, 5, 3];
const ULTIMATE: [u8; 17] = [13, 31, 15, 51, 17, 72, 23, 32, 25, 52, 27, 73, 34, 43, 35, 53, 36];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Tap(Action),
    /// Long enough for the computer's move.
    Reply,
    /// Long enough for the countdown after that, and the next round's first move.
    Countdown,
    Reload,
}

struct Walk {
    rig: Rig,
    onlooker: Onlooker,
    /// The table, and the tap that puts the game on it as it is to be found again.
    start: (State, Ledger, Action),
    game: Round,
    seen: HashSet<String>,
    taps: usize,
    may_use_list: bool,
}

impl Walk {
    /// Plays all but the last of these moves on a table that has had some use.
    fn in_round(mut rig: Rig, rules: Rules, opponent: Opponent, moves: &[u8]) -> Self {
        let (last, earlier) = moves.split_last().unwrap();
        rig.put(rules, opponent, earlier);
        Self::ending_with(rig, Action::Play(Move::from_number(*last).unwrap()))
    }

    fn ending_with(mut rig: Rig, last: Action) -> Self {
        let start = (rig.app.table.state(), rig.ledger.clone(), last);
        rig.take(Step::Tap(last));
        let game = rig.app.round().clone();
        assert!(game.moves().len() >= 4);
        let onlooker = Onlooker::new(vec2(1024.0, 768.0));
        Self {
            rig,
            onlooker,
            start,
            game,
            seen: HashSet::new(),
            taps: effort(2, 3),
            may_use_list: true,
        }
    }

    fn replay(&mut self, path: &[Step]) {
        let (state, ledger, last) = self.start.clone();
        self.rig.load(state);
        self.rig.ledger = ledger;
        self.rig.take(Step::Tap(last));
        path.iter().for_each(|&step| self.rig.take(step));
    }

    /// The actions on screen, and how many taps each takes.
    fn actions(&mut self) -> Vec<(Action, usize)> {
        let table = &self.rig.app.table;
        let controls = self.onlooker.controls(table);
        let has_list = self.may_use_list && controls.contains(&Onlooker::EARLIER_GAMES);
        let listed = if has_list { self.onlooker.controls_in_list(table) } else { Vec::new() };
        let action = |command| match command {
            Command::Do(action) | Command::Confirm(action) => Some(action),
            _ => None,
        };
        let at_once = controls.into_iter().filter_map(action).map(|it| (it, 1));
        at_once.chain(listed.into_iter().filter_map(action).map(|it| (it, 2))).collect()
    }

    fn is_back(&self) -> bool {
        let (round, game) = (self.rig.app.round(), &self.game);
        (round.setup(), round.position_after(0)) == (game.setup(), game.position_after(0))
            && round.moves().starts_with(game.moves())
    }

    /// Whether one tap, or two by way of the list, gives the game back with its point.
    fn can_get_back(&mut self, path: &[Step]) -> bool {
        let ways_back =
            |(action, _): &_| matches!(action, Action::BringBack | Action::Undo | Action::Open(_));
        let actions = if self.is_back() { Vec::new() } else { self.actions() };
        let (state, ledger) = (self.rig.app.table.state(), self.rig.ledger.clone());
        for (action, _) in actions.into_iter().filter(ways_back) {
            self.rig.load(state.clone());
            self.rig.ledger = ledger.clone();
            self.rig.take(Step::Tap(action));
            if self.is_back() {
                break;
            }
        }
        self.rig.assert_points_agree(&path);
        self.is_back()
    }

    /// Returns a run that loses the game, if there is one.
    fn search(&mut self) -> Option<Vec<Step>> {
        let mut by_taps = vec![Vec::new(); self.taps + 1];
        by_taps[0].push(Vec::new());
        for taps in 0..=self.taps {
            while let Some(path) = by_taps[taps].pop() {
                self.replay(&path);
                let table = &self.rig.app.table;
                let waits_for_timer = table.next_tick().is_some();
                let state = Saved { state: table.state(), ..Saved::default() };
                if !self.seen.insert(format!("{}{:?}", encode(&state), table.message())) {
                    continue;
                }
                let then = |step| [&path[..], &[step]].concat();
                if waits_for_timer {
                    by_taps[taps].extend([Step::Reply, Step::Countdown].map(then));
                }
                by_taps[taps].push(then(Step::Reload));
                if taps < self.taps {
                    for (action, cost) in one_of_each_kind(self.actions()) {
                        by_taps.get_mut(taps + cost).into_iter().for_each(|paths| {
                            paths.push(then(Step::Tap(action)));
                        });
                    }
                }
                if !self.can_get_back(&path) {
                    return Some(path);
                }
            }
        }
        None
    }

    fn assert_never_lost(mut self) {
        assert_eq!(self.search(), None, "that lost {:?}", self.game.moves());
        println!("{} tables", self.seen.len());
        assert!(self.seen.len() > effort(50, 300), "too few to tell: {}", self.seen.len());
    }
}

/// Of the squares, the history, the opponents and the week, the first and the last stand for all.
fn one_of_each_kind(actions: Vec<(Action, usize)>) -> Vec<(Action, usize)> {
    let kind = |&(action, _): &(Action, usize)| std::mem::discriminant(&action);
    let is_kept = |tap: &(Action, usize)| {
        let mut alike = actions.iter().filter(|other| kind(other) == kind(tap));
        matches!(tap.0, Action::SetRules(_) | Action::Open(_))
            || [alike.next(), alike.next_back()].contains(&Some(tap))
    };
    actions.iter().copied().filter(is_kept).collect()
}

impl Rig {
    /// A table with a score, a finished game and an unfinished one behind it.
    fn used() -> Self {
        let mut rig = Self::new(Device::default(), &MemoryStore::default(), 0, false);
        // Only a reload needs the save, and writing it at every step would treble the time.
        rig.app.autosave = None;
        rig.put(Rules::Ultimate, Opponent::Friend, &[55, 51, 19, 95, 52]);
        rig.put(Rules::Classic, MEDIUM, &[5, 1, 9, 2, 7, 3]);
        rig
    }

    fn put(&mut self, rules: Rules, opponent: Opponent, moves: &[u8]) {
        let mut round = Round::new(rules, opponent);
        moves.iter().for_each(|&it| round.play(Move::from_number(it).unwrap()).unwrap());
        self.app.set_round(round);
        self.ledger.last_seen = None;
        self.frame(None);
    }

    fn load(&mut self, state: State) {
        self.app.table = Table::new(0, false);
        self.app.table.load(state, Timestamps::default());
    }

    fn take(&mut self, step: Step) {
        let seconds = match step {
            Step::Tap(action) => return self.frame(Some(action)),
            Step::Reply => 1,
            Step::Countdown => 5,
            Step::Reload => {
                let saved = encode(&Saved { state: self.app.table.state(), ..Saved::default() });
                self.load(decode(saved.as_bytes()).unwrap().state);
                return self.frame(None);
            }
        };
        for _ in 0..seconds {
            self.pass(Duration::from_secs(1));
            self.frame(None);
        }
    }

    fn best_move(&self) -> Action {
        Action::Play(self.app.round().position().computer_move(Level::Perfect, 0).unwrap())
    }
}

#[test]
fn a_win_over_the_computer() {
    let walk = Walk::in_round(Rig::used(), Rules::Classic, MEDIUM, &X_WINS);
    Walk { taps: 3, ..walk }.assert_never_lost();
}

#[test]
fn a_game_that_the_computer_is_about_to_win() {
    Walk::in_round(Rig::used(), Rules::ThreeMarks, MEDIUM, &[1, 4, 2, 5, 9]).assert_never_lost();
}

#[test]
fn a_draw_between_friends_who_take_turns() {
    let mut rig = Rig::used();
    rig.frame(Some(Action::Set(Setting::TakeTurns(true))));
    let draw = [5, 1, 9, 3, 2, 8, 4, 6, 7];
    Walk::in_round(rig, Rules::Classic, Opponent::Friend, &draw).assert_never_lost();
}

#[test]
fn ultimate_under_way() {
    Walk::in_round(Rig::used(), Rules::Ultimate, MEDIUM, &ULTIMATE[..9]).assert_never_lost();
}

#[test]
fn a_game_that_has_retraced_part_of_an_earlier_one() {
    let mut rig = Rig::used();
    rig.put(Rules::Classic, Opponent::Friend, &X_WINS);
    (0..2).for_each(|_| rig.take(Step::Tap(Action::Undo)));
    Walk::ending_with(rig, Action::Play(Move::from_number(5).unwrap())).assert_never_lost();
}

/// A finished game is the first to go from a list of unfinished ones.
#[test]
fn a_win_at_a_table_whose_list_is_full() {
    let mut rig = Rig::used();
    (0..20).for_each(|_| rig.put(Rules::Classic, Opponent::Friend, &[5, 1, 9, 3]));
    Walk::in_round(rig, Rules::Classic, MEDIUM, &X_WINS).assert_never_lost();
}

#[test]
fn a_solved_puzzle() {
    let mut rig = Rig::used();
    rig.take(Step::Tap(Action::DailyPuzzle));
    // The first day of 1970 has a puzzle of three moves.
    for _ in 0..2 {
        rig.take(Step::Tap(rig.best_move()));
        rig.take(Step::Reply);
    }
    let last = rig.best_move();
    Walk::ending_with(rig, last).assert_never_lost();
}

#[test]
fn without_the_list_a_game_is_lost() {
    let walk = Walk::in_round(Rig::used(), Rules::Classic, MEDIUM, &X_WINS);
    assert!(Walk { taps: 3, may_use_list: false, ..walk }.search().is_some());
}
