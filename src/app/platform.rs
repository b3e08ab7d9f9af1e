//! What the app asks of the platform it runs on.

use std::{borrow::Cow, time::Duration};

use egui::accesskit::TreeUpdate;

use super::{off_frame, system_clock};
use crate::{
    game::puzzle::ULTIMATE_PUZZLES,
    language::{Language, Pack},
    shop::{GuestAddress, ParsedShop, Shop},
    sound::Sound,
    table::SearchJob,
    view::{PlatformInfo, Sending, Skeleton},
};

/// A window or a page. The defaults are those of a platform with nothing but a clock.
pub trait Platform {
    /// The time since the Unix epoch, at the moment when egui's clock reads `steady`.
    fn wall_clock(&self, _steady: Duration) -> Duration {
        system_clock::wall_clock()
    }

    /// How many seconds the local time is ahead of UTC.
    fn utc_offset(&self) -> i32 {
        system_clock::utc_offset()
    }

    /// Steps a search until it stops or its allowance is spent, and then drops it.
    fn run(&mut self, job: SearchJob) {
        off_frame::run(job, |job, _| {
            log::debug!("the search made {} evaluations", job.evaluations());
        });
    }

    /// The device's preferences. The app asks before every frame and event, so this must be quick.
    fn info(&self) -> PlatformInfo {
        PlatformInfo::default()
    }

    /// Whether this copy runs the timers and saves. Of several tabs, only one does.
    fn is_leader(&self) -> bool {
        true
    }

    /// The shop's document, each time that it is read. Asked as often as [`Self::info`].
    fn take_shop(&mut self) -> Option<ParsedShop> {
        None
    }

    /// Asks for the shop's document to be read again. The app calls this after a kiosk's clear.
    fn reload_shop(&mut self) {}

    /// Drops the last good copy of a `shop.json` that has gone.
    fn forget_shop(&mut self) {}

    /// Whether this is a guest's address, which is never a kiosk.
    fn is_guest(&self) -> bool {
        false
    }

    /// The part of the address that holds a game or a puzzle, the first time that this is asked.
    fn take_link(&mut self) -> Option<String> {
        None
    }

    /// Where a guest can go on with a game, if that is known.
    fn guest_address(&self, shop: &Shop) -> Option<GuestAddress> {
        Some(GuestAddress::carrying(shop, shop.address.as_ref()?))
    }

    /// Called while the tap is being handled, as a browser demands.
    fn send(&mut self, _sending: Sending, _link: &str) {}

    /// The language that the address or the flags ask for, as it was typed.
    fn requested_language(&self) -> Option<String> {
        None
    }

    /// Whether a language's files are here. If not, a page starts to fetch them. The app asks as
    /// often as for [`Self::info`].
    fn has_language(&self, language: Language) -> bool {
        self.info().has_languages || language == Language::default()
    }

    fn language_pack(&self, language: Language) -> Option<Pack> {
        Pack::embedded(language)
    }

    /// The list of Ultimate's puzzles. If it is not here, a page starts to fetch it.
    fn ultimate_puzzles(&self) -> Option<Cow<'static, str>> {
        Some(ULTIMATE_PUZZLES.into())
    }

    fn set_title(&mut self, _title: String) {}

    /// Goes full screen, or leaves it.
    fn set_kiosk(&mut self, _on: bool) {}

    /// Keeps the screen awake, or lets it sleep.
    fn set_awake(&mut self, _on: bool) {}

    fn play(&mut self, _sound: Sound) {}

    /// Offers the AccessKit tree whenever it may have changed, for platforms where eframe drops it.
    fn mirror(&mut self, _tree: &dyn Fn() -> TreeUpdate) {}

    /// Lets the platform change a whole tree, root first, just before eframe publishes it.
    fn adapt_tree(&mut self, _tree: &mut TreeUpdate) {}

    /// Tells the platform that a frame is ready, and how long it is until the next is needed.
    fn finish_frame(&mut self, _skeleton: Skeleton, _until_next_frame: Duration) {}
}
