//! The games that have left the board and can be brought back.
//!
//! Undo, Restart, the history, a change of game and the countdown all put what they discard here.
//! `Bring back` and Undo's way into the previous round both take from here.

use std::rc::Rc;

use super::{puzzle::Attempt, score::Scores};
use crate::game::{Opponent, Round, Rules, small::Day};

/// Guests who have made this many moves of their own since a game was kept have moved on from it.
const MOVES_TO_MOVE_ON: u8 = 3;
/// A game with fewer moves is a stray, which gives way to any longer one.
const REAL_GAME_MOVES: usize = 4;
/// Three taps discard three games at most, and the previous round may be a fourth.
const MOST_PER_PAIRING: usize = 4;

/// Attempts at puzzles are kept if their days are within this many of the puzzle on the board.
const PUZZLE_DAYS: u32 = 6;

/// What can be on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    /// Versions of a round that differ by an Undo or a replay share an `id`, and are worth one point.
    Round {
        round: Round,
        id: u32,
    },
    Puzzle(Attempt),
}

/// Each pairing of rules and opponent keeps its own games, and so does each day's puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pairing {
    Of(Rules, Opponent),
    Puzzles(Day),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    /// Shared, because the whole state is copied and compared in every frame.
    pub game: Rc<Game>,
    pub status: Status,
    /// How many moves people have made since, up to [`MOVES_TO_MOVE_ON`].
    pub moves_since: u8,
    /// `Bring back` took this game off the board, so the others are offered before it is again.
    pub was_swapped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Another version of the same game took its place. It is worth no point.
    Superseded,
    /// Another game took its place. Its point counts.
    Replaced,
    /// It was the last to be replaced, so Undo leads back into it.
    Previous,
    /// Like `Previous`, but the countdown replaced it, so its review is still on offer.
    PreviousByCountdown,
}

/// The kept games of every pairing, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeptGames(pub Vec<KeptGame>);

impl Game {
    pub fn round(&self) -> &Round {
        match self {
            Self::Round { round, .. } | Self::Puzzle(Attempt { round, .. }) => round,
        }
    }

    fn pairing(&self) -> Pairing {
        match self {
            Self::Round { round, .. } => Pairing::Of(round.rules(), round.opponent()),
            Self::Puzzle(attempt) => Pairing::Puzzles(attempt.day),
        }
    }

    pub fn is_version_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Round { id, .. }, Self::Round { id: other, .. }) => id == other,
            (Self::Puzzle(one), Self::Puzzle(other)) => one.puzzle == other.puzzle,
            _ => false,
        }
    }

    /// Whether every move of this game is also in `other`.
    fn is_part_of(&self, other: &Self) -> bool {
        self.is_version_of(other) && other.round().moves().starts_with(self.round().moves())
    }

    fn is_stray(&self) -> bool {
        self.round().moves().len() < REAL_GAME_MOVES
    }
}

impl KeptGame {
    pub fn new(game: Game, status: Status) -> Self {
        Self { game: Rc::new(game), status, moves_since: 0, was_swapped: false }
    }

    pub fn is_previous(&self) -> bool {
        matches!(self.status, Status::Previous | Status::PreviousByCountdown)
    }

    /// Nobody is told of a round that the countdown replaced, as no tap discarded it.
    fn is_on_offer(&self) -> bool {
        self.moves_since < MOVES_TO_MOVE_ON && self.status != Status::PreviousByCountdown
    }

    fn add_point_to(&self, scores: &mut Scores) {
        if let Game::Round { round, .. } = &*self.game
            && self.status != Status::Superseded
        {
            scores.add(round);
        }
    }
}

impl KeptGames {
    /// The round that Undo leads back into.
    pub fn previous(&self) -> Option<&KeptGame> {
        self.0.iter().find(|kept| kept.is_previous())
    }

    /// The game that `Bring back` would swap with `shown`, which is on the board.
    ///
    /// That is the latest one discarded, with real games before strays. Pressing it again goes
    /// through all of the pairing's games in turn.
    pub fn offer(&self, shown: &Game) -> Option<&KeptGame> {
        let candidates = self.0.iter().filter(|kept| {
            kept.is_on_offer()
                && kept.game.pairing() == shown.pairing()
                && !self.has_longer(kept)
                && !self.is_settled(kept)
        });
        let discarded = candidates.clone().filter(|kept| !kept.was_swapped);
        // Of equals, `max_by_key` takes the last.
        let own = discarded.max_by_key(|kept| !kept.game.is_stray()).or(candidates.clone().next());
        if own.is_some() || shown.round().person_has_moved() {
            return own;
        }
        if let Pairing::Puzzles(day) = shown.pairing() {
            return self.puzzle_of_another_week(day);
        }
        // A change of game can also be taken back from the new, empty board.
        let previous = self.previous().filter(|kept| kept.is_on_offer())?;
        self.0.iter().rfind(|kept| previous.game.is_part_of(&kept.game) && !self.has_longer(kept))
    }

    /// An unfinished attempt that none of the week's buttons leads back to.
    fn puzzle_of_another_week(&self, day: Day) -> Option<&KeptGame> {
        self.0.iter().rfind(|kept| match &*kept.game {
            Game::Puzzle(attempt) => {
                attempt.day.with_weekday(0) != day.with_weekday(0)
                    && !attempt.is_solved()
                    && kept.is_on_offer()
            }
            Game::Round { .. } => false,
        })
    }

