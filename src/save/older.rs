//! What versions 1 to 3 stored in another way, and how that becomes today's record.

use serde::Deserialize;

use super::{
    game_record::{EntryRecord, PuzzleRecord, RoundRecord},
    record::Record,
    tea_record::TeaRecord,
};
use crate::{
    game::{Opponent, Rules},
    table::{Choices, Game, Ledger, OFFER_MOVES, Pairing, RoundId},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OlderKeys {
    /// Version 1 had only one timer.
    tea_timer: Option<TeaRecord>,
    /// Versions 1 and 2 kept only one round.
    previous_round: Option<RoundRecord>,
    previous_reviewable: bool,
    kept: Vec<Kept>,
    classic_draws_in_a_row: u8,
    kiosk_settings: Option<Choices>,
    shop_json_settings: Option<Choices>,
    laid: Laid,
}

#[derive(Deserialize)]
struct Kept {
    round: Option<RoundRecord>,
    id: Option<RoundId>,
    puzzle: Option<PuzzleRecord>,
    status: Status,
    #[serde(default)]
    moves_since: u8,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    /// By another version of itself, which has the round's result.
    Superseded,
    #[serde(alias = "previous")]
    Replaced,
    PreviousByCountdown,
}

/// The shop's starting game, and the game's settings with the shop's over them.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Laid {
    rules: Rules,
    opponent: Opponent,
    settings: Choices,
}

impl OlderKeys {
    /// Completes a record that was read from the same text. `None` if a game in it is impossible.
    pub fn migrate(mut self, mut record: Record) -> Option<Record> {
        record.start = Pairing { rules: self.laid.rules, opponent: self.laid.opponent };
        record.streak.classic_draws = self.classic_draws_in_a_row;
        record.tea_timers.extend(self.tea_timer.take().map(Some));
        if record.version <= 2 {
            record.solves.migrate();
        }
        self.migrate_settings(&mut record);
        self.migrate_games(record)
    }

    /// Each copy held every setting, so only a value unlike the one beneath it shows a choice.
    fn migrate_settings(&self, record: &mut Record) {
        let shop = self.laid.settings.differing_from(Choices::default().settings());
        let by_hand = self.kiosk_settings.filter(|it| it.kiosk_mode == Some(true));
        let owner = by_hand.or(self.shop_json_settings).or(self.kiosk_settings);
        record.owner_settings = owner.unwrap_or_default().differing_from(shop.settings());
        let beneath = shop.over(record.owner_settings).settings();
        record.settings = record.settings.differing_from(beneath);
    }

    fn migrate_games(mut self, mut record: Record) -> Option<Record> {
        let status =
            if self.previous_reviewable { Status::PreviousByCountdown } else { Status::Replaced };
        let (round, id) = (self.previous_round, Some(1));
        if round.is_some() {
            self.kept.push(Kept { round, id, puzzle: None, status, moves_since: 0 });
        }
        // The streak left out every round that could still be brought back.
        let mut ledger = Ledger { streak: record.streak, ..Ledger::default() };
        let mut has_real_offer = false;
        for Kept { round, id, puzzle, status, moves_since } in self.kept {
            let by_countdown = status == Status::PreviousByCountdown;
            let mut entry = EntryRecord { round, id, puzzle, offer: 0, by_countdown };
            let game = entry.replay()?.game;
            let was_cut = game.id().is_some() && status == Status::Superseded;
            if let Game::Round { round, id } = &*game
                && !was_cut
            {
                ledger.record_play(*id, round);
            }
            if (was_cut || !game.round().is_finished()) && !(game.is_stray() && has_real_offer) {
                entry.offer = OFFER_MOVES.saturating_sub(moves_since);
                has_real_offer |= entry.offer > 0 && !game.is_stray();
            }
            record.earlier.push(entry);
        }
        let round = record.round.replay()?;
        ledger.record_play(record.round_id, &round);
        // A round that a puzzle had interrupted was off the board, but was not kept.
        if record.puzzle.is_some() && round.person_has_moved() {
            let (round, id) = (Some((&round).into()), Some(record.round_id));
            record.earlier.push(EntryRecord { round, id, ..EntryRecord::default() });
        }
        let Ledger { results, streak, last_ending, .. } = ledger;
        (record.results, record.streak, record.last_ending) = (results, streak, last_ending);
        Some(record)
    }
}
