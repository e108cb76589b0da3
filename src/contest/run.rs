//! What a program did with one input, and how a judge would take it.

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It exited with success.
    Finished,
    /// It failed, with this exit status or signal in words.
    Crashed(String),
    /// It was still running at the time limit.
    TimedOut,
    /// It printed far more than any answer.
    EndlessOutput,
}

/// One run of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(super) ending: Ending,
    pub(super) output: String,
    pub(super) diagnostics: String,
}

impl Run {
    /// A run with its standard output, and the end of its standard error.
    pub fn new(ending: Ending, output: String, diagnostics: String) -> Run {
        Run { ending, output, diagnostics }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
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

pub fn agrees(run: &Run, answers: &[i64]) -> bool {
    matches!(run.ending, Ending::Finished)
        && numbers(&run.output)
            .is_some_and(|printed| printed.into_iter().eq(answers.iter().map(|&answer| i128::from(answer))))
}

pub fn fault(run: &Run, answers: &[i64]) -> Option<Fault> {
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
