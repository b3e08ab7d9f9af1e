//! Moves the one save that a whole site used to have to the table that is opened first.
//!
//! Each step leaves the save whole under one key or another, and the next start finishes the move.

use serde::{Deserialize, de::IgnoredAny};
use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::{save, table::Choices};

const SITE_KEY: &str = "tic-tac-toe/save";
/// It also shows that the move is done, should a tab of an older release write its save again.
const COPY_KEY: &str = "tic-tac-toe/save.before-upgrade";

#[derive(Deserialize)]
struct KioskKeys {
    kiosk_settings: Option<IgnoredAny>,
    #[serde(default)]
    settings: Choices,
}

/// Returns the key to read the table's save from. That is `key`, unless storage is too full for
/// the move. A locked table would clear a save, so it takes only a kiosk's.
pub fn take_over<'a>(storage: &Storage, key: &'a str, is_locked: bool) -> Result<&'a str, JsValue> {
    let Some(old) = storage.get_item(SITE_KEY)? else { return Ok(key) };
    let (own, copy) = (storage.get_item(key)?, storage.get_item(COPY_KEY)?);
    let has_room = own.as_ref().is_none_or(|own| *own == old || is_untouched(own));
    if copy.is_none() && has_room && (!is_locked || was_kiosk(&old)) {
        if storage.set_item(key, &old).is_err() {
            return Ok(SITE_KEY);
        }
        _ = storage.set_item(COPY_KEY, &old);
    }
    if storage.get_item(COPY_KEY)? == Some(old) {
        _ = storage.remove_item(SITE_KEY);
    }
    Ok(key)
}

fn is_untouched(record: &str) -> bool {
    save::decode(record.as_bytes()).is_ok_and(|saved| saved.state.is_untouched())
}

fn was_kiosk(record: &str) -> bool {
    serde_json::from_str::<KioskKeys>(record)
        .is_ok_and(|keys| keys.kiosk_settings.is_some() || keys.settings.kiosk_mode == Some(true))
}
