//! Runs every console example in the README and the docs. A line `…` in an example stands for any lines.
#![cfg(all(feature = "cli", feature = "render"))]

use crate::common::{command, finish};
use regex_lite::Regex;
use std::fs;
use std::path::{Path, PathBuf};

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = files_in("docs")
        .filter(|path| path.extension().unwrap() == "md")
        .chain(["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(PathBuf::from));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n")))
}

/// What a terminal would show. It knows only `cat`, `|` and `>`, which work alike in the shells of every system.
fn shown(line: &str, folder: &Path) -> String {
    let (pipeline, file) = line.split_once(" > ").map_or((line, None), |(before, file)| (before, Some(file)));
    let (mut out, mut err) = (String::new(), String::new());
    for stage in pipeline.split(" | ") {
        let words = shlex::split(stage).unwrap();
        match &Vec::from_iter(words.iter().map(String::as_str))[..] {
            ["cat", path] => out = fs::read_to_string(folder.join(path)).unwrap(),
            ["cubewright", arguments @ ..] => {
                let ran = finish(command(arguments).current_dir(folder).spawn().unwrap(), out.as_bytes());
                (out, err) = (ran.out, err + &ran.err);
            }
            _ => panic!("`{stage}` cannot be run"),
        }
    }
    if let Some(file) = file {
        fs::write(folder.join(file), std::mem::take(&mut out)).unwrap();
    }
    err + &out
}

#[test]
fn each_example_prints_what_its_page_says() {
    let (mut examples, mut faults) = (0, Vec::new());
    for (page, text) in pages() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("samples")).unwrap();
        files_in("samples").for_each(|path| _ = fs::copy(&path, folder.path().join(&path)).unwrap());
        for (kind, block) in text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
        {
            let is_an_example =
                block.lines().any(|line| line.starts_with("$ ") || line.starts_with("cubewright "));
            assert!(
                kind == "console" || kind == "toml" || !is_an_example,
                "{page:?} has an example that is not run"
            );
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let (line, said) = example.split_once('\n').unwrap_or((example, ""));
                let pattern = |line: &str| match line.trim() {
                    "…" => "(?:.*\n)+".to_owned(),
                    _ => regex_lite::escape(line) + "\n",
                };
                let expected =
                    Regex::new(&format!("^{}$", String::from_iter(said.lines().map(pattern)))).unwrap();
                let shown = shown(line, folder.path());
                faults.extend((!expected.is_match(&shown)).then(|| format!("{page:?}: $ {line}\n{shown}")));
                examples += 1;
            }
        }
    }
    assert!(examples > 30 && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_link_leads_somewhere() {
    let link = Regex::new(r"\]\(([^):#]*)(?:#([^)]*))?\)").unwrap();
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for (page, text) in pages() {
        for found in link.captures_iter(&text) {
            let target = if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has = |wanted: &str| {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted)
            };
            assert!(
                target.exists() && found.get(2).is_none_or(|part| has(part.as_str())),
                "{page:?}: {}",
                &found[0]
            );
        }
    }
}
