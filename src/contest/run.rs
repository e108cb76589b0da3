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
    pub judging: Judging<'a, E>,
}

/// Runs a build with sanitizers on several inputs. It gives nothing at all if there is no such build.
pub type Inspector<'a, E> = dyn FnMut(&[String]) -> Result<Vec<Option<Finding>>, E> + 'a;

/// What is known of a program from its source.
pub struct Judging<'a, E> {
    pub allowance: Allowance,
    /// What may make a judge fail it, whatever it computes.
    pub suspicion: Option<Phrase>,
    /// Whether it uses C's `long`, which is narrower here than on the judge.
    pub has_narrow_long: bool,
    pub inspect: Option<&'a mut Inspector<'a, E>>,
}

/// What a judge makes of a problem's time limit for a slower language.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub times: u64,
    pub seconds: u64,
}

impl Allowance {
    pub const NONE: Allowance = Allowance { times: 1, seconds: 0 };

    pub fn of(self, limit: u64) -> u64 {
        limit * self.times + self.seconds
    }
}

/// A fault that a sanitizer saw.
pub struct Finding {
    pub cause: String,
    /// Whether the program wrote outside an array, which can change any answer.
    pub writes: bool,
}

impl<E> Program<'_, E> {
    pub fn run(&mut self, case: &impl Case) -> Result<Run, E> {
        Ok((self.run_all)(&[case.text()])?.pop().expect("there is a run for each input"))
    }

    /// The numbers that it prints, if it prints nothing else.
    pub fn answers(&mut self, case: &impl Case) -> Result<Option<Vec<i64>>, E> {
        Ok(self.run(case)?.answers())
    }

    pub fn inspect(&mut self, cases: &[impl Case]) -> Result<Vec<Option<Finding>>, E> {
        let inputs = Vec::from_iter(cases.iter().map(Case::text));
        self.judging.inspect.as_mut().map_or(Ok(Vec::new()), |inspect| inspect(&inputs))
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

    pub(super) fn answers(&self) -> Option<Vec<i64>> {
        printed(self)?.into_iter().map(|number| number.try_into().ok()).collect()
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
