//! The one app, and the order of things within a frame.

mod font_atlas;
mod hidden;
mod in_memory;
mod languages;
mod notices;
pub mod platform;
mod screen_mode;
mod shop_updates;
mod sounds;
mod system_clock;
#[cfg(test)]
mod tests;

use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use egui::{Context, Event, Ui};

pub(crate) use self::platform::Platform;
use self::{
    font_atlas::FontAtlas, in_memory::InMemory, languages::Languages, notices::Notices,
    screen_mode::ScreenMode, shop_updates::ShopUpdates,
};
use crate::{
    game::{Round, analysis::Analysis},
    save::{Autosave, Saved, Store},
    table::{self, Action, Activity, Now, ShopPolicy, Table},
    text::{Catalogue, Rewording},
    ui::TreePublisher,
    view::{Alert, Command, Skeleton, View},
};

/// Timers may fire a touch early, which would cost a second frame for one deadline.
const TIMER_SLACK: Duration = Duration::from_millis(2);

/// The game, as an [`eframe::App`] or as one part of another egui program.
///
/// The default is a fresh game, kept in memory and not saved. It starts on today's date, and from
/// then on takes all its time from egui's input.
///
/// ```
/// use tic_tac_toe::{
///     TicTacToeApp,
///     game::{Level, Opponent, Round, Rules},
/// };
///
/// let mut game = TicTacToeApp::default();
/// game.set_round(Round::new(Rules::Ultimate, Opponent::Computer(Level::Easy)));
///
/// let mut show_each_frame = |ui: &mut egui::Ui| {
///     ui.label(format!("{} moves so far", game.round().moves().len()));
///     game.show(ui);
/// };
/// ```
///
/// Its controls can be found by their accessible names:
///
/// ```
/// use egui_kittest::{Harness, kittest::Queryable};
///
/// let mut game = Harness::new_eframe(|_| tic_tac_toe::TicTacToeApp::default());
/// game.get_by_label("Row 2, column 2").click();
/// game.run();
/// assert!(game.query_by_label("Next player: O").is_some());
/// ```
pub struct TicTacToeApp {
    table: Table,
    view: View,
    autosave: Option<Autosave>,
    platform: Box<dyn Platform>,
    shop_updates: ShopUpdates,
    notices: Notices,
    languages: Languages,
    font_atlas: FontAtlas,
    screen_mode: ScreenMode,
    skeleton: Skeleton,
}

impl Default for TicTacToeApp {
    fn default() -> Self {
        let table = Table::new(RandomState::new().hash_one(0), false);
        Self::unsaved(table, Box::new(InMemory::starting_now()))
    }
}

impl TicTacToeApp {
    /// A fresh game in memory that is the same every time, for tests. The computer makes the same
    /// choices, and the date is fixed, so the daily puzzle is too.
    pub fn with_seed(seed: u64) -> Self {
        Self::unsaved(Table::new(seed, false), Box::new(InMemory::default()))
    }

    /// The round on the board. During a puzzle that is the attempt, which starts from the puzzle's
    /// position.
    pub fn round(&self) -> &Round {
        self.table.round()
    }

    /// Puts a round on the board, with any moves that it already has.
    pub fn set_round(&mut self, round: Round) {
        self.table.set_round(round);
    }

    /// Runs a frame of the game in all the room that is left in `ui`.
    ///
    /// Beside other widgets, the game takes the keyboard when it is clicked or tabbed to. It adds
    /// its own fonts and AccessKit nodes to the host's.
    pub fn show(&mut self, ui: &mut Ui) {
        let events = self.view.enter(ui);
        if ui.input(|input| is_repeat_click(&input.pointer)) {
            self.note_repeat_click();
        }
        let now = self.advance(&events, Duration::ZERO, ui.input(|input| input.time));
        // A change of language in this frame brings other fonts.
        if self.view.awaits_fonts() {
            self.view.measure_window(ui.ctx());
            self.refresh_view(now);
            self.update_platform();
        }
        if let Some(skeleton) = self.view.paint(ui.painter(), &self.table, now.steady) {
            self.skeleton = skeleton;
        }
        TreePublisher::publish(ui.ctx(), self.view.region(), || {
            let mut tree = self.view.tree(ui.pixels_per_point());
            self.platform.adapt_tree(&mut tree);
            tree
        });
        // Solving Three marks takes longer than a tap should, so it is done before Hint needs it.
        Analysis::prepare(self.table.round().position());
        self.request_next_frame(ui.ctx(), now);
    }
}

/// What the platforms and the project's tests call. Times are in seconds, on egui's clock.
impl TicTacToeApp {
    /// The game that a store holds, saved there as it is played.
    pub(crate) fn new(
        platform: Box<dyn Platform>,
        store: Box<dyn Store>,
        seed: u64,
        is_kiosk_locked: bool,
    ) -> Self {
        let mut app = Self::unsaved(Table::new(seed, is_kiosk_locked), platform);
        app.autosave = Some(Autosave::new(store));
        app.shop_updates.read(&mut *app.platform);
        app.activate_shop();
        app.with_autosave(|autosave, _| autosave.reload());
        app.update_language();
        app
    }

    /// Everything in a frame but the painting: input, then timers, then saving.
    ///
    /// Input comes first, so that a tap beats a timer due at the same moment. `age` is how long ago
    /// the events happened, so that a stall turns no double tap into two taps.
    pub(crate) fn advance(&mut self, events: &[Event], age: Duration, seconds: f64) -> Now {
        self.frame(seconds, |app, now| {
            for event in events {
                // Each event must meet the screen as the last one left it.
                app.refresh_view(now);
                let happened_at = now.steady.saturating_sub(age);
                if let Some(command) = app.view.handle(event, &app.table, happened_at) {
                    app.run_command(command, now);
                }
            }
        })
    }

