//! A parsed document, and the ways that people spell its values.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::{gaps::is_blank, words::plain};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json {
    Null,
    /// Numbers and booleans too, as they were typed: only the reader knows what a value should be.
    Text(String),
    List(Vec<Json>),
    /// In the document's order, with any key that is repeated.
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn entries(&self) -> Option<&[(String, Self)]> {
        let Self::Object(entries) = self else { return None };
        Some(entries)
    }

    /// A text value, without the blanks around it.
    pub fn text(&self) -> Option<&str> {
        let Self::Text(text) = self else { return None };
        Some(text.trim_matches(is_blank))
    }

    pub fn yes_or_no(&self) -> Option<bool> {
        match plain(self.text()?).as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        }
    }

    /// Whether any key or text holds this character.
    pub fn contains(&self, letter: char) -> bool {
        match self {
            Self::Null => false,
            Self::Text(text) => text.contains(letter),
            Self::List(items) => items.iter().any(|item| item.contains(letter)),
            Self::Object(entries) => {
                entries.iter().any(|(key, value)| key.contains(letter) || value.contains(letter))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("tidied JSON")
    }

    fn visit_unit<E: Error>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Json, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = object.next_entry()? {
            entries.push(entry);
        }
        Ok(Json::Object(entries))
    }
}
