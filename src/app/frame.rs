//! The order of things within a frame.

use std::time::Duration;

use egui::Context;

use super::{TIMER_SLACK, TicTacToeApp, sounds};
use crate::{
    save::{Autosave, Saved},
    table::{self, Action, Activity, Now, ShopPolicy, Table},
    view::{Alert, Command},
};

impl TicTacToeApp {
    pub(super) fn frame(&mut self, seconds: f64, take_input: impl FnOnce(&mut Self, Now)) -> Now {
        let now = self.now(seconds);
        let is_leader = self.platform.is_leader();
        if is_leader {
            self.table.clear_if_abandoned(now, self.activity(now));
            // Only the leader saves, so a tab in the background leaves its link for later.
            match self.platform.take_link().map(|text| text.parse()) {
                Some(Ok(link)) => self.table.receive(link),
                Some(Err(problem)) => self.notices.link = Some(problem),
                None => {}
            }
        }
        take_input(self, now);
        if self.table.wants_ultimate_puzzles()
            && let Some(list) = self.platform.ultimate_puzzles()
        {
            self.table.set_ultimate_puzzles(list);
        }
        self.shop_updates.read(&mut *self.platform);
        self.shop_updates.end_if_missing(&mut *self.platform, &self.table);
        if self.shop_updates.until_update(&self.table, &self.view, now) == Some(Duration::ZERO) {
            self.activate_shop();
        }
        if is_leader {
            self.table.tick(now, self.activity(now));
            self.with_autosave(|autosave, table| {
                autosave.save_if_changed(&table.state(), table.timestamps(), now.steady)
            });
        } else {
            self.table.pause(now);
        }
        self.pass_on_events(now);
        self.notices.forget_ended(self.autosave.as_ref(), &self.shop_updates.shop);
        self.view.announce(self.alert(), now.steady);
        self.refresh_view(now);
        self.update_platform();
        now
    }

    pub(super) fn run_command(&mut self, command: Command, now: Now) {
        match command {
            Command::Do(action @ Action::SetLanguage(language)) => {
                // The choice stands even if its files are late, and takes effect when they arrive.
                self.table.apply(action, now);
                if !self.platform.has_language(language) {
                    self.view.report_missing(language);
                }
            }
            Command::Do(action) | Command::Confirm(action) => self.table.apply(action, now),
            Command::DismissAlert => {
                if let Some(alert) = self.alert() {
                    self.notices.dismiss(alert, self.autosave.as_mut());
                }
            }
            Command::Send(sending) => {
                if let Some((address, link)) = self.view.guest_address().zip(self.table.link()) {
                    self.platform.send(sending, &address.holding(&link));
                }
            }
            Command::KeepPlaying | Command::Open(_) | Command::Close => {}
        }
        self.shop_updates.note_input(now);
        self.table.reset_idle_clock();
    }

    /// Passes the table's events to everything that reacts to them.
    pub(super) fn pass_on_events(&mut self, now: Now) {
        // An event that changes the language is announced in the new one.
        self.update_language();
        let events = self.table.take_events();
        if events.is_empty() {
            return;
        }
        if events.contains(&table::Event::Cleared) {
            self.notices.clear(self.autosave.as_mut());
            self.shop_updates.note_clear(&mut *self.platform);
        }
        for sound in events.iter().filter_map(|event| sounds::of(event, self.table.settings())) {
            self.platform.play(sound);
        }
        events.iter().for_each(|event| self.response.note(event));
        self.view.observe(&events, &self.table, now.steady);
    }

    /// Calls the autosave, and loads any game that it finds in the store.
    pub(super) fn with_autosave(
        &mut self,
        call: impl FnOnce(&mut Autosave, &Table) -> Option<Saved>,
    ) {
        if let Some(autosave) = &mut self.autosave
            && let Some(Saved { state, timestamps, .. }) = call(autosave, &self.table)
        {
            self.table.load(state, timestamps);
        }
    }

    /// Puts the latest document in force.
    pub(super) fn activate_shop(&mut self) {
        self.shop_updates.shop.activate_pending();
        let shop = self.shop_updates.shop.shop();
        let policy = shop.policy(self.platform.info().language);
        let language = self.languages.of_host.unwrap_or(policy.language);
        let offers_kiosk = !self.platform.is_guest();
        self.table.set_policy(ShopPolicy { language, offers_kiosk, ..policy });
        self.view.set_shop(shop, self.platform.guest_address(shop));
        self.platform.set_title(self.view.title());
        self.languages.for_shop_names = shop.alphabets();
    }

    pub(super) fn update_language(&mut self) {
        self.languages.update(self.table.language(), &mut *self.platform, &mut self.view);
    }

    /// Brings the screen up to date with the table.
    pub(super) fn refresh_view(&mut self, now: Now) {
        self.pass_on_events(now);
        self.view.refresh(&self.table, self.alert(), self.platform.info(), now.steady);
    }

    pub(super) fn update_platform(&mut self) {
        if let Some(job) = self.table.take_search_job() {
            self.platform.run(job);
        }
        if self.view.take_change() {
            self.platform.mirror(&|| self.view.tree(1.0));
        }
        self.screen_mode.update(&self.table, &mut *self.platform);
    }

    pub(super) fn request_next_frame(&self, ctx: &Context, now: Now) {
        let mut waits = Vec::from_iter(self.table.next_tick());
        waits.extend(self.view.next_change(now.steady));
        waits.extend(self.shop_updates.until_update(&self.table, &self.view, now));
        if self.platform.is_leader()
            && let Some(autosave) = &self.autosave
        {
            waits.extend(autosave.until_retry(now.steady));
        }
        if self.view.is_moving(now.steady) {
            // egui brings a request forward by a frame. Asking for none at all would be an immediate
            // repaint, and egui_kittest's `run` gives up on an app that keeps asking for those.
            waits.extend(Duration::try_from_secs_f32(ctx.input(|input| input.predicted_dt)));
        }
        if let Some(wait) = waits.into_iter().min() {
            ctx.request_repaint_after(wait + TIMER_SLACK);
        }
    }

    pub(super) fn activity(&self, now: Now) -> Activity {
        Activity {
            is_pressing: self.view.is_pressed(now.steady),
            has_dialog: self.view.has_dialog(),
            has_stale_notice: self.notices.need_clearing(self.autosave.as_ref()),
        }
    }

    fn alert(&self) -> Option<Alert> {
        self.notices.current(self.autosave.as_ref(), &self.shop_updates.shop)
    }

    pub(super) fn now(&self, seconds: f64) -> Now {
        let steady = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        Now {
            steady,
            wall: self.platform.wall_clock(steady),
            utc_offset: self.platform.utc_offset(),
        }
    }
}
