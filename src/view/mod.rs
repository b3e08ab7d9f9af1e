//! This game's screen: what a guest sees, hears and touches.
//!
//! Nothing in here changes the table, knows the platform, or holds a word of any language.

mod announcer;
mod arrangements;
mod id;
mod input;
mod motion;
mod paint;
mod parts;
mod plan;
mod platform_info;
mod scene;
mod sizes;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use egui::{
    Context, Ui, Vec2,
    accesskit::{TextDirection, TreeUpdate},
    vec2,
};

#[cfg(any(target_arch = "wasm32", test))]
pub use self::platform_info::OfflineCopy;
use self::{
    announcer::Announcer,
    id::{Dialog, Id, Node, Screen},
    motion::Motion,
    paint::{Fonts, Palette},
    plan::{Plan, Seating},
    scene::{Reply, Scene},
};
pub use self::{
    id::{Command, Sending},
    plan::scale,
    platform_info::{PlatformInfo, Skeleton},
    scene::Alert,
};
use crate::{
    language::{Language, Pack},
    shop::{GuestAddress, Shop},
    table::{Appearance, Event, Table, Theme},
    text::Catalogue,
    ui::{Region, Surface, Typesetter},
};

/// Below this the parts would have no room at all.
const SMALLEST_WINDOW: Vec2 = vec2(200.0, 160.0);

/// The state of the screen that is no part of the game, and is not saved.
#[derive(Default)]
pub struct View {
    words: Catalogue,
    fonts: Fonts,
    reply: Option<Reply>,
    guest_address: Option<GuestAddress>,
    shop_name: Option<String>,
    shop_colour: Option<[u8; 3]>,
    /// `None` until egui has the fonts, and so text can be measured.
    window: Option<Window>,
    layout: Option<Layout>,
    surface: Surface<Id, Command>,
    /// What the screen was last composed from.
    shown: Option<Shown>,
    /// Whether a guest has acted since then.
    has_new_input: bool,
    history_must_follow: bool,
    /// On a page that scrolls, advice or a warning must come into view once the next screen is laid out.
    must_reveal_words: bool,
    /// Those that are open. The last is on show, and closing it leads back to the one before.
    dialogs: Vec<Dialog>,
    motion: Motion,
    announcer: Announcer,
}

#[derive(Clone, PartialEq)]
struct Window {
    ctx: Context,
    size: Vec2,
    pixels_per_point: f32,
    theme: egui::Theme,
}

/// All that a [`Layout`] depends on, but for the shop.
#[derive(PartialEq)]
struct LayoutKey {
    size: Vec2,
    scale: f32,
    pixels_per_point: f32,
    is_dark: bool,
}

/// What lasts from one composition to the next.
struct Layout {
    key: LayoutKey,
    typesetter: Typesetter,
    palette: Palette,
}

/// All that a screen is composed from, but for its [`Layout`]. A new screen is needed when it changes.
#[derive(PartialEq)]
struct Shown {
    table: Appearance,
    alert: Option<Alert>,
    platform_info: PlatformInfo,
    window: Window,
    dialog: Option<Dialog>,
    reply: Option<Reply>,
    announcement: Option<u64>,
    motion: Motion,
}

impl View {
    #[cfg(target_arch = "wasm32")]
    pub fn words(&self) -> &Catalogue {
        &self.words
    }

    pub fn set_words(&mut self, words: Catalogue) {
        self.words = words;
        self.layout = None;
    }

    /// Shows the screen in the first pack's language. The other packs are used only for their
    /// fonts.
    pub fn set_languages(&mut self, packs: &[Pack]) {
        if let Some(pack) = packs.first().filter(|pack| pack.language != self.words.language()) {
            self.set_words(Catalogue::new(pack.language, &pack.catalogue));
            self.announcer.interrupt();
        }
        self.fonts = Fonts::with(packs);
        self.window = None;
        self.history_must_follow = true;
    }

    /// Tells the guest who chose it that a language has not arrived.
    pub fn report_missing(&mut self, language: Language) {
        self.reply = Some(Reply::MissingLanguage(language));
        self.announcer.say([self.words.language_not_here(language)]);
    }

    /// Stops saying that a language is missing once it has arrived.
    pub fn check_missing(&mut self, has_arrived: impl Fn(Language) -> bool) {
        self.reply.take_if(|it| matches!(*it, Reply::MissingLanguage(it) if has_arrived(it)));
    }

