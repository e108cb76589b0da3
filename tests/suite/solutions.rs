//! `stress` on solutions in the styles that contestants use. Each file's name starts with its problem.
//!
//! Those that need only a C compiler or Python run with the other tests, and `.ci/solutions` runs them all.
#![cfg(feature = "cli")]

use crate::common::{Ran, command, finish};
use std::fs;
use std::path::{Path, PathBuf};

/// Runs it among the litter of its author's machine, which is not Linux.
fn stress(path: &Path) -> Ran {
    let (folder, name) = (tempfile::tempdir().unwrap(), path.file_name().unwrap().to_str().unwrap());
    fs::copy(path, folder.path().join(name)).unwrap();
    for (name, text) in [
        ("input.txt", "2\n1 2 3 4 5 6\n"),
        ("heapq.py", "print('practice')"),
        ("package.json", r#"{"type": "module"}"#),
        ("mac.cjs", "Object.defineProperty(process, 'platform', { value: 'darwin', configurable: true });"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut stress = command(&["stress", name.split('-').next().unwrap(), name, "--runs", "10"]);
    stress
        .env("NODE_OPTIONS", format!("-r {}", folder.path().join("mac.cjs").display()))
        .env("TMPDIR", folder.path());
    finish(stress.current_dir(folder.path()).spawn().unwrap(), b"")
}

/// A wrong one's first line has what must be said of it, and after `!` what must not.
fn check(is_wanted: impl Fn(&str) -> bool) {
    let in_folder = |kind| {
        fs::read_dir(Path::new("tests/programs").join(kind)).unwrap().map(|entry| entry.unwrap().path())
    };
    let paths = Vec::from_iter(
        ["right", "wrong"].into_iter().flat_map(in_folder).filter(|path| is_wanted(path.to_str().unwrap())),
    );
    let fault = |path: &PathBuf| {
        let (ran, text) = (stress(path), fs::read_to_string(path).unwrap());
        let said = ran.out + &ran.err;
        let before_input = said.split("Input:").next().unwrap();
        let is_as_expected = match text.lines().next().unwrap().split_once("Says: ") {
            None => ran.code == 0,
            Some((_, parts)) => {
                let cause = parts.split(" | ").next().unwrap();
                ran.code != 0
                    && before_input.contains(cause)
                    && parts.split(" | ").all(|part| match part.strip_prefix('!') {
                        Some(false_clue) => !said.contains(false_clue),
                        None => said.contains(part),
                    })
            }
        };
        (!is_as_expected).then(|| format!("{path:?}: {said}"))
    };
    let faults = Vec::from_iter(paths.iter().filter_map(fault));
    assert!(paths.len() > 10 && faults.is_empty(), "{}", faults.join("\n"));
}

fn is_quick(path: &str) -> bool {
    (path.ends_with(".c") || path.ends_with(".py")) && !path.contains("slow") && !path.contains("every-die")
}

#[test]
fn quick_solutions_pass_or_have_their_cause_named() {
    // GCC for Windows has no sanitizers, which alone find that fault.
    check(|path| is_quick(path) && !(cfg!(windows) && path.contains("short-buffer")));
}

#[test]
#[ignore = "it needs every language, and takes minutes"]
fn the_other_solutions_pass_or_have_their_cause_named() {
    check(|path| !is_quick(path));
}
