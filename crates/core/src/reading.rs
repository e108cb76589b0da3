//! How an input is to be read.

use crate::cube::{Case, tidy_label};
use crate::messages::Phrase;
use crate::names::serde_as_text;
use crate::{Error, FaceOrder, Job};
use std::borrow::Cow;
use std::{fmt, str::FromStr};

/// A text's encoding. It is parsed from any name of the WHATWG standard, such as `euc-kr` or `windows-1252`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(#[doc(hidden)] pub &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Encoding, Error> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        encoding.map(Encoding).ok_or_else(|| Error::unknown_name(name, Phrase("choices-encoding")))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

serde_as_text!(Encoding);

/// How to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Options {
    /// The face order of a line, in place of the job's own.
    pub faces: Option<FaceOrder>,
    /// Accept only the contest's exact format and limits.
    pub strict: bool,
    /// After a bad dataset, go on with the next one.
    pub keep_going: bool,
    /// Whether gaps and titles separate puzzles, or `None` to judge by the cubes.
    pub several: Option<bool>,
    /// Whether the first row is a header, or `None` to judge by its words.
    pub header: Option<bool>,
    /// Take each label and row literally.
    pub as_typed: bool,
    /// The text's encoding, unless a byte order mark names another. `None` is UTF-8.
    pub encoding: Option<Encoding>,
    /// Read as the releases that answered in spite of a doubt did, to check a result that one of them stored.
    #[serde(skip)]
    #[doc(hidden)]
    pub is_for_old_result: bool,
}

impl Options {
    /// Any layout, in the job's own face order.
    pub fn new() -> Options {
        Options::default()
    }

    /// Sets the face order.
    pub fn faces(self, faces: impl Into<Option<FaceOrder>>) -> Options {
        Options { faces: faces.into(), ..self }
    }

    /// Sets whether only the contest's format is accepted.
    pub fn strict(self, strict: bool) -> Options {
        Options { strict, ..self }
    }

    /// Sets whether an error stands for one dataset, and reading goes on. That needs counts, gaps between
    /// towers, or a puzzle on each line. Where the next dataset cannot be found, the error says so and is the last.
    pub fn keep_going(self, keep_going: bool) -> Options {
        Options { keep_going, ..self }
    }

    /// Settles whether gaps and titles separate puzzles.
    pub fn several(self, several: impl Into<Option<bool>>) -> Options {
        Options { several: several.into(), ..self }
    }

    /// Settles whether the first row is a header.
    pub fn header(self, header: impl Into<Option<bool>>) -> Options {
        Options { header: header.into(), ..self }
    }

    /// Sets whether each label and row is taken literally. Then `Red` is not `red`, `3.0` is not `3`, `?` is a colour,
    /// and neither a typing slip nor a row of totals is looked for.
    pub fn as_typed(self, as_typed: bool) -> Options {
        Options { as_typed, ..self }
    }

    /// Sets the encoding.
    pub fn encoding(self, encoding: impl Into<Option<Encoding>>) -> Options {
        Options { encoding: encoding.into(), ..self }
    }

    /// Refuses what may mean two things.
    #[doc(hidden)]
    pub fn doubt(self, error: Error) -> Result<(), Error> {
        if self.is_for_old_result { Ok(()) } else { Err(error) }
    }

    #[doc(hidden)]
    pub fn case(self) -> Case {
        if self.is_for_old_result {
            Case::Ignored
        } else if self.as_typed {
            Case::Kept
        } else {
            Case::KeptInLetters
        }
    }

    /// The label that a cell stands for.
    #[doc(hidden)]
    pub fn label(self, cell: &str) -> Cow<'_, str> {
        if self.as_typed { cell.into() } else { tidy_label(cell) }
    }
}

/// The most cubes in a dataset of any job.
pub const MOST_CUBES: u64 = 10_000_000;

/// The most cubes in one dataset.
pub fn most_cubes(job: Job) -> u64 {
    if job == Job::Repaint { MOST_CUBES } else { crate::tower::MOST_CUBES as u64 }
}
