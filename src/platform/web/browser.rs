//! The browser, as the app's [`Platform`].

use std::{
    borrow::Cow,
    cell::{Cell, RefCell},
    rc::Rc,
    sync::LazyLock,
    time::Duration,
};

use egui::accesskit::{NodeId, TreeUpdate};

use super::{mirror::Mirror, page, shop_source, skeleton, tabs::Tabs};
use crate::{
    app::{Platform, off_frame},
    language::{Language, Pack},
    shop::{GuestAddress, ParsedShop, Shop},
    sound::Sound,
    table::SearchJob,
    view::{OfflineCopy, PlatformInfo, Sending, Skeleton},
};

pub const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
/// The name that `packs.js` has for the list of Ultimate's puzzles.
const PUZZLES: &str = "puzzles";
/// How much of the release's name Settings shows.
const BUILD_DIGITS: usize = 7;
/// How long the audio may take to wake. A late tick would seem to belong to another move.
const MAX_SOUND_DELAY: Duration = Duration::from_millis(500);
/// A late chime is still news. This is less than the time to the next, so that two never overlap.
const MAX_CHIME_DELAY: Duration = Duration::from_secs(12);

#[derive(Clone)]
pub struct Browser {
    mirror: Rc<RefCell<Mirror>>,
    tabs: Rc<Tabs>,
    /// Cached until the page says that it has changed.
    info: Rc<Cell<PlatformInfo>>,
    /// The dialog that the page was last told of.
    dialog: Option<NodeId>,
    last_frame: Option<Frame>,
}

/// All that decides which skeleton the page shows and remembers.
#[derive(Clone, Copy, PartialEq)]
struct Frame {
    skeleton: Skeleton,
    is_leader: bool,
}

impl Browser {
    pub fn new(mirror: Rc<RefCell<Mirror>>, tabs: Rc<Tabs>, info: Rc<Cell<PlatformInfo>>) -> Self {
        Self { mirror, tabs, info, dialog: None, last_frame: None }
    }
}

impl Platform for Browser {
    fn run(&mut self, job: SearchJob) {
        off_frame::run(job, |job, seconds| page::mark_search(job.evaluations() as f64, seconds));
    }

    fn info(&self) -> PlatformInfo {
        self.info.get()
    }

    fn is_leader(&self) -> bool {
        self.tabs.is_leader()
    }

    fn set_kiosk(&mut self, on: bool) {
        page::set_kiosk(on);
    }

    fn set_awake(&mut self, on: bool) {
        page::set_awake(on);
    }

    fn take_shop(&mut self) -> Option<ParsedShop> {
        shop_source::take()
    }

    fn is_guest(&self) -> bool {
        page::is_guest()
    }

    fn take_link(&mut self) -> Option<String> {
        page::take_link()
    }

    fn guest_address(&self, shop: &Shop) -> Option<GuestAddress> {
        Some(match page::uses_shop_file() {
            true => GuestAddress::of_page(&page::address()),
            false => GuestAddress::carrying(shop, &page::address()),
        })
    }

    fn send(&mut self, sending: Sending, link: &str) {
        match sending {
            Sending::Share => page::share(link),
            Sending::Copy => page::copy(link),
        }
    }

    fn requested_language(&self) -> Option<String> {
        page::requested_language()
    }

    fn has_language(&self, language: Language) -> bool {
        language == Language::default() || page::request_pack(language.tag())
    }

    fn language_pack(&self, language: Language) -> Option<Pack> {
        Pack::embedded(language).or_else(|| {
            let mut files = (0..).map_while(|index| page::pack_file(language.tag(), index));
            let catalogue = String::from_utf8(files.next()?).ok()?.into();
            Some(Pack { language, catalogue, fonts: files.map(Into::into).collect() })
        })
    }

    fn ultimate_puzzles(&self) -> Option<Cow<'static, str>> {
        let file = page::request_pack(PUZZLES).then(|| page::pack_file(PUZZLES, 0))??;
        Some(String::from_utf8(file).ok()?.into())
    }

    fn reload_shop(&mut self) {
        page::reload_shop();
    }

    fn forget_shop(&mut self) {
        page::forget_shop();
    }

    fn play(&mut self, sound: Sound) {
        // Every hidden tab runs its tea timers, and only one should chime.
        if !self.tabs.was_last_leader() {
            return;
        }
        let max_delay = if sound == Sound::Chime { MAX_CHIME_DELAY } else { MAX_SOUND_DELAY };
        if let Some(rate) = page::sample_rate() {
            page::play(&sound.samples(rate), max_delay.as_secs_f64());
        }
    }

    fn mirror(&mut self, tree: &dyn Fn() -> TreeUpdate) {
        let mut mirror = self.mirror.borrow_mut();
        if let Err(error) = mirror.update(tree()) {
            log::error!("cannot update the page: {error:?}");
        }
        if mirror.dialog() != self.dialog {
            self.dialog = mirror.dialog();
            page::set_open_dialog(self.dialog.map(|NodeId(id)| id.to_string()));
            // A dialog may offer the languages, or tell how the offline copy stands.
            if self.dialog.is_some() {
                page::download_all_packs();
                page::verify_offline_copy();
            }
        }
    }

    fn finish_frame(&mut self, skeleton: Skeleton, rest: Duration) {
        let frame = Frame { skeleton, is_leader: self.tabs.is_leader() };
        if self.last_frame != Some(frame) {
            page::set_skeleton(&skeleton::to_json(&skeleton), frame.is_leader);
        }
        if self.last_frame.replace(frame).is_none() {
            page::hide_loading_screen();
        }
        page::pause_frame_loop(rest.as_secs_f64());
    }
}

/// Asks the browser afresh, which is too slow to do for every event.
pub fn read_platform_info() -> PlatformInfo {
    static RELEASE: LazyLock<Option<String>> = LazyLock::new(page::release);
    let languages = web_sys::window().map(|window| window.navigator().languages());
    let reduced_motion =
        web_sys::window().and_then(|window| window.match_media(REDUCED_MOTION).ok()?);
    PlatformInfo {
        prefers_reduced_motion: reduced_motion.is_some_and(|query| query.matches()),
        text_scale: Some(page::text_scale()).filter(|scale| scale.is_finite()).unwrap_or(1.0),
        language: Language::first_of(
            languages.into_iter().flatten().filter_map(|it| it.as_string()),
        ),
        has_languages: true,
        has_sounds: true,
        can_share: page::can_share(),
        can_copy: page::can_copy(),
        build: RELEASE.as_ref().and_then(|stamp| stamp.get(..BUILD_DIGITS)),
        offline_copy: Some(match page::offline_copy_state().as_str() {
            "ready" => OfflineCopy::Ready,
            "not yet" => OfflineCopy::NotYet,
            _ => OfflineCopy::Unavailable,
        }),
    }
}
