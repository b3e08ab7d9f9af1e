//! An opponent in a save or a shop's document: the word `friend`, or the name of a level.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use super::{Level, Opponent};
use crate::json::Json;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum NoLevel {
    #[serde(alias = "two_players", alias = "2_players")]
    Friend,
}

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Friend => NoLevel::Friend.serialize(serializer),
            Self::Computer(level) => level.serialize(serializer),
        }
    }
}

// `#[serde(untagged)]` would do this, but would accept only exact spellings.
impl<'de> Deserialize<'de> for Opponent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = Json::Text(String::deserialize(deserializer)?);
        if NoLevel::deserialize(&word).is_ok() {
            return Ok(Self::Friend);
        }
        Level::deserialize(&word).map(Self::Computer).map_err(D::Error::custom)
    }
}
