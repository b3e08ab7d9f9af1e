//! A state as JSON text and back.

use serde::Deserialize;

use super::{
    Saved,
    older::OlderKeys,
    record::{Record, VERSION},
};
use crate::json;

/// A real record is a few kilobytes, and under 60 with a list full of long games.
pub const MAX_BYTES: usize = 1_000_000;

/// Why a record cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// The cause is for the log. Guests are only told that the save was damaged.
    Damaged(String),
    Newer,
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// It is read first, because it decides what the rest means.
#[derive(Deserialize)]
struct Version {
    version: u64,
}

pub fn encode(saved: &Saved) -> String {
    // Only a map with odd keys could fail to be JSON, and a record has no map.
    serde_json::to_string_pretty(&Record::from(saved)).unwrap_or_default() + "\n"
}

pub fn decode(bytes: &[u8]) -> Result<Saved, LoadError> {
    let damaged = |cause: &str| LoadError::Damaged(cause.into());
    if bytes.len() > MAX_BYTES {
        return Err(damaged("it is larger than 1 MB"));
    }
    let text = json::decode(bytes);
    let record = match serde_json::from_str::<Version>(&text)?.version {
        0 => return Err(damaged("it has no valid version")),
        1..VERSION => {
            serde_json::from_str::<OlderKeys>(&text)?.migrate(serde_json::from_str(&text)?)
        }
        VERSION => Some(serde_json::from_str(&text)?),
        _ => return Err(LoadError::Newer),
    };
    record.and_then(Record::into_saved).ok_or_else(|| damaged("it holds an impossible game"))
}
