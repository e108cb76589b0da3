//! Puts a claim to the checker: with a proof if there is one, and otherwise within a limit on the work.

use super::checker::steps::{Fault, Steps, Work, ensure};
use super::checker::targets::Targets;
use super::checker::ways::Model;
use super::checker::{plain, smallest, tree};
use super::verdict::{CheckError, Rejection, Unreadable};
use super::veripb::Export;
use crate::format::fingerprint;
use crate::format::proof::Step;
use crate::messages::{Message, Phrase, say};
use crate::tower::{Count, MOST_CUBES};
use crate::{Cubes, Language};
use num_bigint::BigUint;
use std::io::{self, BufReader, Read, Write};

/// A proof, read a step at a time. It has a section for each dataset.
pub struct Proof<'a> {
    steps: Steps<'a>,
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

    pub(super) fn finish(mut self) -> Result<(), CheckError> {
        let is_over = self.steps.next_line().map(|line| line.is_none());
        self.place(is_over.and_then(|is_over| ensure(is_over, Phrase("reject-proof-too-long"))))?;
        match self.export {
            Some(_) => Err(cannot_export(Phrase("export-needs-no-tower"))),
            None => Ok(()),
        }
    }

    /// Says where a fault is.
    fn place<T>(&self, outcome: Result<T, Fault>) -> Result<T, CheckError> {
        let line = self.steps.line;
        let rejected = |cause: String| Rejection(say!("at-proof-line", line, cause)).into();
        outcome.map_err(|fault| match fault {
            Fault::Unreadable(cause) => CheckError::Proof(Unreadable(say!("at-line", line, message = cause))),
            Fault::Unsound(cause) => rejected(cause),
            Fault::TooLong => rejected(Phrase("step-sweep-too-wide").into()),
        })
    }

    fn expect(&mut self, wanted: &Step, otherwise: Phrase) -> Result<(), CheckError> {
        let found = self.steps.take().and_then(|step| ensure(step == *wanted, otherwise));
        self.place(found)
    }

    fn count(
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

/// What one dataset's claims are checked by. Each method gives `None` for a claim that is too large.
pub struct Evidence<'e, 'a> {
    cubes: &'e Cubes,
    question: &'e Message,
    proof: Option<&'e mut Proof<'a>>,
    /// Whether any claim has needed the proof's steps.
    is_used: bool,
}

impl<'e, 'a> Evidence<'e, 'a> {
    pub fn start(
        cubes: &'e Cubes,
        question: &'e Message,
        mut proof: Option<&'e mut Proof<'a>>,
    ) -> Result<Self, CheckError> {
        if let Some(proof) = &mut proof {
            proof.expect(&Step::Cubes(fingerprint::of_cubes(cubes)), Phrase("step-other-cubes"))?;
        }
        Ok(Evidence { cubes, question, proof, is_used: false })
    }

    pub fn end(self) -> Result<(), CheckError> {
        let Some(proof) = self.proof else { return Ok(()) };
        // A witness may be all that a result needs, though the proof shows more.
        if !self.is_used {
            let skipped = proof.steps.skip_to_end();
            return proof.place(skipped);
        }
        proof.expect(&Step::End, Phrase("step-out-of-place"))
    }

    pub fn has_proof(&self) -> bool {
        self.proof.is_some()
    }

    /// How a confirmed claim was confirmed.
    pub fn means(&self) -> Phrase {
        if self.has_proof() { Phrase("means-proof") } else { Phrase("means-definition") }
    }

    fn model(&mut self) -> Option<Model> {
        self.is_used = true;
        (self.cubes.len() <= MOST_CUBES).then(|| Model::new(self.cubes))
    }

    /// The number of towers of some of the cubes. Only `graph` is meaningful without the top one.
    pub fn count(&mut self, members: &[usize], count: Count) -> Result<Option<BigUint>, CheckError> {
        let Some(model) = self.model() else { return Ok(None) };
        match &mut self.proof {
            Some(proof) => proof.count(&model, members, count, self.question).map(Some),
            None => Ok(plain::count(&model, members, count).ok()),
        }
    }

    /// Whether any `size` of the cubes can be stacked.
    pub fn all_stack(&mut self, size: usize) -> Result<Option<bool>, CheckError> {
        let Some(model) = self.model() else { return Ok(None) };
        let Some(proof) = &mut self.proof else {
            return Ok(plain::all_stack(&model, size, &mut Vec::new(), &mut { plain::ALLOWED }).ok());
        };
        let checked = smallest::check(&model, size, &mut proof.steps);
        proof.place(checked)?;
        proof.expect(&Step::Refute, Phrase("step-refute-missing"))?;
        Ok(Some(true))
    }

    /// Whether it is true that no target keeps more than `most` faces.
    pub fn keeps_at_most(&mut self, most: u64, mirrors: bool) -> Result<Option<bool>, CheckError> {
        self.is_used = true;
        let mut targets = Targets::new(self.cubes, mirrors, most);
        let Some(proof) = &mut self.proof else {
            return Ok(targets.confirm(6, most, &mut { plain::ALLOWED }).ok());
        };
        let mut work = Work::UNLIMITED;
        let mut check = || {
            while let Some((faces, bound)) = proof.steps.take_if(|step| match *step {
                Step::Keep { faces, most } => Some((faces, most)),
                _ => None,
            })? {
                ensure((1..=6).contains(&faces), Phrase("step-keep-too-many"))?;
                ensure(targets.confirm(faces, bound, &mut work)?, Phrase("step-keep-unsound"))?;
            }
            targets.confirm(6, most, &mut work)
        };
        let holds = check();
        proof.place(holds).map(Some)
    }
}
