//! The stored format, described in `docs/saving.md`.
//!
//! The fixtures in `tests/fixtures` fail if a renamed field or variant changes a saved key or word.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Notice, Saved,
    kept_record::KeptRecord,
    round_record::{PuzzleRecord, RoundRecord},
    tea_record::{TeaRecord, millis},
};
use crate::{
    game::{Level, Opponent, Rules, Seat},
    language::Language,
    table::{
        Advice, KeptGames, KioskBaseline, Scores, Settings, ShopDefaults, Sitting, Solves, State,
        Streak, Tally, TimerSlots, Timestamps,
    },
};

pub const VERSION: u64 = 3;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    version: u64,
    round: RoundRecord,
    round_id: u32,
    kept: Vec<KeptRecord>,
    /// Versions 1 and 2 kept only one round.
    #[serde(skip_serializing)]
    previous_round: Option<RoundRecord>,
    #[serde(skip_serializing)]
    previous_reviewable: bool,
    level: Level,
    player_2_starts_against: Vec<Opponent>,
    computer_starts: bool,
    puzzle: Option<PuzzleRecord>,
    solves: Solves,
    advice: Option<Advice>,
    turning_point: usize,
    scores: Vec<TallyRecord>,
    classic_draws_in_a_row: u8,
    streak: Streak,
    settings: Settings,
    /// A tag that this release lacks costs only itself.
    language: Option<String>,
    kiosk_settings: Option<Settings>,
    kiosk_was_locked: bool,
    shop_json_settings: Option<Settings>,
    laid: ShopDefaults,
    tea_timers: Vec<Option<TeaRecord>>,
    /// Version 1 had only one timer.
    #[serde(skip_serializing)]
    tea_timer: Option<TeaRecord>,
    notice: Option<Notice>,
    saved_at_ms: Option<u64>,
    idle_since_ms: Option<u64>,
}

impl From<&Saved> for Record {
    fn from(Saved { state, timestamps, notice }: &Saved) -> Self {
        let sitting = &state.sitting;
        let far_starts = |opponent: &Opponent| sitting.starters[opponent.index()] == Seat::Far;
        Self {
            version: VERSION,
            round: (&sitting.round).into(),
            round_id: sitting.round_id,
            kept: sitting.kept.0.iter().map(Into::into).collect(),
            previous_round: None,
            previous_reviewable: false,
            level: sitting.level,
            player_2_starts_against: Opponent::ALL.into_iter().filter(far_starts).collect(),
            computer_starts: sitting.computer_starts,
            puzzle: sitting.puzzle.as_ref().map(Into::into),
            solves: sitting.solves,
            advice: state.advice,
            turning_point: state.turning_point,
            scores: TallyRecord::list(&sitting.banked),
            classic_draws_in_a_row: sitting.banked.classic_draws_in_a_row,
            streak: sitting.banked.streak,
            settings: sitting.settings,
            language: sitting.language.map(|language| language.tag().into()),
            kiosk_settings: state.kiosk_baseline.map(|baseline| baseline.settings),
            kiosk_was_locked: state.kiosk_baseline.is_some_and(|baseline| baseline.uses_lock),
            shop_json_settings: state.shop_json_settings,
            laid: sitting.shop_defaults,
            tea_timers: state.timers.iter().map(|timer| timer.as_ref().map(Into::into)).collect(),
            tea_timer: None,
            notice: *notice,
            saved_at_ms: timestamps.saved_at.map(millis),
            idle_since_ms: timestamps.idle_since.map(millis),
        }
    }
}

impl Record {
    /// The same game in today's format. `None` if its own format does not allow it.
    pub fn migrated(mut self) -> Option<Self> {
        if self.version == 1 {
            // Version 1 let the previous round go at a person's first move.
            if self.previous_round.is_some() && self.round.replay()?.person_has_moved() {
                return None;
            }
            // With the setting off, only a lock could have begun kiosk mode.
            self.kiosk_was_locked = self.kiosk_settings.is_some() && !self.settings.kiosk_mode;
            self.tea_timers = vec![self.tea_timer.take()];
        }
        if self.version <= 2 {
            self.round_id = 0;
            self.kept.clear();
            self.solves.migrate();
            if let Some(previous) = self.previous_round.take() {
                // These versions let the previous round go when the new one ended.
                if self.round.replay()?.is_finished() {
                    return None;
                }
                let was_by_countdown = self.previous_reviewable && previous.replay()?.is_finished();
                self.kept.push(KeptRecord::previous(previous, was_by_countdown));
            }
        }
        Some(self)
    }

    /// `None` if no amount of play could have led to this record.
    pub fn into_saved(self) -> Option<Saved> {
        let round = self.round.replay()?;
        let kept = KeptGames(self.kept.iter().map(KeptRecord::replay).collect::<Option<_>>()?);
        if !kept.are_possible(self.round_id) {
            return None;
        }
        let mut banked = TallyRecord::collect(&self.scores)?;
        banked.classic_draws_in_a_row = self.classic_draws_in_a_row;
        banked.streak = self.streak;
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
        let puzzle = match self.puzzle {
            Some(record) => Some(record.replay()?),
            None => None,
        };
        let sitting = Sitting {
            round_id: self.round_id,
            kept,
            banked,
            level: round.opponent().level().unwrap_or(self.level),
            starters,
            computer_starts: self.computer_starts,
            puzzle,
            solves: self.solves,
            settings: self.settings,
            language: self.language.as_deref().and_then(Language::find),
            shop_defaults: self.laid,
            round,
        };
        let kiosk_baseline = (self.kiosk_settings)
            .map(|settings| KioskBaseline { settings, uses_lock: self.kiosk_was_locked });
        let state = State {
            sitting,
            timers,
            advice: self.advice,
            turning_point: self.turning_point,
            kiosk_baseline,
            shop_json_settings: self.shop_json_settings,
        };
        let timestamps = Timestamps {
            saved_at: self.saved_at_ms.map(Duration::from_millis),
            idle_since: self.idle_since_ms.map(Duration::from_millis),
        };
        Some(Saved { state, timestamps, notice: self.notice })
    }
}

/// The pairing has no default: guessing it would credit the points to another.
#[derive(Serialize, Deserialize)]
struct TallyRecord {
    rules: Rules,
    opponent: Opponent,
    #[serde(default)]
    player_1: u32,
    #[serde(default)]
    ties: u32,
    #[serde(default)]
    player_2: u32,
}

impl TallyRecord {
    fn list(scores: &Scores) -> Vec<Self> {
        let mut list = Vec::new();
        for &rules in Rules::ALL {
            for opponent in Opponent::ALL {
                let tally = scores.tally(rules, opponent);
                if tally != Tally::default() {
                    list.push(Self {
                        rules,
                        opponent,
                        player_1: tally.near,
                        ties: tally.ties,
                        player_2: tally.far,
                    });
                }
            }
        }
        list
    }

    /// `None` if the list gives one pairing two tallies.
    fn collect(list: &[Self]) -> Option<Scores> {
        let mut scores = Scores::default();
        for record in list {
            let tally = scores.tally_mut(record.rules, record.opponent);
            if *tally != Tally::default() {
                return None;
            }
            *tally = Tally { near: record.player_1, ties: record.ties, far: record.player_2 };
        }
        Some(scores)
    }
}
