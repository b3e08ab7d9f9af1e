//! Does what a guest asks, or refuses to.

use super::{
    Table,
    clock::Now,
    coach::Advice,
    event::{Action, ActionError, Event},
    kept::Status,
    settings::Setting,
};
use crate::game::{IllegalMove, Move, Opponent, Rules, small::Day};

impl Table {
    /// Does what a guest asked, if it is allowed.
    pub fn apply(&mut self, action: Action, now: Now) {
        self.set_clock(now);
        if !self.allows(action) {
            return;
        }
        match action {
            Action::Play(at) => self.play_for_person(at),
            Action::AskAbout(at) => self.explain(at),
            Action::Pick(board) => self.pick_board(board),
            Action::GoTo(count) => self.go_to(count),
            Action::Undo => self.undo(),
            Action::BringBack => self.bring_back(),
            Action::Restart => self.restart(),
            Action::SwapSides => self.swap_sides(),
            Action::SetOpponent(opponent) => self.switch_to(self.sitting.round.rules(), opponent),
            Action::SetRules(rules) => self.switch_to(rules, self.sitting.round.opponent()),
            Action::Stay => self.auto_next_paused = true,
            Action::Hint => self.hint(),
            Action::Review => self.review(),
            Action::ShowMe => self.show_me(),
            Action::NextTurningPoint => self.next_turning_point(),
            Action::DailyPuzzle => self.start_puzzle(now.today(), 0),
            Action::PuzzleOf(day) => self.start_puzzle_of(day),
            Action::AnotherPuzzle => self.start_another_puzzle(),
            Action::LeavePuzzle => self.leave_puzzle(),
            Action::Set(setting) => self.kiosk.change_setting(&mut self.sitting.settings, setting),
            Action::SetLanguage(language) => self.sitting.language = Some(language),
            Action::ResetScores => self.reset_scores(),
            Action::StartTea(index) => self.start_tea(index),
            Action::SteepAgain(slot) => self.steep_again(slot),
            Action::StopTea(slot) => self.events.extend(self.teas.stop(slot, now.wall)),
        }
    }

    /// Whether the shop lets guests do this at all.
    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Set(Setting::Kiosk(_)) if self.kiosk.is_locked() => false,
            Action::Set(_) | Action::ResetScores => self.policy.offers_settings,
            Action::Hint => self.policy.offers_hints,
            Action::StartTea(_) | Action::SteepAgain(_) => self.policy.offers_tea,
            Action::DailyPuzzle | Action::PuzzleOf(_) | Action::AnotherPuzzle => {
                self.policy.offers_puzzles
            }
            _ => true,
        }
    }

    /// Why a guest can play no square just now, if they cannot.
    pub fn why_not_playable(&self) -> Option<ActionError> {
        let round = self.round();
        if self.refutation().is_some() {
            Some(ActionError::PuzzleIsLost)
        } else if round.awaits_person() {
            None
        } else if round.awaits_computer() && round.is_at_end() {
            Some(ActionError::ComputerIsThinking)
        } else if round.awaits_computer() {
            Some(ActionError::ComputerIsWaiting)
        } else if self.sitting.scored_round().is_some() {
            Some(ActionError::RoundIsOver)
        } else {
            Some(ActionError::PuzzleIsSolved)
        }
    }
}

/// Playing moves, and taking them back.
impl Table {
    pub(super) fn play(&mut self, at: Move) -> Result<(), IllegalMove> {
        let mark = self.round().position().turn();
        let drops_later_moves = !self.round().is_at_end();
        self.sitting.play(at)?;
        if self.sitting.puzzle.is_none() && self.coach.advice() == Some(Advice::Hint) {
            self.sitting.round.had_hint = true;
        }
        if let Some(attempt) = &self.sitting.puzzle
            && attempt.is_solved()
        {
            self.sitting.solves.add(attempt, self.now.today());
        }
        self.emit(Event::Placed { mark, at, vacated: self.round().vacated() });
        if drops_later_moves {
            self.emit(Event::MovesDropped);
        }
        if let Some(outcome) = self.round().outcome() {
            self.auto_next_paused = false;
            self.emit(Event::Ended(outcome));
        }
        Ok(())
    }

    fn play_for_person(&mut self, at: Move) {
        match self.why_not_playable() {
            Some(error) => self.emit(Event::Refused(error)),
            None => match self.play(at) {
                Ok(()) => return,
                Err(IllegalMove::SquareTaken) => self.emit(Event::Refused(ActionError::Taken(at))),
                Err(_) => {}
            },
        }
        self.explain(at);
    }

