//! Finds an input on which a program fails, shrinks it, and names the likely mistake.

use super::case::Case;
use super::diagnosis::diagnose;
use super::run::{Ending, Fault, Program, Run, agrees, fault, stray_text};
use super::slowness;
use super::trial::{Failure, Trial};
use crate::messages::{Phrase, say};
use crate::printable;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const SHRINK_TIME: Duration = Duration::from_secs(6);
/// Shrinking may take this many runs even past its time, unless they time out.
const LEAST_SHRINK_RUNS: usize = 200;

/// How to test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The seed of the random inputs.
    pub seed: u64,
    /// How many random inputs to try. `None` is from 50 to 4,000, for about eight seconds.
    pub runs: Option<usize>,
    /// The time after which the caller ends a run.
    pub timeout: Duration,
}

impl Default for Options {
    fn default() -> Options {
        Options { seed: 1, runs: None, timeout: Duration::from_secs(5) }
    }
}

/// What a stress test found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The inputs that the program passed before any failure.
    pub passed: usize,
    /// The failure, with its input and the likely mistake, laid out for a person.
    pub failure: Option<String>,
    /// How many of the inputs that passed were random, and not from the test set.
    pub random: usize,
    /// What might still fail a program that passed.
    pub notes: Vec<String>,
}

pub fn stress<C: Case, E>(program: &mut Program<E>, options: Options) -> Result<Outcome, E> {
    let Trial { aimed, random, slowest, is_tidy, failure } =
        Trial::<C>::new(program, options.seed, options.runs)?;
    let passed = aimed + random;
    let explain = |Failure { case, run, fault }| {
        let (case, run) = shrink(program, case, run, fault)?;
        Ok(describe(program, &case, &run, fault, passed) + &cause(program, &case, &run, fault)?)
    };
    let failure = failure.map(explain).transpose()?;
    let notes = [
        (!is_tidy).then(|| Phrase("note-untidy-output").into()),
        (2 * slowest >= Duration::from_secs(C::JUDGES_SECONDS))
            .then(|| say!("note-slow", seconds = slowest.as_secs_f64(), limit = C::JUDGES_SECONDS)),
    ];
    Ok(Outcome { passed, failure, random, notes: notes.into_iter().flatten().collect() })
}

fn cause<C: Case, E>(program: &mut Program<E>, case: &C, run: &Run, fault: Fault) -> Result<String, E> {
    let cause = match fault {
        Fault::WrongAnswer => {
            format!(
                "\n{}\n",
                say!(
                    "failure-diagnosis",
                    witness = indented(&case.witness(), 80),
                    diagnosis = diagnose(program, case, run)?
                )
            )
        }
        Fault::Timeout => slowness::account::<C, E>(program)?,
        Fault::Malformed => stray_text(run, &case.answers())
            .map(|cause| format!("\n{}\n", say!("failure-likely-cause", cause)))
            .unwrap_or_default(),
        Fault::Crash | Fault::EndlessOutput => String::new(),
    };
    Ok(cause + &state_note(program, case, fault)?)
}

/// Keeps taking a simpler input that fails in the same way.
fn shrink<C: Case, E>(
    program: &mut Program<E>,
    mut case: C,
    mut run: Run,
    kind: Fault,
) -> Result<(C, Run), E> {
    let started = Instant::now();
    let mut tried = HashSet::new();
    let mut has_timed_out = kind == Fault::Timeout;
    'simpler: loop {
        let weight = case.weight();
        for candidate in case.simpler().into_iter().filter(|candidate| candidate.weight() < weight) {
            // Each try that times out takes the whole timeout.
            let is_late = started.elapsed().saturating_add(if has_timed_out {
                program.timeout
            } else {
                Duration::ZERO
            }) > SHRINK_TIME;
            if is_late && (has_timed_out || tried.len() >= LEAST_SHRINK_RUNS) {
                break;
            } else if !tried.insert(candidate.text()) {
                continue;
            }
            let attempt = program.run(&candidate)?;
            has_timed_out |= attempt.is_timeout();
            if fault(&attempt, &candidate.answers()) == Some(kind) {
                case = candidate;
                run = attempt;
                continue 'simpler;
            }
        }
        return Ok((case, run));
    }
}

/// At most `most` lines, indented and safe for a terminal.
fn indented(text: &str, most: usize) -> String {
    let shorten = |line: &str| printable(&line[..line.floor_char_boundary(400)]).into_owned();
    let shown: String = text
        .lines()
        .take(most)
        .map(|line| format!("  {}", shorten(line)).trim_end().to_owned() + "\n")
        .collect();
    match text.lines().nth(most) {
        _ if text.trim().is_empty() => format!("  {}\n", Phrase("failure-no-output")),
        Some(_) => shown + "  …\n",
        None => shown,
    }
}

fn describe<C: Case, E>(
    program: &mut Program<E>,
    case: &C,
    run: &Run,
    fault: Fault,
    passed: usize,
) -> String {
    let what = match (&run.ending, fault) {
        (Ending::Crashed(status), _) => say!("fault-crash", status),
        (_, Fault::Timeout) => say!("fault-timeout", seconds = program.timeout.as_secs_f64()),
        (_, Fault::EndlessOutput) => Phrase("fault-endless-output").into(),
        (_, Fault::Malformed) => Phrase("fault-malformed").into(),
        _ => Phrase("fault-wrong-answer").into(),
    };
    let answers: Vec<String> = case.answers().iter().map(i64::to_string).collect();
    let mut report = say!(
        "failure-report",
        fault = what,
        passed,
        input = indented(&case.text(), usize::MAX),
        answers = indented(&answers.join("\n"), usize::MAX),
        output = indented(&run.output, answers.len() + 8)
    );
    if fault != Fault::WrongAnswer && !run.diagnostics.trim().is_empty() {
        let lines: Vec<&str> = run.diagnostics.lines().collect();
        report += &format!(
            "\n{}",
            say!(
                "failure-standard-error",
                lines = indented(&lines[lines.len().saturating_sub(12)..].join("\n"), 12)
            )
        );
    }
    report
}

fn state_note<C: Case, E>(program: &mut Program<E>, case: &C, kind: Fault) -> Result<String, E> {
    let datasets = case.datasets();
    if datasets.len() < 2 || kind == Fault::Timeout {
        return Ok(String::new());
    }
    for alone in datasets.iter().rev().take(20) {
        if !agrees(&program.run(alone)?, &alone.answers()) {
            return Ok(String::new());
        }
    }
    Ok(format!("\n{}\n", Phrase("failure-state-kept")))
}
