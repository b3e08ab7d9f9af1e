//! The stored format, described in `docs/saving.md`.
//!
//! The fixtures in `tests/fixtures` fail if a renamed field or variant changes a saved key or word.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Notice, Saved,
    game_record::{EntryRecord, PuzzleRecord, RoundRecord},
    tea_record::{TeaRecord, millis},
};
use crate::{
    game::{Level, Opponent, Seat},
    language::Language,
    table::{
        Advice, Choices, EarlierGames, GameSolves, Games, LastEnding, Layers, Ledger, Pairing,
        RoundId, RoundResult, Run, Sitting, Solves, State, Streak, Tally, TimerSlots, Timestamps,
    },
};

pub const VERSION: u64 = 4;
/// Version 3 kept up to 128 games. Every frame reads the list, so it cannot be of any length.
const MOST_EARLIER: usize = 200;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub version: u64,
    pub round: RoundRecord,
    pub round_id: RoundId,
    pub puzzle: Option<PuzzleRecord>,
    pub earlier: Vec<EntryRecord>,
    scores: Vec<Tally>,
    pub results: Vec<RoundResult>,
    pub streak: Streak,
    pub last_ending: Option<LastEnding>,
    level: Level,
    player_2_starts_against: Vec<Opponent>,
    computer_starts: bool,
    pub start: Pairing,
    pub solves: GameSolves,
    #[serde(skip_serializing_if = "GameSolves::is_empty")]
    ultimate_solves: GameSolves,
    #[serde(skip_serializing_if = "Option::is_none")]
    solve_run: Option<Run>,
    advice: Option<Advice>,
    turning_point: Option<usize>,
    pub settings: Choices,
    pub owner_settings: Choices,
    /// A tag that this release lacks costs only itself.
    language: Option<String>,
    pub tea_timers: Vec<Option<TeaRecord>>,
    notice: Option<Notice>,
    saved_at_ms: Option<u64>,
    idle_since_ms: Option<u64>,
}

impl From<&Saved> for Record {
    fn from(Saved { state, timestamps, notice }: &Saved) -> Self {
        let Sitting { ref games, starters, computer_starts, solves, start } = state.sitting;
        let Ledger { banked, results, streak, last_ending } = games.ledger().clone();
        let far_starts = |opponent: &Opponent| starters[opponent.index()] == Seat::Far;
        Self {
            version: VERSION,
            round: games.round().into(),
            round_id: games.round_id(),
            puzzle: games.puzzle().map(Into::into),
            earlier: games.earlier().entries().iter().map(Into::into).collect(),
            scores: banked,
            results,
            streak,
            last_ending,
            level: games.level(),
            player_2_starts_against: Opponent::ALL.into_iter().filter(far_starts).collect(),
            computer_starts,
            start,
            solves: solves.three_marks,
            ultimate_solves: solves.ultimate,
            solve_run: solves.run,
            advice: state.advice,
            turning_point: state.turning_point,
            settings: state.settings.guest(),
            owner_settings: state.settings.owner(),
            language: state.language.map(|language| language.tag().into()),
            tea_timers: state.timers.iter().map(|timer| timer.as_ref().map(Into::into)).collect(),
            notice: *notice,
            saved_at_ms: timestamps.saved_at.map(millis),
            idle_since_ms: timestamps.idle_since.map(millis),
        }
    }
}

impl Record {
    /// `None` if no amount of play could have led to this record.
    pub fn into_saved(self) -> Option<Saved> {
        let Self { scores: banked, results, streak, last_ending, .. } = self;
        if self.earlier.len() > MOST_EARLIER {
            return None;
        }
        let puzzle = match self.puzzle {
            Some(record) => Some(record.replay()?),
            None => None,
        };
        let games = Games::new(
            (self.round.replay()?, self.round_id),
            puzzle,
            EarlierGames::of(self.earlier.iter().map(EntryRecord::replay).collect::<Option<_>>()?),
            Ledger { banked, results, streak, last_ending },
            self.level,
        );
        let mut starters = [Seat::Near; Opponent::ALL.len()];
        for opponent in self.player_2_starts_against {
            starters[opponent.index()] = Seat::Far;
        }
        let mut timers = TimerSlots::default();
        for (slot, record) in self.tea_timers.into_iter().enumerate() {
            if let Some(record) = record {
                *timers.get_mut(slot)? = Some(record.into_timer()?);
            }
        }
        let Self { computer_starts, start, advice, turning_point, .. } = self;
        let solves = Solves {
            three_marks: self.solves,
            ultimate: self.ultimate_solves,
            run: self.solve_run,
        };
        let turning_point = turning_point.filter(|_| advice.is_some());
        let state = State {
            sitting: Sitting { games, starters, computer_starts, solves, start },
            settings: Layers::new(self.owner_settings, self.settings),
            language: self.language.as_deref().and_then(Language::find),
            timers,
            advice,
            turning_point,
        };
        let timestamps = Timestamps {
            saved_at: self.saved_at_ms.map(Duration::from_millis),
            idle_since: self.idle_since_ms.map(Duration::from_millis),
        };
        Some(Saved { state, timestamps, notice: self.notice })
    }
}
