use crate::cli::arguments::Merge;
use crate::cli::io::exit::{Exit, Failure, Outcome, note, print};
use crate::cli::io::files;
use crate::merge::Parts;
use crate::report::Style;

pub fn run(Merge { results, json }: Merge) -> Outcome {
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
