//! What checking a result comes to.

use cubewright_core::messages::{Message, Phrase, say};
use cubewright_core::{Error, ErrorKind, printable};

/// What a check showed, in sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    #[doc(hidden)]
    pub next_steps: Vec<Phrase>,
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

/// The error for a result that is wrong.
pub fn rejected(cause: impl Into<Message>) -> Error {
    Error::new(cause).of_kind(ErrorKind::Rejected)
}

pub fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(rejected(otherwise())) }
}

/// The error for text that is not a result, or not a proof, at all. Its cause may quote that text.
pub fn unreadable(kind: ErrorKind, cause: String) -> Error {
    Error::new(printable(&cause).into_owned()).of_kind(kind)
}

pub fn out_of_time() -> Error {
    Error::new(Phrase("unconfirmed-in-time")).of_kind(ErrorKind::Stopped)
}
