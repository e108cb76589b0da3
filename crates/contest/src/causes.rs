//! Causes that show in a run: in the text that a program printed, or in how it crashed.

use super::case::Case;
use super::prediction::{FRESH_INPUTS, fresh};
use super::run::{Ending, Fault, Program, Run, Suspicion, agrees, fault};
use cubewright_core::messages::Phrase;

pub const EXIT_STATUS: Phrase = Phrase("crash-exit-status");
pub const READS_FILE: Phrase = Suspicion::ReadsFile.cause();

/// What the runtimes of several languages say of the same fault.
const CRASHES: [(&[&str], Phrase); 7] = [
    (&["FileNotFound", "ENOENT", "No such file", "NoSuchFile"], READS_FILE),
    (&["RecursionError", "StackOverflow", "Maximum call stack", "stack overflow"], Phrase("crash-recursion")),
    (
        &["MemoryError", "OutOfMemory", "out of memory", "bad_alloc", "Invalid array length"],
        Phrase("crash-memory"),
    ),
    (&["EOFError", "NoSuchElementException"], Phrase("crash-end-of-input")),
    (
        &["invalid literal", "FormatException", "InputMismatch", "ParseIntError", "to unpack"],
        Phrase("crash-parsing"),
    ),
    (&["IndexError", "IndexOutOf", "out of bounds", "out of range", "out_of_range"], Phrase("crash-index")),
    (&["ZeroDivision", "by zero"], Phrase("crash-division")),
];

pub fn of_crash(run: &Run, answers: &[i64]) -> Option<Phrase> {
    let has_exited = matches!(&run.ending, Ending::Crashed(status) if status.starts_with("exit"));
    if has_exited
        && run.diagnostics.is_empty()
        && agrees(&Run { ending: Ending::Finished, ..run.clone() }, answers)
    {
        return Some(EXIT_STATUS);
    }
    let is_said = |(signs, _): &&(&[&str], Phrase)| signs.iter().any(|sign| run.diagnostics.contains(sign));
    CRASHES.iter().find(is_said).map(|&(_, cause)| cause)
}

/// Whether it does just the same on inputs whose answers differ.
pub fn ignores_input<C: Case, E>(program: &mut Program<E>, run: &Run) -> Result<bool, E> {
    let mut answers = std::collections::HashSet::new();
    for case in fresh(FRESH_INPUTS / 2, |case: C| answers.insert(case.answers()).then_some(case)) {
        let other = program.run(&case)?;
        if (&other.ending, &other.output) != (&run.ending, &run.output) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Why output is malformed, if that is also why on other inputs. One answer may be among other text by chance.
pub fn of_malformed<C: Case, E>(program: &mut Program<E>, case: &C, run: &Run) -> Result<Option<Phrase>, E> {
    let Some(cause) = form_of(run, &case.answers()) else { return Ok(None) };
    for other in fresh(FRESH_INPUTS / 3, |other: C| (other.answers() != case.answers()).then_some(other)) {
        let (run, answers) = (program.run(&other)?, other.answers());
        if fault(&run, &answers) == Some(Fault::Malformed) && form_of(&run, &answers) != Some(cause) {
            return Ok(None);
        }
    }
    Ok(Some(cause))
}

/// What output is, if it holds the right answers in another form or among other text.
fn form_of(run: &Run, answers: &[i64]) -> Option<Phrase> {
    let words = Vec::from_iter(run.output.split_ascii_whitespace());
    let is_near = |(word, &answer): (&&str, &i64)| {
        word.parse::<f64>().is_ok_and(|number| (number - answer as f64).abs() <= 1e-5 * answer as f64)
    };
    let holds = |mut found: Vec<&str>| {
        answers
            .iter()
            .rev()
            .all(|answer| std::iter::from_fn(|| found.pop()).any(|text| text == answer.to_string()))
    };
    let bare = String::from_iter(answers.iter().map(i64::to_string));
    if words.len() == answers.len() && words.iter().zip(answers).all(is_near) {
        Some(Phrase("malformed-float"))
    } else if words.iter().any(|word| ["NaN", "undefined", "Infinity"].contains(word)) {
        Some(Phrase("malformed-not-a-number"))
    } else if run.output.trim() == format!("{bare}n") {
        Some(Phrase("malformed-big-integer"))
    } else if answers.len() > 1 && run.output.trim() == bare {
        Some(Phrase("malformed-no-line-ends"))
    } else if holds(run.output.lines().map(str::trim).collect()) {
        Some(Phrase("malformed-extra-lines"))
    } else if holds(run.output.split(|c: char| !c.is_ascii_digit()).collect()) {
        Some(Phrase("malformed-extra-text"))
    } else {
        (!words.is_empty() && words.len() < answers.len()).then_some(Phrase("malformed-too-few"))
    }
}
