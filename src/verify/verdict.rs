//! What checking a result comes to.

use crate::printable;
use std::fmt;

/// What a witness showed, in sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// What was checked and holds.
    pub confirmed: Vec<String>,
    /// What the result claims that no witness can show.
    pub unconfirmed: Vec<String>,
}

impl Verdict {
    pub(super) fn of_no_claim() -> Verdict {
        let confirmed = vec!["the result claims nothing: it was stopped before it had any bound".into()];
        Verdict { confirmed, unconfirmed: Vec::new() }
    }
}

/// Why a result is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection(pub(super) String);

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Rejection {}

pub fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Rejection> {
    if holds { Ok(()) } else { Err(Rejection(otherwise())) }
}

/// Text that is not a result at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable(pub(super) String);

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}

impl std::error::Error for Unreadable {}
