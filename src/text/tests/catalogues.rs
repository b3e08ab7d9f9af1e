//! Every catalogue against the code, against English and against its fonts' list.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::{
    language::{Language, Pack},
    text::Catalogue,
};

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Names = BTreeSet<String>;

/// What one message or attribute holds, without following its references.
#[derive(Default)]
struct Contents {
    variables: Names,
    references: Names,
    /// The keys of each selection by plural form.
    plurals: Vec<Names>,
}

impl Contents {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.references.insert(id.name.into())
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("the game has no use for {other:?}"),
        }
        let Expression::Select { variants, .. } = expression else { return };
        variants.iter().for_each(|variant| self.add_pattern(&variant.value));
        let keys = variants.iter().filter_map(|variant| match variant.key {
            VariantKey::Identifier { name } => CATEGORIES.contains(&name).then(|| name.into()),
            VariantKey::NumberLiteral { .. } => None,
        });
        self.plurals.extend(Some(keys.collect::<Names>()).filter(|keys| keys.len() > 1));
    }
}

/// An attribute's key is its message's, a dot and its own.
struct Messages(BTreeMap<String, Contents>);

impl Messages {
    fn of(language: Language) -> Self {
        let source = Pack::embedded(language).unwrap().catalogue;
        let resource =
            fluent_syntax::parser::parse(&*source).map_err(|(_, errors)| (language.tag(), errors));
        let mut messages = BTreeMap::new();
        for entry in resource.unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            let attributes =
                message.attributes.iter().map(|it| (format!("{key}.{}", it.id.name), &it.value));
            for (key, pattern) in message.value.iter().map(|it| (key.into(), it)).chain(attributes)
            {
                let mut contents = Contents::default();
                contents.add_pattern(pattern);
                assert!(messages.insert(key.clone(), contents).is_none(), "{key} is there twice");
            }
        }
        Self(messages)
    }

    /// Those that are not only for use in others.
    fn keys(&self) -> Vec<&String> {
        self.0
            .keys()
            .filter(|key| !key.starts_with("that-") && !key.starts_with("other-"))
            .collect()
    }

    /// A message, and all that it refers to.
    fn reach<'a>(&'a self, key: &'a str) -> Vec<(&'a str, &'a Contents)> {
        let contents = self.0.get(key).unwrap_or_else(|| panic!("there is no {key}"));
        contents.references.iter().flat_map(|it| self.reach(it)).chain([(key, contents)]).collect()
    }

    fn variables(&self, key: &str) -> Names {
        self.reach(key).iter().flat_map(|(_, it)| it.variables.clone()).collect()
    }

    fn plurals(&self, key: &str) -> Vec<Names> {
        self.reach(key).iter().flat_map(|(_, it)| it.plurals.clone()).collect()
    }
}

fn in_project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        _ if path.file_stem().unwrap() == "tests" => String::new(),
        true => sources(path),
        false => String::from_utf8_lossy(&fs::read(path).unwrap()).into(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn the_list_has_every_catalogue_under_its_own_name() {
    let files = fs::read_dir(in_project("assets/locales")).unwrap().map(|it| it.unwrap().path());
    let catalogues = files.filter(|path| path.extension().is_some_and(|it| it == "ftl"));
    assert_eq!(catalogues.count(), Language::all().count());
    for language in Language::all() {
        let words = Catalogue::new(language, &Pack::embedded(language).unwrap().catalogue);
        assert_eq!(words.get("language-name"), language.name(), "run scripts/languages");
    }
}

#[test]
fn the_code_uses_every_message() {
    let code = sources(&in_project("src")) + &sources(&in_project("assets/web"));
    for key in Messages::of(Language::default()).keys() {
        let is_used = key.split('.').all(|part| code.contains(&format!("\"{part}\"")));
        assert!(is_used || key == "language-name", "{key}");
    }
}

#[test]
fn every_language_has_english_s_messages_and_arguments_and_no_others() {
    let english = Messages::of(Language::default());
    for language in Language::all() {
        let (own, tag) = (Messages::of(language), language.tag());
        assert_eq!(own.keys(), english.keys(), "{tag}");
        for key in own.keys() {
            assert_eq!(own.variables(key), english.variables(key), "{tag} {key}");
        }
        let used: BTreeSet<&str> =
            own.keys().iter().flat_map(|key| own.reach(key)).map(|it| it.0).collect();
        assert_eq!(own.0.keys().find(|key| !used.contains(key.as_str())), None, "{tag}");
    }
}

#[test]
fn every_count_has_each_of_its_language_s_plural_forms() {
    let english = Messages::of(Language::default());
    let variants =
        CATEGORIES.map(|it| format!("{}[{it}] {it}", if it == "other" { "*" } else { "" }));
    let probe = format!("form = {{ $count ->\n {}\n }}", variants.join("\n "));
    for language in Language::all() {
        let (own, probe) = (Messages::of(language), Catalogue::new(language, &probe));
        let forms: Names = match language == Language::default() {
            true => ["one", "other"].map(String::from).into(),
            false => (0..200).map(|count| probe.fill("form", &[("count", count.into())])).collect(),
        };
        for key in own.keys() {
            let (plurals, place) = (own.plurals(key), (language.tag(), key));
            assert!(
                plurals.iter().all(|keys| keys.is_superset(&forms)),
                "{place:?} needs {forms:?}"
            );
            assert!(
                forms.len() == 1 || plurals.is_empty() <= english.plurals(key).is_empty(),
                "{place:?}"
            );
        }
    }
}
