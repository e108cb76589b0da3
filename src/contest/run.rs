//! What a program did with one input, and how a judge would take it.

use super::case::Case;
use crate::messages::Phrase;
use std::time::Duration;

/// Runs a program on several inputs, and gives the runs in their order.
pub type Runner<'a, E> = dyn FnMut(&[String]) -> Result<Vec<Run>, E> + 'a;

pub struct Program<'a, E> {
    pub run_all: &'a mut Runner<'a, E>,
    /// How many inputs it can run at the same time.
    pub at_once: usize,
    pub timeout: Duration,
}

impl<E> Program<'_, E> {
    pub fn run(&mut self, case: &impl Case) -> Result<Run, E> {
        Ok((self.run_all)(&[case.text()])?.pop().expect("there is a run for each input"))
    }

    pub fn run_each(&mut self, cases: &[impl Case]) -> Result<Vec<Run>, E> {
        (self.run_all)(&Vec::from_iter(cases.iter().map(Case::text)))
    }
}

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
    pub(super) time: Option<Duration>,
}

impl Run {
    /// A run with its standard output, and the end of its standard error.
    pub fn new(ending: Ending, output: String, diagnostics: String) -> Run {
        Run { ending, output, diagnostics, time: None }
    }

    /// Adds its processor time, from which a slow program's growth is found.
    pub fn taking(self, time: Duration) -> Run {
        Run { time: Some(time), ..self }
    }

    pub(super) fn is_timeout(&self) -> bool {
        self.ending == Ending::TimedOut
    }

    /// Whether a judge that compares lines, less their trailing whitespace, would take the numbers too.
    pub(super) fn is_tidy(&self) -> bool {
        self.output.trim_end().lines().all(|line| number(line.trim_end()).is_some())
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

fn number(token: &str) -> Option<i128> {
    token.parse::<i128>().ok().filter(|number| number.to_string() == token)
}

/// The numbers printed, if the program finished and printed nothing else but whitespace.
pub fn printed(run: &Run) -> Option<Vec<i128>> {
    run.output
        .split_ascii_whitespace()
        .map(number)
        .collect::<Option<_>>()
        .filter(|_| run.ending == Ending::Finished)
}

pub fn agrees(run: &Run, answers: &[i64]) -> bool {
    printed(run)
        .is_some_and(|printed| printed.into_iter().eq(answers.iter().map(|&answer| i128::from(answer))))
}

/// Why output is malformed, if it holds the right answers among other text.
pub fn stray_text(run: &Run, answers: &[i64]) -> Option<Phrase> {
    let holds = |mut found: Vec<&str>| {
        answers
            .iter()
            .rev()
            .all(|answer| std::iter::from_fn(|| found.pop()).any(|text| text == answer.to_string()))
    };
    if holds(run.output.lines().map(str::trim).collect()) {
        Some(Phrase("malformed-extra-lines"))
    } else {
        holds(run.output.split(|c: char| !c.is_ascii_digit()).collect())
            .then_some(Phrase("malformed-extra-text"))
    }
}

pub fn fault(run: &Run, answers: &[i64]) -> Option<Fault> {
    match run.ending {
        Ending::Finished if agrees(run, answers) => None,
        Ending::Finished if printed(run).is_some_and(|printed| printed.len() == answers.len()) => {
            Some(Fault::WrongAnswer)
        }
        Ending::Finished => Some(Fault::Malformed),
        Ending::Crashed(_) => Some(Fault::Crash),
        Ending::TimedOut => Some(Fault::Timeout),
        Ending::EndlessOutput => Some(Fault::EndlessOutput),
    }
}
