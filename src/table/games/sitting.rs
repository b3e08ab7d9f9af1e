//! What the guests at a table have played, and who starts their next round.

use super::{board::Games, earlier::Cause, game::Pairing, puzzle::PuzzleId, solves::Solves};
use crate::game::{Level, Opponent, Round, Seat, Setup};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sitting {
    pub games: Games,
    /// Who is X on coming back to each opponent, when the sides take turns starting.
    pub starters: [Seat; Opponent::ALL.len()],
    /// A guest has swapped sides, so the computer is X unless the sides take turns starting.
    pub computer_starts: bool,
    pub solves: Solves,
    /// The shop's starting game, as it was when this sitting last took it up.
    pub start: Pairing,
}

impl Sitting {
    /// A table that nobody has touched.
    pub fn fresh(start: Pairing) -> Self {
        let games = Games::first(Round::new(start.rules, start.opponent), Level::default());
        Self { games, start, ..Self::default() }
    }

    /// The next extra puzzle, for a guest who has solved the one on the board.
    pub fn another_puzzle(&self) -> Option<PuzzleId> {
        let attempt = self.games.puzzle()?;
        let (id, solved) =
            (attempt.id, self.solves.of(attempt.id.rules).solved_by_guest(attempt.id.day));
        if attempt.is_solved() {
            Some(PuzzleId { extra: solved.max(id.extra.saturating_add(1)), ..id })
        } else if solved > id.extra && !attempt.round().person_has_moved() {
            Some(PuzzleId { extra: solved, ..id })
        } else {
            None
        }
    }

    pub fn start_round(&mut self, pairing: Pairing, takes_turns: bool, cause: Cause) {
        let old = self.games.round();
        if takes_turns {
            let x_seat = old.setup().x_seat;
            self.starters[old.opponent().index()] =
                if old.is_finished() { x_seat.other() } else { x_seat };
        } else {
            self.set_computer_starts(self.computer_starts);
            self.starters[Opponent::Friend.index()] = Seat::Near;
        }
        self.games.start_round(self.empty_round(pairing), cause);
    }

    /// Starts the round again with the other side as X. The person has no move in it to lose.
    pub fn swap_sides(&mut self) {
        let old = self.games.round();
        let pairing = Pairing::of(old);
        self.set_computer_starts(old.setup().x_seat == Seat::Near);
        self.games.start_round(self.empty_round(pairing), Cause::Replaced);
    }

    /// Drops the scores and every game. Unlike every other change, it cannot be taken back.
    pub fn reset_scores(&mut self) {
        self.starters = Default::default();
        self.set_computer_starts(self.computer_starts);
        let round = self.empty_round(Pairing::of(self.games.round()));
        self.games = Games::first(round, self.games.level());
    }

    /// Moves to the shop's new starting game, in whatever guests have not chosen for themselves.
    /// The change waits for a table with no moves and no score.
    pub fn follow_start(&mut self, new: Pairing) {
        let is_swapped = self.computer_starts || self.games.round().setup().x_seat == Seat::Far;
        let is_in_use = self.games.is_in_use() || self.games.puzzle().is_some() || is_swapped;
        if self.start == new || is_in_use {
            return;
        }
        let (old, Pairing { rules, opponent }) = (self.start, Pairing::of(self.games.round()));
        let rules = if rules == old.rules { new.rules } else { rules };
        let opponent = if opponent == old.opponent { new.opponent } else { opponent };
        self.games = Self::fresh(Pairing { rules, opponent }).games;
        self.start = new;
    }

    fn empty_round(&self, Pairing { rules, opponent }: Pairing) -> Round {
        Round::with_setup(Setup { rules, opponent, x_seat: self.starters[opponent.index()] })
    }

    fn set_computer_starts(&mut self, computer_starts: bool) {
        self.computer_starts = computer_starts;
        for &level in Level::ALL {
            self.starters[Opponent::Computer(level).index()] =
                if computer_starts { Seat::Far } else { Seat::Near };
        }
    }
}
