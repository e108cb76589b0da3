//! Finds an input on which a program fails, shrinks it, and names the likely mistake.

use super::case::Case;
use super::diagnosis::diagnose;
use super::run::{Ending, Fault, Program, Run, agrees, fault};
use super::trial::{Failure, Trial};
use super::{causes, slowness, test_set};
use crate::messages::{Phrase, say};
use crate::printable;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const SHRINK_TIME: Duration = Duration::from_secs(6);
/// Shrinking may take this many runs even past its time, unless they time out.
const LEAST_SHRINK_RUNS: usize = 200;

/// A program that has passed is run with sanitizers for so long.
const INSPECTION_TIME: Duration = Duration::from_secs(4);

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
    let limit = program.judging.allowance.of(C::JUDGES_SECONDS);
    let mut notes = Vec::from_iter((!is_tidy).then(|| Phrase("note-untidy-output").into()));
    notes.extend(
        (2 * slowest >= Duration::from_secs(limit))
            .then(|| say!("note-slow", seconds = slowest.as_secs_f64(), limit)),
    );
    let failure = match failure {
        Some(Failure { case, run, fault }) => {
            let (case, run) = shrink(program, case, run, fault)?;
            let cause = cause(program, &case, &run, fault, passed)?;
            Some(describe(&case, &run, fault, &heading(program, &run, fault, passed), &cause))
        }
        None => inspect::<C, E>(program, &mut notes)?,
    };
    Ok(Outcome { passed, failure, random, notes })
}

fn likely(cause: impl ToString) -> String {
    say!("failure-likely-cause", cause = cause.to_string())
}

/// Runs the test set with sanitizers. Writing outside an array fails a program. Other faults are often harmless, and
/// only noted.
fn inspect<C: Case, E>(program: &mut Program<E>, notes: &mut Vec<String>) -> Result<Option<String>, E> {
    let cases = Vec::from_iter(test_set::cases::<C>().into_iter().map(|(_, case)| case));
    let (mut started, mut harmless) = (None, None);
    for wave in cases.chunks(program.at_once) {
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
    case: &C,
    run: &Run,
    fault: Fault,
    passed: usize,
) -> Result<String, E> {
    if fault == Fault::Timeout {
        return slowness::account::<C, E>(program);
    }
    let narrow_long = program.judging.has_narrow_long.then(|| String::from(Phrase("failure-narrow-long")));
    if let Some(narrow_long) = &narrow_long
        && case.answers().iter().any(|&answer| answer > i32::MAX.into())
    {
        return Ok(narrow_long.clone());
    }
    let inspected = if fault == Fault::EndlessOutput {
        None
    } else {
        program.inspect(std::slice::from_ref(case))?.pop().flatten()
    };
    let shown = match fault {
        Fault::Crash => causes::of_crash(run),
        Fault::Malformed => causes::of_malformed(run, &case.answers()),
        _ => None,
    };
    // Such a fault in the source fails the very first input.
    let suspected = program.judging.suspicion.filter(|_| passed == 0);
    let mut causes = Vec::new();
    match fault {
        Fault::WrongAnswer => match diagnose(program, case, run)? {
            Ok(mistake) => causes.push(mistake),
            Err(_) if suspected.is_some() || inspected.is_some() => causes.extend(suspected.map(likely)),
            Err(shared) => causes.push(shared),
        },
        Fault::EndlessOutput => causes.push(likely(Phrase("endless-output-cause"))),
        _ => {
            causes.extend(shown.or(suspected).map(likely));
            if passed > 0 {
                causes.extend(case.infer(program)?.map(|mistake| say!("diagnosis-inferred", mistake)));
            }
        }
    }
    causes.extend(inspected.map(|finding| likely(finding.cause)));
    causes.extend(keeps_state(program, case)?.then(|| Phrase("failure-state-kept").into()));
    causes.extend(narrow_long);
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

/// At most `most` lines, indented and safe for a terminal.
fn indented(text: &str, most: usize) -> String {
    let shorten =
        |line: &str| printable(&line[..line.floor_char_boundary(400)].replace('\t', "    ")).into_owned();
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

fn heading<E>(program: &Program<E>, run: &Run, fault: Fault, passed: usize) -> String {
    let what = match (&run.ending, fault) {
        (Ending::Crashed(status), _) => say!("fault-crash", status),
        (_, Fault::Timeout) => say!("fault-timeout", seconds = program.timeout.as_secs_f64()),
        (_, Fault::EndlessOutput) => Phrase("fault-endless-output").into(),
        (_, Fault::Malformed) => Phrase("fault-malformed").into(),
        _ => Phrase("fault-wrong-answer").into(),
    };
    say!("failure-heading", fault = what, passed)
}

fn describe<C: Case>(case: &C, run: &Run, fault: Fault, heading: &str, cause: &str) -> String {
    let answers: Vec<String> = case.answers().iter().map(i64::to_string).collect();
    let evidence = say!(
        "failure-evidence",
        input = indented(&case.text(), usize::MAX),
        answers = indented(&answers.join("\n"), usize::MAX),
        output = indented(&run.output, answers.len() + 8)
    );
    let mut lines = Vec::from_iter(run.diagnostics.trim_end().lines());
    // Some languages name the error first, and some last.
    if lines.len() > 12 {
        lines.splice(5..lines.len() - 6, ["…"]);
    }
    let last = match fault {
        Fault::WrongAnswer => say!("failure-witness", witness = indented(&case.witness(), 80)),
        _ if lines.is_empty() => String::new(),
        _ => say!("failure-standard-error", lines = indented(&lines.join("\n"), 12)),
    };
    let paragraphs =
        [heading, cause, &evidence, &last].map(str::trim_end).into_iter().filter(|text| !text.is_empty());
    Vec::from_iter(paragraphs).join("\n\n") + "\n"
}

/// Whether it is right on the datasets one at a time.
fn keeps_state<C: Case, E>(program: &mut Program<E>, case: &C) -> Result<bool, E> {
    let datasets = case.datasets();
    for alone in datasets.iter().rev().take(if datasets.len() > 1 { 20 } else { 0 }) {
        if !agrees(&program.run(alone)?, &alone.answers()) {
            return Ok(false);
        }
    }
    Ok(datasets.len() > 1)
}
