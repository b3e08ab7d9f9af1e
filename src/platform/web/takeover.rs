//! Moves the one save that a whole site used to have to the table that is opened first.

use serde::{Deserialize, de::IgnoredAny};
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::page;
use crate::save;

const SITE_KEY: &str = "tic-tac-toe/save";

#[derive(Deserialize)]
struct KioskKeys {
    kiosk_settings: Option<IgnoredAny>,
    #[serde(default)]
    kiosk_was_locked: bool,
}

/// Returns the key to read the table's save from. That is `key`, unless storage is too full for
/// the move. A locked table would clear a save, so it takes only a kiosk's, and a guest's takes none.
///
/// A folder that is upgraded later has gone on writing the old key, so each table has one turn.
pub fn take_over<'a>(storage: &Storage, key: &'a str, is_locked: bool) -> Result<&'a str, JsValue> {
    let Some(old) = storage.get_item(SITE_KEY)?.filter(|_| !page::is_guest()) else {
        return Ok(key);
    };
    let copy_key = format!("{key}.before-upgrade");
    let is_free = storage.get_item(key)?.is_none_or(|own| own == old || is_untouched(&own));
    if is_free && storage.get_item(&copy_key)?.is_none() && (!is_locked || was_kiosk(&old)) {
        if storage.set_item(key, &old).is_err() {
            return Ok(SITE_KEY);
        }
        // The save is whole under one key or the other at each step, and this makes room.
        _ = storage.remove_item(SITE_KEY);
        _ = storage.set_item(&copy_key, &old);
    }
    Ok(key)
}

fn is_untouched(record: &str) -> bool {
    save::decode(record.as_bytes()).is_ok_and(|saved| saved.state.is_untouched())
}

/// A save that had once been locked kept the kiosk's keys for good. But only a kiosk noted when
/// the guest who played had left.
fn was_kiosk(record: &str) -> bool {
    let has_private_play = save::decode(record.as_bytes()).is_ok_and(|saved| {
        saved.state.sitting.games.is_in_use() && saved.timestamps.idle_since.is_none()
    });
    serde_json::from_str::<KioskKeys>(record).is_ok_and(|keys| {
        keys.kiosk_settings.is_some() && !(keys.kiosk_was_locked && has_private_play)
    })
}
