//! The app's own frame with no window, beside a ledger that shares no code with the table's.

mod no_tap_is_final;
mod random_play;

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
    time::Duration,
};

use super::{Platform, TicTacToeApp};
use crate::{
    game::{Opponent, Outcome, Round, Rules, Seat},
    save::MemoryStore,
    shop::ParsedShop,
    table::{Action, Pairing, RoundId, SearchJob},
    view::Command,
};

#[derive(Clone, Default)]
struct Device {
    wall: Rc<Cell<Duration>>,
    shop: Rc<RefCell<Option<ParsedShop>>>,
    was_cleared: Rc<Cell<bool>>,
}

impl Platform for Device {
    fn wall_clock(&self, _steady: Duration) -> Duration {
        self.wall.get()
    }

    fn utc_offset(&self) -> i32 {
        0
    }

    /// The table has a search's first answer without this.
    fn run(&mut self, _job: SearchJob) {}

    fn take_shop(&mut self) -> Option<ParsedShop> {
        self.shop.take()
    }

    fn reload_shop(&mut self) {
        self.was_cleared.set(true);
    }
}

/// Every round since the scores were zero, as it was last seen on the board. It forgets none.
#[derive(Clone, Default)]
struct Ledger {
    rounds: Vec<Round>,
    /// Where in `rounds` each of the table's ids now points.
    by_id: HashMap<RoundId, usize>,
    last_seen: Option<(RoundId, bool)>,
}

impl Ledger {
    fn follow(&mut self, app: &TicTacToeApp, action: Option<Action>) {
        let (id, round) = (app.table.games().round_id(), app.table.games().round());
        let seen = Some((id, round.person_has_moved()));
        // But for Undo, only a new round leaves a person with no move.
        let is_new = !round.person_has_moved() && action != Some(Action::Undo);
        let is_practice = action == Some(Action::TryAgain);
        if self.last_seen.is_none() || (is_new || is_practice) && seen != self.last_seen {
            self.by_id.insert(id, self.rounds.len());
            self.rounds.push(Round::default());
        }
        self.rounds[self.by_id[&id]] = round.clone();
        self.last_seen = seen;
    }

    fn points(&self, rules: Rules, opponent: Opponent) -> [u32; 3] {
        let mut points = [0; 3];
        for round in &self.rounds {
            match round.outcome() {
                _ if (round.rules(), round.opponent()) != (rules, opponent) => {}
                _ if round.is_unscored => {}
                None => {}
                Some(Outcome::Win(mark)) if mark == round.setup().mark_of(Seat::Near) => {
                    points[0] += 1
                }
                Some(Outcome::Draw) => points[1] += 1,
                Some(Outcome::Win(_)) => points[2] += 1,
            }
        }
        points
    }
}

struct Rig {
    app: TicTacToeApp,
    device: Device,
    steady: Duration,
    ledger: Ledger,
}

impl Rig {
    fn new(device: Device, store: &MemoryStore, seed: u64, is_locked: bool) -> Self {
        let platform = Box::new(device.clone());
        let app = TicTacToeApp::new(platform, Box::new(store.handle()), seed, is_locked);
        Self { app, device, steady: Duration::ZERO, ledger: Ledger::default() }
    }

    /// Runs a frame, with this tap in it.
    fn frame(&mut self, action: Option<Action>) {
        let is_reset =
            action.is_some_and(|it| it == Action::ResetScores && self.app.table.allows(it));
        self.app.frame(self.steady.as_secs_f64(), |app, now| {
            action.into_iter().for_each(|action| app.run_command(Command::Do(action), now));
        });
        if self.device.was_cleared.take() || is_reset {
            self.ledger = Ledger::default();
        }
        self.ledger.follow(&self.app, action);
    }

    /// Moves both clocks on, and runs no frame.
    fn pass(&mut self, time: Duration) {
        self.steady += time;
        self.device.wall.update(|wall| wall + time);
    }

    #[track_caller]
    fn assert_points_agree(&self, when: &dyn std::fmt::Debug) {
        for &rules in Rules::ALL {
            for opponent in Opponent::ALL {
                let tally = self.app.table.games().ledger().tally(Pairing { rules, opponent });
                let points = [tally.near, tally.ties, tally.far];
                assert_eq!(points, self.ledger.points(rules, opponent), "{when:?}");
            }
        }
    }
}
