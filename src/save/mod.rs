//! Keeping the state between runs: the record's format, and what to do when saving goes wrong.
//!
//! Nothing in here knows where the record lives. The platform supplies a [`Store`].

mod keeper;
mod record;
mod spelling;
mod text;

pub use keeper::{Keeper, Trouble};
pub use text::{Damage, MAX_BYTES};

/// The one place a record is kept.
pub trait Store {
    /// The record, if there is one. Reads little more than [`MAX_BYTES`], however long it is.
    fn read(&mut self) -> Result<Option<Vec<u8>>, Fault>;

    /// Replaces the record, wholly or not at all. It may finish after this returns.
    fn write(&mut self, record: String);

    /// Why nothing is being saved, as of the last write to finish.
    fn fault(&self) -> Option<Fault>;

    /// Moves the record to a name of its own, where it will never be overwritten.
    fn set_aside(&mut self) -> Result<(), Fault>;
}

/// Why a [`Store`] could not do its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "each platform meets only some of these")]
pub enum Fault {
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
