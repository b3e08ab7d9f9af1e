//! Joins ES modules into one file, because each request adds to the time that a start takes.
//!
//! A real bundler would need Node.js or minutes of compiling. This one knows only the statements
//! that the page uses, and refuses any other. Each module becomes a function that runs once, after
//! those that it imports, and returns its exports.

use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;

/// `import * as name from "path"` and `import { one, other as name } from "path"`.
static IMPORT: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"(?m)^import (?:\* as (\w+)|(\{[^}]*\})) from ["'](.+)["'];?$"#));
/// `export let` is left out, because an importer would not see a later value.
static EXPORTED_DECLARATION: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?m)^export ((?:async function|function|class|const) (\w+))"));
/// `export { one, other as name }`.
static EXPORT_LIST: LazyLock<Regex> = LazyLock::new(|| regex(r"(?m)^export \{([^}]*)\};?$"));
static ANY_STATEMENT: LazyLock<Regex> = LazyLock::new(|| regex(r"(?m)^(import|export)\b.*"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// The entry and all that it imports, as one module. `read` returns the source at a path.
pub fn bundle(entry: &str, read: &dyn Fn(&str) -> Result<String>) -> Result<String> {
    let mut bundler =
        Bundler { read, started: Vec::new(), finished: Vec::new(), code: String::new() };
    bundler.add(entry)?;
    Ok(format!("const modules = {{}};\n{}", bundler.code))
}

struct Bundler<'a> {
    read: &'a dyn Fn(&str) -> Result<String>,
    started: Vec<String>,
    finished: Vec<String>,
    code: String,
}

impl Bundler<'_> {
    fn add(&mut self, path: &str) -> Result<()> {
        if self.finished.iter().any(|it| it == path) {
            return Ok(());
        }
        ensure!(self.started.iter().all(|it| it != path), "{path} is in a circle of imports");
        self.started.push(path.to_owned());

        let source = (self.read)(path)?;
        let mut imports = String::new();
        for import in IMPORT.captures_iter(&source) {
            let imported = resolve(path, &import[3])?;
            self.add(&imported)?;
            let names = import.get(1).or(import.get(2)).context("an import has no names")?;
            let names = names.as_str().replace(" as ", ": ");
            imports += &format!("const {names} = modules[{imported:?}];\n");
        }

        let exports = exports_of(&source).join(", ");
        let body = IMPORT.replace_all(&source, "");
        let body = EXPORT_LIST.replace_all(&body, "");
        let body = EXPORTED_DECLARATION.replace_all(&body, "$1");
        if let Some(statement) = ANY_STATEMENT.find(&body) {
            bail!("{path} has a statement that cannot be bundled: {}", statement.as_str());
        }
        self.code += &format!(
            "\nmodules[{path:?}] = (() => {{\n{imports}{body}\nreturn {{ {exports} }};\n}})();\n"
        );
        self.finished.push(path.to_owned());
        Ok(())
    }
}

/// A module's exports, as the entries of an object.
fn exports_of(source: &str) -> Vec<String> {
    let mut entries: Vec<String> =
        EXPORTED_DECLARATION.captures_iter(source).map(|export| export[2].to_owned()).collect();
    for list in EXPORT_LIST.captures_iter(source) {
        for item in list[1].split(',').map(str::trim).filter(|item| !item.is_empty()) {
            entries.push(match item.split_once(" as ") {
                Some((local, exported)) => format!("{exported}: {local}"),
                None => item.to_owned(),
            });
        }
    }
    entries
}

/// The path that a relative import in a module means.
fn resolve(importer: &str, relative: &str) -> Result<String> {
    ensure!(relative.starts_with('.'), "{importer} imports {relative}, which is not relative");
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    Ok(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundle_of(files: &[(&str, &str)]) -> Result<String> {
        bundle(files[0].0, &|path| {
            let (_, source) = files.iter().find(|(name, _)| *name == path).context("no file")?;
            Ok(source.to_string())
        })
    }

    #[test]
    fn a_module_comes_once_and_before_its_importers() {
        let code = bundle_of(&[
            (
                "main.js",
                "import * as pot from './tea/pot.js'\nimport { a as b } from \"./cup.js\";",
            ),
            ("tea/pot.js", "import { a } from \"../cup.js\";\nexport { a as default };"),
            ("cup.js", "export const a = 1;"),
        ])
        .unwrap();
        let lines: Vec<&str> = code.lines().filter(|line| !line.is_empty()).collect();
        let expected = r#"const modules = {};
modules["cup.js"] = (() => {
const a = 1;
return { a };
})();
modules["tea/pot.js"] = (() => {
const { a } = modules["cup.js"];
return { default: a };
})();
modules["main.js"] = (() => {
const pot = modules["tea/pot.js"];
const { a: b } = modules["cup.js"];
return {  };
})();"#;
        assert_eq!(lines.join("\n"), expected);
    }

    #[test]
    fn what_would_change_its_meaning_is_refused_by_name() {
        for (source, cause) in [
            ("export let count = 0;", "export let count"),
            ("export default 1;", "export default"),
            ("import './other.js';", "import './other.js'"),
            ("import * as it from 'package';", "not relative"),
            ("import * as it from './main.js';", "circle"),
        ] {
            let error = bundle_of(&[("main.js", source)]).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
