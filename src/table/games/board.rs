//! How one game gives way to the next. Every change keeps the list and the score in step.

use super::{
    earlier::{Cause, EarlierGames},
    game::{Game, Pairing, RoundId},
    ledger::{Ledger, Tally},
    puzzle::Attempt,
};
use crate::game::{IllegalMove, Level, Move, Round, puzzle::Refutation};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games {
    round: Round,
    round_id: RoundId,
    /// While there is a puzzle, it is on the board, and leaving it leads back to `round`.
    puzzle: Option<Attempt>,
    earlier: EarlierGames,
    ledger: Ledger,
    /// The level that `Vs computer` returns to.
    level: Level,
}

impl Games {
    pub fn new(
        (round, round_id): (Round, RoundId),
        puzzle: Option<Attempt>,
        earlier: EarlierGames,
        ledger: Ledger,
        level: Level,
    ) -> Self {
        let mut games = Self { round, round_id, puzzle, earlier, ledger, level };
        games.earlier.remove_beginnings_of(&games.shown_game());
        games.settle_score();
        games
    }

    /// A round with nothing before it.
    pub fn first(round: Round, level: Level) -> Self {
        Self::new((round, 0), None, EarlierGames::default(), Ledger::default(), level)
    }

    /// The round on the board, or the one that a puzzle has interrupted.
    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn round_id(&self) -> RoundId {
        self.round_id
    }

    pub fn puzzle(&self) -> Option<&Attempt> {
        self.puzzle.as_ref()
    }

    pub fn earlier(&self) -> &EarlierGames {
        &self.earlier
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The round on the board, which may be a puzzle's.
    pub fn shown_round(&self) -> &Round {
        self.puzzle.as_ref().map_or(&self.round, Attempt::round)
    }

    /// The round on the board, unless a puzzle is there.
    pub fn round_unless_puzzle(&self) -> Option<&Round> {
        if self.puzzle.is_some() { None } else { Some(&self.round) }
    }

    /// The score of the pairing now being played.
    pub fn tally(&self) -> Tally {
        self.ledger.tally(Pairing::of(&self.round))
    }

    /// Whether there is any move or point.
    pub fn is_in_use(&self) -> bool {
        let has_history = self.earlier != EarlierGames::default() || !self.ledger.banked.is_empty();
        has_history || !self.round.moves().is_empty()
    }

    /// Why the move on show spoils the puzzle, if it does.
    pub fn refutation(&self) -> Option<Refutation> {
        self.puzzle.as_ref()?.refutation()
    }

    pub fn on_offer(&self) -> Option<&Game> {
        self.earlier.on_offer().map(|index| &*self.earlier.entries()[index].game)
    }

    /// The entry that Undo opens, once a person has no move on the board.
    pub fn previous(&self) -> Option<usize> {
        let index = self.earlier.newest_of_another_round(&self.shown_game());
        index.filter(|_| !self.shown_round().person_has_moved())
    }

    pub fn can_undo(&self) -> bool {
        self.shown_round().undo_point().is_some() || self.previous().is_some()
    }

    /// The review of a round that the countdown replaced is on offer until a person moves.
    pub fn can_review(&self) -> bool {
        let previous = self.previous().map(|index| &self.earlier.entries()[index]);
        self.round_unless_puzzle().is_some_and(|round| {
            let is_alike =
                |other: &Round| other.is_finished() && Pairing::of(other) == Pairing::of(round);
            round.is_finished()
                || previous.is_some_and(|it| it.by_countdown && is_alike(it.game.round()))
        })
    }

    pub fn can_swap_sides(&self) -> bool {
        self.round_unless_puzzle()
            .is_some_and(|it| it.setup().has_computer() && !it.person_has_moved())
    }

    pub fn harder_level(&self) -> Option<Level> {
        self.ledger.streak.harder_level(self.between_rounds()?)
    }

    pub fn easier_level(&self) -> Option<Level> {
        self.ledger.streak.easier_level(self.between_rounds()?)
    }

    /// Another level is on offer from the end of a round until the person moves in the next.
    fn between_rounds(&self) -> Option<&Round> {
        self.round_unless_puzzle().filter(|round| round.is_finished() || !round.person_has_moved())
    }
}

/// Changes to the board.
impl Games {
    pub fn play(&mut self, at: Move) -> Result<(), IllegalMove> {
        self.shown_round().position().play(at)?;
        if self.shown_round().awaits_person() {
            self.earlier.count_move();
        }
        self.change(Cause::Cut, |games| games.change_round(|round| _ = round.play(at)));
        if self.puzzle.is_none() {
            self.ledger.record_play(self.round_id, &self.round);
        }
        Ok(())
    }

