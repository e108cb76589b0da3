//! Checks of results and of other programs.

use crate::input::{Guard, Shape};
use crate::puzzles::Puzzles;
use crate::question::Question;
use crate::running::{Limits, duration, run};
use crate::saying::{Rejected, parsed, raised, refused};
use cubewright_answer::ask::{self, Grades, Mark};
use cubewright_answer::front::files;
use cubewright_answer::front::outputs::Kind;
use cubewright_contest as contest;
use cubewright_contest::judge::Submission;
use cubewright_contest::{Ending, Run};
use cubewright_core::ErrorKind;
use cubewright_core::messages::{Phrase, Value, said};
use cubewright_verify::{Proof, Results, Verdict};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use std::ffi::OsString;
use std::path::PathBuf;

/// A shell on Windows saves redirected output as UTF-16.
#[pyfunction]
pub fn decoded(result: &[u8]) -> String {
    encoding_rs::UTF_8.decode(result).0.into()
}

/// The results, to be read as `settled` reads where they do not say.
fn results<'a>(text: &'a str, settled: &ask::Question) -> PyResult<Results<'a>> {
    Ok(Results::parse(text).map_err(refused)?.settling(settled.read_options()))
}

/// The job of the first result, and a question that reads its input.
#[pyfunction]
pub fn reader_of(result: &str, settled: &Question) -> PyResult<(&'static str, Question)> {
    let results = results(result, &settled.0)?;
    let job = results.job().name();
    Ok((job, Question(Question::plain(job)?.0.reading(results.read_options()))))
}

fn unconfirmed(claim: String) -> PyErr {
    Rejected::new_err(said("verify-unconfirmed", &[("claim".into(), Value::Text(claim))]))
}

/// For each dataset: the question, what is confirmed, and what is left open.
/// It raises unless all passes.
#[pyfunction]
#[allow(clippy::too_many_arguments, reason = "they are the options of the command")]
pub fn verify(
    py: Python,
    input: PyBackedBytes,
    result: String,
    settled: &Question,
    shape: Option<&Shape>,
    proof: Option<PathBuf>,
    export: Vec<PathBuf>,
    terms: (bool, Guard, Limits),
) -> PyResult<Vec<[Vec<String>; 3]>> {
    let (shape, settled) = (shape.map(|shape| shape.0.clone()), settled.0.clone());
    let (complete, guard, limits) = terms;
    let mut outputs = guard.outputs();
    for (path, kind) in export.iter().zip([Kind::Formula, Kind::Proof]) {
        outputs.name(path, kind).map_err(raised)?;
    }
    run(py, limits, move |budget| {
        let (results, input) = (results(&result, &settled)?, &input[..]);
        let mut verdicts = Vec::new();
        let (complete, mut first_fault) = (complete || proof.is_some(), None);
        let accept = |_, verdict: Verdict| {
            if !verdict.passes(complete) && first_fault.is_none() {
                first_fault = verdict.unconfirmed.iter().chain(&verdict.open).next().cloned();
            }
            verdicts.push([vec![verdict.question], verdict.confirmed, verdict.open]);
        };
        let drafts: Result<Vec<_>, _> = export.iter().map(|path| files::draft(path)).collect();
        let mut drafts = drafts.map_err(raised)?;
        let checked = match proof {
            None => ask::confirm(results, input, shape, budget, accept),
            Some(path) => {
                let mut proof = Proof::new(std::fs::File::open(path)?).map_err(refused)?.within(budget);
                if let [formula, refutation] = &mut drafts[..] {
                    proof = proof.exporting(formula, refutation);
                }
                results.check_proved(input, proof, accept)
            }
        };
        checked.map_err(|error| match error.kind() {
            ErrorKind::Stopped => unconfirmed(error.to_string()),
            _ => raised(error),
        })?;
        if let Some(claim) = first_fault {
            return Err(unconfirmed(claim));
        }
        for (draft, path) in drafts.into_iter().zip(&export) {
            files::save(draft, path).map_err(raised)?;
        }
        Ok(verdicts)
    })?
}

/// A name, a puzzle's number, a verdict, the faults, and all that in full.
type Marked = (Option<String>, Option<usize>, &'static str, Vec<String>, String);

#[pyfunction]
pub fn mark(
    py: Python,
    puzzles: &Puzzles,
    answers: PyBackedBytes,
    encoding: Option<&str>,
    sheet: Option<PathBuf>,
    guard: Guard,
) -> PyResult<Vec<Marked>> {
    let (puzzles, encoding) = (Vec::from_iter(puzzles.cubes().cloned()), encoding.map(parsed).transpose()?);
    if let Some(path) = &sheet {
        guard.outputs().name(path, Kind::Grades).map_err(raised)?;
    }
    run(py, Limits::default(), move |budget| {
        let grades = Grades::new(&puzzles, &answers[..], encoding, budget).map_err(raised)?;
        if let Some(path) = sheet
            && !grades.marks().is_empty()
        {
            files::write(&path, grades.to_csv().as_bytes()).map_err(raised)?;
        }
        let marked = |mark: &Mark| {
            let text = mark.to_string().trim_end().into();
            (mark.name().map(String::from), mark.puzzle(), mark.grade().name(), mark.faults(), text)
        };
        Ok(grades.marks().iter().map(marked).collect())
    })?
}

fn told(outcome: contest::Outcome) -> Option<String> {
    outcome.failure.map(|failure| format!("{failure}\n{}\n", outcome.method))
}

fn no_contest() -> PyErr {
    refused(Phrase("job-is-no-contest"))
}

#[pyfunction]
pub fn test_set(py: Python, job: &str) -> PyResult<Vec<(String, (String, String))>> {
    let tests = py.detach(|| contest::job_of(job).and_then(contest::test_set)).ok_or_else(no_contest)?;
    Ok(tests.into_iter().map(|test| (test.name, (test.input, test.output))).collect())
}

/// `program` is a command's words, or a function from an input to its output and what it raised.
#[pyfunction]
pub fn stress(
    job: &str,
    program: &Bound<PyAny>,
    seed: u64,
    runs: Option<usize>,
    timeout: Option<f64>,
) -> PyResult<Option<String>> {
    let (problem, timeout) = (job.to_owned(), duration(timeout)?);
    let job = contest::job_of(job).ok_or_else(no_contest)?;
    let mut options = contest::Options { seed, runs, ..contest::Options::default() };
    let call = |input: &str| {
        let (output, exception): (String, Option<String>) = program.call1((input,))?.extract()?;
        PyResult::Ok(Run::new(exception.map_or(Ending::Finished, Ending::Crashed), output, String::new()))
    };
    if program.is_callable() {
        return Ok(told(contest::stress(job, options, call).ok_or_else(no_contest)??));
    }
    let words = program.extract()?;
    let own_python = own_python(program.py());
    let outcome = run(program.py(), Limits::default(), move |budget| {
        let submission = Submission::command(&problem, words, own_python.as_deref())?;
        options.timeout = timeout.unwrap_or(submission.timeout(job));
        submission.stress(job, options, None, budget)
    })?;
    outcome.map(told).map_err(raised)
}

/// The interpreter that runs us. An embedded one may have no path.
pub fn own_python(py: Python) -> Option<OsString> {
    py.import("sys").ok()?.getattr("executable").ok()?.extract().ok()
}
