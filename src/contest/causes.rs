//! Causes that show in one run: in the text that a program printed, or in how it crashed.

use super::run::Run;
use crate::messages::Phrase;

/// What the runtimes of several languages say of the same fault.
const CRASHES: [(&[&str], Phrase); 7] = [
    (&["FileNotFound", "ENOENT", "No such file", "NoSuchFile"], Phrase("suspicion-opens-file")),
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

pub fn of_crash(run: &Run) -> Option<Phrase> {
    let is_said = |(signs, _): &&(&[&str], Phrase)| signs.iter().any(|sign| run.diagnostics.contains(sign));
    CRASHES.iter().find(is_said).map(|&(_, cause)| cause)
}

/// Why output is malformed, if it holds the right answers in another form or among other text.
pub fn of_malformed(run: &Run, answers: &[i64]) -> Option<Phrase> {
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
