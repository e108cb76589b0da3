//! Builds and runs a contestant's program, as a judge would.

mod cpu_time;
mod program;
mod source;

use super::stress::{Options, Outcome};
use crate::messages::{Phrase, say};
use crate::{Budget, Job};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::Path;
use std::{fmt, io};

/// Why a program could not be tested to the end.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// It cannot be built, or the job is no contest problem. This says why.
    Refused(String),
    /// It cannot be read or started. The message names it.
    System(io::Error),
    /// The budget ran out after so many runs.
    Stopped(usize),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Refused(cause) => f.write_str(cause),
            Error::System(error) => error.fmt(f),
            Error::Stopped(runs) => f.write_str(&say!("stress-stopped", runs)),
        }
    }
}

impl std::error::Error for Error {}

/// A program that is ready to run, for as long as this is kept.
#[derive(Debug)]
pub struct Submission {
    command: Vec<OsString>,
    /// What in the source makes a judge fail it, whatever it computes.
    suspicion: Option<Phrase>,
    adopts_orphans: bool,
    _folder: Option<tempfile::TempDir>,
}

impl Submission {
    /// Builds a source file in C, C++, Java, Python, JavaScript or Rust, in a temporary folder.
    ///
    /// # Errors
    /// If it is in none of those, cannot be read, or does not compile.
    pub fn source(path: &Path) -> Result<Submission, Error> {
        source::build(path)
    }

    /// A program and its arguments, which are run with no shell. A source file alone is built.
    ///
    /// # Errors
    /// If there are no words, or as [`Submission::source`].
    pub fn command(words: Vec<OsString>) -> Result<Submission, Error> {
        match &words[..] {
            [] => Err(Error::Refused(Phrase("program-missing").into())),
            [only] if source::is_source(only.as_ref()) => Submission::source(only.as_ref()),
            _ => Ok(Submission { command: words, suspicion: None, adopts_orphans: false, _folder: None }),
        }
    }

    /// Also kills descendants that leave the program's process group, on Linux. That kills every child of this
    /// process, so it is only for one that has no others.
    #[cfg(feature = "cli")]
    pub(crate) fn adopting_orphans(self) -> Submission {
        Submission { adopts_orphans: true, ..self }
    }

    /// [`stress`](super::stress), with so many copies running at once, or one for each core.
    ///
    /// # Errors
    /// If the program cannot be started, or the budget runs out.
    pub fn stress(
        &self,
        job: Job,
        options: Options,
        copies: Option<NonZeroUsize>,
        budget: &Budget,
    ) -> Result<Outcome, Error> {
        let copies = copies.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let runner = program::Runner::new(&self.command, options.timeout, budget, self.adopts_orphans);
        let mut runs = 0;
        let stressed = super::stress_in_waves(job, options, copies, |inputs| {
            let wave = runner.run_all(inputs).map_err(Error::System)?.ok_or(Error::Stopped(runs))?;
            runs += wave.len();
            Ok(wave)
        });
        let mut outcome = stressed.ok_or_else(|| Error::Refused(Phrase("job-is-no-contest").into()))??;
        // Such a fault fails the very first input.
        if let (Some(failure), Some(cause), 0) = (&mut outcome.failure, self.suspicion, outcome.passed) {
            *failure += &format!("\n{}\n", say!("failure-likely-cause", cause));
        }
        Ok(outcome)
    }
}
