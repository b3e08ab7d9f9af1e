//! The files in the data folder, which one process at a time may change.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::PathBuf,
    sync::Mutex,
};

use super::lock;
use crate::{
    platform::native::regular_file,
    save::{MAX_BYTES, StoreContents, StoreError},
};

pub const SAVE: &str = "save.json";
/// A fixed name, unlike a library's random ones, so that crashes leave no pile of them.
pub const DRAFT: &str = "save.json.tmp";
pub const LOCK: &str = "lock";

pub struct Folder {
    path: PathBuf,
    /// The system releases its lock however the process ends.
    lock_file: Mutex<Option<File>>,
    /// The save as it was last read or written. Held while the file changes, so that the two agree.
    last_seen: Mutex<Option<Vec<u8>>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, lock_file: Mutex::new(None), last_seen: Mutex::new(None) }
    }

    /// Creates the folder if it is missing, and locks it if this process has not yet.
    pub fn lock(&self) -> Result<(), StoreError> {
        fs::create_dir_all(&self.path).map_err(store_error)?;
        let mut lock_file = lock(&self.lock_file);
        if lock_file.is_some() {
            return Ok(());
        }
        let path = self.path.join(LOCK);
        let file = regular_file::open(&path, File::options().create(true).append(true).read(true))
            .map_err(store_error)?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(StoreError::InUse),
            Err(TryLockError::Error(error)) => log::warn!("saving without a lock: {error}"),
        }
        *lock_file = Some(file);
        Ok(())
    }

    pub fn read_save_if_changed(&self) -> Result<StoreContents, StoreError> {
        let mut last_seen = lock(&self.last_seen);
        Ok(StoreContents::compare(self.read_save()?, &mut last_seen))
    }

    /// Replaces the save wholly or not at all, and only if it is the one last seen.
    pub fn replace_save(&self, record: &str) -> Result<(), StoreError> {
        self.lock()?;
        let draft = self.path.join(DRAFT);
        regular_file::write(&draft, record.as_bytes()).map_err(store_error)?;
        {
            let mut last_seen = lock(&self.last_seen);
            let on_disk = self.read_save()?;
            if on_disk.is_some() && on_disk != *last_seen {
                // The autosave will read it when it tries again.
                return Err(store_error(io::Error::other("it was edited during a write")));
            }
            fs::rename(&draft, self.path.join(SAVE)).map_err(store_error)?;
            *last_seen = Some(record.into());
        }
        // Makes the rename survive a power cut, on the systems that can open a folder.
        _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }

    pub fn set_save_aside(&self) -> Result<(), StoreError> {
        let aside = self.unused_aside_path()?;
        let mut last_seen = lock(&self.last_seen);
        if last_seen.is_some() {
            fs::rename(self.path.join(SAVE), &aside).map_err(store_error)?;
            log::warn!("set the save aside as {}", aside.display());
            *last_seen = None;
        }
        Ok(())
    }

    pub fn write_aside(&self, record: &str) -> Result<(), StoreError> {
        regular_file::write(&self.unused_aside_path()?, record.as_bytes()).map_err(store_error)
    }

    fn read_save(&self) -> Result<Option<Vec<u8>>, StoreError> {
        match regular_file::read(&self.path.join(SAVE), MAX_BYTES) {
            Ok(record) => Ok(Some(record)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(store_error(error)),
        }
    }

    fn unused_aside_path(&self) -> Result<PathBuf, StoreError> {
        let mut paths =
            (1..u32::MAX).map(|number| self.path.join(format!("save.damaged-{number}.json")));
        paths.find(|path| path.symlink_metadata().is_err()).ok_or(StoreError::Full)
    }
}

/// Closing the lock file is not enough while a child process, just forked, still shares it.
impl Drop for Folder {
    fn drop(&mut self) {
        if let Some(file) = &*lock(&self.lock_file) {
            _ = file.unlock();
        }
    }
}

pub fn store_error(error: io::Error) -> StoreError {
    log::info!("cannot use the save: {error}");
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => StoreError::ReadOnly,
        _ => StoreError::Unavailable,
    }
}