    pub(super) fn go_to(&mut self, count: usize) {
        let from = self.round().cursor();
        self.auto_next_paused |= self.sitting.go_to(count);
        if self.round().cursor() != from {
            self.emit(Event::Jumped { to: count });
        }
    }

    fn undo(&mut self) {
        if let Some(count) = self.round().undo_point() {
            let before = self.round().position().marks();
            self.sitting.truncate(count);
            let after = self.round().position().marks();
            let removed = before.iter().copied().filter(|mark| !after.contains(mark)).collect();
            let restored = after.into_iter().filter(|mark| !before.contains(mark)).collect();
            self.emit(Event::Undone { removed, restored });
        } else if self.sitting.return_to_previous() {
            self.emit(Event::BroughtBack);
        } else {
            self.emit(Event::Refused(ActionError::NothingToUndo));
        }
    }

    fn bring_back(&mut self) {
        if self.sitting.bring_back() {
            self.emit(Event::BroughtBack);
        } else {
            self.emit(Event::Refused(ActionError::NothingToBringBack));
        }
    }
}

/// Other rounds, and puzzles.
impl Table {
    fn restart(&mut self) {
        if let Some(round) = self.sitting.scored_round() {
            self.start_round(round.rules(), round.opponent());
        } else {
            self.sitting.truncate(0);
            self.emit(Event::PuzzleStarted);
        }
    }

    fn swap_sides(&mut self) {
        if self.sitting.can_swap_sides() {
            self.sitting.swap_sides();
            self.emit(Event::NewRound);
        }
    }

    /// Choosing the game that a puzzle interrupted goes back to it.
    fn switch_to(&mut self, rules: Rules, opponent: Opponent) {
        if rules == self.sitting.round.rules() && opponent == self.sitting.round.opponent() {
            self.leave_puzzle();
        } else {
            // A guest's choice outranks a new starting game of the shop's that is still waiting.
            self.sitting.shop_defaults = self.policy.shop_defaults();
            self.start_round(rules, opponent);
        }
    }

    fn start_round(&mut self, rules: Rules, opponent: Opponent) {
        self.sitting.start_round(rules, opponent, Status::Previous);
        self.sitting.update_starting_game(self.policy.shop_defaults());
        self.emit(Event::NewRound);
    }

    fn reset_scores(&mut self) {
        self.sitting.reset_scores();
        self.sitting.update_starting_game(self.policy.shop_defaults());
        self.emit(Event::ScoresReset);
        self.emit(Event::NewRound);
    }

    fn start_puzzle(&mut self, day: Day, extra: u32) {
        if self.sitting.start_puzzle(day, extra) {
            self.emit(Event::PuzzleStarted);
        }
    }

    /// Choosing the puzzle that is on the board leaves it as it is.
    fn start_puzzle_of(&mut self, day: Day) {
        let is_shown = self.sitting.puzzle.as_ref().is_some_and(|it| it.is_daily_of(day));
        if day <= self.now.today() && !is_shown {
            self.start_puzzle(day, 0);
        }
    }

    fn start_another_puzzle(&mut self) {
        if let Some((day, extra)) = self.sitting.another_puzzle() {
            self.start_puzzle(day, extra);
        }
    }

    fn leave_puzzle(&mut self) {
        if self.sitting.leave_puzzle() {
            self.emit(Event::PuzzleLeft);
        }
    }
}

/// Tea.
impl Table {
    fn start_tea(&mut self, index: usize) {
        if let Some(slot) = self.teas.free_slot()
            && let Some(tea) = self.policy.teas.get(index)
        {
            self.events.push(self.teas.start(slot, tea.clone(), self.now.wall));
        }
    }

    fn steep_again(&mut self, slot: usize) {
        let ready = self.cups().find(|cup| cup.slot == slot && cup.left.is_zero());
        let Some(steeped) = ready.map(|cup| cup.tea) else { return };
        // The shop may have changed the tea's time since, and may list one name with two times.
        let listed = self.policy.teas.iter().filter(|tea| tea.name == steeped.name);
        let tea =
            listed.min_by_key(|tea| tea.time.abs_diff(steeped.time)).unwrap_or(steeped).clone();
        self.events.push(self.teas.start(slot, tea, self.now.wall));
    }
}
