//! The one error: a kind, a cause, and where there is one, a place.

use crate::messages::{Message, Phrase, message, say};
use crate::place::Place;
use crate::text::{printable, quoted};
use crate::{FaceOrder, Remedy};
use serde::{Deserialize, Serialize};
use std::{fmt, io};

/// Why there is no answer, or a result is not accepted.
///
/// It prints as the cause, the line with the place marked, and what was expected. Control characters from the input
/// are escaped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Error(Box<Details>);

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorKind {
    /// The input or an option is damaged or out of range, or does not suit the question.
    Invalid,
    /// A file or a program failed.
    Io,
    /// The bytes are not text.
    Encoding,
    /// There are no cubes.
    Empty,
    /// The input can be read in two ways.
    Ambiguous,
    /// A cube does not have six labels.
    Labels {
        /// How many it has.
        found: usize,
    },
    /// Something in the input is too large, or there are too many.
    OverLimit {
        /// The most that is allowed.
        limit: u64,
    },
    /// The input's own face order is not the one that was set.
    OrderConflict {
        /// The input's.
        stated: FaceOrder,
        /// The one that was set.
        given: FaceOrder,
    },
    /// The input is not in the contest's exact format, which was asked for.
    NotContestForm,
    /// The input has several datasets, where one was asked for.
    SeveralDatasets,
    /// It is a valid file, in a variant of the format that is not read.
    Unsupported,
    /// The budget ran out in work that has no bounds to give.
    Stopped,
    /// A result is wrong, one is missing, or the proof does not prove it.
    Rejected,
    /// What was given as a result cannot be read as one.
    BadResult,
    /// What was given as a proof cannot be read as one.
    BadProof,
    /// A proof cannot be restated for VeriPB, or that cannot be written.
    Export,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Details {
    kind: ErrorKind,
    cause: Message,
    location: Option<Location>,
    expected: Option<Message>,
    remedy: Option<Remedy>,
    respelling: Option<[String; 2]>,
    #[serde(skip)]
    io_kind: Option<io::ErrorKind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Location {
    Line(Place),
    /// A cube of a list, from 1.
    Cube(u64),
}

impl Error {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, in a sentence without the place.
    pub fn cause(&self) -> String {
        self.0.cause.text()
    }

    /// The place and the cause, on one line.
    pub fn brief(&self) -> String {
        self.brief_message().text()
    }

    /// What would have been right.
    pub fn expected(&self) -> Option<String> {
        self.0.expected.as_ref().map(Message::text)
    }

    /// The line at fault in a text, or the cube in a list, counted from 1.
    pub fn line(&self) -> Option<u64> {
        match self.0.location.as_ref()? {
            Location::Line(place) => Some(place.number()),
            Location::Cube(number) => Some(*number),
        }
    }

    /// The text at fault within that line. A long stretch is cut to 120 bytes.
    pub fn found(&self) -> Option<&str> {
        self.place().map(Place::marked)
    }

    /// A label or a heading as it is typed and as it may be meant, if that is the doubt.
    pub fn respelling(&self) -> Option<[&str; 2]> {
        let [typed, meant] = self.0.respelling.as_ref()?;
        Some([typed, meant])
    }

    /// What the user's controls can do about it.
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }

    /// What the system said, if the kind is [`ErrorKind::Io`].
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    /// The full message, starting with `name:line:`.
    pub fn in_file(&self, name: &str) -> String {
        let line = self.line().map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}{}", printable(name), self.0.cause, self.details())
    }

    fn place(&self) -> Option<&Place> {
        if let Some(Location::Line(place)) = &self.0.location { Some(place) } else { None }
    }

    /// The lines that follow the cause.
    fn details(&self) -> String {
        let mut details = String::new();
        let snippet = self.place().map(Place::snippet).unwrap_or_default();
        if !snippet.is_empty() {
            details.extend(["\n", &snippet]);
        }
        if let Some(expected) = &self.0.expected {
            details.extend(["\n", &say!("expectation", expected)]);
        }
        details
    }
}

/// Making one, which only this project's crates do.
#[doc(hidden)]
impl Error {
    /// One of the kind [`ErrorKind::Invalid`].
    pub fn new(cause: impl Into<Message>) -> Error {
        Error(Box::new(Details {
            kind: ErrorKind::Invalid,
            cause: cause.into(),
            location: None,
            expected: None,
            remedy: None,
            respelling: None,
            io_kind: None,
        }))
    }

    /// Text that names none of the `choices`.
    pub fn unknown_name(text: &str, choices: Phrase) -> Error {
        Error::new(message!("name-unknown", choices, text = quoted(text)))
    }

    pub fn of_system(kind: io::ErrorKind, cause: impl Into<Message>) -> Error {
        let mut error = Error::new(cause).of_kind(ErrorKind::Io);
        error.0.io_kind = Some(kind);
        error
    }

    pub fn of_kind(mut self, kind: ErrorKind) -> Error {
        self.0.kind = kind;
        self
    }

    pub fn over(self, limit: u64) -> Error {
        self.of_kind(ErrorKind::OverLimit { limit })
    }

    pub fn expecting(mut self, expected: impl Into<Message>) -> Error {
        self.0.expected = Some(expected.into());
        self
    }

    pub fn at(mut self, place: Place) -> Error {
        self.0.location = Some(Location::Line(place));
        self
    }

    /// In the cube of a list that has this number, from 1.
    pub fn at_cube(mut self, number: u64) -> Error {
        self.0.location = Some(Location::Cube(number));
        self
    }

    pub fn with_remedy(mut self, remedy: Remedy) -> Error {
        self.0.remedy = Some(remedy);
        self
    }

    /// Notes that a word may stand for another.
    pub fn respelt(mut self, typed: &str, meant: &str) -> Error {
        self.0.respelling = Some([typed.into(), meant.into()]);
        self
    }

    /// With its cause put into a longer sentence.
    pub fn reworded(mut self, around: impl FnOnce(&Message) -> Message) -> Error {
        self.0.cause = around(&self.0.cause);
        self
    }

    /// [`Error::cause`], with no language yet.
    pub fn message(&self) -> Message {
        self.0.cause.clone()
    }

    /// [`Error::brief`], with no language yet.
    pub fn brief_message(&self) -> Message {
        let cause = &self.0.cause;
        match &self.0.location {
            Some(Location::Line(place)) => message!("at-line", line = place.number(), message = cause),
            Some(Location::Cube(number)) => message!("at-cube", number, message = cause),
            None => cause.clone(),
        }
    }
}

impl Place {
    pub fn error(&self, cause: impl Into<Message>, expected: impl Into<Message>) -> Error {
        // They are invisible where the line was copied from, and explain whatever else is amiss.
        let error = if self.has_colour_codes() {
            Error::new(Phrase("line-has-colour-codes")).expecting(Phrase("expected-no-colour-codes"))
        } else {
            Error::new(cause).expecting(expected)
        };
        error.at(self.clone())
    }

    pub fn ambiguous(&self, cause: impl Into<Message>, expected: impl Into<Message>) -> Error {
        self.error(cause, expected).of_kind(ErrorKind::Ambiguous)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.brief_message(), self.details())
    }
}

impl std::error::Error for Error {}

/// An input that cannot be read any further.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::of_system(error.kind(), message!("source-failed", error))
    }
}
