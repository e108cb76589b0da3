//! Checks of results and of other programs.

use crate::input::Shape;
use crate::running::{Limits, Stoppable, duration, run};
use crate::saying::{Rejected, failure, refusal, refused};
use cubewright::cli::{Phrase, files};
use cubewright::contest::judge::{Error, Submission};
use cubewright::contest::{self, Ending, Run};
use cubewright::verify::{CheckError, Claim, Proof, Results, Verdict};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use std::path::PathBuf;

/// A shell on Windows saves redirected output as UTF-16.
#[pyfunction]
pub fn decoded(result: &[u8]) -> String {
    encoding_rs::UTF_8.decode(result).0.into()
}

/// The job and the face order of the first result.
#[pyfunction]
pub fn reader_of(result: &str) -> PyResult<(&'static str, Option<String>)> {
    let job = Results::parse(result).map_err(refused)?.job();
    let faces = Claim::parse_all(result).flatten().next().and_then(|claim| claim.read_options().faces);
    Ok((job.name(), faces.map(|order| order.to_string())))
}

/// For each dataset, what is confirmed and what is not.
#[pyfunction]
pub fn verify(
    py: Python,
    input: PyBackedBytes,
    result: String,
    shape: Option<&Shape>,
    proof: Option<PathBuf>,
    export: Vec<PathBuf>,
) -> PyResult<Vec<[Vec<String>; 2]>> {
    let shape = shape.map(|shape| shape.0.clone());
    run(py, Limits::default(), move |budget| {
        let (results, input) = (Results::parse(&result).map_err(refused)?, Stoppable(&input[..], budget));
        let mut verdicts = Vec::new();
        let accept = |_, verdict: Verdict| verdicts.push([verdict.confirmed, verdict.unconfirmed]);
        let drafts: Result<Vec<_>, _> = export.iter().map(|path| files::draft(path)).collect();
        let mut drafts = drafts.map_err(failure)?;
        let checked = match proof {
            None => results.check(input, shape, accept),
            Some(path) => {
                let mut proof = Proof::new(Stoppable(std::fs::File::open(path)?, budget)).map_err(refused)?;
                if let [formula, refutation] = &mut drafts[..] {
                    proof = proof.exporting(formula, refutation);
                }
                results.check_proved(input, proof, accept)
            }
        };
        checked.map_err(|error| match error {
            CheckError::Rejected(rejection) => Rejected::new_err(rejection.to_string()),
            CheckError::Input(error) => refusal(error),
            error => refused(error),
        })?;
        drafts
            .into_iter()
            .zip(&export)
            .try_for_each(|(draft, path)| files::save(draft, path))
            .map_err(failure)?;
        Ok(verdicts)
    })?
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
    timeout: f64,
) -> PyResult<Option<String>> {
    let job = contest::job_of(job).ok_or_else(no_contest)?;
    let mut options = contest::Options::default();
    (options.seed, options.runs, options.timeout) =
        (seed, runs, duration(Some(timeout))?.unwrap_or_default());
    let call = |input: &str| {
        let (output, raised): (String, Option<String>) = program.call1((input,))?.extract()?;
        PyResult::Ok(Run::new(raised.map_or(Ending::Finished, Ending::Crashed), output, String::new()))
    };
    if program.is_callable() {
        return Ok(contest::stress(job, options, call).ok_or_else(no_contest)??.failure);
    }
    let words = program.extract()?;
    match run(program.py(), Limits::default(), move |budget| {
        Submission::command(words)?.stress(job, options, None, budget)
    })? {
        Ok(outcome) => Ok(outcome.failure),
        Err(Error::System(error)) => Err(error.into()),
        Err(error) => Err(refused(error)),
    }
}
