//! A failure, laid out for a person.

use super::case::Case;
use super::run::{Ending, Fault, Program, Run};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::printable;

/// At most `most` lines, indented and safe for a terminal.
pub fn indented(text: &str, most: usize) -> String {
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

pub fn heading<E>(program: &Program<E>, run: &Run, fault: Fault, passed: usize) -> String {
    let what = match (&run.ending, fault) {
        (Ending::Crashed(status), _) => say!("fault-crash", status),
        (_, Fault::Timeout) => say!("fault-timeout", seconds = program.timeout.as_secs_f64()),
        (_, Fault::OverTime) => say!("fault-over-time", seconds = run.time.unwrap_or_default().as_secs_f64()),
        (_, Fault::OverMemory) => {
            say!(
                "fault-over-memory",
                megabytes = run.megabytes,
                limit = program.judging.allowance.megabytes()
            )
        }
        (_, Fault::EndlessOutput) => Phrase("fault-endless-output").into(),
        (_, Fault::Malformed) => Phrase("fault-malformed").into(),
        _ => Phrase("fault-wrong-answer").into(),
    };
    say!("failure-heading", fault = what, passed)
}

pub fn describe<C: Case>(case: &C, run: &Run, fault: Fault, heading: &str, cause: &str) -> String {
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
