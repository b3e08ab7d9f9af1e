mod autosave;
mod format;

use crate::table::{Games, Ledger, State, Tally};

const FIXTURE_V1: &str = include_str!("../../../tests/fixtures/save-v1.json");
const FIXTURE_V2: &str = include_str!("../../../tests/fixtures/save-v2.json");
const FIXTURE_V3: &str = include_str!("../../../tests/fixtures/save-v3.json");
const FIXTURE: &str = include_str!("../../../tests/fixtures/save-v4.json");

/// A state that differs from the fresh one, and from those with other numbers.
pub fn with_ties(ties: u32) -> State {
    let ledger = Ledger { banked: vec![Tally { ties, ..Tally::default() }], ..Ledger::default() };
    let mut state = State::default();
    state.sitting.games =
        Games::new(Default::default(), None, Default::default(), ledger, Default::default());
    state
}
