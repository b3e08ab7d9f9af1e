//! Looks messages up, and fills in their arguments.

use std::{
    cell::RefCell,
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unicode_bidi::ParagraphBidiInfo;

use crate::language::Language;

pub(super) const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

/// The most messages to remember. Scores and clocks keep bringing new ones.
const MOST_FORMATTED: usize = 1000;

type Bundle = FluentBundle<FluentResource>;

pub struct Catalogue {
    language: Language,
    /// The language's own messages, and then English for any that it lacks.
    bundles: Vec<Bundle>,
    /// By a hash of what was asked. Each screen of Ultimate needs 300, and nearly all again.
    formatted: RefCell<HashMap<u64, String>>,
}

impl Default for Catalogue {
    fn default() -> Self {
        let language = Language::default();
        Self { language, bundles: vec![bundle(language, ENGLISH)], formatted: RefCell::default() }
    }
}

impl Catalogue {
    pub fn new(language: Language, source: &str) -> Self {
        let mut bundles = Self::default().bundles;
        if language != Language::default() {
            bundles.insert(0, bundle(language, source));
        }
        Self { language, bundles, formatted: RefCell::default() }
    }

    /// A made-up language, for testing the layout. The arguments among its words are left alone.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn reworded(rewording: fn(&str) -> std::borrow::Cow<str>) -> Self {
        let mut catalogue = Self::default();
        catalogue.bundles[0].set_transform(Some(rewording));
        catalogue
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Wraps a name, such as the shop's, so that its direction cannot reorder the words around it.
    pub fn isolated(&self, name: &str) -> String {
        let is_safe =
            !self.language.is_right_to_left() && !ParagraphBidiInfo::new(name, None).has_rtl();
        if is_safe { name.into() } else { format!("\u{2068}{name}\u{2069}") }
    }

    pub fn get(&self, key: &str) -> String {
        self.format(key, None, &[])
    }

    /// The `.help` that goes with a message.
    pub fn help(&self, key: &str) -> String {
        self.format(key, Some("help"), &[])
    }

    /// The `.lead` that goes with a message, which is painted in its place.
    pub(super) fn lead(&self, key: &str, arguments: &[(&str, FluentValue)]) -> String {
        self.format(key, Some("lead"), arguments)
    }

    pub(super) fn fill(&self, key: &str, arguments: &[(&str, FluentValue)]) -> String {
        self.format(key, None, arguments)
    }

    fn format(
        &self,
        key: &str,
        attribute: Option<&str>,
        arguments: &[(&str, FluentValue)],
    ) -> String {
        let mut asked = DefaultHasher::new();
        (key, attribute).hash(&mut asked);
        for (name, value) in arguments {
            name.hash(&mut asked);
            match value {
                FluentValue::Number(number) => number.value.to_bits().hash(&mut asked),
                FluentValue::String(text) => text.hash(&mut asked),
                _ => {}
            }
        }
        let mut formatted = self.formatted.borrow_mut();
        if formatted.len() > MOST_FORMATTED {
            formatted.clear();
        }
        let text = formatted.entry(asked.finish());
        text.or_insert_with(|| self.resolve(key, attribute, arguments)).clone()
    }

    fn resolve(
        &self,
        key: &str,
        attribute: Option<&str>,
        arguments: &[(&str, FluentValue)],
    ) -> String {
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let text = self.bundles.iter().find_map(|bundle| {
            let message = bundle.get_message(key)?;
            let pattern = match attribute {
                Some(name) => message.get_attribute(name)?.value(),
                None => message.value()?,
            };
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            if errors.is_empty() { Some(text.into_owned()) } else { None }
        });
        debug_assert!(text.is_some(), "{key} {attribute:?} is missing, or lacks an argument");
        text.unwrap_or_default()
    }
}

fn bundle(language: Language, source: &str) -> Bundle {
    let mut bundle = Bundle::new(language.tag().parse().into_iter().collect());
    // Only outside names need isolating, and marks on every argument would slow all painting.
    bundle.set_use_isolating(false);
    // A test checks that there are no errors. What did parse would still serve.
    let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
    bundle.add_resource_overriding(resource);
    bundle
}
