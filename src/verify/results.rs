//! Checks all the results of one run against the whole of its input.

use super::claim::Claim;
use super::evidence::Proof;
use super::verdict::{CheckError, Rejection, Unreadable, Verdict};
use crate::Job;
use crate::block::Shape;
use crate::messages::{Phrase, say};
use crate::read::{self, Datasets};

use std::io::Read;

/// The JSON results of one run, one for each dataset.
#[derive(Debug)]
pub struct Results<'a> {
    text: &'a str,
    first: Claim<'a>,
    settled: read::Options,
}

fn rejected(reason: impl Into<String>) -> CheckError {
    CheckError::Rejected(Rejection(reason.into()))
}

impl<'a> Results<'a> {
    /// Reads the first result. The others are read as they are checked.
    ///
    /// # Errors
    /// If the text does not start with a result.
    pub fn parse(text: &'a str) -> Result<Results<'a>, Unreadable> {
        let (first, text) = Claim::parse_first(text)?;
        Ok(Results { text, first, settled: read::Options::new() })
    }

    /// Settles [several puzzles](read::Options::several) and [the header](read::Options::header) as `options` do,
    /// where the results do not say.
    pub fn settling(self, options: read::Options) -> Results<'a> {
        Results { settled: options, ..self }
    }

    /// The command that made them.
    pub fn job(&self) -> Job {
        self.first.job()
    }

    /// The path that a `block` result records for its shape.
    pub fn shape_path(&self) -> Option<&str> {
        self.first.shape_path()
    }

    /// Checks each result in turn, and hands `accept` its verdict, with its dataset's number if there are several.
    ///
    /// # Errors
    /// At the first result that is not accepted.
    pub fn check(
        self,
        input: impl Read,
        shape: Option<Shape>,
        accept: impl FnMut(Option<usize>, Verdict),
    ) -> Result<(), CheckError> {
        self.check_with(input, shape, None, accept)
    }

    /// As [`Results::check`], with the proof that the same run wrote.
    ///
    /// # Errors
    /// At the first result that is not accepted, or step of the proof that is not.
    pub fn check_proved(
        self,
        input: impl Read,
        mut proof: Proof,
        accept: impl FnMut(Option<usize>, Verdict),
    ) -> Result<(), CheckError> {
        if self.first.job() == Job::Block {
            return Err(rejected(Phrase("reject-block-proof")));
        }
        self.check_with(input, None, Some(&mut proof), accept)?;
        proof.finish()
    }

    fn check_with(
        self,
        input: impl Read,
        shape: Option<Shape>,
        mut proof: Option<&mut Proof>,
        mut accept: impl FnMut(Option<usize>, Verdict),
    ) -> Result<(), CheckError> {
        let job = self.first.job();
        let options = self.first.read_options();
        let reading = options
            .several(options.several.or(self.settled.several))
            .header(options.header.or(self.settled.header));
        let mut others =
            Claim::parse_all(self.text).map(|claim| claim.map_err(CheckError::Unreadable)).peekable();
        let several = others.peek().is_some();
        if job == Job::Block && !self.first.is_unread() {
            if others.next().transpose()?.is_some() {
                return Err(rejected(Phrase("reject-several-blocks")));
            }
            let problem = read::block(input, shape, reading).map_err(CheckError::Input)?;
            accept(None, self.first.check_block(&problem).map_err(CheckError::Rejected)?);
            return Ok(());
        }
        let kept_going = self.first.is_refusal()
            || self.text.contains("\"error\"")
                && Claim::parse_all(self.text).flatten().any(|claim| claim.is_refusal());
        let mut datasets = Datasets::of(job, input, reading.keep_going(kept_going));
        let mut next_dataset = || datasets.next().transpose().map_err(CheckError::Input);
        let mut checked = 0;
        let mut was_stopped = false;
        let mut claims = [Ok(self.first)].into_iter().chain(others).peekable();
        while let Some(claim) = claims.next().transpose()? {
            checked += 1;
            was_stopped = !claim.is_exact();
            let number = several.then_some(checked);
            let located = |fault: Rejection| match number {
                Some(number) => fault.at(|message| say!("at-dataset", number, message)),
                None => fault,
            };
            if claim.is_refusal() {
                let _ = next_dataset();
                accept(number, Verdict::of_refusal());
                continue;
            }
            // The rest of the input may never have arrived.
            if claim.is_unread() && claims.peek().is_none() {
                accept(number, Verdict::of_no_claim());
                break;
            }
            let cubes = next_dataset()?.ok_or_else(|| rejected(Phrase("reject-extra-result")))?;
            if (claim.job(), claim.read_options()) != (job, options) {
                return Err(located(Rejection(Phrase("reject-other-question").into())).into());
            }
            match claim.check_with(&cubes, proof.as_deref_mut()) {
                Ok(verdict) => accept(number, verdict),
                Err(CheckError::Rejected(rejection)) => return Err(located(rejection).into()),
                Err(error) => return Err(error),
            }
        }
        if !was_stopped && next_dataset()?.is_some() {
            return Err(rejected(say!("reject-result-missing", number = checked + 1)));
        }
        Ok(())
    }
}
