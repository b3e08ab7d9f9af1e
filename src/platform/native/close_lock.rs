//! The window that a guest cannot close, under `--kiosk` or a shop that says `kiosk`.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use eframe::{App, Frame};
use egui::{Context, FullOutput, RawInput, Ui, ViewportEvent, Visuals};

use crate::shop::Shop;

/// Whether the window refuses to close, and on whose word.
pub struct CloseLock {
    by_flag: bool,
    by_shop: AtomicBool,
    is_released: AtomicBool,
}

impl CloseLock {
    pub fn new(by_flag: bool, shop: &Shop) -> Self {
        Self { by_flag, by_shop: shop.kiosk.into(), is_released: false.into() }
    }

    pub fn set_shop(&self, shop: &Shop) {
        self.by_shop.store(shop.kiosk, Ordering::SeqCst);
    }

    /// Unlocks for good. A signal is the one thing that may close a locked window.
    #[cfg(unix)]
    pub fn release(&self) {
        self.is_released.store(true, Ordering::SeqCst);
    }

    pub fn is_locked(&self) -> bool {
        let is_wanted = self.by_flag || self.by_shop.load(Ordering::SeqCst);
        is_wanted && !self.is_released.load(Ordering::SeqCst)
    }
}

/// Wraps an app so that it ignores Alt+F4 and the close button while the window is locked.
pub struct LockableApp<A> {
    pub app: A,
    pub lock: Arc<CloseLock>,
}

#[warn(clippy::missing_trait_methods, reason = "the app must not lose a method to this wrapper")]
impl<A: App> App for LockableApp<A> {
    /// Unlike `ui` and egui's plugins, this runs even while the window is minimised.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if self.lock.is_locked() {
            for viewport in input.viewports.values_mut() {
                viewport.events.retain(|event| *event != ViewportEvent::Close);
            }
        }
        self.app.raw_input_hook(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.app.ui(ui, frame);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.app.output_hook(ctx, output);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.app.save(storage);
    }

    fn auto_save_interval(&self) -> Duration {
        self.app.auto_save_interval()
    }

    fn persist_egui_memory(&self) -> bool {
        self.app.persist_egui_memory()
    }

    fn on_exit(&mut self, gl: Option<&eframe::glow::Context>) {
        self.app.on_exit(gl);
    }
}
