//! The files of the built page. Paths are relative to its folder, as they are in an address.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Serialize;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

pub struct Site {
    folder: PathBuf,
}

/// A file, and the hash by which a browser can tell that it has arrived unchanged.
#[derive(Serialize)]
pub struct CheckedFile {
    path: String,
    integrity: String,
}

impl Site {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.join(path)
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>> {
        fs::read(self.path(path)).with_context(|| format!("cannot read {path}"))
    }

    pub fn read_text(&self, path: &str) -> Result<String> {
        String::from_utf8(self.read(path)?).with_context(|| format!("{path} is not UTF-8"))
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let file = self.path(path);
        if let Some(folder) = file.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::write(file, contents).with_context(|| format!("cannot write {path}"))
    }

    /// Removes a file, and its folder if that leaves it empty.
    pub fn remove(&self, path: &str) -> Result<()> {
        let file = self.path(path);
        fs::remove_file(&file).with_context(|| format!("cannot remove {path}"))?;
        _ = file.parent().map(fs::remove_dir);
        Ok(())
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<()> {
        fs::rename(self.path(from), self.path(to)).with_context(|| format!("cannot rename {from}"))
    }

    /// Replaces every occurrence of a text in a file, and fails if there is none.
    pub fn replace(&self, path: &str, old: &str, new: &str) -> Result<()> {
        let text = self.read_text(path)?;
        ensure!(text.contains(old), "{path} no longer contains {old}");
        self.write(path, text.replace(old, new))
    }

    /// Every file in a folder and its subfolders, in an order that is the same on any machine.
    pub fn files_in(&self, folder: &str) -> Result<Vec<String>> {
        let mut paths = Vec::new();
        for entry in WalkDir::new(self.path(folder)).sort_by_file_name() {
            let entry = entry?;
            // Hosts refuse hidden files, such as the .DS_Store that macOS leaves about.
            let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
            if entry.file_type().is_file() && !is_hidden {
                let path = entry.path().strip_prefix(&self.folder)?;
                paths.push(path.to_string_lossy().replace('\\', "/"));
            }
        }
        Ok(paths)
    }

    /// The hash in the name keeps a cache from answering with another release's file.
    pub fn add_hashed(&self, folder: &str, name: &str, contents: &[u8]) -> Result<CheckedFile> {
        let path = format!("{folder}/{:.8}-{name}", short_hash(contents));
        self.write(&path, contents)?;
        self.checked(path)
    }

    pub fn checked(&self, path: String) -> Result<CheckedFile> {
        let hash = BASE64_STANDARD.encode(Sha256::digest(self.read(&path)?));
        Ok(CheckedFile { path, integrity: format!("sha256-{hash}") })
    }

    /// One hash for the names and the contents of several files.
    pub fn hash_of(&self, paths: &[String]) -> Result<String> {
        let mut bytes = Vec::new();
        for path in paths {
            bytes.extend(path.as_bytes());
            bytes.extend(self.read(path)?);
        }
        Ok(short_hash(&bytes))
    }
}

/// Sixteen hexadecimal digits, for a name.
fn short_hash(bytes: &[u8]) -> String {
    format!("{:.16x}", Sha256::digest(bytes))
}
