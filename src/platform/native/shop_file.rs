//! The shop's document on disk, and the last good copy of it.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::regular_file;
use crate::{
    shop::{self, Answer, MAX_BYTES, ParsedShop},
    table::ShopSource,
};

pub struct ShopFile {
    path: PathBuf,
    source: ShopSource,
    copy_path: PathBuf,
    /// Held in memory too, so that it serves even where it cannot be written.
    last_good: Option<Vec<u8>>,
}

impl ShopFile {
    /// The file that `--shop` named, or else the data folder's own.
    pub fn new(named: Option<PathBuf>, folder: &Path) -> Self {
        // A copy for each, so that trying out a file leaves the folder's own shop alone.
        let (path, source, copy_name) = match named {
            Some(path) => (path, ShopSource::Named, "named-shop.last-good.json"),
            None => (folder.join("shop.json"), ShopSource::ShopJson, "shop.last-good.json"),
        };
        let copy_path = folder.join(copy_name);
        Self { path, source, last_good: regular_file::read(&copy_path, MAX_BYTES).ok(), copy_path }
    }

    /// Writes nothing unless the last good copy has changed.
    pub fn read(&mut self) -> ParsedShop {
        let contents = regular_file::read(&self.path, MAX_BYTES);
        let answer = match &contents {
            Ok(bytes) => Answer::Content(bytes),
            // It is a mistake for a file that the owner named to be missing.
            Err(error) if is_missing(error) && self.source == ShopSource::ShopJson => {
                Answer::Missing
            }
            Err(error) => {
                log::info!("cannot open {}: {error}", self.path.display());
                Answer::CannotOpen
            }
        };
        let decision = shop::decide(answer, self.last_good.as_deref(), self.source);
        let parsed = decision.parsed;
        if decision.last_good != self.last_good.as_deref() {
            self.last_good = decision.last_good.map(Vec::from);
            if let Err(error) = self.store_copy() {
                log::info!("cannot update {}: {error}", self.copy_path.display());
            }
        }
        parsed
    }

    fn store_copy(&self) -> io::Result<()> {
        let Some(bytes) = &self.last_good else { return fs::remove_file(&self.copy_path) };
        if let Some(folder) = self.copy_path.parent() {
            fs::create_dir_all(folder)?;
        }
        // A power cut then leaves the old copy or the new one, and never half of one.
        let temporary = self.copy_path.with_extension("json.tmp");
        regular_file::write(&temporary, bytes)?;
        fs::rename(temporary, &self.copy_path)
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

#[cfg(test)]
mod tests;
