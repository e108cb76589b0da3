//! Finds an input on which a program fails, shrinks it, and names the likely mistake.

use super::case::Case;
use super::run::{Ending, Fault, Run, agrees, fault};
use super::test_set;
use crate::printable;
use fastrand::Rng;
use std::time::{Duration, Instant};

const DEFAULT_RUNS: usize = 4000;
const SEARCH_TIME: Duration = Duration::from_secs(8);
const SHRINK_TIME: Duration = Duration::from_secs(6);
const DIAGNOSIS_TIME: Duration = Duration::from_secs(6);
/// A mistake is only named if the program follows it on at least this many inputs.
const LEAST_EVIDENCE: usize = 12;

/// How to test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The seed of the random inputs.
    pub seed: u64,
    /// How many random inputs to try. `None` is up to 4,000, for about eight seconds.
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
}

pub struct Program<'a, E> {
    pub run: &'a mut dyn FnMut(&str) -> Result<Run, E>,
    pub timeout: Duration,
}

pub fn stress<C: Case, E>(program: &mut Program<E>, options: Options) -> Result<Outcome, E> {
    let started = Instant::now();
    let mut rng = Rng::with_seed(options.seed);
    let aimed = test_set::cases::<C>().into_iter().map(|(_, case)| case);
    let in_time = |_: &usize| options.runs.is_some() || started.elapsed() < SEARCH_TIME;
    let random = (0..options.runs.unwrap_or(DEFAULT_RUNS)).take_while(in_time).map(|_| C::random(&mut rng));
    let mut passed = 0;
    for case in aimed.chain(random) {
        let run = (program.run)(&case.text())?;
        if let Some(fault) = fault(&run, &case.answers()) {
            let (case, run) = shrink(program, case, run, fault)?;
            let mut report = describe(program, &case, &run, fault, passed);
            if fault == Fault::WrongAnswer {
                report += &format!(
                    "\nWitness:\n{}\n{}\n",
                    indented(&case.witness(), 80),
                    diagnose(program, &case, &run)?
                );
            }
            report += &state_note(program, &case, fault)?;
            return Ok(Outcome { passed, failure: Some(report) });
        }
        passed += 1;
    }
    Ok(Outcome { passed, failure: None })
}

/// Keeps taking a simpler input that fails in the same way.
fn shrink<C: Case, E>(
    program: &mut Program<E>,
    mut case: C,
    mut run: Run,
    kind: Fault,
) -> Result<(C, Run), E> {
    let started = Instant::now();
    'simpler: loop {
        let weight = case.weight();
        for candidate in case.simpler().into_iter().filter(|candidate| candidate.weight() < weight) {
            // Each try that times out takes the whole timeout.
            if started.elapsed() + program.timeout * u32::from(kind == Fault::Timeout) > SHRINK_TIME {
                break;
            }
            let attempt = (program.run)(&candidate.text())?;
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
        _ if text.trim().is_empty() => "  (nothing)\n".into(),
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
        (Ending::Crashed(status), _) => format!("Crash ({status})"),
        (_, Fault::Timeout) => format!("Timeout: no answer within {} s", program.timeout.as_secs_f64()),
        (_, Fault::EndlessOutput) => "Endless output: the program kept printing".into(),
        (_, Fault::Malformed) => {
            "Malformed answer: expected one whole number a line for each dataset, and nothing else".into()
        }
        _ => "Wrong answer".into(),
    };
    let answers: Vec<String> = case.answers().iter().map(i64::to_string).collect();
    let mut report = format!(
        "{what}. Inputs passed before it: {passed}.\n\nInput:\n{}\nRight answer:\n{}\nProgram's answer:\n{}",
        indented(&case.text(), usize::MAX),
        indented(&answers.join("\n"), usize::MAX),
        indented(&run.output, answers.len() + 8),
    );
    if fault != Fault::WrongAnswer && !run.diagnostics.trim().is_empty() {
        let lines: Vec<&str> = run.diagnostics.lines().collect();
        report += &format!(
            "\nThe end of its standard error:\n{}",
            indented(&lines[lines.len().saturating_sub(12)..].join("\n"), 12)
        );
    }
    report
}

/// Names the modelled mistakes that give exactly the program's answers on many inputs.
fn diagnose<C: Case, E>(program: &mut Program<E>, failing: &C, run: &Run) -> Result<String, E> {
    let mut suspects = C::mistakes();
    suspects.retain(|mistake| agrees(run, &(mistake.solve)(failing)));
    let started = Instant::now();
    let mut rng = Rng::with_seed(0);
    let mut inputs = 1;
    let mut wrong = 1;
    let mut cases: Vec<C> = test_set::cases::<C>().into_iter().map(|(_, case)| case).collect();
    rng.shuffle(&mut cases);
    for case in cases.into_iter().chain((0..150).map(|_| C::random(&mut rng))) {
        if suspects.is_empty() || (inputs >= LEAST_EVIDENCE && started.elapsed() > DIAGNOSIS_TIME) {
            break;
        }
        let run = (program.run)(&case.text())?;
        suspects.retain(|mistake| agrees(&run, &(mistake.solve)(&case)));
        inputs += 1;
        wrong += usize::from(!agrees(&run, &case.answers()));
    }
    let explanations: Vec<&str> = suspects.iter().map(|mistake| mistake.explanation.as_str()).collect();
    Ok(match explanations[..] {
        [] => "No known mistake matches the program's answers, so none is named.".into(),
        _ => format!(
            "Likely mistake: {}.\nThe program answered exactly as that mistake does on {inputs} inputs, {wrong} of them wrongly.",
            explanations.join("; or ")
        ),
    })
}

fn state_note<C: Case, E>(program: &mut Program<E>, case: &C, kind: Fault) -> Result<String, E> {
    let datasets = case.datasets();
    if datasets.len() < 2 || kind == Fault::Timeout {
        return Ok(String::new());
    }
    for alone in datasets.iter().rev().take(20) {
        if !agrees(&(program.run)(&alone.text())?, &alone.answers()) {
            return Ok(String::new());
        }
    }
    Ok("\nIt is right on these datasets one at a time and fails on them together: look for state that is not reset between datasets.\n".into())
}
