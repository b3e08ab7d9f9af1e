//! The save in localStorage.

use std::rc::Rc;

use js_sys::JsString;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::{tabs::Tabs, takeover::take_over};
use crate::save::{MAX_BYTES, Store, StoreContents, StoreError};

pub struct LocalStore {
    key: String,
    is_locked: bool,
    tabs: Rc<Tabs>,
    seen: Option<Vec<u8>>,
    error: Option<StoreError>,
}

impl LocalStore {
    pub fn new(table: &str, is_locked: bool, tabs: Rc<Tabs>) -> Self {
        Self { key: format!("tic-tac-toe/save {table}"), is_locked, tabs, seen: None, error: None }
    }
}

impl Store for LocalStore {
    fn read_if_changed(&mut self) -> Result<StoreContents, StoreError> {
        let storage = local_storage()?;
        let key = take_over(&storage, &self.key, self.is_locked).map_err(store_error)?;
        let record = stored(&storage, key)?;
        // Other tabs see the moment between the leader's setting a record aside and writing the
        // next. One that filled the gap with its own game would overwrite the leader's notice.
        if record.is_none() && !self.tabs.is_leader() {
            return Ok(StoreContents::Same);
        }
        let record = record.map(|text| String::from(text.slice(0, MAX_BYTES as u32 + 1)).into());
        let found = StoreContents::compare(record, &mut self.seen);
        if let StoreContents::Record(_) = found {
            self.error = None;
        }
        Ok(found)
    }

    fn write(&mut self, record: String) {
        self.error = local_storage()
            .and_then(|storage| storage.set_item(&self.key, &record).map_err(store_error))
            .err();
        if self.error.is_none() {
            self.seen = Some(record.into());
        }
    }

    fn error(&self) -> Option<StoreError> {
        self.error
    }

    fn set_aside(&mut self) -> Result<(), StoreError> {
        let storage = local_storage()?;
        let Some(record) = stored(&storage, &self.key)? else { return Ok(()) };
        let aside = free_key(&storage, &self.key)?;
        // The record is removed first, because there may be no room for two copies.
        storage.remove_item(&self.key).map_err(store_error)?;
        let put = |key: &str| js_sys::Reflect::set(&storage, &key.into(), &record);
        put(&aside).map_err(|error| {
            _ = put(&self.key);
            store_error(error)
        })?;
        self.seen = None;
        Ok(())
    }

    fn write_aside(&mut self, record: String) -> Result<(), StoreError> {
        let storage = local_storage()?;
        storage.set_item(&free_key(&storage, &self.key)?, &record).map_err(store_error)
    }
}

fn free_key(storage: &Storage, key: &str) -> Result<String, StoreError> {
    let mut keys = (1..u32::MAX).map(|number| format!("{key}.damaged-{number}"));
    keys.find(|key| js_sys::Reflect::has(storage, &key.into()) != Ok(true)).ok_or(StoreError::Full)
}

pub fn local_storage() -> Result<Storage, StoreError> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(StoreError::Blocked)
}

/// The record as the browser's own string, so that a huge one is never copied in.
fn stored(storage: &Storage, key: &str) -> Result<Option<JsString>, StoreError> {
    Ok(js_sys::Reflect::get(storage, &key.into()).map_err(store_error)?.dyn_into().ok())
}

fn store_error(error: JsValue) -> StoreError {
    let is_full =
        error.dyn_ref().is_some_and(|error: &DomException| error.name() == "QuotaExceededError");
    if is_full { StoreError::Full } else { StoreError::Blocked }
}
