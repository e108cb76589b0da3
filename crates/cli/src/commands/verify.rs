//! `verify`: checks JSON results against their input, or hands people's answers on to be marked.

use super::marking;
use crate::arguments::Verify;
use crate::io::exit::{Exit, Failure, Outcome};
use crate::io::inputs::{bad_input, read_shape, result_text};
use crate::io::notes::Notes;
use crate::io::stop::{Phase, Watch};
use cubewright_answer::ask::confirm;
use cubewright_answer::front::files::{self, Action};
use cubewright_answer::front::outputs::{Kind, Outputs};
use cubewright_core::ErrorKind;
use cubewright_core::messages::{Phrase, say};
use cubewright_verify::{Proof, Results, Verdict};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub fn run(
    Verify { input, result, shape, complete, proof, export, grades, force, reading, limits }: Verify,
    notes: Notes,
) -> Outcome {
    let paths = [Some(&input), Some(&result), proof.as_ref()];
    if paths.into_iter().flatten().filter(|path| files::is_standard(path)).count() > 1 {
        return Err(Phrase("usage-verify-piped").into());
    }
    let inputs = paths.into_iter().chain([shape.as_ref()]).flatten().map(PathBuf::as_path);
    let (mut outputs, mut exports) = (Outputs::new(inputs, force), Vec::new());
    for (extension, kind) in [("opb", Kind::Formula), ("pbp", Kind::Proof)] {
        if let Some(path) = export.as_ref().map(|stem| stem.with_added_extension(extension)) {
            outputs.name(&path, kind)?;
            exports.push((files::draft(&path)?, path));
        }
    }
    let bytes = files::read_bytes(&result)?;
    let text = result_text(&bytes, &result);
    if !text.as_ref().is_ok_and(|text| looks_like_json(text)) {
        if let Some(path) = grades.as_deref().filter(|path| !files::is_standard(path)) {
            outputs.name(path, Kind::Grades)?;
        }
        let marked = marking::grades(&input, reading.options(), &bytes, &result, &limits)?;
        if !marked.marks().is_empty() && (proof.is_some() || shape.is_some()) {
            return Err(Phrase("usage-table-has-no-proof").into());
        } else if !marked.marks().is_empty() {
            return marking::report(&marked, grades.as_deref());
        }
    } else if grades.is_some() {
        return Err(Phrase("usage-result-has-no-grades").into());
    }
    let text = text?;
    let unreadable = |error| {
        Failure::Refused(say!(
            "with-hint",
            message = format!("{}: {error}", files::name(&result)),
            remedy = Phrase("remedy-give-result")
        ))
    };
    let results = Results::parse(&text).map_err(unreadable)?.settling(reading.options());
    let shape = match (shape, results.shape_path()) {
        (None, Some(recorded)) => Some(find_shape(Path::new(recorded), [&input, &result])?),
        (given, _) => given,
    };
    let shape = shape.as_deref().map(read_shape).transpose()?;
    let watch = Watch::new(&limits, None, notes);
    let (mut passes, mut next_steps) = (true, Vec::new());
    let accept = |dataset: Option<usize>, verdict: Verdict| {
        for step in &verdict.next_steps {
            if !next_steps.contains(step) {
                next_steps.push(*step);
            }
        }
        passes &= verdict.passes(complete || proof.is_some());
        watch.enter(Phase::Writing);
        watch.write(|out| write_verdict(dataset, &verdict, out));
        watch.enter(Phase::Searching);
    };
    let cubes = Watched(files::open(&input)?, &watch);
    let bad_proof = |error| {
        let name = proof.as_deref().map(files::name).unwrap_or_default();
        Failure::Refused(format!("{name}: {error}"))
    };
    let checked = match (&proof, &mut exports[..]) {
        (None, _) => confirm(results, cubes, shape, &watch.budget, accept),
        (Some(path), exports) => {
            let mut proof =
                Proof::new(Watched(files::open(path)?, &watch)).map_err(bad_proof)?.within(&watch.budget);
            if let [(formula, _), (refutation, _)] = exports {
                proof = proof.exporting(formula, refutation);
            }
            results.check_proved(cubes, proof, accept)
        }
    };
    watch.enter(Phase::Searching);
    // The exit code must tell of a failure even if nobody reads the text.
    let failed = |last_line: String| {
        watch.enter(Phase::Writing);
        watch.write(|out| writeln!(out, "{last_line}"));
        watch.flush();
        Ok(Exit::CheckFailed)
    };
    watch.flush();
    let Err(error) = checked else {
        for (draft, path) in exports {
            files::save(draft, &path)?;
        }
        for step in next_steps {
            notes.note(step.text());
        }
        return if passes { watch.finish(Ok(Exit::Answered)) } else { Ok(Exit::CheckFailed) };
    };
    match error.kind() {
        ErrorKind::Rejected => failed(say!("verify-rejected", cause = error.to_string())),
        ErrorKind::Stopped => failed(say!("verify-unconfirmed", claim = error.to_string())),
        ErrorKind::BadProof => Err(bad_proof(error)),
        ErrorKind::BadResult => Err(unreadable(error)),
        ErrorKind::Export => Err(error.into()),
        ErrorKind::Ambiguous => {
            notes.note(Phrase("verify-next-as-typed").text());
            Err(bad_input(&input, error))
        }
        _ => Err(bad_input(&input, error)),
    }
}

/// An input whose wait a stop can end.
struct Watched<'a>(Box<dyn Read + Send>, &'a Watch);

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.enter(Phase::Reading);
        let read = self.0.read(buffer);
        self.1.enter(Phase::Searching);
        read
    }
}

/// An answer may start with `[x]`.
fn looks_like_json(text: &str) -> bool {
    let start = text.trim_start();
    start.is_empty() || start.strip_prefix('[').unwrap_or(start).trim_start().starts_with('{')
}

fn write_verdict(dataset: Option<usize>, verdict: &Verdict, out: &mut dyn Write) -> io::Result<()> {
    let confirmed = verdict.confirmed.iter().map(|claim| say!("verify-confirmed", claim));
    let unconfirmed = verdict.unconfirmed.iter().map(|claim| say!("verify-unconfirmed", claim));
    let open = verdict.open.iter().map(|claim| say!("verify-open", claim));
    let question = say!("verify-question", question = verdict.question);
    for message in [question].into_iter().chain(confirmed).chain(unconfirmed).chain(open) {
        match dataset {
            Some(number) => writeln!(out, "{}", say!("at-dataset", number, message))?,
            None => writeln!(out, "{message}")?,
        }
    }
    Ok(())
}

/// The shape where the result says, or else beside the input or the result, to which it may have moved with them.
fn find_shape(recorded: &Path, neighbours: [&Path; 2]) -> Result<PathBuf, Failure> {
    let beside = neighbours.into_iter().flat_map(|file| {
        [file.with_file_name(recorded), file.with_file_name(recorded.file_name().unwrap_or_default())]
    });
    let found = [recorded.to_owned()].into_iter().chain(beside).find(|path| path.is_file());
    found.ok_or_else(|| files::refused(Action::Read, recorded, Phrase("verify-shape-missing")).into())
}
