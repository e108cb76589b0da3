//! Checks all the results of one run against the whole of its input.

use super::claim::Claim;
use super::evidence::Source;
use super::proof::Proof;
use super::prover::Prover;
use super::question::Reading;
use super::verdict::{Verdict, out_of_time, rejected};
use cubewright_core::block::Shape;
use cubewright_core::messages::{Phrase, message, say};
use cubewright_core::{Error, ErrorKind, Job};
use cubewright_read as read;
use cubewright_read::Datasets;
use std::io::Read;
use std::time::Duration;

/// How long the solver works on the bounds of a stopped search, unless the user has set a limit.
const TIME_FOR_BOUNDS: Duration = Duration::from_secs(10);

/// The JSON results of one run, one for each dataset.
#[derive(Debug)]
pub struct Results<'a> {
    text: &'a str,
    first: Claim<'a>,
    settled: read::Options,
}

impl<'a> Results<'a> {
    /// Reads the first result. The others are read as they are checked.
    ///
    /// # Errors
    /// If the text does not start with a result.
    pub fn parse(text: &'a str) -> Result<Results<'a>, Error> {
        let (first, text) = Claim::parse_first(text)?;
        Ok(Results { text, first, settled: read::Options::new() })
    }

    /// Reads the input as `options` say, where the results do not. With a [face order](read::Options::faces), results
    /// that name another are rejected. [As typed](read::Options::as_typed), a result that an earlier release stored gets
    /// the reading that it had, though its input is now refused as doubtful.
    pub fn settling(self, options: read::Options) -> Results<'a> {
        Results { settled: options, ..self }
    }

    /// The command that made them.
    pub fn job(&self) -> Job {
        self.first.job()
    }

    /// How the input will be read.
    pub fn read_options(&self) -> read::Options {
        let (stated, settled) = (self.first.read_options(), self.settled);
        let reading =
            stated.several(stated.several.or(settled.several)).header(stated.header.or(settled.header));
        let reading =
            reading.faces(settled.faces.or(stated.faces)).encoding(settled.encoding.or(stated.encoding));
        // A result that we wrote would say so itself, had it been read as typed.
        let is_for_old_result = settled.as_typed && !stated.as_typed && self.first.is_stamped();
        read::Options { is_for_old_result, ..reading.as_typed(stated.as_typed || settled.as_typed) }
    }

    /// The path that a `block` result records for its shape.
    pub fn shape_path(&self) -> Option<&str> {
        self.first.shape_path()
    }

    /// Checks each result in turn, and hands `accept` its verdict, with its dataset's number if there are several.
    /// It runs no solver, so a large claim is left unconfirmed; `confirm` goes further.
    ///
    /// # Errors
    /// At the first result that is not accepted.
    pub fn check(
        self,
        input: impl Read + Send,
        shape: Option<Shape>,
        accept: impl FnMut(Option<usize>, Verdict),
    ) -> Result<(), Error> {
        self.check_with(input, shape, Source::Nowhere, accept)
    }

    #[doc(hidden)]
    pub fn check_by(
        self,
        input: impl Read + Send,
        shape: Option<Shape>,
        prover: &Prover,
        accept: impl FnMut(Option<usize>, Verdict),
    ) -> Result<(), Error> {
        self.check_with(input, shape, Source::Solver(prover.clone()), accept)
    }

    /// As [`Results::check`], with the proof that the same run wrote.
    ///
    /// # Errors
    /// At the first result that is not accepted, or step of the proof that is not.
    pub fn check_proved(
        self,
        input: impl Read + Send,
        mut proof: Proof,
        accept: impl FnMut(Option<usize>, Verdict),
    ) -> Result<(), Error> {
        if self.first.job() == Job::Block {
            return Err(rejected(Phrase("reject-block-proof")));
        }
        self.check_with(input, None, Source::Given(&mut proof), accept)?;
        proof.finish()
    }

