//! The stored format, described in `docs/saving.md`.
//!
//! It has types of its own, so that renaming something in the game cannot change it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::spelling::Word;
use crate::game::{
    Advice, Level, Opponent, Previous, Round, Rules, Scores, Seat, Settings, Setup, Square, State,
    Tally, Tea, TeaTimer, Theme,
};

pub const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    version: u64,
    round: RoundRecord,
    previous_round: Option<RoundRecord>,
    previous_reviewable: bool,
    level: Word<Level>,
    advice: Option<Word<Advice>>,
    scores: Vec<TallyRecord>,
    settings: SettingsRecord,
    kiosk_settings: Option<SettingsRecord>,
    tea_timer: Option<TeaRecord>,
}

impl From<&State> for Record {
    fn from(state: &State) -> Self {
        Self {
            version: VERSION,
            round: (&state.round).into(),
            previous_round: state.previous.as_ref().map(|kept| (&kept.round).into()),
            previous_reviewable: state.previous.as_ref().is_some_and(|kept| kept.reviewable),
            level: Word(state.level),
            advice: state.advice.map(Word),
            scores: TallyRecord::list(&state.banked),
            settings: state.settings.into(),
            kiosk_settings: state.kiosk_settings.map(Into::into),
            tea_timer: state.tea.map(|timer| TeaRecord {
                tea: Word(timer.tea),
                ready_at_ms: u64::try_from(timer.ready_at.as_millis()).unwrap_or(u64::MAX),
            }),
        }
    }
}

impl Record {
    /// `None` if no amount of play could have led to this record.
    pub fn into_state(self) -> Option<State> {
        let round = self.round.replay()?;
        let previous = match self.previous_round {
            Some(record) => {
                let round = record.replay()?;
                let reviewable = self.previous_reviewable && round.is_finished();
                Some(Previous { round, reviewable })
            }
            None => None,
        };
        if previous.is_some() && round.person_has_moved() {
            return None;
        }
        Some(State {
            previous,
            banked: TallyRecord::collect(&self.scores)?,
            level: round.setup().opponent.level().unwrap_or(self.level.0),
            advice: self.advice.map(|advice| advice.0),
            settings: self.settings.into(),
            kiosk_settings: self.kiosk_settings.map(Into::into),
            tea: self.tea_timer.map(|timer| TeaTimer {
                tea: timer.tea.0,
                ready_at: Duration::from_millis(timer.ready_at_ms),
            }),
            round,
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct RoundRecord {
    rules: Word<Rules>,
    opponent: Word<Opponent>,
    x: Word<Seat>,
    moves: Vec<u8>,
    shown: Option<usize>,
}

impl From<&Round> for RoundRecord {
    fn from(round: &Round) -> Self {
        let setup = round.setup();
        Self {
            rules: Word(setup.rules),
            opponent: Word(setup.opponent),
            x: Word(setup.x_seat),
            moves: round.moves().iter().map(|square| square.number()).collect(),
            shown: Some(round.cursor()),
        }
    }
}

impl RoundRecord {
    /// Plays the moves through the rules, so that an impossible position cannot be loaded.
    fn replay(self) -> Option<Round> {
        let setup = Setup { rules: self.rules.0, opponent: self.opponent.0, x_seat: self.x.0 };
        let mut round = Round::new(setup);
        for &number in &self.moves {
            round.play(Square::from_number(number)?).ok()?;
        }
        round.go_to(self.shown.unwrap_or(self.moves.len())).then_some(round)
    }
}

/// The pairing has no default: guessing it would credit the points to another.
#[derive(Serialize, Deserialize)]
struct TallyRecord {
    rules: Word<Rules>,
    opponent: Word<Opponent>,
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
        for rules in Rules::ALL {
            for opponent in Opponent::ALL {
                let tally = scores.tally(rules, opponent);
                if tally != Tally::default() {
                    list.push(Self {
                        rules: Word(rules),
                        opponent: Word(opponent),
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
            let tally = scores.tally_mut(record.rules.0, record.opponent.0);
            if *tally != Tally::default() {
                return None;
            }
            *tally = Tally { near: record.player_1, ties: record.ties, far: record.player_2 };
        }
        Some(scores)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct SettingsRecord {
    take_turns_starting: bool,
    start_next_round_automatically: bool,
    face_to_face: bool,
    theme: Word<Theme>,
    reduce_motion: Option<bool>,
    kiosk_mode: bool,
}

impl Default for SettingsRecord {
    fn default() -> Self {
        Settings::default().into()
    }
}

impl From<Settings> for SettingsRecord {
    fn from(settings: Settings) -> Self {
        Self {
            take_turns_starting: settings.take_turns,
            start_next_round_automatically: settings.auto_next_round,
            face_to_face: settings.face_to_face,
            theme: Word(settings.theme),
            reduce_motion: settings.reduce_motion,
            kiosk_mode: settings.kiosk,
        }
    }
}

impl From<SettingsRecord> for Settings {
    fn from(record: SettingsRecord) -> Self {
        Self {
            take_turns: record.take_turns_starting,
            auto_next_round: record.start_next_round_automatically,
            face_to_face: record.face_to_face,
            theme: record.theme.0,
            reduce_motion: record.reduce_motion,
            kiosk: record.kiosk_mode,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct TeaRecord {
    tea: Word<Tea>,
    ready_at_ms: u64,
}
