//! Has esbuild join and minify the scripts and styles, since each request delays the start.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::site::Site;

/// What the pages load, each with the oldest language that it must keep to.
const ENTRIES: [(&str, &str); 4] = [
    ("game/browser-check.js", "es5"),
    ("game/main.js", "es2022"),
    ("game/main.css", "safari16"),
    ("setup-page/main.js", "es2022"),
];

/// esbuild is no Rust program. Without it, browsers follow the imports themselves.
pub fn is_possible() -> bool {
    Command::new("esbuild").arg("--version").output().is_ok()
}

/// Puts each entry's bundle in its place, and removes what the bundles took in.
pub fn bundle(site: &Site, folder: &str) -> Result<()> {
    let mut bundles = Vec::new();
    for (entry, target) in ENTRIES {
        let path = format!("{folder}/{entry}");
        let mut esbuild = Command::new("esbuild");
        esbuild.arg(site.path(&path)).args(["--minify", &format!("--target={target}")]);
        if target != "es5" {
            esbuild.args(["--bundle", "--format=esm"]);
        }
        let output = esbuild.output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        bundles.push((path, output.stdout));
    }

    let setup_page = site.read_text("setup.html")?;
    for path in site.files_in(folder)? {
        let is_source = path.ends_with(".js") || path.ends_with(".css");
        if is_source && !setup_page.contains(&path) {
            site.remove(&path)?;
        }
    }
    bundles.iter().try_for_each(|(path, bundle)| site.write(path, bundle))
}
