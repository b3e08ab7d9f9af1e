//! The last step of the page's build. Trunk runs it from the project's root, on the folder that
//! is about to become `dist/`.

mod bundle;
mod languages;
mod release;
mod site;

use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::site::Site;

/// Trunk puts the scripts, the styles and the WASM in this folder.
const CODE_FOLDER: &str = "code";

fn main() -> Result<()> {
    let folder =
        env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this: use scripts/build-web")?;
    let site = Site::new(folder.into());

    add_kiosk_manifest(&site)?;
    add_font_licences(&site)?;
    let languages = languages::add(&site)?;
    bundle_game(&site)?;
    let code_folder = add_hash_to_code_folder(&site)?;
    release::stamp(&site, &code_folder, &languages)
}

fn add_kiosk_manifest(site: &Site) -> Result<()> {
    let mut manifest: Value = serde_json::from_slice(&site.read("app.webmanifest")?)?;
    manifest["start_url"] = "./?kiosk".into();
    manifest["display"] = "fullscreen".into();
    site.write("kiosk.webmanifest", serde_json::to_string_pretty(&manifest)?)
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

/// The modules stay in the site as well, since the set-up page imports from them.
fn bundle_game(site: &Site) -> Result<()> {
    let game = format!("{CODE_FOLDER}/game");
    let script = bundle::bundle("main.js", &|path| site.read_text(&format!("{game}/{path}")))?;
    site.write(&format!("{game}/bundle.js"), script)?;

    let mut styles = String::new();
    for path in ["page.css", "loading/loading-screen.css"] {
        styles += &site.read_text(&format!("{game}/{path}"))?;
    }
    site.write(&format!("{game}/bundle.css"), styles)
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
