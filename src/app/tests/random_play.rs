//! Random actions and outside events, against a plain model of what must stay true.

use std::{collections::HashMap, time::Duration};

use fastrand::Rng;
use strum::VariantArray;

use super::{Device, Ledger, Rig};
use crate::{
    game::{Day, Move, Opponent, Rules, Square},
    language::Language,
    save::{MemoryStore, Saved, StoreError, decode, encode},
    shop::{self, Answer},
    table::{Action, ActionKind, Setting, Table, Theme},
};

const SHOPS: [&str; 5] = [
    r#"{"kiosk": true, "idle_minutes": 1}"#,
    r#"{"kiosk": true, "start": {"rules": "three_marks", "opponent": "medium"}}"#,
    r#"{"settings": {"theme": "dark"}, "teas": {"name": "Sencha", "time": "0:05"}}"#,
    r#"{"start": {"rules": "ultimate"}, "hide": "hint, daily_puzzle"}"#,
    "{}",
];
/// What a host may send in place of the shop. None of them may unlock a table.
const USELESS_ANSWERS: [&str; 5] = [
    r#"{"kiosk": fal"#,
    "Down for maintenance",
    "",
    "<!doctype html><title>Back soon</title>",
    r#"{"error": "Down for maintenance"}"#,
];

#[derive(Clone, Copy, Debug, VariantArray)]
enum OutsideEvent {
    Sleep,
    ClockSetBack,
    Hidden,
    Reload,
    StoreBreaks,
    StoreMends,
    NewShop,
    UselessAnswer,
}

struct World {
    rng: Rng,
    rig: Rig,
    is_locked_by_flag: bool,
    last_good_shop: &'static str,
    store: MemoryStore,
    /// The ledger as of the last save that worked, which is what a reload comes back to.
    saved_ledger: Ledger,
    /// The position that the computer was first found thinking about, and when.
    thinking_since: Option<(u64, Duration)>,
}

impl World {
    fn new(seed: u64) -> Self {
        let (store, device) = (MemoryStore::default(), Device::default());
        let is_locked_by_flag = seed.is_multiple_of(3);
        device.wall.set(Duration::from_hours(500_000));
        Self {
            rng: Rng::with_seed(seed),
            rig: Rig::new(device, &store, seed, is_locked_by_flag),
            is_locked_by_flag,
            last_good_shop: "{}",
            store,
            saved_ledger: Ledger::default(),
            thinking_since: None,
        }
    }

    fn table(&self) -> &Table {
        &self.rig.app.table
    }

