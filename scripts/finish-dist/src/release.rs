//! Ties the page and the service worker to each other, and to the files of this build.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use crate::site::{CheckedFile, Site};

type Packs<'a> = BTreeMap<&'a str, &'a [CheckedFile]>;

/// The `RELEASE` of `service-worker.js`, which describes each field.
#[derive(Serialize)]
struct Release<'a> {
    name: String,
    essentials: Vec<CheckedFile>,
    extras: Vec<String>,
    packs: Packs<'a>,
}

pub fn stamp(site: &Site, code_folder: &str, packs: Packs) -> Result<()> {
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
        packs,
    };
    let json = serde_json::to_string(&release)?;
    site.replace("service-worker.js", r#"JSON.parse("build: release")"#, &json)
}

fn is_icon_or_manifest(path: &str) -> bool {
    [".png", ".svg", ".webmanifest"].iter().any(|ending| path.ends_with(ending))
}
