//! What the guests at a table have played and chosen, and how one game gives way to the next.

use super::{
    kept::{Game, KeptGame, KeptGames, Status},
    offer::Offer,
    policy::ShopDefaults,
    puzzle::Attempt,
    score::{Scores, Tally},
    settings::Settings,
    solves::Solves,
};
use crate::{
    game::{IllegalMove, Level, Move, Opponent, Round, Rules, Seat, Setup, small::Day},
    language::Language,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sitting {
    pub round: Round,
    /// Tells which kept games are other versions of `round`.
    pub round_id: u32,
    pub kept: KeptGames,
    /// The points of rounds that are no longer kept. Other points are derived from their moves.
    pub banked: Scores,
    /// The level that `Vs computer` returns to.
    pub level: Level,
    /// Who is X on coming back to each opponent, when the sides take turns starting.
    pub starters: [Seat; Opponent::ALL.len()],
    /// A guest has swapped sides, so the computer is X unless the sides take turns starting.
    pub computer_starts: bool,
    /// While there is a puzzle, it is on the board and `round` waits.
    pub puzzle: Option<Attempt>,
    pub solves: Solves,
    pub settings: Settings,
    /// A guest's choice, which outranks the shop's.
    pub language: Option<Language>,
    /// The shop's starting game and settings, as they were when this sitting last took them up.
    pub shop_defaults: ShopDefaults,
}

impl Sitting {
    /// A table that nobody has touched.
    pub fn fresh(shop_defaults: ShopDefaults) -> Self {
        let ShopDefaults { rules, opponent, settings } = shop_defaults;
        let level = opponent.level().unwrap_or_default();
        Self {
            round: Round::new(rules, opponent),
            level,
            settings,
            shop_defaults,
            ..Self::default()
        }
    }

    /// The round on the board, which may be a puzzle's.
    pub fn shown_round(&self) -> &Round {
        self.puzzle.as_ref().map_or(&self.round, |attempt| &attempt.round)
    }

    /// The round on the board, if it is played for a point. A puzzle is not.
    pub fn scored_round(&self) -> Option<&Round> {
        if self.puzzle.is_some() { None } else { Some(&self.round) }
    }

    /// The points of every round so far.
    pub fn scores(&self) -> Scores {
        let mut scores = self.banked;
        self.kept.add_points_to(&mut scores);
        scores.add(&self.round);
        scores
    }

    /// The score of the pairing now being played.
    pub fn tally(&self) -> Tally {
        self.scores().tally(self.round.rules(), self.round.opponent())
    }

    pub fn can_undo(&self) -> bool {
        self.shown_round().undo_point().is_some() || self.previous_in_reach().is_some()
    }

    pub fn can_review(&self) -> bool {
        let is_reviewable = |kept: &KeptGame| {
            let round = kept.game.round();
            kept.status == Status::PreviousByCountdown
                && round.is_finished()
                && (round.rules(), round.opponent()) == (self.round.rules(), self.round.opponent())
        };
        self.scored_round().is_some_and(Round::is_finished)
            || self.previous_in_reach().is_some_and(is_reviewable)
    }

    pub fn can_swap_sides(&self) -> bool {
        self.scored_round().is_some_and(|it| it.setup().has_computer() && !it.person_has_moved())
    }

    /// Another level is on offer from the end of a round until the person moves in the next.
    pub fn level_offer(&self) -> Option<Offer> {
        let round = self.scored_round()?;
        let is_between_rounds = round.is_finished() || !round.person_has_moved();
        if is_between_rounds { self.scores().streak.offer(round) } else { None }
    }

    /// The day and number of the next extra puzzle, for a guest who has solved the one on the board.
    pub fn another_puzzle(&self) -> Option<(Day, u32)> {
        let attempt = self.puzzle.as_ref()?;
        let solved = self.solves.solved_by_guest(attempt.day);
        if attempt.is_solved() {
            Some((attempt.day, solved.max(attempt.extra.saturating_add(1))))
        } else if solved > attempt.extra && !attempt.round.person_has_moved() {
            Some((attempt.day, solved))
        } else {
            None
        }
    }

    pub fn game_to_bring_back(&self) -> Option<&KeptGame> {
        self.kept.offer(&self.shown_game())
    }

    /// What is on the board, as it would be kept.
    pub(super) fn shown_game(&self) -> Game {
        match &self.puzzle {
            Some(attempt) => Game::Puzzle(attempt.without_wrong_move()),
            None => Game::Round { round: self.round.clone(), id: self.round_id },
        }
    }

    /// The previous round, if going back to it would cost nobody a move.
    fn previous_in_reach(&self) -> Option<&KeptGame> {
        if self.scored_round()?.person_has_moved() { None } else { self.kept.previous() }
    }
}

/// Changes to the game on the board. Whatever they discard is kept.
impl Sitting {
    pub(super) fn play(&mut self, at: Move) -> Result<(), IllegalMove> {
        let before = self.shown_game();
        let is_by_person = self.shown_round().awaits_person();
        let drops_later_moves = !self.shown_round().is_at_end();
        self.shown_round_mut().play(at)?;
        if is_by_person {
            self.kept.count_move(&before);
        }
        if drops_later_moves {
            self.kept.keep(KeptGame::new(before, Status::Superseded));
        }
        if self.scored_round().is_some_and(Round::is_finished) {
            self.kept.end_previous();
        }
        self.prune_kept();
        Ok(())
    }

    /// Shows the position after `count` moves. Returns false if there are fewer.
    pub(super) fn go_to(&mut self, count: usize) -> bool {
        self.shown_round_mut().go_to(count)
    }

    /// Deletes every move after the first `count`.
    pub(super) fn truncate(&mut self, count: usize) {
        self.kept.keep(KeptGame::new(self.shown_game(), Status::Superseded));
        self.shown_round_mut().truncate(count);
        self.prune_kept();
    }

    /// Starts an empty round, and keeps the one on the board with this `status`.
    pub(super) fn start_round(&mut self, rules: Rules, opponent: Opponent, status: Status) {
        let old = self.round.setup();
        if self.settings.take_turns_starting {
            self.starters[old.opponent.index()] =
                if self.round.is_finished() { old.x_seat.other() } else { old.x_seat };
        } else {
            self.starters = Default::default();
            self.set_computer_starts(self.computer_starts);
        }
        let x_seat = self.starters[opponent.index()];
        self.replace_round(Round::with_setup(Setup { rules, opponent, x_seat }), status);
    }

    /// Starts the round again with the other side as X. The person has no move in it to lose.
    pub(super) fn swap_sides(&mut self) {
        let mut setup = self.round.setup();
        setup.x_seat = setup.x_seat.other();
        self.set_computer_starts(setup.x_seat == Seat::Far);
        self.replace_round(Round::with_setup(setup), Status::Previous);
    }

    fn set_computer_starts(&mut self, computer_starts: bool) {
        self.computer_starts = computer_starts;
        for &level in Level::ALL {
            self.starters[Opponent::Computer(level).index()] =
                if computer_starts { Seat::Far } else { Seat::Near };
        }
    }

    pub(super) fn replace_round(&mut self, round: Round, status: Status) {
        self.leave_puzzle();
        self.kept.keep(KeptGame::new(self.shown_game(), status));
        self.put_on_board(Game::Round { round, id: self.kept.unused_id() });
    }

    /// Puts a puzzle on the board. Returns false if the day has no such puzzle.
    pub(super) fn start_puzzle(&mut self, day: Day, extra: u32) -> bool {
        let Some(attempt) = Attempt::new(day, extra) else { return false };
        self.kept.keep_puzzles_near(day);
        self.leave_puzzle();
        self.put_on_board(Game::Puzzle(attempt));
        true
    }

    /// Returns whether there was a puzzle to leave.
    pub(super) fn leave_puzzle(&mut self) -> bool {
        if self.puzzle.is_none() {
            return false;
        }
        self.kept.keep(KeptGame::new(self.shown_game(), Status::Superseded));
        self.puzzle = None;
        self.prune_kept();
        true
    }

    /// Swaps the game on the board with a kept one. Returns false if none is on offer.
    pub(super) fn bring_back(&mut self) -> bool {
        let Some(wanted) = self.game_to_bring_back().cloned() else { return false };
        let shown = self.shown_game();
        let game = self.kept.take(&wanted);
        let keeps_point = self.puzzle.is_none() && !shown.is_version_of(&game);
        let status = if keeps_point { Status::Replaced } else { Status::Superseded };
        self.kept.keep(KeptGame { was_swapped: true, ..KeptGame::new(shown, status) });
        self.put_on_board(game);
        self.go_to(self.shown_round().moves().len());
        true
    }

    /// Goes back into the previous round, as it was left. Returns false if that is out of reach.
    pub(super) fn return_to_previous(&mut self) -> bool {
        let Some(previous) = self.previous_in_reach().cloned() else { return false };
        let game = self.kept.take(&previous);
        self.put_on_board(game);
        true
    }

    /// Drops the scores and every game. Unlike the other changes here, it cannot be taken back.
    pub(super) fn reset_scores(&mut self) {
        let Self { level, solves, settings, language, computer_starts, .. } = *self;
        let Setup { rules, opponent, .. } = self.round.setup();
        *self = Self { level, solves, settings, language, ..Self::fresh(self.shop_defaults) };
        self.set_computer_starts(computer_starts);
        let x_seat = self.starters[opponent.index()];
        self.round = Round::with_setup(Setup { rules, opponent, x_seat });
    }

    /// Moves to the shop's new starting game, in whatever guests have not chosen for themselves.
    /// The change waits for a table with no moves and no score.
    pub(super) fn update_starting_game(&mut self, new: ShopDefaults) {
        let old = self.shop_defaults;
        let is_in_use = !self.round.moves().is_empty()
            || !self.kept.0.is_empty()
            || self.computer_starts
            || self.banked != Scores::default();
        if (old.rules, old.opponent) == (new.rules, new.opponent) || is_in_use {
            return;
        }
        self.shop_defaults = new;
        let mut setup = self.round.setup();
        if setup.rules == old.rules {
            setup.rules = new.rules;
        }
        if setup.opponent == old.opponent {
            setup.opponent = new.opponent;
        }
        if self.level == old.opponent.level().unwrap_or_default() {
            self.level = new.opponent.level().unwrap_or_default();
        }
        self.set_round(Round::with_setup(setup));
    }

    fn put_on_board(&mut self, game: Game) {
        match game {
            Game::Puzzle(attempt) => self.puzzle = Some(attempt),
            Game::Round { round, id } => {
                self.set_round(round);
                self.round_id = id;
            }
        }
        self.prune_kept();
    }

    fn set_round(&mut self, round: Round) {
        self.level = round.opponent().level().unwrap_or(self.level);
        self.round = round;
    }

    fn prune_kept(&mut self) {
        self.kept.prune(&self.shown_game(), &mut self.banked);
    }

    fn shown_round_mut(&mut self) -> &mut Round {
        self.puzzle.as_mut().map_or(&mut self.round, |attempt| &mut attempt.round)
    }
}