    /// Whether play could have led to these games, beside a round with this id on the board.
    pub fn are_possible(&self, round_id: u32) -> bool {
        // The days on both sides of the puzzle on the board, its own, and the one that it replaced.
        let puzzle_days = 2 * PUZZLE_DAYS as usize + 2;
        let most = MOST_PER_PAIRING * (Rules::ALL.len() * Opponent::ALL.len() + puzzle_days);
        let mut scoring_ids = vec![round_id];
        for kept in self.0.iter().filter(|kept| kept.status != Status::Superseded).take(most) {
            match *kept.game {
                Game::Round { id, .. } if !scoring_ids.contains(&id) => scoring_ids.push(id),
                _ => return false,
            }
        }
        self.0.len() <= most && self.0.iter().filter(|kept| kept.is_previous()).count() <= 1
    }

    /// Drops the attempts at the puzzles of distant days.
    pub fn keep_puzzles_near(&mut self, day: Day) {
        self.0.retain(|kept| match kept.game.pairing() {
            Pairing::Puzzles(its_day) => its_day.0.abs_diff(day.0) <= PUZZLE_DAYS,
            Pairing::Of(..) => true,
        });
    }

    pub fn add_points_to(&self, scores: &mut Scores) {
        for kept in &self.0 {
            kept.add_point_to(scores);
        }
    }

    /// An id that no kept round has.
    pub fn unused_id(&self) -> u32 {
        let is_used = |id| {
            self.0
                .iter()
                .any(|kept| matches!(*kept.game, Game::Round { id: used, .. } if used == id))
        };
        (0..).find(|&id| !is_used(id)).unwrap_or_default()
    }

    /// Keeps a game, unless nobody has moved in it.
    pub fn keep(&mut self, kept: KeptGame) {
        if !kept.game.round().person_has_moved() {
            return;
        }
        if kept.is_previous() {
            self.end_previous();
        }
        self.0.retain(|older| !older.game.is_part_of(&kept.game));
        // A longer version stands in for this one, as after a run of Undos, so it must last as long.
        for longer in self.0.iter_mut().filter(|older| kept.game.is_part_of(&older.game)) {
            longer.moves_since = 0;
            longer.was_swapped = false;
        }
        self.0.push(kept);
    }

    /// Takes a game out, to go on the board. Its other versions stop counting.
    pub fn take(&mut self, wanted: &KeptGame) -> Game {
        self.0.retain(|kept| !Rc::ptr_eq(&kept.game, &wanted.game));
        for kept in &mut self.0 {
            if kept.game.is_version_of(&wanted.game) {
                if kept.status != Status::Superseded {
                    // It has just lost its point to a tap, and so must be on offer afresh.
                    kept.moves_since = 0;
                }
                kept.status = Status::Superseded;
            }
        }
        Game::clone(&wanted.game)
    }

    /// Undo stops leading back into the previous round.
    pub fn end_previous(&mut self) {
        for kept in self.0.iter_mut().filter(|kept| kept.is_previous()) {
            kept.status = Status::Replaced;
        }
    }

    /// Notes a person's move in `shown`. An unfinished game waits while other pairings are played.
    pub fn count_move(&mut self, shown: &Game) {
        for kept in &mut self.0 {
            // A finished version that was undone stands in for the unfinished one that replaced it.
            let is_over = kept.game.round().is_finished() && kept.status != Status::Superseded;
            if kept.game.pairing() == shown.pairing() || is_over {
                kept.moves_since = MOVES_TO_MOVE_ON.min(kept.moves_since.saturating_add(1));
            }
        }
    }

    /// Drops what is no longer worth keeping beside `shown`, and banks any points that it had.
    pub fn prune(&mut self, shown: &Game, banked: &mut Scores) {
        while let Some(index) = self.next_to_drop(shown) {
            let dropped = self.0.remove(index);
            if dropped.status != Status::Superseded && dropped.game.round().is_finished() {
                dropped.add_point_to(banked);
                // Another version, brought back, would score the same round again.
                self.0.retain(|kept| !kept.game.is_version_of(&dropped.game));
            }
        }
    }

    fn next_to_drop(&self, shown: &Game) -> Option<usize> {
        let droppable = self.0.iter().enumerate().filter(|(_, kept)| !kept.is_previous());
        let is_useless = |kept: &KeptGame| {
            kept.moves_since >= MOVES_TO_MOVE_ON
                || kept.game.is_part_of(shown)
                || self.has_longer(kept)
        };
        let is_one_too_many = |kept: &KeptGame| {
            let pairing = kept.game.pairing();
            self.0.iter().filter(|other| other.game.pairing() == pairing).count() > MOST_PER_PAIRING
        };
        let useless = droppable.clone().find(|(_, kept)| is_useless(kept));
        let crowded = droppable.filter(|(_, kept)| is_one_too_many(kept));
        // Of equals, `min_by_key` takes the first, which is the oldest.
        let (index, _) =
            useless.or_else(|| crowded.min_by_key(|(_, kept)| !kept.game.is_stray()))?;
        Some(index)
    }

    /// Whether the version of this game that scores has gone off offer. Bringing back another would
    /// then change a result that the guests have accepted.
    fn is_settled(&self, kept: &KeptGame) -> bool {
        self.0.iter().any(|other| {
            other.game.is_version_of(&kept.game)
                && other.status != Status::Superseded
                && !other.is_on_offer()
        })
    }

    /// Whether a game on offer has all of this one's moves, and more.
    fn has_longer(&self, kept: &KeptGame) -> bool {
        let length = kept.game.round().moves().len();
        self.0.iter().any(|other| {
            kept.game.is_part_of(&other.game)
                && other.game.round().moves().len() > length
                && other.is_on_offer()
        })
    }
}
