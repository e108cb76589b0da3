//! One of the parts into which a search can be split.

use cubewright_core::Error;
use cubewright_core::messages::message;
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
    #[doc(hidden)]
    pub const SCHEME: u32 = 3;

    /// Part `number`, from 1, of `of`.
    ///
    /// # Errors
    /// If it is not among them, or they are more than [`Part::MOST`].
    pub fn new(number: u32, of: u32) -> Result<Part, Error> {
        if (1..=of).contains(&number) && of <= Part::MOST {
            Ok(Part { number, of })
        } else {
            Err(no_such_part())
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
    type Err = Error;

    fn from_str(text: &str) -> Result<Part, Error> {
        let (number, of) = text.split_once('/').ok_or_else(no_such_part)?;
        match (number.trim().parse(), of.trim().parse()) {
            (Ok(number), Ok(of)) => Part::new(number, of),
            _ => Err(no_such_part()),
        }
    }
}

cubewright_core::names::serde_as_text!(Part);

fn no_such_part() -> Error {
    Error::new(message!("part-unreadable", limit = Part::MOST))
}
