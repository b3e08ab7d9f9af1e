//! What the set-up page is told about a document: what was understood, and where each mistake is.

use serde::Serialize;

use super::{
    Answer, MAX_TEAS, Problem, Section, active, colour,
    document::Document,
    language,
    last_good::read_file,
    reader::{self, Mistake},
    writer,
};
use crate::{json::Json, table::Tea};

/// The form has room for some teas too many, so that the owner chooses which to remove.
const MAX_TEA_ROWS: usize = 2 * MAX_TEAS;

/// The `Verdict` of `game/shop/preview.js`, which describes each field.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    document: Option<String>,
    is_absent: bool,
    language: Option<&'static str>,
    problems: Vec<String>,
    marks: Vec<Mark>,
    typed: Typed,
    /// Those in `document`, as a guest gets them.
    teas: Vec<Row>,
}

/// A tea as the form holds it.
#[derive(Default, Serialize)]
pub struct Row {
    name: Option<String>,
    time: Option<String>,
    note: Option<String>,
    /// Only a good one, since a colour picker can hold no other.
    colour: Option<String>,
}

/// A problem that belongs to one field of the form.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Mark {
    tea: Option<usize>,
    key: &'static str,
    message: String,
    /// Whether the tea is left out for it.
    loses_tea: bool,
}

/// What the owner typed, wherever that was refused and the form has a text box to mend it in.
#[derive(Default, Serialize)]
struct Typed {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    idle_minutes: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teas: Option<Vec<Row>>,
}

impl Verdict {
    pub fn of(answer: Answer, explain: impl Fn(&Problem) -> String) -> Self {
        let Answer::Content(bytes) = answer else {
            return Self { is_absent: true, ..Self::default() };
        };
        let (parsed, text) = match read_file(bytes) {
            Ok(read) => read,
            Err(problems) => {
                return Self {
                    is_absent: problems.iter().all(Problem::is_lack_of_document),
                    problems: problems.iter().map(explain).collect(),
                    ..Self::default()
                };
            }
        };
        let Document { entries, is_garbled } = Document::parse(&text).unwrap_or_default();
        let (_, mistakes) = reader::read_with_mistakes(&entries);
        let mark = |Mistake { problem, tea }: &Mistake| {
            let message = explain(if is_garbled { &Problem::NotUtf8 } else { problem });
            let (key, is_doubt) =
                (key_of(problem)?, matches!(problem, Problem::DoubtfulTime { .. }));
            let loses_tea = tea.is_some() && !is_doubt && !matches!(key, "note" | "colour");
            Some(Mark { tea: *tea, key, message, loses_tea })
        };
        let marks: Vec<Mark> = mistakes.iter().filter_map(mark).collect();
        let language = parsed.shop.language.as_ref().and_then(|tag| language::resolve(tag, None));
        let teas = active::with_colours(parsed.shop.teas.as_deref().unwrap_or_default());
        Self {
            document: Some(writer::write(&parsed.shop)),
            is_absent: false,
            language: language.map(|language| language.tag()),
            problems: parsed.problems.iter().map(&explain).collect(),
            typed: Typed::of(&entries, &marks),
            marks,
            teas: teas.iter().map(|tea| Row::of(tea, None)).collect(),
        }
    }

    /// Whether a tea could have this time, for telling apart the columns of a pasted list.
    #[cfg(target_arch = "wasm32")]
    pub fn is_time(typed: &str) -> bool {
        reader::tea_times(&Json::Text(typed.into())).is_some()
    }
}

impl Typed {
    fn of(entries: &[(String, Json)], marks: &[Mark]) -> Self {
        let refused = |key| {
            let is_marked = marks.iter().any(|mark| mark.tea.is_none() && mark.key == key);
            if is_marked { text(Section::Top, entries, key) } else { None }
        };
        let mut teas = None;
        if marks.iter().any(|mark| mark.tea.is_some())
            && let Some(list) = value(Section::Top, entries, "teas")
        {
            teas = Some(reader::items(list).iter().take(MAX_TEA_ROWS).map(Row::typed).collect());
        }
        Self {
            name: refused("name"),
            colour: refused("colour"),
            idle_minutes: refused("idle_minutes"),
            address: refused("address"),
            teas,
        }
    }
}

impl Row {
    pub fn of(tea: &Tea, name: Option<String>) -> Self {
        let (time, colour) = (writer::times(&tea.times), writer::hex(tea.colour));
        Self { name, time: Some(time), note: None, colour: Some(colour) }
    }

    fn typed(item: &Json) -> Self {
        let entries = item.entries().unwrap_or_default();
        let typed = |key| text(Section::Tea, entries, key);
        Self {
            // A bare word in the list is a tea that still needs its time.
            name: typed("name").or(item.text().map(String::from)),
            time: typed("time"),
            note: typed("note"),
            colour: typed("colour").and_then(|typed| colour::parse(&typed)).map(writer::hex),
        }
    }
}

/// The key whose value must change, if the problem lies in a value.
fn key_of(problem: &Problem) -> Option<&'static str> {
    match problem {
        Problem::WrongValue { key, .. } => Some(key),
        Problem::TeaName { .. } | Problem::RepeatedTea { .. } | Problem::TooManyTeas => {
            Some("name")
        }
        Problem::TeaTime { .. } | Problem::DoubtfulTime { .. } => Some("time"),
        Problem::TeaNote { .. } => Some("note"),
        Problem::TeaColour { .. } => Some("colour"),
        _ => None,
    }
}

/// The last value of a key, however the key is spelled.
fn value<'a>(section: Section, entries: &'a [(String, Json)], key: &str) -> Option<&'a Json> {
    entries.iter().rfind(|(typed, _)| section.key(typed) == Some(key)).map(|(_, value)| value)
}

/// A list, as of infusions, becomes one text.
fn text(section: Section, entries: &[(String, Json)], key: &str) -> Option<String> {
    let items = reader::items(value(section, entries, key)?).iter().map(Json::text);
    Some(items.collect::<Option<Vec<_>>>()?.join(", "))
}
