//! `stress`: finds an input on which a program fails, shrinks it, and names the likely mistake.

use super::program::{Ending, Halt, Program, Run};
use super::{Case, Job, block, repaint, test_set, tower};
use crate::arguments::Stress;
use crate::exit::{Exit, Outcome};
use cubewright::printable;
use fastrand::Rng;
use std::io::Write;
use std::time::{Duration, Instant};

const DEFAULT_RUNS: usize = 4000;
const SEARCH_TIME: Duration = Duration::from_secs(8);
const SHRINK_TIME: Duration = Duration::from_secs(6);
const DIAGNOSIS_TIME: Duration = Duration::from_secs(6);
/// A mistake is only named if the program follows it on at least this many inputs.
const LEAST_EVIDENCE: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fault {
    WrongAnswer,
    Malformed,
    Crash,
    Timeout,
    EndlessOutput,
}

/// The numbers printed, if the output is one on each line. Trailing whitespace is ignored, as judges do.
fn numbers(output: &str) -> Option<Vec<i128>> {
    let number = |line: &str| line.parse::<i128>().ok().filter(|number| number.to_string() == line);
    output.trim_end().lines().map(str::trim_end).map(number).collect()
}

fn agrees(run: &Run, answers: &[i64]) -> bool {
    matches!(run.ending, Ending::Finished)
        && numbers(&run.output)
            .is_some_and(|printed| printed.into_iter().eq(answers.iter().map(|&answer| i128::from(answer))))
}

fn fault(run: &Run, answers: &[i64]) -> Option<Fault> {
    match run.ending {
        Ending::Finished if agrees(run, answers) => None,
        Ending::Finished if numbers(&run.output).is_some_and(|printed| printed.len() == answers.len()) => {
            Some(Fault::WrongAnswer)
        }
        Ending::Finished => Some(Fault::Malformed),
        Ending::Crashed(_) => Some(Fault::Crash),
        Ending::TimedOut => Some(Fault::Timeout),
        Ending::EndlessOutput => Some(Fault::EndlessOutput),
    }
}

pub fn run(arguments: Stress) -> Outcome {
    let program = Program::new(arguments.program.clone(), arguments.timeout);
    let stressed = match arguments.job {
        Job::Repaint => stress::<repaint::Input>(&program, &arguments),
        Job::Tower => stress::<tower::Input>(&program, &arguments),
        Job::Block => stress::<block::Input>(&program, &arguments),
    };
    let (exit, report) = match stressed {
        Ok(result) => result,
        Err(Halt::Interrupted) => (Exit::Stopped, "Stopped before the test was over.\n".into()),
        Err(Halt::Failed(failure)) => return Err(failure),
    };
    // The exit code must tell of a failure even if nobody reads the text.
    let _ = std::io::stdout().write_all(report.as_bytes());
    Ok(exit)
}

fn stress<C: Case>(program: &Program, arguments: &Stress) -> Result<(Exit, String), Halt> {
    let (started, mut rng) = (Instant::now(), Rng::with_seed(arguments.seed));
    let aimed = test_set::cases::<C>().into_iter().map(|(_, case)| case);
    let in_time = |_: &usize| arguments.runs.is_some() || started.elapsed() < SEARCH_TIME;
    let random = (0..arguments.runs.unwrap_or(DEFAULT_RUNS)).take_while(in_time).map(|_| C::random(&mut rng));
    let mut passed = 0;
    for case in aimed.chain(random) {
        let run = program.run(&case.text())?;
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
            return Ok((
                Exit::CheckFailed,
                report + &format!("\nRepeat it with:\n  {}\n", repeat_command::<C>(arguments, passed)),
            ));
        }
        passed += 1;
    }
    Ok((Exit::Answered, format!("All {passed} inputs passed (seed {}).\n", arguments.seed)))
}

/// Keeps taking a simpler input that fails in the same way.
fn shrink<C: Case>(program: &Program, mut case: C, mut run: Run, kind: Fault) -> Result<(C, Run), Halt> {
    let started = Instant::now();
    'simpler: loop {
        let weight = case.weight();
        for candidate in case.simpler().into_iter().filter(|candidate| candidate.weight() < weight) {
            // Each try that times out takes the whole timeout.
            if started.elapsed() + program.timeout * u32::from(kind == Fault::Timeout) > SHRINK_TIME {
                break;
            }
            let attempt = program.run(&candidate.text())?;
            if fault(&attempt, &candidate.answers()) == Some(kind) {
                (case, run) = (candidate, attempt);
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

fn describe<C: Case>(program: &Program, case: &C, run: &Run, fault: Fault, passed: usize) -> String {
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
fn diagnose<C: Case>(program: &Program, failing: &C, run: &Run) -> Result<String, Halt> {
    let mut suspects = C::mistakes();
    suspects.retain(|mistake| agrees(run, &(mistake.solve)(failing)));
    let (started, mut rng, mut inputs, mut wrong) = (Instant::now(), Rng::with_seed(0), 1, 1);
    let mut cases: Vec<C> = test_set::cases::<C>().into_iter().map(|(_, case)| case).collect();
    rng.shuffle(&mut cases);
    for case in cases.into_iter().chain((0..150).map(|_| C::random(&mut rng))) {
        if suspects.is_empty() || (inputs >= LEAST_EVIDENCE && started.elapsed() > DIAGNOSIS_TIME) {
            break;
        }
        let run = program.run(&case.text())?;
        suspects.retain(|mistake| agrees(&run, &(mistake.solve)(&case)));
        (inputs, wrong) = (inputs + 1, wrong + usize::from(!agrees(&run, &case.answers())));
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

fn state_note<C: Case>(program: &Program, case: &C, kind: Fault) -> Result<String, Halt> {
    let datasets = case.datasets();
    if datasets.len() < 2 || kind == Fault::Timeout {
        return Ok(String::new());
    }
    for alone in datasets.iter().rev().take(20) {
        if !agrees(&program.run(&alone.text())?, &alone.answers()) {
            return Ok(String::new());
        }
    }
    Ok("\nIt is right on these datasets one at a time and fails on them together: look for state that is not reset between datasets.\n".into())
}

/// The command, quoted for a POSIX shell.
fn repeat_command<C: Case>(arguments: &Stress, passed: usize) -> String {
    let quote = |word: &std::ffi::OsString| {
        let word = word.to_string_lossy();
        if !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-./:=+,@".contains(c)) {
            word.into_owned()
        } else if printable(&word) == word {
            format!("'{}'", word.replace('\'', r"'\''"))
        } else {
            let escape = |byte: u8| {
                if byte.is_ascii_alphanumeric() || byte == b' ' {
                    char::from(byte).to_string()
                } else {
                    format!("\\x{byte:02x}")
                }
            };
            format!("$'{}'", word.bytes().map(escape).collect::<String>())
        }
    };
    let program: Vec<String> = arguments.program.iter().map(quote).collect();
    let timeout = if arguments.timeout == Duration::from_secs(5) {
        String::new()
    } else {
        format!(" --timeout {}", arguments.timeout.as_secs_f64())
    };
    // A late failure might not be reached within the default time on another day.
    let runs = if passed > 100 { format!(" --runs {passed}") } else { String::new() };
    format!("cubewright stress {} --seed {}{timeout}{runs} -- {}", C::JOB, arguments.seed, program.join(" "))
}
