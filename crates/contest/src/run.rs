//! What a program did with one input, and how a judge would take it.

use cubewright_core::messages::Phrase;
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
    pub suspicion: Option<Suspicion>,
    pub inspect: Option<&'a mut Inspector<'a, E>>,
}

/// What a source's text suggests. It is named only if the program behaves so too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suspicion {
    PackageLine,
    MainClass,
    /// It sends standard input or output to a file.
    Redirects,
    ReadsFile,
}

impl Suspicion {
    pub const fn cause(self) -> Phrase {
        match self {
            Suspicion::PackageLine => Phrase("suspicion-package-line"),
            Suspicion::MainClass => Phrase("suspicion-main-class"),
            Suspicion::Redirects => Phrase("suspicion-redirects"),
            Suspicion::ReadsFile => Phrase("suspicion-reads-file"),
        }
    }
}

/// All three problems allow so many megabytes.
const JUDGES_MEGABYTES: u64 = 128;

/// A problem's limit, so many times and with so much added.
#[derive(Clone, Copy, Debug)]
pub struct Bonus {
    pub times: u64,
    pub plus: u64,
}

impl Bonus {
    pub const NONE: Bonus = Bonus { times: 1, plus: 0 };
}

/// What a judge makes of a problem's limits for a language. `None` is not known, and so fails nobody.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time: Option<Bonus>,
    pub memory: Option<Bonus>,
}

impl Allowance {
    pub const NATIVE: Allowance = Allowance { time: Some(Bonus::NONE), memory: Some(Bonus::NONE) };
    pub const UNKNOWN: Allowance = Allowance { time: None, memory: None };

    pub fn seconds(self, limit: u64) -> u64 {
        self.time.map_or(limit, |bonus| limit * bonus.times + bonus.plus)
    }

    pub fn megabytes(self) -> u64 {
        self.memory.map_or(JUDGES_MEGABYTES, |bonus| JUDGES_MEGABYTES * bonus.times + bonus.plus)
    }
}

/// A fault that a sanitizer saw.
pub struct Finding {
    pub cause: String,
    /// Whether the program wrote outside an array, which can change any answer.
    pub writes: bool,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It exited with success.
    Finished,
    /// It failed, with this exit status or signal in words.
    Crashed(String),
    /// It was still running at the time limit.
    TimedOut,
    /// It printed far more than any answer.
    EndlessOutput,
    /// It took far more memory than any judge allows.
    OutOfMemory,
}

/// One run of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(super) ending: Ending,
    pub(super) output: String,
    pub(super) diagnostics: String,
    pub(super) time: Option<Duration>,
    /// The most memory that it was seen to hold.
    pub(super) megabytes: u64,
}

impl Run {
    /// A run with its standard output, and the end of its standard error.
    pub fn new(ending: Ending, output: String, diagnostics: String) -> Run {
        Run { ending, output, diagnostics, time: None, megabytes: 0 }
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
    /// It finished, but after the judge's limit.
    OverTime,
    OverMemory,
}

impl Fault {
    pub fn is_of_time(self) -> bool {
        matches!(self, Fault::Timeout | Fault::OverTime)
    }
}

fn number(token: &str) -> Option<i128> {
    token.parse::<i128>().ok().filter(|number| number.to_string() == token)
}

/// The numbers printed, if the program finished and printed nothing else but whitespace.
pub fn printed(run: &Run) -> Option<Vec<i128>> {
    if run.ending != Ending::Finished {
        return None;
    }
    run.output.split_ascii_whitespace().map(number).collect()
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
        Ending::OutOfMemory => Some(Fault::OverMemory),
        Ending::EndlessOutput => Some(Fault::EndlessOutput),
    }
}
