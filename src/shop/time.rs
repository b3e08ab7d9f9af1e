//! A length of time, in the ways that people write one on a tin of tea.

use crate::json::plain;

const MINUTE: u64 = 60;
const MINUTE_WORDS: &[&str] = &["m", "mn", "min", "mins", "minute", "minutes", "'", "’", "′"];
const SECOND_WORDS: &[&str] = &["s", "sec", "secs", "second", "seconds", "\"", "”", "″"];

/// A time in seconds. A number with no unit is minutes.
pub fn parse(typed: &str) -> Option<u64> {
    let typed = plain(typed);
    let (number, unit, rest) = split_amount(&typed);
    if SECOND_WORDS.contains(&unit) && rest.is_empty() {
        whole(number)
    } else if !unit.is_empty() && !MINUTE_WORDS.contains(&unit) {
        None
    } else if !rest.is_empty() && unit.is_empty() {
        // `3 30` could be a time, a range or a slip.
        None
    } else if !rest.is_empty() {
        Some(whole(number)? * MINUTE + seconds_after_minutes(rest)?)
    } else if number.contains(':') {
        clock(number)
    } else {
        minutes(number)
    }
}

/// `1 min 30 s` is `1`, `min` and `30 s`.
fn split_amount(text: &str) -> (&str, &str, &str) {
    let in_number = |it: char| it.is_ascii_digit() || matches!(it, '.' | ',' | ':');
    let (number, rest) = text.split_at(text.find(|it| !in_number(it)).unwrap_or(text.len()));
    let (unit, rest) = rest.split_at(rest.find(char::is_numeric).unwrap_or(rest.len()));
    let unit = unit.trim().trim_end_matches("and").trim_end_matches(['.', ',', ' ']);
    (number, unit, rest)
}

/// The end of `1 min 30 s` or `1m30`.
fn seconds_after_minutes(text: &str) -> Option<u64> {
    let (number, unit, rest) = split_amount(text);
    let is_seconds = (unit.is_empty() || SECOND_WORDS.contains(&unit)) && rest.is_empty();
    let seconds = whole(number)?;
    if is_seconds && seconds < MINUTE { Some(seconds) } else { None }
}

/// `3:30`, or a spreadsheet's `00:03:30`.
fn clock(text: &str) -> Option<u64> {
    let mut parts = text.split(':');
    let mut total = whole(parts.next()?)?;
    for part in parts {
        let sixtieths = whole(part)?;
        if part.len() != 2 || sixtieths >= 60 {
            return None;
        }
        total = total.checked_mul(60)?.checked_add(sixtieths)?;
    }
    Some(total)
}

/// `3`, `2.5` or `2,5`.
fn minutes(text: &str) -> Option<u64> {
    let Some((units, fraction)) = text.split_once(['.', ',']) else {
        return Some(whole(text)? * MINUTE);
    };
    let seconds = match fraction {
        "00" => 0,
        "25" => 15,
        "75" => 45,
        tenths if tenths.len() == 1 => whole(tenths)? * 6,
        // `2.30` is 2:30 to some people and 2:18 to others.
        _ => return None,
    };
    let units = if units.is_empty() { 0 } else { whole(units)? };
    Some(units * MINUTE + seconds)
}

/// A whole number, small enough that no sum here can overflow.
fn whole(digits: &str) -> Option<u64> {
    digits.parse::<u32>().ok().map(u64::from)
}