    pub fn set_shop(&mut self, shop: &Shop, guest_address: Option<GuestAddress>) {
        self.guest_address = guest_address;
        self.shop_name.clone_from(&shop.name);
        self.shop_colour = shop.colour;
        self.layout = None;
        // An open dialog's button may have gone, or its list of teas have changed.
        self.close_dialogs_from(0);
    }

    /// Takes the room that is left in `ui`, and returns the events that are meant for the game.
    pub fn enter(&mut self, ui: &mut Ui) -> Vec<egui::Event> {
        let events = self.surface.enter(ui);
        if self.region().fills_window {
            ui.options_mut(|options| {
                options.fallback_theme = egui::Theme::Light;
                // egui times a double-click from lift to lift, so allow for the second press.
                options.input_options.max_double_click_delay = 0.6;
            });
        }
        self.measure_window(ui.ctx());
        events
    }

    pub fn region(&self) -> Region {
        self.surface.region()
    }

    /// Gives egui any fonts that it lacks, and takes note of the room and the theme.
    pub fn measure_window(&mut self, ctx: &Context) {
        let is_same_window = self.window.take().is_some_and(|window| window.ctx == *ctx);
        if !is_same_window || !self.fonts.are_usable(ctx) {
            self.layout = None;
            self.fonts.install(ctx);
        }
        if !self.fonts.are_usable(ctx) {
            return ctx.request_discard("the fonts arrive in the next pass");
        }
        self.window = Some(Window {
            ctx: ctx.clone(),
            size: self.region().rect.size(),
            pixels_per_point: ctx.pixels_per_point(),
            theme: ctx.theme(),
        });
    }

    pub fn awaits_fonts(&self) -> bool {
        self.window.is_none()
    }

    pub fn observe(&mut self, events: &[Event], table: &Table, now: Duration) {
        self.announcer.observe(events, table, &self.words);
        events.iter().for_each(|event| self.follow(event, now));
    }

    fn follow(&mut self, event: &Event, now: Duration) {
        self.motion.observe(event, now);
        self.history_must_follow |= event.changes_position();
        // The computer's move makes another link.
        self.reply.take_if(|it| *it == Reply::Copied && event.changes_position());
        match *event {
            // A dialog left open would hide the warning that the table is about to be cleared.
            Event::WarningStarted(_) => {
                self.close_dialogs_from(0);
                self.must_reveal_words = true;
            }
            Event::Cleared => {
                self.close_dialogs_from(0);
                self.surface.reset();
            }
            Event::TeaStarted(slot, _) => self.surface.focus(Id::StopTea(slot)),
            Event::TeaStopped { .. } if !self.has_dialog() => {
                self.surface.focus(Id::Opener(Dialog::Tea))
            }
            Event::PuzzleStarted | Event::PuzzleLeft | Event::PracticeStarted => {
                self.close_dialogs_from(0);
                self.surface.focus(Id::Board);
            }
            // Focus moves there, so that Enter plays in the board that is lit.
            Event::BoardPicked(at) => self.surface.focus(Id::Square(at)),
            Event::Answered => self.must_reveal_words = true,
            _ => {}
        }
    }

    /// Speaks whatever has become worth saying since the last call.
    pub fn announce(&mut self, alert: Option<Alert>, now: Duration) {
        self.announcer.speak(alert, &self.words, now);
    }

    /// Composes the screen again, if anything that it shows has changed.
    pub fn refresh(
        &mut self,
        table: &Table,
        alert: Option<Alert>,
        platform_info: PlatformInfo,
        now: Duration,
    ) {
        let is_unasked = !std::mem::take(&mut self.has_new_input);
        let Some(window) = self.window.clone() else { return };
        if platform_info.reduces_motion(table.settings()) {
            self.motion = Motion::default();
        }
        let plan = Plan::new(
            (window.size / plan::scale(window.size, platform_info.text_scale)).max(SMALLEST_WINDOW),
            if table.is_face_to_face() { Seating::FaceToFace } else { Seating::SideBySide },
        );
        let is_empty = |dialog: &Dialog| match dialog {
            // The computer's move can replay the last game in the list, which then leaves it.
            Dialog::EarlierGames => table.games().earlier().entries().is_empty(),
            Dialog::News => table.cups().next().is_none() && alert.is_none(),
            Dialog::TakeAway => table.link().is_none(),
            Dialog::Choices => !plan.is_phone,
            _ => false,
        };
        self.close_dialogs_from(self.dialogs.iter().position(is_empty).unwrap_or(usize::MAX));
        let shown = Shown {
            table: table.appearance(),
            alert,
            platform_info,
            window,
            dialog: self.dialogs.last().copied(),
            reply: self.reply,
            announcement: self.announcer.current(),
            motion: self.motion,
        };
        if self.layout.is_some() && self.shown.as_ref() == Some(&shown) {
            return;
        }
        let screen = self.compose(table, &shown, plan);
        self.shown = Some(shown);
        self.surface.show(screen, is_unasked.then_some(now));
        if std::mem::take(&mut self.history_must_follow) {
            self.surface.reveal_in_list(Id::HistoryEntry(table.round().cursor()));
        }
        if std::mem::take(&mut self.must_reveal_words) {
            self.surface.reveal(Id::Note(0));
        }
    }