    /// Shows the position after `count` moves. Returns false if there are fewer.
    pub fn go_to(&mut self, count: usize) -> bool {
        self.change_round(|round| round.go_to(count))
    }

    /// Deletes every move after the first `count`.
    pub fn truncate(&mut self, count: usize, cause: Cause) {
        self.change(cause, |games| games.change_round(|round| round.truncate(count)));
    }

    pub fn note_hint(&mut self) {
        self.round.note_hint();
    }

    /// Starts a round. One of other rules brings the offer of an unfinished game of those rules.
    pub fn start_round(&mut self, round: Round, cause: Cause) {
        let has_offer =
            round.rules() != self.round.rules() && self.earlier.offer_unfinished(round.rules());
        self.put_on_board(self.new_game(round), if has_offer { Cause::MadeWay } else { cause });
    }

    /// Puts a link's round on the board, as more of the longest round here that it begins with.
    pub fn receive(&mut self, mut round: Round) {
        let shown = self.shown_game();
        let games = self.earlier.entries().iter().map(|entry| &*entry.game).chain([&shown]);
        let continued = games.filter(|game| game.round().person_has_moved()).filter_map(|game| {
            Some((game.length(), game.id()?, game.round().continued_as(&round)?))
        });
        if let Some((_, id, round)) = continued.max_by_key(|&(length, ..)| length) {
            self.reopen(Game::Round { round, id });
        } else {
            // Somebody else's win is no point here.
            round.is_unscored = round.is_finished();
            self.put_on_board(self.new_game(round), Cause::Replaced);
        }
    }

    pub fn start_puzzle(&mut self, attempt: Attempt) {
        self.put_on_board(Game::Puzzle(attempt), Cause::Replaced);
    }

    pub fn leave_puzzle(&mut self) {
        self.change(Cause::Replaced, |games| games.puzzle = None);
    }

    /// Puts an entry of the list on the board, at its last move. Returns false if there is none.
    pub fn open(&mut self, index: usize) -> bool {
        let Some(entry) = self.earlier.entries().get(index) else { return false };
        self.reopen(Game::clone(&entry.game));
        true
    }

    fn reopen(&mut self, game: Game) {
        self.put_on_board(game, Cause::MadeWay);
        self.earlier.end_offer();
        self.go_to(self.shown_round().moves().len());
    }

    fn new_game(&self, round: Round) -> Game {
        let is_taken =
            |id| self.is_listed(id) || id == self.round_id && self.round.person_has_moved();
        Game::Round { round, id: (0..).find(|&id| !is_taken(id)).unwrap_or_default() }
    }

    fn put_on_board(&mut self, game: Game, cause: Cause) {
        self.change(cause, |games| match game {
            Game::Puzzle(attempt) => games.puzzle = Some(attempt),
            Game::Round { round, id } => {
                (games.round, games.round_id, games.puzzle) = (round, id, None)
            }
        });
    }

    /// Changes the board. What was there joins the list, unless the board still has all of it.
    fn change(&mut self, cause: Cause, change: impl FnOnce(&mut Self)) {
        let left = self.shown_game();
        change(self);
        let shown = self.shown_game();
        self.earlier.remove_beginnings_of(&shown);
        self.earlier.add(left, cause, &shown);
        self.settle_score();
    }

    fn settle_score(&mut self) {
        self.level = self.round.opponent().level().unwrap_or(self.level);
        let mut ledger = std::mem::take(&mut self.ledger);
        ledger.record(self.round_id, &self.round);
        ledger.bank(|id| id == self.round_id || self.is_listed(id));
        self.ledger = ledger;
    }

    fn is_listed(&self, id: RoundId) -> bool {
        self.earlier.entries().iter().any(|entry| entry.game.id() == Some(id))
    }

    /// What is on the board, as it would be listed.
    fn shown_game(&self) -> Game {
        match &self.puzzle {
            Some(attempt) => Game::Puzzle(attempt.without_wrong_move()),
            None => Game::Round { round: self.round.clone(), id: self.round_id },
        }
    }

    fn change_round<T>(&mut self, change: impl FnOnce(&mut Round) -> T) -> T {
        match &mut self.puzzle {
            Some(attempt) => attempt.change(change),
            None => change(&mut self.round),
        }
    }
}
