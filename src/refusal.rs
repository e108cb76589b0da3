//! Why a question has no answer.

use crate::messages::{Message, message, say};
use crate::{Remedy, printable};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Bad input, or a question that does not suit it.
///
/// It prints as the cause, the line with the place marked, and what was expected, in the language of the moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal(pub(crate) Box<Grounds>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grounds {
    pub cause: Message,
    pub location: Option<Location>,
    pub expected: Option<Message>,
    pub remedy: Option<Remedy>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Location {
    /// A line of a text by its number, drawn with a mark under the fault.
    Line(u64, String),
    /// A cube of a list, from 1.
    Cube(u64),
}

impl Refusal {
    pub(crate) fn new(cause: impl Into<Message>) -> Refusal {
        Refusal(Box::new(Grounds { cause: cause.into(), location: None, expected: None, remedy: None }))
    }

    /// It with another next step.
    pub fn with_remedy(mut self, remedy: Remedy) -> Refusal {
        self.0.remedy = Some(remedy);
        self
    }

    pub(crate) fn at(mut self, location: Location) -> Refusal {
        self.0.location = Some(location);
        self
    }

    pub(crate) fn of_target(self) -> Refusal {
        Refusal::new(message!("target-unreadable", cause = self.0.cause))
    }

    /// What is wrong, in a sentence without the place.
    pub fn cause(&self) -> String {
        self.0.cause.text()
    }

    /// The line at fault in a text, or the cube in a list, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.location.as_ref().map(|(Location::Line(number, _) | Location::Cube(number))| *number)
    }

    /// What the user's controls can do about it.
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }

    /// The place and the cause, on one line.
    pub(crate) fn brief(&self) -> Message {
        let cause = &self.0.cause;
        match self.0.location {
            Some(Location::Line(line, _)) => message!("at-line", line, message = cause),
            Some(Location::Cube(number)) => message!("at-cube", number, message = cause),
            None => cause.clone(),
        }
    }

    /// The full message, starting with `name:line:`.
    pub(crate) fn in_file(&self, name: &str) -> String {
        let line = self.line().map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}{}", printable(name), self.0.cause, self.details())
    }

    /// The lines that follow the cause.
    fn details(&self) -> String {
        let mut details = String::new();
        if let Some(Location::Line(_, snippet)) = &self.0.location
            && !snippet.is_empty()
        {
            details.extend(["\n", snippet]);
        }
        if let Some(expected) = &self.0.expected {
            details.extend(["\n", &say!("expectation", expected)]);
        }
        details
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.brief(), self.details())
    }
}

impl std::error::Error for Refusal {}
