//! A length of time, or a tea's list of them, in the ways that people write one on a tin of tea.

use crate::json::plain;

const MINUTE: u64 = 60;
/// A number with no unit is minutes, but above this it may well have been meant as seconds.
const SUREST_BARE_MINUTES: u64 = 10;

/// In each of the game's languages. Only Latin letters come in lower case, as Unicode's table of
/// cases would weigh on the page's download.
const MINUTE_WORDS: &str = "' ’ ′ m mn min mins minute minutes minuten minuto minutos minuti \
    minuta minutę minuty minut dk dak dakika хв Хв ХВ хвилина хвилину хвилини хвилин \
    د دقيقة دقيقه دقائق دقايق मि मिनट 分 分钟 分鐘 分間 분";
const SECOND_WORDS: &str = "\" ” ″ '' s sec secs second seconds seconde secondes secondo secondi \
    seg segs segundo segundos sek sekunde sekunden sekunda sekundę sekundy sekund sn saniye \
    с С сек Сек СЕК секунда секунду секунди секунд ث ثانية ثانيه ثوان ثوانٍ ثواني \
    से सेकंड सेकेंड सेकण्ड सेकेण्ड 秒 秒钟 秒鐘 秒間 초";
const AND_WORDS: &str = "and y et und e i ve і й та و और";

/// Why a tea's time, which keeps its reading, may not be what the owner meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Doubt {
    /// `30` is 30 minutes.
    NoUnit,
    /// `1 min, 30 s` is one time, and not two infusions.
    Comma,
}

/// The seconds of each infusion, from a list of times or from one text that lists them.
pub fn infusions(typed: &[&str]) -> Option<(Vec<u64>, Option<Doubt>)> {
    let typed: Vec<String> = typed.iter().map(|it| plain(it)).collect();
    let (mut items, mut doubt) = (Vec::new(), None);
    for text in &typed {
        let listed = split_list(text);
        if listed.len() > 1 && parse(text).is_some() {
            doubt = listed.iter().all(|it| parse(it).is_some()).then_some(Doubt::Comma);
            items.push(text.as_str());
        } else {
            items.extend(listed);
        }
    }
    // In `20, 30, 40 s` the last unit is that of all.
    let ends_in_seconds = is_among(SECOND_WORDS, split_amount(items.last()?)?.1);
    let mut times = Vec::new();
    for item in items {
        let is_bare = item.chars().all(|it| it.is_ascii_digit() || matches!(it, '.' | ','));
        let seconds = if is_bare && ends_in_seconds { whole(item)? } else { parse(item)? };
        if is_bare && !ends_in_seconds && seconds > SUREST_BARE_MINUTES * MINUTE {
            doubt = Some(Doubt::NoUnit);
        }
        times.push(seconds);
    }
    Some((times, doubt))
}

/// A comma between two digits is a decimal point.
fn split_list(text: &str) -> Vec<&str> {
    let is_digit = |it: char| it.is_ascii_digit();
    let (mut items, mut start) = (Vec::new(), 0);
    for (at, mark) in text.match_indices([',', ';']) {
        let follows_number = at == 0 || text[..at].ends_with(is_digit);
        if mark == ";" || !(follows_number && text[at + 1..].starts_with(is_digit)) {
            items.push(&text[start..at]);
            start = at + 1;
        }
    }
    items.into_iter().chain([&text[start..]]).map(str::trim).filter(|it| !it.is_empty()).collect()
}

/// A time in seconds. A number with no unit is minutes.
pub fn parse(typed: &str) -> Option<u64> {
    let typed = plain(typed);
    let (number, unit, rest) = split_amount(&typed)?;
    if is_among(SECOND_WORDS, unit) && rest.is_empty() {
        whole(number)
    } else if !unit.is_empty() && !is_among(MINUTE_WORDS, unit) {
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

/// As `3:30`.
pub fn write(time: std::time::Duration) -> String {
    format!("{}:{:02}", time.as_secs() / MINUTE, time.as_secs() % MINUTE)
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

/// `1 min and 30 s` is `1`, `min` and `30 s`.
fn split_amount(text: &str) -> Option<(&str, &str, &str)> {
    let in_number = |it: char| it.is_ascii_digit() || matches!(it, '.' | ',' | ':');
    let (number, rest) = text.split_at(text.find(|it| !in_number(it)).unwrap_or(text.len()));
    let (words, rest) = rest.split_at(rest.find(char::is_numeric).unwrap_or(rest.len()));
    let words = words.split(|it: char| it.is_whitespace() || matches!(it, '.' | ','));
    let mut words = words.filter(|word| !word.is_empty());
    let unit = words.next().unwrap_or_default();
    words.all(|word| is_among(AND_WORDS, word)).then_some((number, unit, rest))
}

/// The end of `1 min 30 s` or `1m30`.
fn seconds_after_minutes(text: &str) -> Option<u64> {
    let (number, unit, rest) = split_amount(text)?;
    let is_seconds = (unit.is_empty() || is_among(SECOND_WORDS, unit)) && rest.is_empty();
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
