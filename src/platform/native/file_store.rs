//! The save, as a file.
//!
//! A thread writes it, because waiting for the disk to confirm a write would hold up a frame.
//! The window's own thread reads it before each change, to notice an edit, and sets aside a save
//! that must make way. So a disk that is slow even to read does hold up that frame.

mod folder;
#[cfg(test)]
mod tests;

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread::{self, JoinHandle},
};

use self::folder::Folder;
use crate::save::{Store, StoreContents, StoreError};

pub struct FileStore {
    folder: Arc<Folder>,
    /// Why the last write failed, or else the first try at locking the folder.
    error: Arc<Mutex<Option<StoreError>>>,
    /// `None` in a second copy of the game, which never writes: its game would replace the first's.
    writer: Option<Writer>,
}

struct Writer {
    records: mpsc::Sender<String>,
    thread: JoinHandle<()>,
}

impl FileStore {
    /// `on_error_change` is called, from another thread, when saving stops or starts working.
    pub fn open(path: PathBuf, on_error_change: impl Fn() + Send + 'static) -> Self {
        let folder = Arc::new(Folder::new(path));
        let error = Arc::new(Mutex::new(folder.lock().err()));
        let mut store = Self { folder, error, writer: None };
        if store.error() != Some(StoreError::InUse) {
            store.writer = Some(store.spawn_writer(on_error_change));
        }
        store
    }

    fn spawn_writer(&self, on_error_change: impl Fn() + Send + 'static) -> Writer {
        let folder = Arc::clone(&self.folder);
        let last_error = Arc::clone(&self.error);
        let (records, queue) = mpsc::channel::<String>();
        let thread = thread::spawn(move || {
            while let Ok(oldest) = queue.recv() {
                let newest = queue.try_iter().last().unwrap_or(oldest);
                let error = folder.replace_save(&newest).err();
                let previous = std::mem::replace(&mut *lock(&last_error), error);
                if error != previous {
                    on_error_change();
                }
                if error == Some(StoreError::InUse) {
                    // Another copy took the lock while this one could not use the folder.
                    return;
                }
            }
        });
        Writer { records, thread }
    }

    fn locked_folder(&self) -> Result<&Folder, StoreError> {
        if self.error() == Some(StoreError::InUse) {
            return Err(StoreError::InUse);
        }
        self.folder.lock()?;
        Ok(&self.folder)
    }
}

impl Store for FileStore {
    fn read_if_changed(&mut self) -> Result<StoreContents, StoreError> {
        self.folder.read_save_if_changed()
    }

    fn write(&mut self, record: String) {
        if let Some(writer) = &self.writer {
            _ = writer.records.send(record);
        }
    }

    fn error(&self) -> Option<StoreError> {
        *lock(&self.error)
    }

    fn set_aside(&mut self) -> Result<(), StoreError> {
        self.locked_folder()?.set_save_aside()
    }

    fn write_aside(&mut self, record: String) -> Result<(), StoreError> {
        self.locked_folder()?.write_aside(&record)
    }
}

/// Waits for the last record to reach the disk.
impl Drop for FileStore {
    fn drop(&mut self) {
        if let Some(Writer { records, thread }) = self.writer.take() {
            drop(records);
            _ = thread.join();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
