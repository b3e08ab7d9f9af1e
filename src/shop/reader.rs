//! Walks a parsed document, keeping each value that is right and noting each that is not.

use std::time::Duration;

use serde::Serialize;
use strum::VariantArray;

use super::{
    Allowed, Doubt, Feature, IDLE_MINUTES, MAX_INFUSIONS, MAX_PROBLEMS, MAX_TEAS, ParsedShop,
    Problem, Section, Shop, TEA_SECONDS, Tea, colour, document::Document, guest, language, name,
    time, words,
};
use crate::{
    game::{Opponent, Rules},
    json::{Json, plain},
    table::Choices,
};

/// A problem, and the number of the tea that it is in, if any.
pub struct Mistake {
    pub problem: Problem,
    #[cfg_attr(not(any(target_arch = "wasm32", test)), expect(dead_code))]
    pub tea: Option<usize>,
}

/// Gives each problem once, and only the first few.
pub fn read(document: &Document) -> ParsedShop {
    let (shop, mistakes) = read_with_mistakes(&document.entries);
    if document.is_garbled {
        return ParsedShop { shop, problems: vec![Problem::NotUtf8] };
    }
    let mut problems = Vec::new();
    for Mistake { problem, .. } in mistakes {
        if problems.len() < MAX_PROBLEMS && !problems.contains(&problem) {
            problems.push(problem);
        }
    }
    ParsedShop { shop, problems }
}

pub fn read_with_mistakes(entries: &[(String, Json)]) -> (Shop, Vec<Mistake>) {
    let mut reader = Reader::default();
    let shop = reader.shop(entries);
    (shop, reader.mistakes)
}

/// A known key in its proper spelling, and its value.
#[derive(Clone, Copy)]
struct Field<'a> {
    key: &'static str,
    value: &'a Json,
}

#[derive(Default)]
struct Reader {
    mistakes: Vec<Mistake>,
    /// The number of the tea that is being read.
    current_tea: Option<usize>,
}

/// The parts of the document.
impl Reader {
    fn shop(&mut self, entries: &[(String, Json)]) -> Shop {
        let mut shop = Shop::default();
        for field in self.fields(Section::Top, entries) {
            match field.key {
                "name" => shop.name = self.parse(field, Allowed::Name, name::parse),
                "colour" => shop.colour = self.parse(field, Allowed::Colour, colour::parse),
                "language" => shop.language = self.language(field),
                "teas" => shop.teas = self.teas(field),
                "start" => self.start(field, &mut shop),
                "settings" => shop.settings = self.settings(field),
                "hide" => shop.hide = self.hidden(field),
                "kiosk" => shop.kiosk = self.yes_or_no(field).unwrap_or_default(),
                "idle_minutes" => shop.idle_minutes = self.parse(field, Allowed::Minutes, idle),
                "address" => {
                    shop.address = self.parse(field, Allowed::Address, guest::parse_address)
                }
                _ => {}
            }
        }
        shop
    }

    fn language(&mut self, field: Field) -> Option<String> {
        let tag = language::parse(self.check(field, Allowed::Language, field.value.text())?);
        if tag.is_none() {
            self.note(Problem::UnknownLanguage);
        }
        tag
    }

    fn start(&mut self, start: Field, shop: &mut Shop) {
        for field in self.fields_within(Section::Start, start) {
            match field.key {
                "rules" => shop.rules = self.choice(field, Allowed::Rules, Rules::ALL),
                "opponent" => shop.opponent = self.choice(field, Allowed::Opponent, &Opponent::ALL),
                _ => {}
            }
        }
    }

    fn settings(&mut self, section: Field) -> Choices {
        let mut settings = Choices::default();
        for field in self.fields_within(Section::Settings, section) {
            let allowed = if field.key == "theme" { Allowed::Theme } else { Allowed::YesOrNo };
            let chosen = self.check(field, allowed, words::setting(field.key, field.value));
            settings = settings.over(chosen.unwrap_or_default());
        }
        settings
    }

    fn hidden(&mut self, hide: Field) -> Vec<Feature> {
        let mut hidden = Vec::new();
        for item in items(hide.value) {
            let typed = plain(self.check(hide, Allowed::Features, item.text()).unwrap_or_default());
            for word in typed.split([',', ';']).filter(|word| !word.trim().is_empty()) {
                let feature = words::choice(word, Feature::VARIANTS);
                let feature = self.check(hide, Allowed::Features, feature);
                hidden.extend(feature.filter(|it| !hidden.contains(it)));
            }
        }
        hidden
    }

