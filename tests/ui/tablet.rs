//! A device to run the app on, with a store and a wall clock.

use std::{
    borrow::Cow,
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use egui::Vec2;

use super::driver::{Game, TABLET};
use crate::{
    app::Platform,
    language::Language,
    save::MemoryStore,
    shop::{Answer, ParsedShop},
    sound::Sound,
    table::SearchJob,
    view::{PlatformInfo, Sending},
};

/// Its wall clock moves only when a test sets it.
#[derive(Clone, Default)]
pub struct Tablet {
    pub wall_seconds: Rc<Cell<u64>>,
    pub is_kiosk: Rc<Cell<bool>>,
    pub is_awake: Rc<Cell<bool>>,
    pub platform_info: Rc<Cell<PlatformInfo>>,
    pub sounds: Rc<RefCell<Vec<Sound>>>,
    /// The shop's document, which is read at a load or a clear. Empty if it is missing.
    pub document: Rc<RefCell<String>>,
    last_good: Rc<RefCell<Option<String>>>,
    pub requested_language: Option<String>,
    pub is_guest: bool,
    /// The round in its address.
    pub link: Option<String>,
    pub sent: Rc<RefCell<Vec<(Sending, String)>>>,
    /// None but English has arrived.
    pub lacks_languages: Rc<Cell<bool>>,
    pub lacks_puzzles: Rc<Cell<bool>>,
    pub utc_offset: Rc<Cell<i32>>,
    /// Whether searches run only when a test calls [`Self::think`]. If not, all but a review are
    /// cut short.
    holds_searches: bool,
    pub jobs: Rc<RefCell<Vec<SearchJob>>>,
    /// How often a document has been published, and which of those the app has had.
    revisions: Rc<Cell<u32>>,
    revision_read: Option<u32>,
}

impl Platform for Tablet {
    fn wall_clock(&self, _steady: Duration) -> Duration {
        Duration::from_secs(self.wall_seconds.get())
    }

    fn utc_offset(&self) -> i32 {
        self.utc_offset.get()
    }

    fn run(&mut self, mut job: SearchJob) {
        if self.holds_searches {
            self.jobs.borrow_mut().push(job);
        } else if job.is_review() {
            while job.step() {}
        } else if job.is_advice() {
            _ = job.step() && job.step();
        }
    }

    fn requested_language(&self) -> Option<String> {
        self.requested_language.clone()
    }

    fn is_guest(&self) -> bool {
        self.is_guest
    }

    fn take_link(&mut self) -> Option<String> {
        self.link.take()
    }

    fn send(&mut self, sending: Sending, link: &str) {
        self.sent.borrow_mut().push((sending, link.into()));
    }

    fn has_language(&self, language: Language) -> bool {
        language == Language::default() || !self.lacks_languages.get()
    }

    fn ultimate_puzzles(&self) -> Option<Cow<'static, str>> {
        (!self.lacks_puzzles.get()).then_some(crate::game::puzzle::ULTIMATE_PUZZLES.into())
    }

    fn info(&self) -> PlatformInfo {
        self.platform_info.get()
    }

    fn take_shop(&mut self) -> Option<ParsedShop> {
        let revision = self.revisions.get();
        let is_due = self.revision_read.replace(revision) != Some(revision);
        let document = self.document.borrow();
        let answer = if document.is_empty() {
            Answer::Missing
        } else {
            Answer::Content(document.as_bytes())
        };
        is_due.then(|| {
            let decision = crate::shop::decide(answer, self.last_good.take().as_deref());
            self.last_good.replace(decision.last_good);
            decision.parsed
        })
    }

    fn forget_shop(&mut self) {
        self.last_good.take();
    }

    fn reload_shop(&mut self) {
        self.revision_read = None;
    }

    fn set_kiosk(&mut self, on: bool) {
        self.is_kiosk.set(on);
    }

    fn set_awake(&mut self, on: bool) {
        self.is_awake.set(on);
    }

    fn play(&mut self, sound: Sound) {
        self.sounds.borrow_mut().push(sound);
    }
}

impl Tablet {
    pub fn in_shop(document: &str) -> Self {
        Self { document: Rc::new(RefCell::new(document.into())), ..Self::default() }
    }

    pub fn holding_searches() -> Self {
        Self { holds_searches: true, ..Self::default() }
    }

    /// Hands a running app a document, as a page's hourly look does.
    pub fn publish(&self, document: &str) {
        self.document.replace(document.into());
        self.revisions.set(self.revisions.get() + 1);
    }

    /// Opens it unlocked, with nothing saved.
    pub fn fresh(&self) -> Game {
        self.open(&MemoryStore::default(), TABLET, false)
    }

    /// Gives every search a little time. Returns how many want more.
    pub fn think(&self) -> usize {
        self.jobs.borrow_mut().retain_mut(|job| (0..10).all(|_| job.step()));
        self.jobs.borrow().len()
    }

    /// Lets time pass on both clocks.
    pub fn wait(&self, game: &mut Game, seconds: u64) {
        for _ in 0..seconds {
            self.wall_seconds.set(self.wall_seconds.get() + 1);
            game.time += 1.0;
            game.step();
        }
    }

    pub fn app(&self, store: &MemoryStore, kiosk_locked: bool) -> crate::TicTacToeApp {
        crate::TicTacToeApp::new(Box::new(self.clone()), Box::new(store.handle()), 9, kiosk_locked)
    }

    pub fn open(&self, store: &MemoryStore, size: Vec2, kiosk_locked: bool) -> Game {
        Game::running(self.app(store, kiosk_locked), size)
    }
}

pub fn open(store: &MemoryStore) -> Game {
    Tablet::default().open(store, TABLET, false)
}

/// The game that a save with these keys holds.
pub fn saved(keys: &str) -> Game {
    open(&MemoryStore::holding(format!(r#"{{"version": 2, {keys}}}"#)))
}
