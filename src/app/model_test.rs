//! Random actions and outside events, against a plain model of what must stay true.

use std::{collections::HashMap, time::Duration};

use fastrand::Rng;
use strum::VariantArray;

use crate::{
    game::{Move, Opponent, Outcome, Round, Rules, Square, small::Day},
    json::Json,
    language::Language,
    save::{Autosave, MemoryStore, Saved, StoreError, decode, encode},
    shop::{self, Answer},
    table::{
        Action, ActionKind, Activity, Event, Now, Setting, Settings, ShopSource, Table, Tally,
        Theme,
    },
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

/// The last version of every round since the scores were zero.
#[derive(Clone, Default)]
struct Model {
    rounds: Vec<Round>,
    /// Where in `rounds` each of the table's ids now points.
    by_id: HashMap<u32, usize>,
}

impl Model {
    fn follow(&mut self, table: &Table, events: &[Event]) {
        let sitting = table.sitting();
        if events.contains(&Event::ScoresReset) || events.contains(&Event::Cleared) {
            *self = Self::default();
        }
        if events.contains(&Event::NewRound) || self.rounds.is_empty() {
            self.by_id.insert(sitting.round_id, self.rounds.len());
            self.rounds.push(Round::default());
        }
        self.rounds[self.by_id[&sitting.round_id]] = sitting.round.clone();
    }

    fn tally(&self, rules: Rules, opponent: Opponent) -> Tally {
        let mut tally = Tally::default();
        for round in
            self.rounds.iter().filter(|it| (it.rules(), it.opponent()) == (rules, opponent))
        {
            let near_mark = round.setup().mark_of(crate::game::Seat::Near);
            match round.outcome() {
                None => {}
                Some(Outcome::Draw) => tally.ties += 1,
                Some(Outcome::Win(mark)) if mark == near_mark => tally.near += 1,
                Some(Outcome::Win(_)) => tally.far += 1,
            }
        }
        tally
    }
}

struct World {
    rng: Rng,
    now: Now,
    is_locked_by_flag: bool,
    last_good_shop: &'static str,
    store: MemoryStore,
    table: Table,
    autosave: Autosave,
    model: Model,
    /// The model as of the last save that worked, which is what a reload comes back to.
    saved_model: Model,
    /// The position that the computer was first found thinking about, and when.
    thinking_since: Option<(u64, Duration)>,
}

impl World {
    fn new(seed: u64) -> Self {
        let store = MemoryStore::default();
        let is_locked_by_flag = seed.is_multiple_of(3);
        Self {
            rng: Rng::with_seed(seed),
            now: Now { wall: Duration::from_hours(500_000), ..Now::default() },
            is_locked_by_flag,
            last_good_shop: "{}",
            table: Table::new(seed, is_locked_by_flag),
            autosave: Autosave::new(Box::new(store.handle())),
            store,
            model: Model::default(),
            saved_model: Model::default(),
            thinking_since: None,
        }
    }

    /// A new kind of action does not compile until it has an arm here.
    fn random_action(&mut self) -> Action {
        let rng = &mut self.rng;
        let square = Square::from_number(rng.u8(1..=9));
        let legal = rng.choice(self.table.round().position().legal_moves());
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
            ActionKind::GoTo => Action::GoTo(rng.usize(..self.table.round().moves().len() + 2)),
            ActionKind::Undo => Action::Undo,
            ActionKind::BringBack => Action::BringBack,
            ActionKind::Restart => Action::Restart,
            ActionKind::SwapSides => Action::SwapSides,
            ActionKind::Stay => Action::Stay,
            ActionKind::Hint => Action::Hint,
            ActionKind::Review => Action::Review,
            ActionKind::ShowMe => Action::ShowMe,
            ActionKind::NextTurningPoint => Action::NextTurningPoint,
            ActionKind::DailyPuzzle => Action::DailyPuzzle,
            ActionKind::PuzzleOf => Action::PuzzleOf(Day(self.now.today().0 + 1 - rng.u32(..9))),
            ActionKind::AnotherPuzzle => Action::AnotherPuzzle,
            ActionKind::LeavePuzzle => Action::LeavePuzzle,
            ActionKind::SetOpponent => Action::SetOpponent(rng.choice(Opponent::ALL).unwrap()),
            ActionKind::SetRules => Action::SetRules(*rng.choice(Rules::ALL).unwrap()),
            ActionKind::Set => Action::Set(random_setting(rng)),
            ActionKind::SetLanguage => {
                Action::SetLanguage(*rng.choice(&Vec::from_iter(Language::all())).unwrap())
            }
            // Seldom, so that scores have time to build up.
            ActionKind::ResetScores if rng.u8(..4) > 0 => Action::BringBack,
            ActionKind::ResetScores => Action::ResetScores,
            ActionKind::StartTea => Action::StartTea(rng.usize(..5)),
            ActionKind::StopTea => Action::StopTea(rng.usize(..4)),
            ActionKind::SteepAgain => Action::SteepAgain(rng.usize(..4)),
        }
    }

    fn pass(&mut self, time: Duration) {
        self.now.steady += time;
        self.now.wall += time;
    }

    fn happen(&mut self, event: OutsideEvent) {
        match event {
            OutsideEvent::Sleep => {
                let minutes = self.rng.choice([1, 6, 2000]).unwrap();
                self.pass(Duration::from_mins(minutes));
            }
            OutsideEvent::ClockSetBack => self.now.wall -= Duration::from_hours(self.rng.u64(..50)),
            OutsideEvent::Hidden => {
                self.table.pause(self.now);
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
        let last_good = Some(self.last_good_shop.as_bytes());
        let decision = shop::decide(answer, last_good, ShopSource::ShopJson);
        self.table.set_policy(decision.parsed.shop.policy(None));
    }

    fn reload(&mut self) {
        // The old autosave tries once more as it is dropped.
        self.autosave = Autosave::new(Box::new(self.store.handle()));
        if self.store.contents().broken.is_some() {
            self.model = self.saved_model.clone();
        }
        self.table = Table::new(self.rng.u64(..), self.is_locked_by_flag);
        self.thinking_since = None;
        self.read_shop(self.last_good_shop);
        if let Some(Saved { state, timestamps, .. }) = self.autosave.reload() {
            self.table.load(state, timestamps);
        }
    }

    /// The rest of a frame. Returns everything that happened in it.
    fn finish_frame(&mut self) -> Vec<Event> {
        let mut events = self.table.take_events();
        self.model.follow(&self.table, &events);
        self.table.tick(self.now, Activity::default());
        let timed = self.table.take_events();
        self.model.follow(&self.table, &timed);
        events.extend(timed);
        let found = self.autosave.save_if_changed(
            &self.table.state(),
            self.table.timestamps(),
            self.now.steady,
        );
        assert_eq!(found, None, "nothing else writes to this store");
        if self.autosave.obstacle().is_none() {
            self.saved_model = self.model.clone();
        }
        events
    }

    fn check_points(&self) {
        let scores = self.table.sitting().scores();
        for &rules in Rules::ALL {
            for opponent in Opponent::ALL {
                assert_eq!(scores.tally(rules, opponent), self.model.tally(rules, opponent));
            }
        }
    }

    fn check_save_and_load(&mut self) {
        let saved = Saved { state: self.table.state(), ..Saved::default() };
        let text = encode(&saved);
        assert!(text.len() < 20_000);
        assert_eq!(decode(text.as_bytes()).as_ref(), Ok(&saved));
        let mut copy = Table::new(0, self.is_locked_by_flag);
        copy.set_policy(self.table.policy().clone());
        copy.load(saved.state, saved.timestamps);
        // A load is also when a shop's new starting game gets its chance.
        if copy.sitting().shop_defaults == self.table.sitting().shop_defaults {
            assert_eq!(copy.state(), self.table.state());
        }
    }

    fn check_computer_answers(&mut self) {
        let round = self.table.round();
        if !round.awaits_computer() || !round.is_at_end() || self.table.refutation().is_some() {
            return;
        }
        let position = self.table.position_count();
        let since = match self.thinking_since {
            Some((known, since)) if known == position => since,
            _ => self.now.steady,
        };
        self.thinking_since = Some((position, since));
        assert!(self.now.steady - since < Duration::from_secs(1), "the computer is late");
        assert!(self.table.next_tick().is_some(), "no frame will come for the computer's move");
    }

    fn check_lock(&self) {
        if self.is_locked_by_flag || self.last_good_shop.contains("kiosk") {
            assert!(
                self.table.is_kiosk() && !self.table.allows(Action::Set(Setting::Kiosk(false)))
            );
        }
    }
}

fn random_setting(rng: &mut Rng) -> Setting {
    let mut settings = Vec::from_iter(Settings::default().shop_choices());
    settings.push(Setting::Kiosk(false));
    let switch = Json::Text(rng.bool().to_string());
    let theme = Setting::Theme(*rng.choice(Theme::VARIANTS).unwrap());
    rng.choice(settings).unwrap().with_value(&switch).unwrap_or(theme)
}

#[test]
fn random_actions_and_waits_never_break_the_table() {
    let mut seen: HashMap<&str, u32> = HashMap::new();
    for seed in 0..60 {
        println!("seed {seed}");
        let mut world = World::new(seed);
        for step in 0..700 {
            match world.rng.u8(..30) {
                0 => {
                    let event = *world.rng.choice(OutsideEvent::VARIANTS).unwrap();
                    world.happen(event);
                }
                1..10 => {
                    let millis = world.rng.u64(..2000);
                    world.pass(Duration::from_millis(millis));
                }
                _ => {
                    let action = world.random_action();
                    world.table.apply(action, world.now);
                }
            }
            for event in world.finish_frame() {
                let kind = match event {
                    Event::Ended(_) => "endings",
                    Event::BroughtBack => "games brought back",
                    Event::PuzzleStarted => "puzzles",
                    Event::Cleared => "clears",
                    _ => continue,
                };
                *seen.entry(kind).or_default() += 1;
            }
            world.check_points();
            world.check_computer_answers();
            world.check_lock();
            if step % 4 == 0 {
                world.check_save_and_load();
            }
        }
    }
    assert!(seen.len() == 4 && seen.values().all(|&count| count > 20), "too few to tell: {seen:?}");
}