    /// Loads whatever something else has saved.
    pub(crate) fn reload(&mut self, seconds: f64) {
        // A hidden tab has had no frames, and the saved times must be read against the present.
        self.table.set_clock(self.now(seconds));
        self.with_autosave(|autosave, _| autosave.reload());
    }

    /// Saves the timers too, as the game is going out of sight, perhaps for good.
    pub(crate) fn flush(&mut self, seconds: f64) {
        self.table.pause(self.now(seconds));
        if self.platform.is_leader() {
            self.with_autosave(|autosave, table| autosave.flush(table.timestamps()));
        }
    }

    /// Whether the program could be started afresh now, with nothing lost and nobody put out.
    pub(crate) fn can_restart_unnoticed(&self, seconds: f64) -> bool {
        let now = self.now(seconds);
        let Activity { is_pressing, has_dialog, .. } = self.activity(now);
        self.shop_updates.until_quiet(now).is_zero()
            && !(is_pressing || has_dialog || self.table.is_timing_tea())
            && self.table.kiosk_warning().is_none()
            && !self.autosave.as_ref().is_some_and(Autosave::has_unsaved_play)
    }

    /// The mouse click now under way is the second or a later one of a double-click.
    pub(crate) fn note_repeat_click(&mut self) {
        self.view.note_repeat_click();
    }

    pub(crate) fn reworded(mut self, rewording: Rewording) -> Self {
        self.view.set_words(Catalogue::reworded(rewording));
        self
    }

    pub(crate) fn overflow(&self) -> Option<egui::Rect> {
        self.view.overflow()
    }
}

/// The steps of a frame.
impl TicTacToeApp {
    fn unsaved(table: Table, platform: Box<dyn Platform>) -> Self {
        Self {
            table,
            view: View::default(),
            autosave: None,
            platform,
            shop_updates: ShopUpdates::default(),
            notices: Notices::default(),
            languages: Languages::default(),
            font_atlas: FontAtlas::default(),
            screen_mode: ScreenMode::default(),
            skeleton: Skeleton::default(),
        }
    }

    fn frame(&mut self, seconds: f64, take_input: impl FnOnce(&mut Self, Now)) -> Now {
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

    fn run_command(&mut self, command: Command, now: Now) {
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
    fn pass_on_events(&mut self, now: Now) {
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
        self.view.observe(&events, &self.table, now.steady);
    }

    /// Calls the autosave, and loads any game that it finds in the store.
    fn with_autosave(&mut self, call: impl FnOnce(&mut Autosave, &Table) -> Option<Saved>) {
        if let Some(autosave) = &mut self.autosave
            && let Some(Saved { state, timestamps, .. }) = call(autosave, &self.table)
        {
            self.table.load(state, timestamps);
        }
    }

    /// Puts the latest document in force.
    fn activate_shop(&mut self) {
        self.shop_updates.shop.activate_pending();
        let shop = self.shop_updates.shop.shop();
        let policy = shop.policy(self.platform.info().language);
        self.table.set_policy(ShopPolicy { offers_kiosk: !self.platform.is_guest(), ..policy });
        self.view.set_shop(shop, self.platform.guest_address(shop));
        self.platform.set_title(self.view.title());
        self.languages.for_shop_names = shop.alphabets();
    }

    fn update_language(&mut self) {
        self.languages.update(self.table.language(), &mut *self.platform, &mut self.view);
    }

    /// Brings the screen up to date with the table.
    fn refresh_view(&mut self, now: Now) {
        self.pass_on_events(now);
        self.view.refresh(&self.table, self.alert(), self.platform.info(), now.steady);
    }

    fn update_platform(&mut self) {
        if let Some(job) = self.table.take_search_job() {
            self.platform.run(job);
        }
        if self.view.take_change() {
            self.platform.mirror(&|| self.view.tree(1.0));
        }
        self.screen_mode.update(&self.table, &mut *self.platform);
    }

    fn request_next_frame(&self, ctx: &Context, now: Now) {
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

    fn activity(&self, now: Now) -> Activity {
        Activity {
            is_pressing: self.view.is_pressed(now.steady),
            has_dialog: self.view.has_dialog(),
            has_stale_notice: self.notices.need_clearing(self.autosave.as_ref()),
        }
    }

    fn alert(&self) -> Option<Alert> {
        self.notices.current(self.autosave.as_ref(), &self.shop_updates.shop)
    }

    fn now(&self, seconds: f64) -> Now {
        let steady = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        Now {
            steady,
            wall: self.platform.wall_clock(steady),
            utc_offset: self.platform.utc_offset(),
        }
    }
}

impl eframe::App for TicTacToeApp {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        self.font_atlas.fit(ctx, input, self.platform.info().text_scale);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let (is_visible, seconds) = ctx.input(|input| (input.viewport().visible(), input.time));
        if is_visible == Some(false) {
            self.table.pause(self.now(seconds));
            if let Some(wait) = self.tick_teas(seconds) {
                ctx.request_repaint_after(wait + TIMER_SLACK);
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn output_hook(&mut self, _: &Context, output: &mut egui::FullOutput) {
        let rest = output.viewport_output.values().map(|viewport| viewport.repaint_delay).min();
        self.platform.finish_frame(self.skeleton, rest.unwrap_or_default());
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.skeleton.page.to_normalized_gamma_f32()
    }

    // eframe declares this method on the web only.
    #[cfg(target_arch = "wasm32")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

fn is_repeat_click(pointer: &egui::PointerState) -> bool {
    let button = egui::PointerButton::Primary;
    pointer.button_double_clicked(button) || pointer.button_triple_clicked(button)
}
