//! A store in memory, which a test can inspect and break while the app is using it.

use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};

use super::{Store, StoreContents, StoreError};

#[derive(Default)]
pub struct MemoryStore {
    contents: Rc<RefCell<MemoryContents>>,
    seen: Option<Vec<u8>>,
    error: Option<StoreError>,
}

#[derive(Default)]
pub struct MemoryContents {
    pub record: Option<Vec<u8>>,
    pub set_aside: Vec<Vec<u8>>,
    pub writes: usize,
    /// The error that every write fails with. `Blocked` fails reads too.
    pub broken: Option<StoreError>,
}

impl MemoryStore {
    pub fn contents(&self) -> RefMut<'_, MemoryContents> {
        self.contents.borrow_mut()
    }

    fn writable(&self) -> Result<RefMut<'_, MemoryContents>, StoreError> {
        let contents = self.contents();
        contents.broken.map_or(Ok(contents), Err)
    }
}

impl Store for MemoryStore {
    fn read_if_changed(&mut self) -> Result<StoreContents, StoreError> {
        let contents = self.contents.borrow();
        if contents.broken == Some(StoreError::Blocked) {
            return Err(StoreError::Blocked);
        }
        let found = StoreContents::compare(contents.record.clone(), &mut self.seen);
        if let StoreContents::Record(_) = found {
            self.error = None;
        }
        Ok(found)
    }

    fn write(&mut self, record: String) {
        self.contents().writes += 1;
        self.error = self.writable().err();
        if self.error.is_none() {
            self.seen = Some(record.into());
            self.contents().record.clone_from(&self.seen);
        }
    }

    fn error(&self) -> Option<StoreError> {
        self.error
    }

    fn set_aside(&mut self) -> Result<(), StoreError> {
        let record = self.writable()?.record.take();
        self.contents().set_aside.extend(record);
        self.seen = None;
        Ok(())
    }

    fn write_aside(&mut self, record: String) -> Result<(), StoreError> {
        self.writable()?.set_aside.push(record.into());
        Ok(())
    }
}

#[cfg(test)]
impl MemoryStore {
    pub fn holding(record: impl Into<Vec<u8>>) -> Self {
        let store = Self::default();
        store.contents().record = Some(record.into());
        store
    }

    /// Another handle to the same contents, as a second tab would have.
    pub fn handle(&self) -> Self {
        Self { contents: Rc::clone(&self.contents), ..Self::default() }
    }

    pub fn record(&self) -> Vec<u8> {
        self.contents().record.clone().unwrap_or_default()
    }
}
