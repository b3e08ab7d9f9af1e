//! Does what a guest asks, or refuses to.

use super::{
    Table,
    clock::Now,
    coach::answer::Coach,
    event::{Action, ActionError, Event},
    games::{earlier::Cause, game::Pairing},
    kiosk::settings::Setting,
    tea::kinds::Tea,
};
use crate::game::{IllegalMove, Move, Outcome};

impl Table {
    /// Does what a guest asked, if it is allowed.
    pub fn apply(&mut self, action: Action, now: Now) {
        self.set_clock(now);
        if !self.allows(action) {
            return;
        }
        let pairing = Pairing::of(self.games().round());
        match action {
            // The kiosk's warning covers the board, so a tap there is meant for the warning.
            Action::Play(_) | Action::AskAbout(_) | Action::Pick(_)
                if self.kiosk_warning().is_some() => {}
            Action::Play(_) | Action::AskAbout(_) if self.preview().is_some() => self.stop_line(),
            Action::Play(at) => self.play_for_person(at),
            Action::AskAbout(at) => self.explain(at),
            Action::Pick(board) => self.pick_board(board),
            Action::GoTo(count) => self.look_at(count),
            Action::BackToLatest => {
                // This ends even a review that is about the last position.
                self.coach = Coach::Silent;
                self.go_to(self.round().moves().len());
            }
            Action::Undo => self.undo(),
            Action::BringBack => {
                self.open(self.games().earlier().on_offer(), ActionError::NothingToBringBack)
            }
            Action::Open(index) => self.open(Some(index), ActionError::NothingToBringBack),
            Action::Restart => self.restart(),
            Action::SwapSides => self.swap_sides(),
            Action::SetOpponent(opponent) => self.switch_to(Pairing { opponent, ..pairing }),
            Action::SetRules(rules) => self.switch_to(Pairing { rules, ..pairing }),
            Action::Stay => self.auto_next_paused = true,
            Action::Hint => self.hint(),
            Action::Review => self.review(),
            Action::ShowMe => self.show_me(),
            Action::NextTurningPoint => self.next_turning_point(),
            Action::TryAgain => self.try_again(),
            Action::DailyPuzzle => self.start_puzzle_of(now.today()),
            Action::PuzzleOf(day) => self.start_puzzle_of(day),
            Action::PuzzleIn(rules) => self.switch_puzzle_to(rules),
            Action::AnotherPuzzle => self.start_another_puzzle(),
            Action::LeavePuzzle => self.leave_puzzle(),
            Action::Set(setting) => self.layers.choose(setting),
            Action::SetLanguage(language) => self.language = Some(language),
            Action::ResetScores => self.reset_scores(),
            Action::StartTea(index) => self.start_tea(index),
            Action::SteepAgain(slot) => self.steep_again(slot),
            Action::StopTea(slot) => self.stop_tea(slot),
        }
    }

    /// Whether the shop lets guests do this at all.
    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Set(Setting::Kiosk(_))
                if self.is_kiosk_locked() || !self.policy.offers_kiosk =>
            {
                false
            }
            Action::Set(Setting::FaceToFace(_)) => true,
            Action::Set(_) | Action::ResetScores => self.policy.offers_settings,
            Action::Hint => self.policy.offers_hints,
            Action::StartTea(_) | Action::SteepAgain(_) => self.policy.offers_tea,
            Action::DailyPuzzle
            | Action::PuzzleOf(_)
            | Action::PuzzleIn(_)
            | Action::AnotherPuzzle => self.policy.offers_puzzles,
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
        } else if self.games().round_unless_puzzle().is_some() {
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
        let games = &mut self.sitting.games;
        games.shown_round().position().play(at)?;
        if self.coach.advice().is_some() && games.puzzle().is_none() {
            games.note_hint();
        }
        games.play(at)?;
        if let Some(solved) = games.puzzle().filter(|attempt| attempt.is_solved()) {
            self.sitting.solves.add(solved.id, self.now.today());
        }
        let closed = at.board().and_then(|board| self.round().position().outcome_of(board));
        self.emit(Event::Placed { mark, at, vacated: self.round().vacated(), closed });
        if let Some(outcome) = self.round().outcome() {
            let person_won = outcome != Outcome::Draw && !self.round().setup().is_computer(mark);
            self.auto_next_paused = false;
            self.emit(Event::Ended { outcome, person_won });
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
        self.auto_next_paused |= self.sitting.games.go_to(count);
        if self.round().cursor() != from {
            self.emit(Event::Jumped { to: count });
        }
    }

    fn undo(&mut self) {
        if let Some(count) = self.round().undo_point() {
            let before = Vec::from_iter(self.round().position().marks());
            self.sitting.games.truncate(count, Cause::Cut);
            let after = Vec::from_iter(self.round().position().marks());
            let removed = before.iter().copied().filter(|mark| !after.contains(mark)).collect();
            let restored = after.into_iter().filter(|mark| !before.contains(mark)).collect();
            self.emit(Event::Undone { removed, restored });
        } else {
            self.open(self.games().previous(), ActionError::NothingToUndo);
        }
    }

    /// Opens an entry of the earlier games, or says that there is none.
    pub(super) fn open(&mut self, index: Option<usize>, refusal: ActionError) {
        let is_opened = index.is_some_and(|index| self.sitting.games.open(index));
        self.emit(if is_opened { Event::Opened } else { Event::Refused(refusal) });
    }
}

