//! The running app, as the page's events and scripts reach it.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use eframe::{WebRunner, web::now_sec};
use egui::{Context, Event, Key, Modifiers};
use wasm_bindgen::closure::Closure;
use web_sys::HtmlElement;

use super::{browser, mirror::Mirror, page, tabs::Tabs};
use crate::{app::TicTacToeApp, view::PlatformInfo};

pub struct Shell {
    pub runner: WebRunner,
    pub ctx: Context,
    pub overlay: HtmlElement,
    pub mirror: Rc<RefCell<Mirror>>,
    pub tabs: Rc<Tabs>,
    pub info: Rc<Cell<PlatformInfo>>,
}

impl Shell {
    /// False once the app has crashed, or the page has given up on it.
    pub fn is_running(&self) -> bool {
        !self.runner.has_panicked() && !self.overlay.hidden()
    }

    /// Handles input at once rather than in the next frame, so that the page and the save
    /// are up to date by the time the browser's event returns.
    pub fn send(&self, event: Event) {
        self.send_late(event, Duration::ZERO);
    }

    /// Like [`Self::send`], for an event that happened `age` ago.
    pub fn send_late(&self, event: Event, age: Duration) {
        self.with_app(|app| _ = app.advance(&[event], age, now_sec()));
    }

    /// Tells the app that the mouse press under way is the second of a double-click, or a later one.
    pub fn note_repeat_click(&self) {
        self.with_app(TicTacToeApp::note_repeat_click);
    }

    /// Gives this tab the lead and the keyboard, because a guest has turned to it.
    pub fn activate(&self) {
        self.become_leader();
        self.take_focus();
    }

    /// Brings the keyboard here from a host page. The browser would, but for our cancelling
    /// `mousedown`.
    pub fn take_focus(&self) {
        let is_in_host_page = self.mirror.borrow().is_focus_in_host_page();
        if let Some(window) = web_sys::window().filter(|_| is_in_host_page) {
            _ = window.focus();
        }
    }

    /// Makes this the tab that runs timers and writes.
    pub fn become_leader(&self) {
        if self.tabs.claim() {
            self.with_app(|app| app.reload(now_sec()));
        }
    }

    /// Saves, and lets another tab lead, because this one is being hidden or closed.
    pub fn resign(&self) {
        self.with_app(|app| app.flush(now_sec()));
        self.tabs.resign();
    }

    /// Reads from the other tabs what they have saved, and which of them is the leader.
    pub fn sync_with_other_tabs(&self) {
        self.tabs.refresh();
        self.with_app(|app| app.reload(now_sec()));
    }

    pub fn refresh_platform_info(&self) {
        self.info.set(browser::read_platform_info());
        self.repaint();
    }

    pub fn repaint(&self) {
        self.ctx.request_repaint_after(Duration::from_nanos(1));
        page::resume_frame_loop();
    }

    /// Gives the page's modules the functions by which they call the app.
    pub fn register_page_callbacks(self: &Rc<Self>) {
        let shell = Rc::clone(self);
        let can_restart = Closure::<dyn Fn() -> bool>::new(move || {
            let app = shell.runner.app_mut::<TicTacToeApp>();
            app.is_some_and(|app| app.can_restart_unnoticed(now_sec()))
        });
        page::switch_release_only_if(can_restart.into_js_value());

        let shell = Rc::clone(self);
        let close_dialog = Closure::<dyn Fn()>::new(move || shell.press_escape());
        page::close_dialogs_with(close_dialog.into_js_value());

        let shell = Rc::clone(self);
        let tick_teas = Closure::<dyn Fn() -> Option<f64>>::new(move || shell.tick_hidden_teas());
        page::run_while_hidden(tick_teas.into_js_value());
    }

    /// Returns the seconds until a tea next chimes.
    fn tick_hidden_teas(&self) -> Option<f64> {
        let mut app = self.runner.app_mut::<TicTacToeApp>()?;
        let until_next_chime = app.tick_teas(now_sec());
        page::set_title_alert(app.tea_alert().as_deref());
        until_next_chime.map(|wait| wait.as_secs_f64())
    }

    fn press_escape(&self) {
        self.become_leader();
        self.send(Event::Key {
            key: Key::Escape,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
    }

    /// Does nothing while the app is running, which is when the mirror's own changes to the
    /// page come back as events.
    pub fn with_app(&self, act: impl FnOnce(&mut TicTacToeApp)) {
        if let Some(mut app) = self.runner.app_mut() {
            act(&mut app);
            self.repaint();
        }
    }
}
