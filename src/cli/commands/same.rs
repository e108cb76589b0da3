use crate::Cubes;
use crate::cli::arguments::Same;
use crate::cli::io::exit::{Exit, Failure, Outcome, warn};
use crate::cli::io::stop::{Phase, Watch};
use crate::cli::io::{files, remedy};
use crate::messages::Phrase;
use crate::read::{self, Datasets};
use crate::report::{self, Style};
use std::io::Write;
use std::path::Path;

pub fn run(Same { file, other, reading, limits }: Same) -> Outcome {
    if files::is_standard(&file) && other.as_deref().is_some_and(files::is_standard) {
        return Err(Failure::Refused(Phrase("usage-two-puzzles-piped").into()));
    }
    let style = reading.style();
    let stopped = match style {
        Style::Json => "{\"job\":\"same\",\"exact\":false,\"answer\":null}\n",
        _ => "stopped: it is not yet known whether they are the same\n",
    };
    // A comparison has no bounds to give, so for a stop it counts as part of reading.
    let watch = Watch::new(&limits, stopped.into());
    let first = puzzle(&file, reading.options())?;
    let mut text = Vec::new();
    match other {
        Some(other) => {
            report::write_comparison(&first, &puzzle(&other, reading.options())?, style, &mut text)?
        }
        None => report::write_matches(&first, style, &mut text)?,
    }
    watch.enter(Phase::Writing);
    let mut out = watch.output();
    out.write_all(&text).and_then(|()| out.flush())?;
    Ok(Exit::Answered)
}

fn puzzle(path: &Path, options: read::Options) -> Result<Cubes, Failure> {
    let mut datasets = Datasets::arrange(files::open(path)?, options);
    let cubes = datasets.only();
    datasets
        .take_warnings()
        .iter()
        .for_each(|warning| warn(&remedy::warning_in(&files::name(path), warning, None)));
    cubes.map_err(|error| files::bad_input(path, error))
}
