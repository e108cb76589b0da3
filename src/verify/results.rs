//! Checks all the results of one run against the whole of its input.

use super::claim::Claim;
use super::verdict::{Rejection, Unreadable, Verdict};
use crate::Job;
use crate::block::Shape;
use crate::read::{self, Datasets};
use std::fmt;
use std::io::Read;

/// The JSON results of one run, one for each dataset.
#[derive(Debug)]
pub struct Results<'a> {
    text: &'a str,
    first: Claim<'a>,
}

/// Why results were not accepted.
#[derive(Debug)]
#[non_exhaustive]
pub enum CheckError {
    /// A result cannot be read.
    Unreadable(Unreadable),
    /// The input cannot be read.
    Input(read::Error),
    /// A result is wrong, or one is missing.
    Rejected(Rejection),
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CheckError::Unreadable(error) => error.fmt(f),
            CheckError::Input(error) => error.fmt(f),
            CheckError::Rejected(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for CheckError {}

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
        Ok(Results { text, first })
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
        mut accept: impl FnMut(Option<usize>, Verdict),
    ) -> Result<(), CheckError> {
        let job = self.first.job();
        let options = self.first.read_options();
        let mut others =
            Claim::parse_all(self.text).map(|claim| claim.map_err(CheckError::Unreadable)).peekable();
        let several = others.peek().is_some();
        if job == Job::Block && !self.first.is_unread() {
            if others.next().transpose()?.is_some() {
                return Err(rejected("a block input has one dataset, but there are several results"));
            }
            let problem = read::block(input, shape, options).map_err(CheckError::Input)?;
            accept(None, self.first.check_block(&problem).map_err(CheckError::Rejected)?);
            return Ok(());
        }
        let mut datasets = if job == Job::Repaint {
            Datasets::repaint(input, options)
        } else {
            Datasets::tower(input, options)
        };
        let mut next_dataset = || datasets.next().transpose().map_err(CheckError::Input);
        let mut checked = 0;
        let mut was_stopped = false;
        let mut claims = [Ok(self.first)].into_iter().chain(others).peekable();
        while let Some(claim) = claims.next().transpose()? {
            checked += 1;
            was_stopped = !claim.is_exact();
            let number = several.then_some(checked);
            let prefix = number.map(|number| format!("dataset {number}: ")).unwrap_or_default();
            // The rest of the input may never have arrived.
            if claim.is_unread() && claims.peek().is_none() {
                accept(number, Verdict::of_no_claim());
                break;
            }
            let cubes = next_dataset()?
                .ok_or_else(|| rejected("there are more results than the input has datasets"))?;
            if (claim.job(), claim.read_options()) != (job, options) {
                return Err(rejected(format!(
                    "{prefix}its job or face order differs from the first result's"
                )));
            }
            accept(
                number,
                claim.check_cubes(&cubes).map_err(|rejection| rejected(format!("{prefix}{rejection}")))?,
            );
        }
        if !was_stopped && next_dataset()?.is_some() {
            return Err(rejected(format!("dataset {} of the input has no result", checked + 1)));
        }
        Ok(())
    }
}
