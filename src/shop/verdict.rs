//! What the set-up page is told about a document: what was understood, and where each mistake is.

use serde::Serialize;

use super::{
    Answer, MAX_TEAS, Problem, Section, colour,
    document::Document,
    language,
    last_good::read_file,
    reader::{self, Mistake},
    writer,
};
use crate::json::Json;

/// The form has room for some teas too many, so that the owner chooses which to remove.
const MAX_TEA_ROWS: usize = 2 * MAX_TEAS;

/// The `Verdict` of `setup-page/preview-frame.js`, which describes each field.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    document: Option<String>,
    is_absent: bool,
    language: Option<&'static str>,
    problems: Vec<String>,
    marks: Vec<Mark>,
    typed: Typed,
}

/// A problem that belongs to one field of the form.
#[derive(Serialize)]
struct Mark {
    tea: Option<usize>,
    key: &'static str,
    message: String,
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
    teas: Option<Vec<TypedTea>>,
}

#[derive(Serialize)]
struct TypedTea {
    name: Option<String>,
    time: Option<String>,
    /// Only a good one, since a colour picker can hold no other.
    colour: Option<String>,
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
            Some(Mark { tea: *tea, key: key_of(problem)?, message })
        };
        let marks: Vec<Mark> = mistakes.iter().filter_map(mark).collect();
        let language = parsed.shop.language.as_ref().and_then(|tag| language::resolve(tag, None));
        Self {
            document: Some(writer::write(&parsed.shop)),
            is_absent: false,
            language: language.map(|language| language.tag()),
            problems: parsed.problems.iter().map(&explain).collect(),
            typed: Typed::of(&entries, &marks),
            marks,
        }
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
            teas = Some(reader::items(list).iter().take(MAX_TEA_ROWS).map(TypedTea::of).collect());
        }
        Self {
            name: refused("name"),
            colour: refused("colour"),
            idle_minutes: refused("idle_minutes"),
            teas,
        }
    }
}

impl TypedTea {
    fn of(item: &Json) -> Self {
        let entries = item.entries().unwrap_or_default();
        let typed = |key| text(Section::Tea, entries, key);
        Self {
            // A bare word in the list is a tea that still needs its time.
            name: typed("name").or(item.text().map(String::from)),
            time: typed("time"),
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
        Problem::TeaTime { .. } => Some("time"),
        Problem::TeaColour { .. } => Some("colour"),
        _ => None,
    }
}

/// The last value of a key, however the key is spelled.
fn value<'a>(section: Section, entries: &'a [(String, Json)], key: &str) -> Option<&'a Json> {
    entries.iter().rfind(|(typed, _)| section.key(typed) == Some(key)).map(|(_, value)| value)
}

fn text(section: Section, entries: &[(String, Json)], key: &str) -> Option<String> {
    value(section, entries, key)?.text().map(String::from)
}
