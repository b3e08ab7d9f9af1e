//! Ties the page and the service worker to each other, and to the files of this build.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use crate::{
    languages::Language,
    site::{CheckedFile, Site},
};

/// The `RELEASE` of `service-worker.js`, which describes each field.
#[derive(Serialize)]
struct Release<'a> {
    name: String,
    essentials: Vec<CheckedFile>,
    extras: Vec<String>,
    languages: BTreeMap<&'a str, &'a [CheckedFile]>,
}

pub fn stamp(site: &Site, code_folder: &str, languages: &BTreeMap<String, Language>) -> Result<()> {
    let all_files = site.files_in("")?;
    let name = site.hash_of(&all_files)?;
    site.replace("index.html", r#""build: release""#, &format!(r#""{name}""#))?;

    let mut essentials = vec![site.checked("index.html".into())?];
    for path in site.files_in(&format!("{code_folder}/game"))? {
        essentials.push(site.checked(path)?);
    }
    let release = Release {
        name,
        essentials,
        extras: all_files.into_iter().filter(|path| is_icon_or_manifest(path)).collect(),
        languages: languages.iter().map(|(tag, it)| (tag.as_str(), it.files.as_slice())).collect(),
    };
    let json = serde_json::to_string(&release)?;
    site.replace("service-worker.js", r#"JSON.parse("build: release")"#, &json)
}

fn is_icon_or_manifest(path: &str) -> bool {
    [".png", ".svg", ".webmanifest"].iter().any(|ending| path.ends_with(ending))
}
