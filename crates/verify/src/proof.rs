//! A proof that came with the results.

use super::checker::steps::{Fault, Steps, ensure};
use super::checker::tree;
use super::checker::ways::Model;
use super::verdict::{out_of_time, rejected, unreadable};
use super::veripb::Export;
use cubewright_core::format::proof::Step;
use cubewright_core::messages::{Message, Phrase, ToValue, message, say};
use cubewright_core::tower::Count;
use cubewright_core::{Budget, Error, ErrorKind, Language};
use num_bigint::BigUint;
use std::io::{BufReader, Read, Write};

/// A proof, read a step at a time. It has a section for each dataset.
pub struct Proof<'a> {
    pub(super) steps: Steps<'a>,
    wants_export: bool,
    /// Where the formula and its refutation go, until they are written.
    export: Option<[&'a mut dyn Write; 2]>,
}

fn cannot_export(error: impl ToValue) -> Error {
    Error::new(message!("verify-export-failed", error)).of_kind(ErrorKind::Export)
}

impl<'a> Proof<'a> {
    /// Reads the first line. The others are read as they are checked.
    ///
    /// # Errors
    /// If the text does not start as a proof does.
    pub fn new(text: impl Read + 'a) -> Result<Proof<'a>, Error> {
        match Steps::new(Box::new(BufReader::new(text))) {
            Ok(steps) => Ok(Proof { steps, wants_export: false, export: None }),
            Err(Fault::Unreadable(cause)) => Err(unreadable(ErrorKind::BadProof, cause)),
            Err(other) => unreachable!("no step is checked yet: {other:?}"),
        }
    }

    /// Also restates one proof of "no tower" for VeriPB as it is checked: the problem in OPB format, and its
    /// refutation. Neither is whole unless the check succeeds.
    pub fn exporting(self, formula: &'a mut dyn Write, refutation: &'a mut dyn Write) -> Proof<'a> {
        Proof { wants_export: true, export: Some([formula, refutation]), ..self }
    }

    /// Ends the check with [`ErrorKind::Stopped`] once the budget is spent.
    pub fn within(mut self, budget: &Budget) -> Proof<'a> {
        self.steps.budget = budget.clone();
        self
    }

    pub(super) fn finish(mut self) -> Result<(), Error> {
        let is_over = self.steps.next_line().map(|line| line.is_none());
        self.place(is_over.and_then(|is_over| ensure(is_over, Phrase("reject-proof-too-long"))))?;
        match self.export {
            Some(_) => Err(cannot_export(Phrase("export-needs-no-tower"))),
            None => Ok(()),
        }
    }

    /// Says where a fault is.
    pub(super) fn place<T>(&self, outcome: Result<T, Fault>) -> Result<T, Error> {
        let line = self.steps.line;
        let unsound = |cause: String| rejected(message!("at-proof-line", line, cause));
        outcome.map_err(|fault| match fault {
            Fault::Unreadable(cause) => {
                unreadable(ErrorKind::BadProof, say!("at-line", line, message = cause))
            }
            Fault::Unsound(cause) => unsound(cause),
            Fault::Stopped => out_of_time(),
            Fault::TooLong => unsound(Phrase("step-sweep-too-wide").into()),
        })
    }

    pub(super) fn expect(&mut self, wanted: &Step, otherwise: Phrase) -> Result<(), Error> {
        let found = self.steps.take().and_then(|step| ensure(step == *wanted, otherwise));
        self.place(found)
    }

    pub(super) fn count(
        &mut self,
        model: &Model,
        members: &[usize],
        count: Count,
        question: &Message,
    ) -> Result<BigUint, Error> {
        if !self.wants_export {
            let counted = tree::count(model, members, count, &mut self.steps, &mut ());
            return self.place(counted);
        }
        let [formula, refutation] =
            self.export.take().ok_or_else(|| cannot_export(Phrase("export-needs-one-dataset")))?;
        let question = question.text_in(Language::English);
        let mut export =
            Export::start(model, members, &question, formula, refutation).map_err(cannot_export)?;
        let counted = tree::count(model, members, count, &mut self.steps, &mut export);
        let counted = self.place(counted)?;
        export.finish().map_err(cannot_export)?;
        Ok(counted)
    }
}
