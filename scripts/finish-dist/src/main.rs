//! The last step of the page's build. Trunk runs it from the project's root, on the folder that
//! is about to become `dist/`.

mod bundle;
mod languages;
mod release;
mod site;

use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::site::{CheckedFile, Site};

/// Trunk puts the scripts, the styles and the WASM in this folder.
const CODE_FOLDER: &str = "code";

fn main() -> Result<()> {
    let folder =
        env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this: use scripts/build-web")?;
    let site = Site::new(folder.into());

    add_kiosk_manifest(&site)?;
    add_font_licences(&site)?;
    let languages = languages::add(&site)?;
    let puzzles = [add_puzzles(&site)?];
    if bundle::is_possible() {
        bundle::bundle(&site, CODE_FOLDER)?;
    } else {
        eprintln!("There is no esbuild, so the page's scripts stay as separate files.");
    }
    drop_comments(&site, "index.html")?;
    let code_folder = add_hash_to_code_folder(&site)?;
    let packs = languages.iter().map(|(tag, language)| (tag.as_str(), &language.files[..]));
    release::stamp(&site, &code_folder, packs.chain([("puzzles", &puzzles[..])]).collect())
}

fn add_kiosk_manifest(site: &Site) -> Result<()> {
    let mut manifest: Value = serde_json::from_slice(&site.read("app.webmanifest")?)?;
    manifest["start_url"] = "./?kiosk".into();
    manifest["display"] = "fullscreen".into();
    site.write("kiosk.webmanifest", serde_json::to_string_pretty(&manifest)?)
}

fn add_puzzles(site: &Site) -> Result<CheckedFile> {
    let file =
        site.add_hashed("puzzles", "ultimate.txt", &fs::read("assets/puzzles/ultimate.txt")?)?;
    site.replace("index.html", r#""build: puzzles""#, &json!({ "files": [&file] }).to_string())?;
    Ok(file)
}

fn add_font_licences(site: &Site) -> Result<()> {
    for entry in fs::read_dir("assets/fonts")? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with("-OFL.txt") {
            site.write(&name, fs::read(entry.path())?)?;
        }
    }
    Ok(())
}

/// Guests need not download the page's comments, each of which fills a line, or its indents.
fn drop_comments(site: &Site, page: &str) -> Result<()> {
    let text = site.read_text(page)?;
    let lines = text.lines().map(str::trim_start);
    let kept = lines.filter(|line| !line.starts_with("<!--") && !line.starts_with("//"));
    site.write(page, kept.collect::<Vec<_>>().join("\n"))
}

/// Names the folder after its contents, so that no cache can mix the code of two releases.
/// Returns the new name.
fn add_hash_to_code_folder(site: &Site) -> Result<String> {
    let name = format!("{CODE_FOLDER}-{}", site.hash_of(&site.files_in(CODE_FOLDER)?)?);
    site.rename(CODE_FOLDER, &name)?;
    for page in ["index.html", "setup.html"] {
        site.replace(page, &format!("\"{CODE_FOLDER}/"), &format!("\"{name}/"))?;
    }
    Ok(name)
}
