//! What a desktop does for the app: its clock, screen, speaker, screen reader and shop.

use std::{
    sync::{Arc, mpsc},
    thread,
};

use egui::{Context, Options, Vec2, ViewportCommand};

#[cfg(target_os = "linux")]
use super::screen_reader::ScreenReader;
use super::{NAME, close_lock::CloseLock, shop_watcher::ShopWatcher};
use crate::{
    app::Platform,
    language::Language,
    shop::ParsedShop,
    sound::Sound,
    speaker::Speaker,
    view::{PlatformInfo, Sending},
};

pub struct Desktop {
    ctx: Context,
    shop_watcher: ShopWatcher,
    lock: Arc<CloseLock>,
    requested_language: Option<String>,
    info: PlatformInfo,
    speaker: Speaker,
    /// The size to go back to when kiosk mode ends.
    size_before_kiosk: Option<Vec2>,
    /// The screen stays awake until this is dropped.
    awake_guard: Option<mpsc::Sender<()>>,
    #[cfg(target_os = "linux")]
    screen_reader: ScreenReader,
}

impl Desktop {
    pub fn new(
        ctx: Context,
        shop_watcher: ShopWatcher,
        lock: Arc<CloseLock>,
        requested_language: Option<String>,
    ) -> Self {
        Self {
            ctx,
            shop_watcher,
            lock,
            requested_language,
            info: PlatformInfo {
                language: Language::first_of(sys_locale::get_locales()),
                can_copy: true,
                ..PlatformInfo::default()
            },
            speaker: Speaker::default(),
            size_before_kiosk: None,
            awake_guard: None,
            #[cfg(target_os = "linux")]
            screen_reader: ScreenReader::default(),
        }
    }

    fn resize(&self, size: Option<Vec2>) {
        if let Some(size) = size.filter(|_| cfg!(target_os = "linux")) {
            self.ctx.send_viewport_cmd(ViewportCommand::InnerSize(size));
        }
    }
}

impl Platform for Desktop {
    fn info(&self) -> PlatformInfo {
        self.info
    }

    fn requested_language(&self) -> Option<String> {
        self.requested_language.clone()
    }

    fn send(&mut self, _: Sending, link: &str) {
        self.ctx.copy_text(link.into());
    }

    fn set_title(&mut self, title: String) {
        self.ctx.send_viewport_cmd(ViewportCommand::Title(title));
    }

    fn set_kiosk(&mut self, on: bool) {
        // Weston counts a hidden frame's shadow as part of the window, and centres it wrongly.
        self.ctx.send_viewport_cmd(ViewportCommand::Decorations(!on));
        if on {
            // Full screen is a window manager's doing, and a kiosk's X server may have none.
            self.size_before_kiosk = Some(self.ctx.viewport_rect().size());
            self.resize(self.ctx.input(|input| input.viewport().monitor_size));
        }
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on));
        if !on {
            self.resize(self.size_before_kiosk);
        }
        // A guest must not quit by a slip of the hand, or leave the screen zoomed for the next one.
        self.ctx.options_mut(|options| {
            options.quit_shortcuts =
                if on { Vec::new() } else { Options::default().quit_shortcuts };
            options.zoom_with_keyboard = !on;
        });
    }

    fn set_awake(&mut self, on: bool) {
        if !on {
            self.awake_guard = None;
        } else if self.awake_guard.is_none() {
            self.awake_guard = Some(keep_awake());
        }
    }

    fn take_shop(&mut self) -> Option<ParsedShop> {
        let parsed = self.shop_watcher.take_change()?;
        self.lock.set_shop(&parsed.shop);
        Some(parsed)
    }

    fn reload_shop(&mut self) {
        self.shop_watcher.read_now();
    }

    fn forget_shop(&mut self) {
        self.shop_watcher.forget_copy();
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }

    #[cfg(target_os = "linux")]
    fn adapt_tree(&mut self, tree: &mut egui::accesskit::TreeUpdate) {
        self.screen_reader.adapt(tree, &self.ctx);
    }
}

/// Keeps the screen awake until the result is dropped. A thread asks, as a desktop can be slow.
fn keep_awake() -> mpsc::Sender<()> {
    let (guard, guard_dropped) = mpsc::channel();
    thread::spawn(move || {
        let request = keepawake::Builder::default()
            .display(true)
            // Windows may sleep with only the display held on. On Linux this would need systemd.
            .idle(cfg!(windows))
            .reason("Kiosk mode or a tea timer")
            .app_name(NAME)
            .app_reverse_domain(NAME)
            .create();
        match request {
            Ok(_awake) => _ = guard_dropped.recv(),
            Err(error) => log::warn!("cannot keep the screen awake: {error}"),
        }
    });
    guard
}
