//! Which rules, opponent, feature or setting an owner's word stands for.

use serde::Serialize;
use strum::VariantArray;

use crate::{
    json::{Json, same_word},
    table::{Choices, Theme},
};

/// Other words that owners use, and the document's own for each.
const ALIASES: [(&str, &str); 7] = [
    ("3 marks", "three_marks"),
    ("two players", "friend"),
    ("2 players", "friend"),
    ("computer", "easy"),
    ("vs computer", "easy"),
    ("strong", "perfect"),
    ("hints", "hint"),
];

/// The option that a document would write as this word, however it was typed.
pub fn choice<T: Copy + Serialize>(typed: &str, options: &[T]) -> Option<T> {
    let alias = ALIASES.iter().find(|(alias, _)| same_word(alias, typed));
    let word = alias.map_or(typed, |(_, word)| word);
    options.iter().copied().find(|option| same_word(strict(option).trim_matches('"'), word))
}

/// The choice of one setting, if the value is one that its key takes.
pub fn setting(key: &str, value: &Json) -> Option<Choices> {
    let value = match value.yes_or_no() {
        Some(is_on) => strict(&is_on),
        None => strict(&choice(value.text()?, Theme::VARIANTS)?),
    };
    serde_json::from_str(&format!(r#"{{"{key}": {value}}}"#)).ok()
}

fn strict(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
