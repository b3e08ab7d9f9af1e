//! Adds each language's files to the site, and tells both pages which languages there are.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::{
    ast::{Entry, Pattern, PatternElement},
    parser,
};
use serde::Serialize;

use crate::site::{CheckedFile, Site};

const FOLDER: &str = "languages";
/// The WASM holds this language itself.
const BUILT_IN: &str = "en";

/// A row of the table that `browser-check.js` reads.
#[derive(Serialize)]
pub struct Language {
    /// Other tags that stand for this one, such as `zh-TW`.
    aliases: Vec<String>,
    /// The messages that the page shows without the app.
    words: BTreeMap<String, String>,
    /// The catalogue, and then the fonts.
    pub files: Vec<CheckedFile>,
}

/// Returns the languages by their tags.
pub fn add(site: &Site) -> Result<BTreeMap<String, Language>> {
    let mut languages = BTreeMap::new();
    let mut options = String::new();
    for line in fs::read_to_string("assets/locales/languages.txt")?.lines() {
        let (tag, name) = line.split_once(' ').context("run scripts/languages")?;
        let path = format!("assets/locales/{tag}.ftl");
        let catalogue = fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?;
        let words = page_words(&catalogue).with_context(|| format!("cannot use {path}"))?;
        let files = if tag == BUILT_IN { Vec::new() } else { add_files(site, tag, &catalogue)? };
        languages.insert(tag.to_owned(), Language { aliases: aliases_of(tag)?, words, files });
        options += &format!(r#"<option value="{tag}" lang="{tag}">{name}</option>"#);
    }

    // A `<` in a message could otherwise end the script element that holds the table.
    let table = serde_json::to_string(&languages)?.replace('<', r"\u003c");
    site.replace("index.html", r#""build: languages""#, &table)?;
    site.replace("setup.html", "<!-- build: languages -->", &options)?;
    Ok(languages)
}

fn aliases_of(tag: &str) -> Result<Vec<String>> {
    let table = fs::read_to_string("assets/locales/aliases.txt")?;
    let rows = table.lines().filter_map(|line| line.split_once(' '));
    Ok(rows.filter(|&(_, target)| target == tag).map(|(alias, _)| alias.to_owned()).collect())
}

fn add_files(site: &Site, tag: &str, catalogue: &str) -> Result<Vec<CheckedFile>> {
    // The catalogue becomes a .txt, because hosts may refuse an ending that they do not know.
    let mut files = vec![site.add_hashed(FOLDER, &format!("{tag}.txt"), catalogue.as_bytes())?];
    for number in 1.. {
        let name = format!("{tag}.{number}.ttf");
        let font = Path::new("assets/fonts/languages").join(&name);
        if !font.exists() {
            break;
        }
        files.push(site.add_hashed(FOLDER, &name, &fs::read(font)?)?);
    }
    Ok(files)
}

/// The title, and every message whose id begins with `page-`.
fn page_words(catalogue: &str) -> Result<BTreeMap<String, String>> {
    let resource = parser::parse(catalogue).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    let mut words = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        if id == "title" || id.starts_with("page-") {
            let pattern = message.value.with_context(|| format!("{id} has no value"))?;
            words.insert(id.to_owned(), plain_text(id, &pattern)?);
        }
    }
    Ok(words)
}

fn plain_text(id: &str, pattern: &Pattern<&str>) -> Result<String> {
    let mut text = String::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => text += value,
            PatternElement::Placeable { .. } => bail!("the page cannot fill in the braces in {id}"),
        }
    }
    Ok(text)
}