    /// A new kind of action does not compile until it has an arm here.
    fn random_action(&mut self) -> Action {
        let (rng, table) = (&mut self.rng, &self.rig.app.table);
        let today = (self.rig.device.wall.get().as_secs() / 86_400) as u32;
        let square = Square::from_number(rng.u8(1..=9));
        let legal = rng.choice(table.round().position().legal_moves());
        let any_move = Move::from_number(rng.u8(..100));
        let kind = if rng.u8(..5) < 3 {
            ActionKind::Play
        } else {
            *rng.choice(ActionKind::VARIANTS).unwrap()
        };
        match kind {
            ActionKind::Play => legal.or(any_move).map_or(Action::Restart, Action::Play),
            ActionKind::AskAbout => any_move.map_or(Action::Pick(None), Action::AskAbout),
            ActionKind::Pick => Action::Pick(square),
            ActionKind::GoTo => Action::GoTo(rng.usize(..table.round().moves().len() + 2)),
            ActionKind::BackToLatest => Action::BackToLatest,
            ActionKind::Undo => Action::Undo,
            ActionKind::BringBack => Action::BringBack,
            ActionKind::Open => Action::Open(rng.usize(..22)),
            ActionKind::Restart => Action::Restart,
            ActionKind::SwapSides => Action::SwapSides,
            ActionKind::Stay => Action::Stay,
            ActionKind::Hint => Action::Hint,
            ActionKind::Review => Action::Review,
            ActionKind::ShowMe => Action::ShowMe,
            ActionKind::NextTurningPoint => Action::NextTurningPoint,
            ActionKind::TryAgain => Action::TryAgain,
            ActionKind::PuzzleIn => Action::PuzzleIn(*rng.choice(&Rules::ALL[1..]).unwrap()),
            ActionKind::DailyPuzzle => Action::DailyPuzzle,
            ActionKind::PuzzleOf => Action::PuzzleOf(Day(today + 1 - rng.u32(..9))),
            ActionKind::AnotherPuzzle => Action::AnotherPuzzle,
            ActionKind::LeavePuzzle => Action::LeavePuzzle,
            ActionKind::SetOpponent => Action::SetOpponent(rng.choice(Opponent::ALL).unwrap()),
            ActionKind::SetRules => Action::SetRules(*rng.choice(Rules::ALL).unwrap()),
            ActionKind::Set => Action::Set(random_setting(rng)),
            ActionKind::SetLanguage => {
                Action::SetLanguage(*rng.choice(&Vec::from_iter(Language::all())).unwrap())
            }
            // Seldom, so that scores have time to build up.
            ActionKind::ResetScores if rng.u8(..10) > 0 => Action::BringBack,
            ActionKind::ResetScores => Action::ResetScores,
            ActionKind::StartTea => Action::StartTea(rng.usize(..5)),
            ActionKind::StopTea => Action::StopTea(rng.usize(..4)),
            ActionKind::SteepAgain => Action::SteepAgain(rng.usize(..4)),
        }
    }

    fn happen(&mut self, event: OutsideEvent) {
        match event {
            OutsideEvent::Sleep => {
                let minutes = self.rng.choice([1, 6, 2000]).unwrap();
                self.rig.pass(Duration::from_mins(minutes));
            }
            OutsideEvent::ClockSetBack => {
                let hours = Duration::from_hours(self.rng.u64(..50));
                self.rig.device.wall.update(|wall| wall - hours);
            }
            OutsideEvent::Hidden => {
                self.rig.app.flush(self.rig.steady.as_secs_f64());
                self.thinking_since = None;
            }
            OutsideEvent::Reload => self.reload(),
            OutsideEvent::StoreBreaks => self.store.contents().broken = Some(StoreError::Full),
            OutsideEvent::StoreMends => self.store.contents().broken = None,
            OutsideEvent::NewShop => {
                self.last_good_shop = self.rng.choice(SHOPS).unwrap();
                self.read_shop(self.last_good_shop);
            }
            OutsideEvent::UselessAnswer => {
                let answer = self.rng.choice(USELESS_ANSWERS).unwrap();
                self.read_shop(answer);
            }
        }
    }

    fn read_shop(&mut self, answer: &str) {
        let answer = Answer::Content(answer.as_bytes());
        let parsed = shop::decide(answer, Some(self.last_good_shop)).parsed;
        self.rig.device.shop.replace(Some(parsed));
    }

    fn reload(&mut self) {
        // The old autosave tries once more as it is dropped.
        self.rig.app.autosave = None;
        let is_saved = self.store.contents().broken.is_none();
        let ledger = if is_saved { &self.rig.ledger } else { &self.saved_ledger }.clone();
        self.read_shop(self.last_good_shop);
        let device = self.rig.device.clone();
        let rig = Rig::new(device, &self.store, self.rng.u64(..), self.is_locked_by_flag);
        self.rig = Rig { ledger, ..rig };
        self.thinking_since = None;
    }

    fn frame(&mut self, action: Option<Action>) {
        self.rig.frame(action);
        if self.rig.app.autosave.as_ref().is_some_and(|it| it.obstacle().is_none()) {
            self.saved_ledger = self.rig.ledger.clone();
        }
    }

