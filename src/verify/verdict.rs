//! What checking a result comes to.

use crate::messages::{Phrase, say};
use crate::{printable, read};
use std::fmt;

/// What a check showed, in sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// What was asked of which cubes, and where their face order came from. A result chooses much of that, so a
    /// verdict means nothing to someone who has not read it.
    pub question: String,
    /// What was checked and holds.
    pub confirmed: Vec<String>,
    /// What the result claims that was not confirmed. Unless this is empty, the result has not passed.
    pub unconfirmed: Vec<String>,
    /// What the result does not claim to know, such as the answer of a stopped search.
    pub open: Vec<String>,
    /// What the tool's user can do about that.
    pub(crate) next_steps: Vec<Phrase>,
}

impl Verdict {
    /// Whether every claim is confirmed, and if it has to be `complete`, whether there is an exact answer too.
    pub fn passes(&self, complete: bool) -> bool {
        self.unconfirmed.is_empty() && (!complete || self.open.is_empty())
    }

    pub(super) fn of(confirmed: Vec<String>) -> Verdict {
        Verdict { confirmed, ..Verdict::default() }
    }

    pub(super) fn doubt(&mut self, what: impl Into<String>, next_step: Option<Phrase>) {
        self.unconfirmed.push(what.into());
        self.next_steps.extend(next_step);
    }

    /// Notes a claim, such as "there is no tower", as confirmed by `means` or else as unconfirmed.
    pub(super) fn note(&mut self, claim: String, means: Option<Phrase>) {
        match means {
            Some(means) => self.confirmed.push(say!("confirm-claim", claim, means)),
            None => self.doubt(say!("unconfirmed-claim", claim), Some(Phrase("verify-next-proof"))),
        }
    }

    pub(super) fn of_no_claim() -> Verdict {
        Verdict::of(vec![Phrase("confirm-no-claim").into()])
    }
}

/// Why a result is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection(pub(super) String);

impl Rejection {
    /// The same with its place before it, which `locate` words.
    pub(super) fn at(self, locate: impl FnOnce(String) -> String) -> Rejection {
        Rejection(locate(self.0))
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Rejection {}

pub fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Rejection> {
    if holds { Ok(()) } else { Err(Rejection(otherwise())) }
}

/// Text that is not a result, or not a proof, at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable(pub(super) String);

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}

impl std::error::Error for Unreadable {}

/// Why results were not accepted.
#[derive(Debug)]
#[non_exhaustive]
pub enum CheckError {
    /// A result cannot be read.
    Unreadable(Unreadable),
    /// The input cannot be read.
    Input(read::Error),
    /// A result is wrong, one is missing, or the proof does not prove it.
    Rejected(Rejection),
    /// The proof cannot be read.
    Proof(Unreadable),
    /// The proof cannot be restated for VeriPB, or that cannot be written.
    Export(std::io::Error),
    /// The budget ran out before every result was checked.
    Stopped,
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CheckError::Unreadable(error) | CheckError::Proof(error) => error.fmt(f),
            CheckError::Input(error) => error.fmt(f),
            CheckError::Rejected(error) => error.fmt(f),
            CheckError::Export(error) => error.fmt(f),
            CheckError::Stopped => f.write_str(Phrase("unconfirmed-in-time").text()),
        }
    }
}

impl std::error::Error for CheckError {}

impl From<Rejection> for CheckError {
    fn from(rejection: Rejection) -> CheckError {
        CheckError::Rejected(rejection)
    }
}
