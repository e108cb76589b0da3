//! Holds the source to what `docs/architecture.md` says of it, where Cargo does not.

use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// A module's path within its crate.
type Module = Vec<String>;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

fn source_folders() -> Vec<PathBuf> {
    let crates = std::fs::read_dir("crates").unwrap().map(|entry| entry.unwrap().path().join("src"));
    crates.chain(["python/src", "web/wasm/src"].map(PathBuf::from)).collect()
}

/// Each module's code, less its tests and comments.
fn modules(folder: &Path) -> BTreeMap<Module, String> {
    let mut modules = BTreeMap::new();
    for file in files_under(folder)
        .into_iter()
        .filter(|file| !file.ends_with("tests.rs") && !file.ends_with("testing.rs"))
    {
        let name = file.strip_prefix(folder).unwrap().with_extension("");
        let names = name.iter().map(|name| name.to_str().unwrap().to_owned());
        let text = std::fs::read_to_string(&file).unwrap();
        let lines = text.lines().take_while(|line| !["#[test]", "mod tests {"].contains(line));
        let code = Vec::from_iter(lines.filter(|line| !line.trim().starts_with("//"))).join("\n");
        modules.insert(names.filter(|name| name != "mod" && name != "lib").collect(), code);
    }
    modules
}

/// The paths that some code names. `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths(code: &str) -> Vec<Module> {
    let innermost = Regex::new(r"([\w:]+)::\{([^{}]*)\}").unwrap();
    let mut code = code.to_owned();
    while innermost.is_match(&code) {
        let spread = |found: &regex_lite::Captures| {
            Vec::from_iter(found[2].split(',').map(|item| format!("{}::{}", &found[1], item.trim())))
                .join(", ")
        };
        code = innermost.replace_all(&code, spread).into_owned();
    }
    let path = Regex::new(r"\w+(::\w+)+").unwrap();
    path.find_iter(&code)
        .map(|found| found.as_str().split("::").filter(|name| *name != "self").map(String::from).collect())
        .collect()
}

/// The paths that a module imports under their last names, and all that it uses but does not just pass on.
struct Names {
    imported: Vec<Module>,
    used: Vec<Module>,
}

fn names(code: &str) -> Names {
    let imports = Regex::new(r"\buse [^;]+;").unwrap();
    let exports = Regex::new(r"\bpub(\(\w+\))? use [^;]+;").unwrap();
    let imported = imports.find_iter(code).flat_map(|found| paths(found.as_str())).collect();
    Names { imported, used: paths(&exports.replace_all(code, "")) }
}

/// The module that defines what a path names, if that is an item of this crate.
fn definer(all: &BTreeMap<Module, Names>, from: &Module, path: &[String]) -> Option<Module> {
    let (name, rest) = path.split_first()?;
    let child = [from.clone(), vec![name.clone()]].concat();
    if name == "crate" {
        definer(all, &Vec::new(), rest)
    } else if name == "super" {
        definer(all, &from[..from.len() - 1].to_vec(), rest)
    } else if all.contains_key(&child) && !rest.is_empty() {
        definer(all, &child, rest)
    } else if all.contains_key(&child) {
        None
    } else if let Some(import) =
        all[from].imported.iter().find(|import| import.last() == Some(name) && import[0] != *name)
    {
        definer(all, from, &[import, rest].concat())
    } else {
        Some(from.clone())
    }
}

/// The modules that are in a circle of imports, or import from one.
fn tangled(modules: &BTreeMap<Module, String>) -> Vec<String> {
    let all = BTreeMap::from_iter(modules.iter().map(|(module, code)| (module.clone(), names(code))));
    let mut imports = BTreeMap::new();
    for (module, names) in &all {
        let definers = names.used.iter().filter_map(|path| definer(&all, module, path));
        imports.insert(module, BTreeSet::from_iter(definers.filter(|other| other != module)));
    }
    while let Some((&leaf, _)) =
        imports.iter().find(|(_, others)| others.iter().all(|other| !imports.contains_key(other)))
    {
        imports.remove(leaf);
    }
    imports.keys().map(|module| module.join("/")).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let sample = |second: &str| {
        let code = [("", "pub use a::A;"), ("a", "use super::{b::{B, C}, D};"), ("b", second)];
        code.map(|(name, code)| (name.split_terminator('/').map(String::from).collect(), code.into())).into()
    };
    assert_eq!(tangled(&sample("fn f(a: crate::A) {}")), ["a", "b"]);
    assert_eq!(tangled(&sample("use std::fmt;")), [""; 0]);
    for folder in source_folders() {
        assert_eq!(tangled(&modules(&folder)), [""; 0], "{folder:?}");
    }
}

#[test]
fn each_file_starts_by_saying_what_it_is_for() {
    for file in source_folders().iter().flat_map(|folder| files_under(folder)) {
        assert!(std::fs::read_to_string(&file).unwrap().starts_with("//! "), "{file:?}");
    }
}

const SOLVERS: [&str; 4] = ["repaint", "tower", "block", "arrange"];

/// The files under a folder that name a path for which this holds.
fn naming(folder: &str, holds: impl Fn(&[String]) -> bool) -> Vec<Module> {
    let names_one = |code: &String| paths(code).iter().any(|path| holds(path));
    modules(Path::new(folder))
        .into_iter()
        .filter(|(_, code)| names_one(code))
        .map(|(module, _)| module)
        .collect()
}

#[test]
fn the_fronts_search_only_through_questions() {
    let entries =
        "solve first count for_each search_part obstacle repair explain design class_set census hint compare";
    let is_entry = |path: &[String]| match path {
        [.., job, entry] => {
            (SOLVERS.contains(&&**job) || job == "same") && entries.split(' ').any(|name| name == entry)
        }
        _ => false,
    };
    assert_ne!(naming("crates/answer/src/ask", is_entry).len(), 0);
    for folder in ["crates/cli/src", "python/src", "web/wasm/src"] {
        assert_eq!(naming(folder, is_entry), [[""]; 0], "{folder}");
    }
}

#[test]
fn no_solver_imports_another() {
    for solver in SOLVERS {
        let importers = naming("crates/solve/src", |path| {
            path[0] == "crate" && path.get(1).is_some_and(|name| name == solver)
        });
        assert!(solver != "tower" || !importers.is_empty());
        assert!(
            importers.iter().all(|module| module[0] == solver || !SOLVERS.contains(&&*module[0])),
            "{importers:?}"
        );
    }
}

#[test]
fn the_checker_depends_on_no_solver() {
    let ours = Regex::new(r"(?m)^cubewright-(\w+)").unwrap();
    for (name, allowed) in [("verify", &["core", "read"][..]), ("read", &["core"]), ("core", &[])] {
        let manifest = std::fs::read_to_string(format!("crates/{name}/Cargo.toml")).unwrap();
        assert_eq!(Vec::from_iter(ours.captures_iter(&manifest).map(|found| found[1].to_owned())), allowed);
    }
}
