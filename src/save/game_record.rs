//! Rounds and puzzles in the stored format. Loading plays their moves through the rules, so that
//! an impossible position cannot be loaded.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Day, Move, Opponent, Round, Rules, Seat, Setup, puzzle::Puzzle},
    table::{Attempt, Entry, Game, PuzzleId, RoundId},
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RoundRecord {
    rules: Rules,
    opponent: Opponent,
    x: Seat,
    moves: Vec<u8>,
    shown: Option<usize>,
    hinted: bool,
    /// After how many moves each hint came. If `hinted` has none, any move may have had one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hints: Vec<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unscored: bool,
}

impl From<&Round> for RoundRecord {
    fn from(round: &Round) -> Self {
        let setup = round.setup();
        Self {
            rules: setup.rules,
            opponent: setup.opponent,
            x: setup.x_seat,
            moves: numbers(round.moves()),
            shown: Some(round.cursor()),
            hinted: round.hints != 0,
            hints: (0..128)
                .filter(|&it| round.hints != u128::MAX && round.was_hinted(it.into()))
                .collect(),
            unscored: round.is_unscored,
        }
    }
}

impl RoundRecord {
    pub fn replay(&self) -> Option<Round> {
        let setup = Setup { rules: self.rules, opponent: self.opponent, x_seat: self.x };
        let mut round = Round::with_setup(setup);
        let listed = self.hints.iter().map(|after| 1 << (after % 128)).reduce(|all, one| all | one);
        round.hints = listed.unwrap_or(if self.hinted { u128::MAX } else { 0 });
        round.is_unscored = self.unscored;
        for &number in &self.moves {
            round.play(Move::from_number(number)?).ok()?;
        }
        round.go_to(self.shown.unwrap_or(self.moves.len())).then_some(round)
    }
}

/// A puzzle is saved with its position, so that it stays the same puzzle whatever a later release picks.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRecord {
    day: Day,
    extra: u32,
    prefix: Vec<u8>,
    moves: Vec<u8>,
    shown: Option<usize>,
}

impl From<&Attempt> for PuzzleRecord {
    fn from(attempt: &Attempt) -> Self {
        Self {
            day: attempt.id.day,
            extra: attempt.id.extra,
            prefix: numbers(attempt.puzzle.prefix()),
            moves: numbers(attempt.round().moves()),
            shown: Some(attempt.round().cursor()),
        }
    }
}

impl PuzzleRecord {
    pub fn replay(&self) -> Option<Attempt> {
        let prefix: Vec<Move> =
            self.prefix.iter().map(|&it| Move::from_number(it)).collect::<Option<_>>()?;
        let is_ultimate = prefix.first().is_some_and(|at| at.board().is_some());
        let rules = if is_ultimate { Rules::Ultimate } else { Rules::ThreeMarks };
        let id = PuzzleId { day: self.day, rules, extra: self.extra };
        let mut attempt = Attempt::new(id, Puzzle::after(rules, prefix)?);
        for &number in &self.moves {
            // Play stops at a move that no longer wins in time.
            let at = Move::from_number(number).filter(|_| attempt.refutation().is_none())?;
            attempt.change(|round| round.play(at)).ok()?;
        }
        let shown = self.shown.unwrap_or(self.moves.len());
        attempt.change(|round| round.go_to(shown)).then_some(attempt)
    }
}

/// An earlier game has either a `round` with its `id`, or a `puzzle`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct EntryRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<RoundRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<RoundId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleRecord>,
    pub offer: u8,
    pub by_countdown: bool,
}

impl From<&Entry> for EntryRecord {
    fn from(&Entry { ref game, offer, by_countdown }: &Entry) -> Self {
        let (round, puzzle) = match &**game {
            Game::Round { round, .. } => (Some(round.into()), None),
            Game::Puzzle(attempt) => (None, Some(attempt.into())),
        };
        Self { round, id: game.id(), puzzle, offer, by_countdown }
    }
}

impl EntryRecord {
    pub fn replay(&self) -> Option<Entry> {
        let game = match (&self.round, &self.puzzle) {
            (Some(round), None) => Game::Round { round: round.replay()?, id: self.id? },
            (None, Some(puzzle)) => Game::Puzzle(puzzle.replay()?),
            _ => return None,
        };
        Some(Entry { game: Rc::new(game), offer: self.offer, by_countdown: self.by_countdown })
    }
}

fn numbers(moves: &[Move]) -> Vec<u8> {
    moves.iter().map(|at| at.number()).collect()
}
