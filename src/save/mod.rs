//! Keeping the state between runs: the record's format, and what to do when saving goes wrong.
//!
//! Nothing in here knows where the record lives. The platform supplies a [`Store`].

mod autosave;
mod game_record;
mod memory;
mod older;
mod record;
mod tea_record;
mod text;

pub use autosave::{Autosave, SaveWarning};
pub use memory::MemoryStore;
pub use text::{LoadError, MAX_BYTES, decode, encode};

use serde::{Deserialize, Serialize};

use crate::table::{State, Timestamps};

/// Everything in a record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub state: State,
    pub timestamps: Timestamps,
    /// The notice is saved too, so that it outlasts a reload until a guest dismisses it.
    pub notice: Option<Notice>,
}

/// Why a record was set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// It was damaged, and the table started afresh.
    Lost,
    /// It was damaged, and the game on the table was saved in its place.
    Mended,
    /// It was another game, and made way for the one on the table.
    Superseded,
    /// It was this table's unsaved game, and made way for one played elsewhere since.
    Overtaken,
}

/// Where the record is saved: a file, the browser's storage or memory.
pub trait Store {
    /// Reads the record, and compares it with the one last read or written. Of an oversized record
    /// it reads little more than [`MAX_BYTES`].
    fn read_if_changed(&mut self) -> Result<StoreContents, StoreError>;

    /// Replaces the record, wholly or not at all. It may finish after this returns.
    fn write(&mut self, record: String);

    /// Why the last finished write failed. A store may forget that when it reads a new record.
    fn error(&self) -> Option<StoreError>;

    /// Moves the record, if there is one, to a name of its own where it will never be overwritten.
    fn set_aside(&mut self) -> Result<(), StoreError>;

    /// Writes `record` under a backup name of the same kind, and leaves the main record alone.
    fn write_aside(&mut self, record: String) -> Result<(), StoreError>;
}

/// What a [`Store`] holds, compared with what it last read or wrote.
#[derive(Debug, PartialEq, Eq)]
pub enum StoreContents {
    Same,
    Nothing,
    Record(Vec<u8>),
}

impl StoreContents {
    /// Compares `record` with `seen`, and updates `seen` to match.
    pub fn compare(record: Option<Vec<u8>>, seen: &mut Option<Vec<u8>>) -> Self {
        if record == *seen {
            return Self::Same;
        }
        seen.clone_from(&record);
        record.map_or(Self::Nothing, Self::Record)
    }
}

/// Why a store could not do its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page has no disk"))]
pub enum StoreError {
    Full,
    ReadOnly,
    /// The browser refuses access to its storage.
    Blocked,
    /// Another copy of the app owns the save.
    InUse,
    Unavailable,
}

#[cfg(test)]
pub mod tests;
