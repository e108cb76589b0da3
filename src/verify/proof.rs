//! A proof that came with the results.

use super::checker::steps::{Fault, Steps, ensure};
use super::checker::tree;
use super::checker::ways::Model;
use super::verdict::{CheckError, Rejection, Unreadable};
use super::veripb::Export;
use crate::format::proof::Step;
use crate::messages::{Message, Phrase, say};
use crate::tower::Count;
use crate::{Budget, Language};
use num_bigint::BigUint;
use std::io::{self, BufReader, Read, Write};

/// A proof, read a step at a time. It has a section for each dataset.
pub struct Proof<'a> {
    pub(super) steps: Steps<'a>,
    wants_export: bool,
    /// Where the formula and its refutation go, until they are written.
    export: Option<[&'a mut dyn Write; 2]>,
}

fn cannot_export(cause: Phrase) -> CheckError {
    CheckError::Export(io::Error::other(cause.text()))
}

impl<'a> Proof<'a> {
    /// Reads the first line. The others are read as they are checked.
    ///
    /// # Errors
    /// If the text does not start as a proof does.
    pub fn new(text: impl Read + 'a) -> Result<Proof<'a>, Unreadable> {
        match Steps::new(Box::new(BufReader::new(text))) {
            Ok(steps) => Ok(Proof { steps, wants_export: false, export: None }),
            Err(Fault::Unreadable(cause)) => Err(Unreadable(cause)),
            Err(other) => unreachable!("no step is checked yet: {other:?}"),
        }
    }

    /// Also restates one proof of "no tower" for VeriPB as it is checked: the problem in OPB format, and its
    /// refutation. Neither is whole unless the check succeeds.
    pub fn exporting(self, formula: &'a mut dyn Write, refutation: &'a mut dyn Write) -> Proof<'a> {
        Proof { wants_export: true, export: Some([formula, refutation]), ..self }
    }

    /// Ends the check with [`CheckError::Stopped`] once the budget is spent.
    pub fn within(mut self, budget: &Budget) -> Proof<'a> {
        self.steps.budget = budget.clone();
        self
    }

    pub(super) fn finish(mut self) -> Result<(), CheckError> {
        let is_over = self.steps.next_line().map(|line| line.is_none());
        self.place(is_over.and_then(|is_over| ensure(is_over, Phrase("reject-proof-too-long"))))?;
        match self.export {
            Some(_) => Err(cannot_export(Phrase("export-needs-no-tower"))),
            None => Ok(()),
        }
    }

    /// Says where a fault is.
    pub(super) fn place<T>(&self, outcome: Result<T, Fault>) -> Result<T, CheckError> {
        let line = self.steps.line;
        let rejected = |cause: String| Rejection(say!("at-proof-line", line, cause)).into();
        outcome.map_err(|fault| match fault {
            Fault::Unreadable(cause) => CheckError::Proof(Unreadable(say!("at-line", line, message = cause))),
            Fault::Unsound(cause) => rejected(cause),
            Fault::Stopped => CheckError::Stopped,
            Fault::TooLong => rejected(Phrase("step-sweep-too-wide").into()),
        })
    }

    pub(super) fn expect(&mut self, wanted: &Step, otherwise: Phrase) -> Result<(), CheckError> {
        let found = self.steps.take().and_then(|step| ensure(step == *wanted, otherwise));
        self.place(found)
    }

    pub(super) fn count(
        &mut self,
        model: &Model,
        members: &[usize],
        count: Count,
        question: &Message,
    ) -> Result<BigUint, CheckError> {
        if !self.wants_export {
            let counted = tree::count(model, members, count, &mut self.steps, &mut ());
            return self.place(counted);
        }
        let [formula, refutation] =
            self.export.take().ok_or_else(|| cannot_export(Phrase("export-needs-one-dataset")))?;
        let question = question.text_in(Language::English);
        let mut export =
            Export::start(model, members, &question, formula, refutation).map_err(CheckError::Export)?;
        let counted = tree::count(model, members, count, &mut self.steps, &mut export);
        let counted = self.place(counted)?;
        export.finish().map_err(CheckError::Export)?;
        Ok(counted)
    }
}