    /// `None` if there is not one good tea, so that the usual ones serve.
    fn teas(&mut self, list: Field) -> Option<Vec<Tea>> {
        let items = items(list.value);
        self.check(list, Allowed::Teas, items.first())?;
        let mut teas: Vec<Tea> = Vec::new();
        for (number, item) in (1..).zip(items) {
            self.current_tea = Some(number);
            let entries = self.check(list, Allowed::Teas, item.entries());
            let Some(tea) = entries.and_then(|entries| self.tea(number, entries)) else { continue };
            if teas
                .iter()
                .any(|it| it.name == tea.name && it.times == tea.times && it.note == tea.note)
            {
                self.note(Problem::RepeatedTea { tea: tea.name });
            } else if teas.len() == MAX_TEAS {
                self.note(Problem::TooManyTeas);
                break;
            } else {
                teas.push(tea);
            }
        }
        self.current_tea = None;
        if teas.is_empty() { None } else { Some(teas) }
    }

    fn tea(&mut self, number: usize, entries: &[(String, Json)]) -> Option<Tea> {
        let fields = self.fields(Section::Tea, entries);
        let value = |key| fields.iter().find(|field| field.key == key).map(|field| field.value);
        let Some(name) = value("name").and_then(Json::text).and_then(name::parse) else {
            self.note(Problem::TeaName { number });
            return None;
        };
        let Some((times, doubt)) = value("time").and_then(tea_times) else {
            self.note(Problem::TeaTime { tea: name });
            return None;
        };
        if let Some((doubt, &time)) = doubt.zip(times.iter().max()) {
            self.note(Problem::DoubtfulTime { tea: name.clone(), time, doubt });
        }
        let note = value("note").and_then(Json::text).and_then(name::parse);
        if note.is_none() && value("note").is_some() {
            self.note(Problem::TeaNote { tea: name.clone() });
        }
        let colour = value("colour").and_then(Json::text).and_then(colour::parse);
        if colour.is_none() && value("colour").is_some() {
            self.note(Problem::TeaColour { tea: name.clone() });
        }
        Some(Tea { name, note, times, colour })
    }
}

/// Keys, values and problems.
impl Reader {
    /// Each known key once. One that is left blank counts as left out.
    fn fields<'a>(&mut self, section: Section, entries: &'a [(String, Json)]) -> Vec<Field<'a>> {
        let mut fields: Vec<Field> = Vec::new();
        for (typed, value) in entries {
            let Some(key) = section.key(typed) else {
                self.note(section.unknown_key_problem(typed));
                continue;
            };
            if *value == Json::Null || value.text() == Some("") {
                continue;
            }
            match fields.iter_mut().find(|field| field.key == key) {
                Some(earlier) if earlier.value == value => {}
                Some(earlier) => {
                    earlier.value = value;
                    self.note(Problem::RepeatedKey { key });
                }
                None => fields.push(Field { key, value }),
            }
        }
        fields
    }

    fn fields_within<'a>(&mut self, section: Section, field: Field<'a>) -> Vec<Field<'a>> {
        let entries = self.check(field, Allowed::Keys, field.value.entries());
        self.fields(section, entries.unwrap_or_default())
    }

    fn parse<T>(&mut self, field: Field, allowed: Allowed, by: fn(&str) -> Option<T>) -> Option<T> {
        self.check(field, allowed, field.value.text().and_then(by))
    }

    fn choice<T: Copy + Serialize>(
        &mut self,
        field: Field,
        allowed: Allowed,
        of: &[T],
    ) -> Option<T> {
        self.check(field, allowed, field.value.text().and_then(|typed| words::choice(typed, of)))
    }

    fn yes_or_no(&mut self, field: Field) -> Option<bool> {
        self.check(field, Allowed::YesOrNo, field.value.yes_or_no())
    }

    /// Passes on what was found in a field, and notes a wrong value if that is nothing.
    fn check<T>(&mut self, field: Field, allowed: Allowed, found: Option<T>) -> Option<T> {
        if found.is_none() {
            self.note(Problem::WrongValue { key: field.key, allowed });
        }
        found
    }

    fn note(&mut self, problem: Problem) {
        self.mistakes.push(Mistake { problem, tea: self.current_tea });
    }
}

/// A list of one may go without its brackets.
pub fn items(value: &Json) -> &[Json] {
    match value {
        Json::List(items) => items,
        one => std::slice::from_ref(one),
    }
}

pub fn tea_times(value: &Json) -> Option<(Vec<Duration>, Option<Doubt>)> {
    let typed: Option<Vec<&str>> = items(value).iter().map(Json::text).collect();
    let (times, doubt) = time::infusions(&typed?)?;
    let is_allowed =
        times.len() <= MAX_INFUSIONS && times.iter().all(|it| TEA_SECONDS.contains(it));
    is_allowed.then(|| (times.into_iter().map(Duration::from_secs).collect(), doubt))
}

fn idle(typed: &str) -> Option<u8> {
    let seconds = time::parse(typed).filter(|seconds| seconds.is_multiple_of(60))?;
    u8::try_from(seconds / 60).ok().filter(|minutes| IDLE_MINUTES.contains(minutes))
}
