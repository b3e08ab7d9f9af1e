//! The shop's document on disk, and the last good copy of it.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
};

use super::regular_file;
use crate::shop::{self, Answer, MAX_BYTES, ParsedShop};

const OWN_FILE: &str = "shop.json";
/// The text of each file, by its path. So trying one out leaves another's copy alone.
const COPIES: &str = "shops.last-good.json";
const MOST_BYTES_OF_COPIES: usize = 256 * MAX_BYTES;

pub struct ShopFile {
    folder: PathBuf,
    /// A whole path, unless it is the data folder's own file.
    name: PathBuf,
    /// Held in memory too, so that it serves even where it cannot be written.
    last_good: Option<String>,
    stored: Option<String>,
}

impl ShopFile {
    /// The file that `--shop` named, or else the data folder's own.
    pub fn new(named: Option<PathBuf>, folder: &Path) -> Self {
        let name = named.map_or(OWN_FILE.into(), |it| path::absolute(&it).unwrap_or(it));
        let mut file = Self { folder: folder.into(), name, last_good: None, stored: None };
        file.stored = file.copies().remove(&*file.name.to_string_lossy());
        let old_copy = || regular_file::read(&file.old_copy_path(), MAX_BYTES).ok();
        file.last_good = file.stored.clone().or_else(|| Some(shop::text_of_old_copy(&old_copy()?)));
        file
    }

    /// Writes nothing unless the last good copy has changed.
    pub fn read(&mut self) -> ParsedShop {
        let path = self.folder.join(&self.name);
        let contents = regular_file::read(&path, MAX_BYTES);
        let answer = match &contents {
            Ok(bytes) => Answer::Content(bytes),
            // It is a mistake for a file that the owner named to be missing.
            Err(error) if is_missing(error) && self.is_own() => Answer::Missing,
            Err(error) => {
                log::info!("cannot open {}: {error}", path.display());
                Answer::CannotOpen
            }
        };
        let decision = shop::decide(answer, self.last_good.as_deref());
        // A mistyped name must not claim the old copy.
        if !matches!(answer, Answer::CannotOpen) {
            self.set_last_good(decision.last_good);
        }
        decision.parsed
    }

    pub fn set_last_good(&mut self, text: Option<String>) {
        self.last_good = text;
        if self.last_good != self.stored {
            self.stored.clone_from(&self.last_good);
            match self.store_copy() {
                Ok(()) => _ = fs::remove_file(self.old_copy_path()),
                Err(error) => log::info!("cannot update {COPIES}: {error}"),
            }
        }
    }

    fn is_own(&self) -> bool {
        self.name == Path::new(OWN_FILE)
    }

    /// Older releases kept one copy for all named files, which goes to the first that is found.
    fn old_copy_path(&self) -> PathBuf {
        let name = if self.is_own() { "shop.last-good.json" } else { "named-shop.last-good.json" };
        self.folder.join(name)
    }

    fn copies(&self) -> BTreeMap<String, String> {
        let bytes = regular_file::read(&self.folder.join(COPIES), MOST_BYTES_OF_COPIES);
        serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default()
    }

    fn store_copy(&self) -> io::Result<()> {
        let (mut copies, name) = (self.copies(), self.name.to_string_lossy());
        copies.remove(&*name);
        copies.extend(self.last_good.clone().map(|text| (name.into(), text)));
        fs::create_dir_all(&self.folder)?;
        // A power cut then leaves the old copies or the new ones, and never half of them.
        let temporary = self.folder.join(COPIES).with_extension("json.tmp");
        regular_file::write(&temporary, &serde_json::to_vec_pretty(&copies)?)?;
        fs::rename(temporary, self.folder.join(COPIES))
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

#[cfg(test)]
mod tests;