    pub fn paint(&self, painter: &egui::Painter, table: &Table, now: Duration) -> Option<Skeleton> {
        let palette = self.layout.as_ref()?.palette;
        self.surface.paint(painter, palette.focus_ring, palette.card.grid, now);
        Some(Skeleton {
            page: palette.page.fill,
            text: palette.page.text,
            card: palette.card.fill,
            grid: palette.card.grid,
            rim: palette.card.border,
            band: palette.band.fill,
            follows_system: table.settings().theme == Theme::System,
        })
    }

    /// The whole screen, for assistive technology.
    pub fn tree(&self, pixels_per_point: f32) -> TreeUpdate {
        let mut tree = self.surface.tree(&self.title(), pixels_per_point);
        if let Some((_, root)) = tree.nodes.first_mut() {
            root.set_language(self.words.language().tag());
            if self.words.language().is_right_to_left() {
                root.set_text_direction(TextDirection::RightToLeft);
            }
        }
        tree
    }

    /// Whether the tree may have changed since the last call.
    pub fn take_change(&mut self) -> bool {
        self.surface.take_change()
    }

    #[cfg(test)]
    pub fn overflow(&self) -> Option<egui::Rect> {
        self.surface.screen().overflow
    }

    pub fn is_pressed(&self, now: Duration) -> bool {
        self.surface.until_presses_lapse(now).is_some()
    }

    pub fn has_dialog(&self) -> bool {
        !self.dialogs.is_empty()
    }

    pub fn is_moving(&self, now: Duration) -> bool {
        self.motion.is_under_way(now)
    }

    /// How long until a still screen changes with no input and no change to the table.
    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.surface
            .until_presses_lapse(now)
            .into_iter()
            .chain(self.announcer.until_open(now))
            .min()
    }

    pub fn guest_address(&self) -> Option<&GuestAddress> {
        self.guest_address.as_ref()
    }

    pub fn title(&self) -> String {
        self.shop_name.clone().unwrap_or_else(|| self.words.get("title"))
    }

    fn compose(&mut self, table: &Table, shown: &Shown, plan: Plan) -> Screen {
        let Shown { alert, platform_info, window, dialog, .. } = shown;
        let title = self.title();
        let scale = plan::scale(window.size, platform_info.text_scale);
        let is_dark = match table.settings().theme {
            Theme::System => window.theme == egui::Theme::Dark,
            chosen => chosen == Theme::Dark,
        };
        let key = LayoutKey {
            size: plan.size,
            scale,
            pixels_per_point: window.pixels_per_point,
            is_dark,
        };
        self.history_must_follow |= self.layout.take_if(|layout| layout.key != key).is_some();
        let is_right_to_left = self.words.language().is_right_to_left();
        let Layout { typesetter, palette, .. } = self.layout.get_or_insert_with(|| Layout {
            key,
            typesetter: Typesetter::new(window.ctx.clone(), scale, is_right_to_left),
            palette: Palette::new(self.shop_colour, is_dark),
        });
        let scene = Scene {
            table,
            message: &table.message(),
            title: &title,
            alert: alert.as_ref(),
            dialog: *dialog,
            guest_address: self.guest_address.as_ref(),
            reply: self.reply,
            platform_info: *platform_info,
            words: &self.words,
            typesetter,
            palette: *palette,
            motion: self.motion,
            plan,
        };
        let root = Node::row([arrangements::page(&scene).fill_parent()])
            .with(parts::dialogs::over_page(&scene))
            .with([self.announcer.node()]);
        Screen::lay_out(root, plan.size, typesetter)
    }
}