    fn check_list(&self) {
        let entries = self.table().games().earlier().entries();
        assert!(entries.len() <= 20 && entries.iter().filter(|it| it.offer > 0).count() <= 1);
        for entry in entries {
            assert_eq!(entries.iter().filter(|it| entry.game.is_beginning_of(&it.game)).count(), 1);
        }
    }

    fn check_save_and_load(&mut self) {
        let saved = Saved { state: self.table().state(), ..Saved::default() };
        let text = encode(&saved);
        assert!(text.len() < 60_000);
        assert_eq!(decode(text.as_bytes()).as_ref(), Ok(&saved));
        let mut copy = Table::new(0, self.is_locked_by_flag);
        copy.set_policy(self.table().policy().clone());
        copy.load(saved.state, saved.timestamps);
        assert_eq!(copy.state(), self.table().state());
    }

    fn check_computer_answers(&mut self) {
        let round = self.table().round();
        if !round.awaits_computer() || !round.is_at_end() || self.table().refutation().is_some() {
            return;
        }
        let position = self.table().position_count();
        let since = match self.thinking_since {
            Some((known, since)) if known == position => since,
            _ => self.rig.steady,
        };
        self.thinking_since = Some((position, since));
        assert!(self.rig.steady - since < Duration::from_secs(1), "the computer is late");
        assert!(self.table().next_tick().is_some(), "no frame will come for the computer's move");
    }

    fn check_lock(&self) {
        let shop = &self.rig.app.shop_updates.shop;
        assert!(shop.has_pending() || shop.shop().kiosk == self.last_good_shop.contains("kiosk"));
        if self.is_locked_by_flag || shop.shop().kiosk {
            assert!(
                self.table().is_kiosk() && !self.table().allows(Action::Set(Setting::Kiosk(false)))
            );
        }
    }
}

fn random_setting(rng: &mut Rng) -> Setting {
    let (on, theme) = (rng.bool(), *rng.choice(Theme::VARIANTS).unwrap());
    let switches = [Setting::TakeTurns, Setting::AutoNextRound, Setting::Kiosk].map(|it| it(on));
    let others = [Setting::Theme(theme), Setting::ReduceMotion(rng.bool().then_some(on))];
    rng.choice([&switches[..], &others].concat()).unwrap()
}

#[test]
fn random_actions_and_waits_never_break_the_table_or_miscount_a_point() {
    let mut seen: HashMap<&str, u32> = HashMap::new();
    for seed in 0..40 {
        let mut world = World::new(seed);
        // The longest sittings are the only ones in which a finished game leaves the list.
        for step in 0..if seed % 8 == 4 { 4000 } else { 700 } {
            let mut action = None;
            match world.rng.u8(..30) {
                // Some tables are left in peace, so that their lists fill.
                0 if seed % 4 > 0 => {
                    let event = *world.rng.choice(OutsideEvent::VARIANTS).unwrap();
                    world.happen(event);
                }
                0..10 => world.rig.pass(Duration::from_millis(world.rng.u64(..2000))),
                _ => action = Some(world.random_action()),
            }
            let rounds_before = world.rig.ledger.rounds.len();
            world.frame(action);
            let games = world.table().games();
            for (kind, is_so) in [
                ("endings", games.round().is_finished()),
                ("full lists", games.earlier().entries().len() == 20),
                ("banked points", !games.ledger().banked.is_empty()),
                ("puzzles", games.puzzle().is_some()),
                ("clears and resets", world.rig.ledger.rounds.len() < rounds_before),
            ] {
                *seen.entry(kind).or_default() += u32::from(is_so);
            }
            world.rig.assert_points_agree(&(seed, step));
            world.check_list();
            world.check_computer_answers();
            world.check_lock();
            if step % 8 == 0 {
                world.check_save_and_load();
            }
        }
    }
    assert!(seen.values().all(|&count| count > 20), "too few to tell: {seen:?}");
}