/// Other rounds.
impl Table {
    fn restart(&mut self) {
        if let Some(round) = self.games().round_unless_puzzle() {
            self.start_round(Pairing::of(round), Cause::Replaced);
        } else {
            self.sitting.games.truncate(0, Cause::Replaced);
            self.emit(Event::PuzzleStarted);
        }
    }

    fn swap_sides(&mut self) {
        if self.games().can_swap_sides() {
            self.sitting.swap_sides();
            self.emit(Event::NewRound);
        }
    }

    /// Choosing the game that a puzzle interrupted goes back to it.
    fn switch_to(&mut self, pairing: Pairing) {
        if pairing == Pairing::of(self.games().round()) {
            self.leave_puzzle();
        } else {
            // A guest's choice outranks a new starting game of the shop's that is still waiting.
            self.sitting.start = self.policy.start;
            self.start_round(pairing, Cause::Replaced);
        }
    }

    pub(super) fn start_round(&mut self, pairing: Pairing, cause: Cause) {
        self.sitting.start_round(pairing, self.settings().take_turns_starting, cause);
        self.sitting.follow_start(self.policy.start);
        self.emit(Event::NewRound);
    }

    fn reset_scores(&mut self) {
        self.sitting.reset_scores();
        self.sitting.follow_start(self.policy.start);
        self.emit(Event::ScoresReset);
        self.emit(Event::NewRound);
    }
}

/// Tea.
impl Table {
    fn start_tea(&mut self, index: usize) {
        if let Some(slot) = self.teas.free_slot()
            && let Some(tea) = self.policy.teas.get(index)
        {
            self.steep(slot, tea.clone());
        }
    }

    fn steep_again(&mut self, slot: usize) {
        let ready = self.cups().find(|cup| cup.slot == slot && cup.is_ready());
        if let Some(tea) = ready.map(|cup| self.next_steeping(cup.tea)) {
            self.steep(slot, tea);
        }
    }

    /// What `Steep again` starts. The shop may have changed the tea's times since, and may list one
    /// name twice.
    pub fn next_steeping(&self, steeped: &Tea) -> Tea {
        let listed = self.policy.teas.iter().filter(|tea| tea.name == steeped.name);
        let nearest = listed.min_by_key(|tea| {
            (tea.times != steeped.times, tea.time().abs_diff(steeped.time_of(0)))
        });
        Tea { infusion: steeped.infusion.saturating_add(1), ..nearest.unwrap_or(steeped).clone() }
    }

    fn steep(&mut self, slot: usize, tea: Tea) {
        self.teas.start(slot, tea.clone(), self.now.wall);
        self.emit(Event::TeaStarted(slot, tea));
    }

    fn stop_tea(&mut self, slot: usize) {
        if let Some(was_ready) = self.teas.stop(slot, self.now.wall) {
            self.emit(Event::TeaStopped { was_ready });
        }
    }
}