    fn check_with(
        self,
        input: impl Read + Send,
        shape: Option<Shape>,
        mut source: Source,
        mut accept: impl FnMut(Option<usize>, Verdict),
    ) -> Result<(), Error> {
        let job = self.first.job();
        let (stated, options) = (self.first.read_options(), self.read_options());
        if let Some((stated, given)) =
            stated.faces.zip(self.settled.faces).filter(|(stated, given)| stated != given)
        {
            return Err(rejected(say!("reject-other-order", stated = stated.in_words(), given)));
        }
        let by_result = if self.settled.faces.is_some() { stated.faces(None) } else { stated };
        let reading = |origin| Reading { origin: Some(origin), by_result };
        let unreadable =
            |error: Error| match error.kind() {
                ErrorKind::OrderConflict { stated, given } if by_result.faces == Some(given) => rejected(
                    say!("reject-order-against-input", stated = stated.in_words(), given = given.in_words()),
                ),
                _ => error,
            };
        let mut others = Claim::parse_all(self.text).peekable();
        let several = others.peek().is_some();
        if job == Job::Block {
            if others.next().transpose()?.is_some() {
                return Err(rejected(Phrase("reject-several-blocks")));
            }
            let verdict = match read::block_with_origin(Box::new(input), shape, options) {
                read if self.first.is_unread() => without_answer(&self.first, Some(read))?,
                Err(error) => return Err(unreadable(error)),
                Ok((problem, origin)) => self.first.check_dice(&problem, reading(origin))?,
            };
            accept(None, verdict);
            return Ok(());
        }
        let kept_going = self.first.is_refusal()
            || self.text.contains("\"error\"")
                && Claim::parse_all(self.text).flatten().any(|claim| claim.is_refusal());
        let mut datasets = Datasets::of(job, input, options.keep_going(kept_going));
        let mut claims = [Ok(self.first)].into_iter().chain(others).zip(1..).peekable();
        while let Some((claim, position)) = claims.next() {
            let (claim, is_last) = (claim?, claims.peek().is_none());
            let number = several.then_some(position);
            let located = |error: Error| match number {
                Some(number) if error.kind() == ErrorKind::Rejected => {
                    error.reworded(|message| message!("at-dataset", number, message))
                }
                _ => error,
            };
            // After a stop, the rest of the input may never have arrived.
            let mut verdict = if claim.is_refusal() || claim.is_unread() && is_last {
                without_answer(&claim, datasets.next())?
            } else {
                let cubes = datasets.next().ok_or_else(|| rejected(Phrase("reject-extra-result")))?;
                if (claim.job(), claim.read_options()) != (job, stated) {
                    return Err(located(rejected(Phrase("reject-other-question"))));
                }
                let cubes = cubes.map_err(unreadable)?;
                let source = match &mut source {
                    Source::Nowhere => Source::Nowhere,
                    Source::Given(proof) => Source::Given(proof),
                    Source::Solver(prover) if position > 1 && prover.budget.is_spent() => {
                        return Err(out_of_time());
                    }
                    Source::Solver(prover) if claim.is_exact() || prover.budget.has_time_limit() => {
                        Source::Solver(prover.clone())
                    }
                    Source::Solver(prover) => Source::Solver(Prover {
                        budget: prover.budget.clone().within(TIME_FOR_BOUNDS),
                        ..*prover
                    }),
                };
                claim.check_with(&cubes, reading(datasets.origin()), source).map_err(located)?
            };
            let unanswered = if is_last { datasets.next() } else { None };
            if unanswered.is_some() && !claim.is_exact() {
                verdict.open.push(say!("open-datasets", number = position));
            }
            accept(number, verdict);
            if claim.is_exact()
                && let Some(dataset) = unanswered
            {
                dataset?;
                return Err(rejected(say!("reject-result-missing", number = position + 1)));
            }
        }
        Ok(())
    }
}

/// The verdict on a result that was stopped at once, or says that its dataset was refused.
fn without_answer<T>(claim: &Claim, dataset: Option<Result<T, Error>>) -> Result<Verdict, Error> {
    let mut verdict = Verdict::default();
    match dataset {
        Some(Err(error)) if error.kind() == ErrorKind::Io => return Err(error),
        _ if !claim.is_refusal() => verdict = Verdict::of_no_claim(),
        Some(Err(_)) => verdict.confirmed.push(Phrase("confirm-refusal").into()),
        // An older reader may have refused it.
        _ => verdict.doubt(Phrase("unconfirmed-refusal"), None),
    }
    Ok(claim.of_no_answer(verdict))
}
