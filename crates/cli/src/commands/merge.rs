//! `merge`: adds up the results of a search's parts.

use crate::arguments::Merge;
use crate::io::exit::{Exit, Failure, Outcome, print};
use crate::io::inputs::result_text;
use crate::io::notes::Notes;
use cubewright_answer::front::files;
use cubewright_answer::merge::Parts;
use cubewright_answer::report::Style;
use std::path::PathBuf;

/// The shells of Windows leave wildcards to the program. A pattern that matches nothing is a file that is missing.
fn expanded(path: PathBuf) -> Vec<PathBuf> {
    if !path.exists()
        && let Some(pattern) = path.to_str()
        && let Ok(matches) = glob::glob(pattern)
    {
        let matches = Vec::from_iter(matches.flatten());
        if !matches.is_empty() {
            return matches;
        }
    }
    vec![path]
}

pub fn run(Merge { results, json }: Merge, notes: Notes) -> Outcome {
    let results = Vec::from_iter(results.into_iter().flat_map(expanded));
    let texts: Vec<String> =
        results.iter().map(|path| result_text(&files::read_bytes(path)?, path)).collect::<Result<_, _>>()?;
    let mut parts = Parts::new();
    for (path, text) in results.iter().zip(&texts) {
        parts.add(text).map_err(|error| Failure::Refused(format!("{}: {error}", files::name(path))))?;
    }
    let merged = parts.merge()?;
    let mut text = Vec::new();
    merged.write(if json { Style::Json } else { Style::Answer }, &mut text)?;
    print(&text)?;
    if let Some(left) = merged.what_is_left() {
        notes.note(&left);
    }
    Ok(Exit::after_search(merged.solution().exact))
}
