//! One of the parts into which a search can be split.

use crate::messages::say;
use std::fmt;
use std::str::FromStr;

/// Part K of N, written `K/N`. Parts share no solution, and are the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    number: u32,
    of: u32,
}

impl Part {
    /// The most parts of one search.
    pub const MOST: u32 = 1_000_000;
    /// Raised whenever solutions move between parts, as any change of the branching does, so that such parts
    /// are never merged.
    pub(crate) const SCHEME: u32 = 3;

    /// Part `number`, from 1, of `of`.
    ///
    /// # Errors
    /// If it is not among them, or they are more than [`Part::MOST`].
    pub fn new(number: u32, of: u32) -> Result<Part, PartError> {
        if (1..=of).contains(&number) && of <= Part::MOST {
            Ok(Part { number, of })
        } else {
            Err(PartError(()))
        }
    }

    /// Which it is, from 1.
    pub fn number(self) -> u32 {
        self.number
    }

    /// How many there are.
    pub fn of(self) -> u32 {
        self.of
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl FromStr for Part {
    type Err = PartError;

    fn from_str(text: &str) -> Result<Part, PartError> {
        let numbers = text
            .split_once('/')
            .and_then(|(number, of)| number.trim().parse().ok().zip(of.trim().parse().ok()));
        numbers.map_or(Err(PartError(())), |(number, of)| Part::new(number, of))
    }
}

crate::names::serde_as_text!(Part);

/// There is no such part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartError(());

impl fmt::Display for PartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("part-unreadable", limit = Part::MOST))
    }
}

impl std::error::Error for PartError {}
