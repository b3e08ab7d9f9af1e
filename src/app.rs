//! The one app: what it holds, and what eframe and the platforms call.

mod embedded;
mod font_atlas;
mod frame;
mod hidden;
mod host;
mod languages;
mod notices;
pub mod off_frame;
pub mod platform;
mod response;
mod screen_mode;
mod shop_updates;
mod sounds;
mod system_clock;
#[cfg(test)]
mod tests;

use std::time::Duration;

use egui::{Context, Event, Ui};

pub(crate) use self::platform::Platform;
use self::{
    font_atlas::FontAtlas, languages::Languages, notices::Notices, screen_mode::ScreenMode,
    shop_updates::ShopUpdates,
};
pub use self::{host::HostError, response::Response};
use crate::{
    game::analysis::Analysis,
    save::{Autosave, Store},
    table::{Now, Table},
    ui::TreePublisher,
    view::{Skeleton, View},
};

/// Timers may fire a touch early, which would cost a second frame for one deadline.
const TIMER_SLACK: Duration = Duration::from_millis(2);

/// The game, as an [`eframe::App`] or as one part of another egui program.
///
/// The default is a fresh game in English, which only its host can [`save`](Self::save). It starts
/// on today's date, and from then on takes all its time from egui's input. The computer thinks away
/// from the frame, and plays as well as it does at the table.
///
/// In a browser, an embedded game has only English and no sound, and offers no more.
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
///     if let Some(outcome) = game.show(ui).outcome() {
///         println!("{outcome:?} after {} moves", game.round().moves().len());
///     }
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
    /// What has happened since [`Self::show`] last returned.
    response: Response,
}

impl TicTacToeApp {
    /// Runs a frame of the game in all the room that is left in `ui`, and says what happened.
    ///
    /// Beside other widgets, the game takes the keyboard when it is clicked or tabbed to. It adds
    /// its own fonts and AccessKit nodes to the host's.
    pub fn show(&mut self, ui: &mut Ui) -> Response {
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
        std::mem::take(&mut self.response)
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
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn reload(&mut self, seconds: f64) {
        // A hidden tab has had no frames, and the saved times must be read against the present.
        self.table.set_clock(self.now(seconds));
        self.with_autosave(|autosave, _| autosave.reload());
    }

    /// Saves the timers too, as the game is going out of sight, perhaps for good.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn flush(&mut self, seconds: f64) {
        self.table.pause(self.now(seconds));
        if self.platform.is_leader() {
            self.with_autosave(|autosave, table| autosave.flush(table.timestamps()));
        }
    }

    /// Whether the program could be started afresh now, with nothing lost and nobody put out.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn can_restart_unnoticed(&self, seconds: f64) -> bool {
        let now = self.now(seconds);
        let crate::table::Activity { is_pressing, has_dialog, .. } = self.activity(now);
        self.shop_updates.until_quiet(now).is_zero()
            && !(is_pressing || has_dialog || self.table.is_timing_tea())
            && self.table.kiosk_warning().is_none()
            && !self.autosave.as_ref().is_some_and(Autosave::has_unsaved_play)
    }

    /// The mouse click now under way is the second or a later one of a double-click.
    pub(crate) fn note_repeat_click(&mut self) {
        self.view.note_repeat_click();
    }

    /// The app in a made-up language. Call it before the first frame.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub(crate) fn reworded(mut self, rewording: fn(&str) -> std::borrow::Cow<str>) -> Self {
        self.view.set_words(crate::text::Catalogue::reworded(rewording));
        self
    }

    /// A box on the screen that is too small for what is in it.
    #[cfg(test)]
    pub(crate) fn overflow(&self) -> Option<egui::Rect> {
        self.view.overflow()
    }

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
            response: Response::default(),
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
