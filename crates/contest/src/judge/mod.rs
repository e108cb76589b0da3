//! Builds and runs a contestant's program, as a judge would.

mod profile;
mod program;
mod sanitizers;
mod source;
mod tools;
mod usage;
mod wording;

use super::run::{Allowance, Judging};
use super::stress::{Options, Outcome};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::{Budget, Error, ErrorKind, Job};
use profile::{Judge, Language};
use program::{Launch, Runner};
use source::Source;
use std::cell::{Cell, LazyCell};
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

/// A program that is ready to run, for as long as this is kept.
#[derive(Debug)]
pub struct Submission {
    launch: Launch,
    source: Option<Source>,
    allowance: Allowance,
    adopts_orphans: bool,
}

impl Submission {
    /// Builds a source file in C, C++, C#, Go, Java, JavaScript, Kotlin, Python or Rust, as the judge does that has a
    /// problem by [this name or number](crate::job_of). `own_python` is for a machine that has no other.
    ///
    /// # Errors
    /// If it is in none of those, cannot be read, or does not compile.
    pub fn source(problem: &str, path: &Path, own_python: Option<&OsStr>) -> Result<Submission, Error> {
        let (source, launch) = Source::build(path, Judge::of(problem), own_python)?;
        Ok(Submission {
            launch,
            allowance: source.language.allowance,
            source: Some(source),
            adopts_orphans: false,
        })
    }

    /// A program and its arguments, which are run with no shell. A source file alone is built.
    ///
    /// # Errors
    /// If there are no words, or as [`Submission::source`].
    pub fn command(
        problem: &str,
        words: Vec<OsString>,
        own_python: Option<&OsStr>,
    ) -> Result<Submission, Error> {
        match &Vec::from_iter(words.iter().map(Path::new))[..] {
            [] => Err(Error::new(Phrase("program-missing"))),
            [only] if Language::of(only).is_some() && only.is_file() => {
                Submission::source(problem, only, own_python)
            }
            paths => {
                let allowance = match paths.iter().find_map(|word| Language::in_command(word)) {
                    // Its runtime is not set up as ours, and may hold any amount of memory idle.
                    Some(language) => Allowance { memory: None, ..language.allowance },
                    None if paths.len() == 1
                        && paths[0]
                            .extension()
                            .is_none_or(|extension| extension == "exe" || extension == "out") =>
                    {
                        Allowance::NATIVE
                    }
                    None => Allowance::UNKNOWN,
                };
                Ok(Submission {
                    launch: Launch { words, ..Launch::default() },
                    source: None,
                    allowance,
                    adopts_orphans: false,
                })
            }
        }
    }

    /// The usual timeout, or the judge's limit for this program's language if that is longer.
    pub fn timeout(&self, job: Job) -> Duration {
        Options::default()
            .timeout
            .max(Duration::from_secs(self.allowance.seconds(super::judges_seconds(job))))
    }

    /// Also kills descendants that leave the program's process group, on Linux. That kills every child of this
    /// process, so it is only for one that has no others.
    #[doc(hidden)]
    pub fn adopting_orphans(self) -> Submission {
        Submission { adopts_orphans: true, ..self }
    }

    /// [`stress`](super::stress), with so many copies running at once, or one for each core. Python that is too
    /// slow is tried with PyPy, which the judge offers too.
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
        let mut outcome = self.stress_as_built(job, options, copies, budget)?;
        if !outcome.is_too_slow {
            return Ok(outcome);
        }
        let Some(built) = self.source.as_ref().and_then(Source::for_pypy) else { return Ok(outcome) };
        let remark = match built {
            Err(_) => Phrase("pypy-not-tried"),
            Ok((source, launch)) => {
                let pypy = Submission {
                    launch,
                    allowance: source.language.allowance,
                    source: Some(source),
                    ..*self
                };
                let mut second = pypy.stress_as_built(job, options, copies, budget)?;
                if second.failure.is_none() {
                    second.notes.insert(0, Phrase("pypy-passes").into());
                    return Ok(second);
                } else if second.is_too_slow {
                    Phrase("pypy-too-slow")
                } else {
                    outcome = second;
                    Phrase("pypy-fails")
                }
            }
        };
        outcome.failure = outcome.failure.map(|failure| format!("{failure}\n{remark}\n"));
        Ok(outcome)
    }

    fn stress_as_built(
        &self,
        job: Job,
        options: Options,
        copies: Option<NonZeroUsize>,
        budget: &Budget,
    ) -> Result<Outcome, Error> {
        let copies = copies.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let (runner, runs) = (Runner::new(options.timeout, budget, self.adopts_orphans), Cell::new(0));
        let run_all = |launch: &Launch, inputs: &[String]| {
            let wave = runner
                .run_all(launch, inputs)
                .map_err(|error| Error::of_system(error.kind(), error.to_string()))?;
            let stopped =
                || Error::new(message!("stress-stopped", runs = runs.get())).of_kind(ErrorKind::Stopped);
            let wave = wave.ok_or_else(stopped)?;
            runs.set(runs.get() + wave.len());
            Ok(wave)
        };
        let sanitized =
            LazyCell::new(|| self.source.as_ref().and_then(|source| Some((source, source.sanitized()?))));
        let mut inspect = |inputs: &[String]| {
            let Some((source, launch)) = &*sanitized else { return Ok(Vec::new()) };
            Ok(run_all(launch, inputs)?
                .iter()
                .map(|run| sanitizers::finding(&run.diagnostics, source))
                .collect())
        };
        let suspicion = self.source.as_ref().and_then(Source::suspicion);
        let judging = Judging { allowance: self.allowance, suspicion, inspect: Some(&mut inspect) };
        super::stress_judged(job, options, copies, &mut |inputs| run_all(&self.launch, inputs), judging)
            .ok_or_else(|| Error::new(Phrase("job-is-no-contest")))?
    }
}
