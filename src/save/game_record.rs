//! Rounds and puzzles in the stored format. Loading plays their moves through the rules, so that
//! an impossible position cannot be loaded.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    game::{
        Move, Opponent, Round, Rules, Seat, Setup, Square,
        small::{Day, Puzzle},
    },
    table::{Attempt, Entry, Game, RoundId},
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
            moves: numbers(round),
            shown: Some(round.cursor()),
            hinted: round.had_hint,
            unscored: round.is_unscored,
        }
    }
}

impl RoundRecord {
    pub fn replay(&self) -> Option<Round> {
        let setup = Setup { rules: self.rules, opponent: self.opponent, x_seat: self.x };
        let mut round = Round::with_setup(setup);
        (round.had_hint, round.is_unscored) = (self.hinted, self.unscored);
        replay(round, &self.moves, self.shown)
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
    fn from(Attempt { puzzle, round, day, extra }: &Attempt) -> Self {
        Self {
            day: *day,
            extra: *extra,
            prefix: puzzle.prefix().iter().map(|square| square.number()).collect(),
            moves: numbers(round),
            shown: Some(round.cursor()),
        }
    }
}

impl PuzzleRecord {
    pub fn replay(&self) -> Option<Attempt> {
        let prefix = self.prefix.iter().map(|&number| Square::from_number(number));
        let puzzle = Puzzle::after(prefix.collect::<Option<_>>()?)?;
        let round = replay(puzzle.attempt(), &self.moves, self.shown)?;
        // Play stops at a move that no longer wins in time.
        let mut earlier = (0..self.moves.len()).map(|count| round.position_after(count));
        let is_possible = earlier.all(|position| puzzle.refutation(position).is_none());
        if !is_possible {
            return None;
        }
        Some(Attempt { puzzle, round, day: self.day, extra: self.extra })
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

fn numbers(round: &Round) -> Vec<u8> {
    round.moves().iter().map(|at| at.number()).collect()
}

fn replay(mut round: Round, numbers: &[u8], shown: Option<usize>) -> Option<Round> {
    for &number in numbers {
        round.play(Move::from_number(number)?).ok()?;
    }
    if round.go_to(shown.unwrap_or(numbers.len())) { Some(round) } else { None }
}
