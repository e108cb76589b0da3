use crate::cli::arguments::Merge;
use crate::cli::io::exit::{Exit, Failure, Outcome, note, print};
use crate::cli::io::files;
use crate::merge::Parts;
use crate::report::Style;
use std::path::PathBuf;

/// The shells of Windows leave wildcards to the program. A pattern that matches nothing is a file that is missing.
fn expanded(path: PathBuf) -> Vec<PathBuf> {
    let matches = path.to_str().filter(|_| !path.exists()).and_then(|pattern| glob::glob(pattern).ok());
    let matches = Vec::from_iter(matches.into_iter().flatten().flatten());
    if matches.is_empty() { vec![path] } else { matches }
}

pub fn run(Merge { results, json }: Merge) -> Outcome {
    let results = Vec::from_iter(results.into_iter().flat_map(expanded));
    let texts: Vec<String> = results
        .iter()
        .map(|path| files::result_text(&files::read_bytes(path)?, path))
        .collect::<Result<_, _>>()?;
    let mut parts = Parts::new();
    for (path, text) in results.iter().zip(&texts) {
        parts.add(text).map_err(|error| Failure::Refused(format!("{}: {error}", files::name(path))))?;
    }
    let merged = parts.merge().map_err(|error| Failure::Refused(error.to_string()))?;
    let mut text = Vec::new();
    merged.write(if json { Style::Json } else { Style::Answer }, &mut text)?;
    print(&text)?;
    merged.what_is_left().inspect(|left| note(left));
    Ok(Exit::after_search(merged.solution().exact))
}
