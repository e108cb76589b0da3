//! Finds an input on which a program fails, shrinks it, and names the likely mistake.

use super::case::Case;
use super::diagnosis::{Diagnosis, diagnose};
use super::report::{describe, heading, indented};
use super::run::{Fault, Program, Run, Suspicion, agrees, fault};
use super::trial::{Failure, Trial};
use super::{causes, slowness, test_set};
use cubewright_core::messages::{Phrase, say};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const SHRINK_TIME: Duration = Duration::from_secs(6);
/// Shrinking may take this many runs even past its time, unless they time out.
const LEAST_SHRINK_RUNS: usize = 200;

/// A program that has passed is run with sanitizers for so long.
const INSPECTION_TIME: Duration = Duration::from_secs(4);

/// How to test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct Outcome {
    /// The inputs that the program passed before any failure.
    pub passed: usize,
    /// The failure, with its input and the likely mistake, laid out for a person.
    pub failure: Option<String>,
    /// How many of the inputs that passed were random, and not from the test set.
    pub random: usize,
    /// What might still fail a program that passed.
    pub notes: Vec<String>,
    /// How the problem is solved, in a few lines, to follow a failure.
    pub method: String,
    pub(super) is_too_slow: bool,
}

pub fn stress<C: Case, E>(program: &mut Program<E>, options: Options) -> Result<Outcome, E> {
    let tests = &Vec::from_iter(test_set::cases::<C>().into_iter().map(|(_, case)| case));
    let Trial { aimed, random, slowest, is_tidy, failure } =
        Trial::new(program, tests, options.seed, options.runs)?;
    let passed = aimed + random;
    let limit = program.judging.allowance.seconds(C::JUDGES_SECONDS);
    let mut notes = Vec::new();
    if !is_tidy {
        notes.push(Phrase("note-untidy-output").into());
    }
    if 2 * slowest >= Duration::from_secs(limit) {
        notes.push(say!("note-slow", seconds = slowest.as_secs_f64(), limit));
    }
    let is_too_slow = failure.as_ref().is_some_and(|failure| failure.fault.is_of_time());
    let failure = match failure {
        Some(Failure { case, run, fault }) => {
            // An input that is only just over a limit would not show it on another day.
            let is_excess = matches!(fault, Fault::OverTime | Fault::OverMemory);
            let (case, run) = if is_excess { (case, run) } else { shrink(program, case, run, fault)? };
            let cause = cause(program, tests, &case, &run, fault, passed)?;
            Some(describe(&case, &run, fault, &heading(program, &run, fault, passed), &cause))
        }
        None => inspect(program, tests, &mut notes)?,
    };
    Ok(Outcome { passed, failure, random, notes, method: C::METHOD.into(), is_too_slow })
}

fn likely(cause: impl ToString) -> String {
    say!("failure-likely-cause", cause = cause.to_string())
}

/// Runs the test set with sanitizers. Writing outside an array fails a program. Other faults are often harmless, and
/// only noted.
fn inspect<C: Case, E>(
    program: &mut Program<E>,
    tests: &[C],
    notes: &mut Vec<String>,
) -> Result<Option<String>, E> {
    let (mut started, mut harmless) = (None, None);
    for wave in tests.chunks(program.at_once) {
        let findings = program.inspect(wave)?;
        // The first wave also builds the program.
        if findings.is_empty() || started.get_or_insert_with(Instant::now).elapsed() > INSPECTION_TIME {
            break;
        }
        for (case, finding) in wave.iter().zip(findings).filter_map(|(case, finding)| Some((case, finding?)))
        {
            if !finding.writes {
                harmless.get_or_insert(finding.cause);
                continue;
            }
            let mut datasets = case.datasets();
            let alone =
                program.inspect(&datasets[..1])?.pop().flatten().is_some_and(|finding| finding.writes);
            let input = if alone { datasets.swap_remove(0) } else { case.clone() }.text();
            return Ok(Some(say!(
                "failure-writes-outside",
                cause = likely(finding.cause),
                input = indented(&input, usize::MAX)
            )));
        }
    }
    notes.extend(harmless.map(|cause| say!("note-sanitizer", cause)));
    Ok(None)
}

/// Whatever is known of why it failed, each on lines of its own.
fn cause<C: Case, E>(
    program: &mut Program<E>,
    tests: &[C],
    case: &C,
    run: &Run,
    fault: Fault,
    passed: usize,
) -> Result<String, E> {
    match fault {
        Fault::Timeout | Fault::OverTime => return slowness::account(program, case),
        Fault::OverMemory => return Ok(String::new()),
        Fault::EndlessOutput => return Ok(likely(Phrase("endless-output-cause"))),
        Fault::WrongAnswer | Fault::Malformed | Fault::Crash => {}
    }
    let inspected = program.inspect(std::slice::from_ref(case))?.pop().flatten();
    let shown = match fault {
        Fault::Crash => causes::of_crash(run, &case.answers()),
        Fault::Malformed => causes::of_malformed(program, case, run)?,
        _ => None,
    };
    let ignores_input = causes::ignores_input::<C, E>(program, run)?;
    // A file that is opened only on the author's machine does no harm. With no input, a program may use any numbers.
    let is_borne_out = match (program.judging.suspicion, shown) {
        (None, _) => false,
        (Some(Suspicion::PackageLine | Suspicion::MainClass), _) => ignores_input && fault == Fault::Crash,
        (Some(_), Some(cause)) if fault == Fault::Crash => cause == causes::READS_FILE,
        (Some(_), _) => passed == 0 && (ignores_input || program.run(case)?.output != run.output),
    };
    let mut causes = Vec::new();
    if is_borne_out && let Some(suspicion) = program.judging.suspicion {
        return Ok(likely(suspicion.cause()));
    } else if ignores_input && let Some([answer, ..]) = run.answers().as_deref() {
        causes.push(say!("diagnosis-one-answer", answer, is_zero = *answer == 0));
    } else if fault == Fault::WrongAnswer {
        // What a program reads outside an array can look like any number.
        match diagnose(program, tests, case, run, inspected.is_none())? {
            Diagnosis::Clues(_) if inspected.is_some() => {}
            Diagnosis::Mistake(sentences) | Diagnosis::Clues(sentences) => causes.push(sentences),
        }
    } else {
        causes.extend(shown.map(likely));
        if passed > 0 && shown != Some(causes::EXIT_STATUS) {
            causes.extend(case.infer(program)?.map(|mistake| say!("diagnosis-inferred", mistake)));
        }
    }
    causes.extend(inspected.map(|finding| likely(finding.cause)));
    if keeps_state(program, case)? {
        causes.push(Phrase("failure-state-kept").into());
    }
    Ok(causes.join("\n"))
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

/// Whether it is right on the datasets one at a time.
fn keeps_state<C: Case, E>(program: &mut Program<E>, case: &C) -> Result<bool, E> {
    let datasets = case.datasets();
    if datasets.len() < 2 {
        return Ok(false);
    }
    for alone in datasets.iter().rev().take(20) {
        if !agrees(&program.run(alone)?, &alone.answers()) {
            return Ok(false);
        }
    }
    Ok(true)
}
