//! Holds the source to what `docs/architecture.md` says of it.

use regex_lite::Regex;
use std::path::Path;

/// The files under a folder whose code matches, less their tests and comments.
fn matching(folder: &Path, pattern: &Regex) -> Vec<String> {
    let in_entry = |path: std::path::PathBuf| {
        if path.is_dir() {
            return matching(&path, pattern);
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let code =
            text.split("#[test]").next().unwrap().lines().filter(|line| !line.trim().starts_with("//"));
        let found =
            pattern.find(&String::from_iter(code)).map(|found| format!("{path:?}: {}", found.as_str()));
        Vec::from_iter(found.filter(|_| !path.ends_with("tests.rs")))
    };
    std::fs::read_dir(folder).unwrap().flat_map(|entry| in_entry(entry.unwrap().path())).collect()
}

#[track_caller]
fn never(folders: &[&str], pattern: &str) {
    let pattern = Regex::new(pattern).unwrap();
    assert!(
        !matching(Path::new("src/ask"), &pattern).is_empty(),
        "the pattern finds nothing where it should"
    );
    for folder in folders {
        assert_eq!(matching(Path::new(folder), &pattern), [""; 0]);
    }
}

fn import_of(modules: &str) -> String {
    format!(r"crate::(\{{([^;]*, *)?)?({modules})\b")
}

#[test]
fn only_questions_start_a_search() {
    let entries =
        "solve|first|count|for_each|search_part|obstacle|repair|explain|design|class_set|census|hint|compare";
    never(
        &["src/cli", "python/src", "web/wasm/src", "src/report", "src/picture", "src/verify", "src/read"],
        &format!(r"\b(repaint|tower|block|arrange|same)::(\{{([^;]*, *)?)?({entries})[(,;}} ]"),
    );
}

#[test]
fn no_solver_imports_another_and_the_formats_import_none() {
    let solvers = ["repaint", "tower", "block", "arrange"];
    for solver in solvers {
        let others = Vec::from_iter(solvers.into_iter().filter(|other| *other != solver));
        never(&[&format!("src/{solver}")], &import_of(&others.join("|")));
    }
    never(&["src/format", "src/messages", "src/text"], &import_of(&solvers.join("|")));
    never(&["src/text"], &import_of("messages"));
}
