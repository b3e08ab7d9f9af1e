//! A state as JSON text and back, with a name for each way that the text can be bad.

use std::fmt;

use serde::Deserialize;

use super::{
    Saved,
    record::{Record, VERSION},
};
use crate::json::{self, ErrorKind, Json};

/// A real record is a few kilobytes, and under 60 with every pairing's games kept.
pub const MAX_BYTES: usize = 1_000_000;

/// Why a record cannot be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    Corrupt(Corruption),
    Newer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corruption {
    TooLarge,
    CutShort,
    NotJson,
    TooDeep,
    NoVersion,
    WrongValue,
    ImpossibleGame,
}

/// For the log. Guests are only told that the save was damaged.
impl fmt::Display for Corruption {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::TooLarge => "is larger than 1 MB",
            Self::CutShort => "was cut short",
            Self::NotJson => "is not JSON",
            Self::TooDeep => "is nested too deeply",
            Self::NoVersion => "has no valid version",
            Self::WrongValue => "has a wrong value",
            Self::ImpossibleGame => "holds an impossible game",
        })
    }
}

impl From<Corruption> for LoadError {
    fn from(corruption: Corruption) -> Self {
        Self::Corrupt(corruption)
    }
}

pub fn encode(saved: &Saved) -> String {
    // Only a map with odd keys could fail to be JSON, and a record has no map.
    serde_json::to_string_pretty(&Record::from(saved)).unwrap_or_default() + "\n"
}

pub fn decode(bytes: &[u8]) -> Result<Saved, LoadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Corruption::TooLarge.into());
    }
    // The text is parsed to a tree first, because the version decides what the rest means. The
    // depth limit then covers unknown keys too.
    let json = json::parse(&json::decode(bytes)).map_err(|error| {
        log::warn!("cannot parse the save at line {}", error.line);
        match error.kind {
            ErrorKind::Empty | ErrorKind::CutShort => Corruption::CutShort,
            ErrorKind::TooDeep => Corruption::TooDeep,
            ErrorKind::Syntax => Corruption::NotJson,
        }
    })?;
    match json.get("version").and_then(Json::whole_number) {
        Some(1..=VERSION) => {}
        Some(version) if version > VERSION => return Err(LoadError::Newer),
        _ => return Err(Corruption::NoVersion.into()),
    }
    let record = Record::deserialize(&json).map_err(|error| {
        log::warn!("cannot read the save: {error}");
        Corruption::WrongValue
    })?;
    record.migrated().and_then(Record::into_saved).ok_or(Corruption::ImpossibleGame.into())
}
