//! Why an input cannot be read, and where.

use crate::block::ProblemError;
use crate::messages::{Message, Phrase, message};
use crate::refusal::{Grounds, Location};
use crate::text::printable;
use crate::{FaceOrder, Refusal, Remedy};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

/// Input that cannot be read, or can be read in two ways.
///
/// It prints as the cause, the line with the place marked, and what was expected. Control characters
/// from the input are escaped.
#[derive(Debug)]
pub struct Error(Box<Details>);

/// What is wrong with an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The source failed.
    Io,
    /// The bytes are not text.
    Encoding,
    /// There are no cubes.
    Empty,
    /// It is in no known layout, or is damaged.
    Malformed,
    /// It can be read in two ways.
    Ambiguous,
    /// A cube does not have six labels.
    #[non_exhaustive]
    Labels {
        /// How many it has.
        found: usize,
    },
    /// Something is too large, or there are too many.
    #[non_exhaustive]
    OverLimit {
        /// The most that is allowed.
        limit: u64,
    },
    /// The input's own face order is not the one that was set.
    #[non_exhaustive]
    OrderConflict {
        /// The input's.
        stated: FaceOrder,
        /// The one that was set.
        given: FaceOrder,
    },
    /// It is not in the contest's exact format, which was asked for.
    NotContestForm,
    /// It has several datasets, where one was asked for.
    SeveralDatasets,
    /// It is a valid file, in a variant of the format that is not read.
    Unsupported,
    /// It was read, but is no problem that can be solved.
    Problem(ProblemError),
}

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    remedy: Option<Remedy>,
    cause: Message,
    expected: Option<Message>,
    /// Those two as text, once they have been lent out.
    worded: OnceLock<(String, Option<String>)>,
    place: Option<Place>,
    respelling: Option<[String; 2]>,
    io: Option<std::io::Error>,
}

/// A line cut down to the part worth showing, and a span of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Place {
    number: u64,
    text: String,
    span: Range<usize>,
    /// The bytes of the line before `text`.
    skipped: usize,
    /// Whether the line goes on after `text`.
    goes_on: bool,
}

impl Place {
    const CONTEXT: usize = 60;

    pub fn new(number: u64, text: &str, span: Range<usize>) -> Place {
        let boundary = |at: usize| text.floor_char_boundary(at);
        let start = boundary(span.start);
        let end = boundary(span.end.min(span.start + 2 * Place::CONTEXT));
        let shown = boundary(start.saturating_sub(Place::CONTEXT))..boundary(end + Place::CONTEXT);
        Place {
            number,
            span: start - shown.start..end - shown.start,
            skipped: shown.start,
            goes_on: shown.end < text.len(),
            text: text[shown].to_owned(),
        }
    }

    /// A line whose text is no longer at hand.
    pub fn of_line(number: u64) -> Place {
        Place { number, ..Place::default() }
    }

    /// The same line, with the mark on `part` if the marked text has it.
    pub fn narrowed_to(&self, part: &str) -> Place {
        let start = self.text[self.span.start..].find(part).map(|at| self.span.start + at);
        Place { span: start.map_or(self.span.clone(), |start| start..start + part.len()), ..self.clone() }
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn error(&self, cause: impl Into<Message>, expected: impl Into<Message>) -> Error {
        let mut error = match self.text.contains("\x1b[") {
            true => Error::new(Phrase("line-has-colour-codes")).expecting(Phrase("expected-no-colour-codes")),
            false => Error::new(cause).expecting(expected),
        };
        error.0.place = Some(self.clone());
        error
    }

    pub fn ambiguous(&self, cause: impl Into<Message>, expected: impl Into<Message>) -> Error {
        self.error(cause, expected).of_kind(ErrorKind::Ambiguous)
    }

    /// The line with its number, and a mark under the span.
    fn snippet(&self) -> String {
        if self.text.is_empty() {
            return String::new();
        }
        let show = |text: &str| printable(&text.replace('\t', "  ")).into_owned();
        let [lead, tail] = [self.skipped > 0, self.goes_on].map(|is_cut| if is_cut { "…" } else { "" });
        let before = format!("{lead}{}", show(&self.text[..self.span.start]));
        let marked = show(&self.text[self.span.clone()]);
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
        let line = format!("{before}{marked}{}{tail}", show(&self.text[self.span.end..]));
        let snippet = Snippet::source(line).line_start(self.number as usize).annotation(mark);
        Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}

impl Error {
    pub(crate) fn new(cause: impl Into<Message>) -> Error {
        Error(Box::new(Details {
            kind: ErrorKind::Malformed,
            remedy: None,
            cause: cause.into(),
            expected: None,
            worded: OnceLock::new(),
            place: None,
            respelling: None,
            io: None,
        }))
    }

    pub(super) fn expecting(mut self, expected: impl Into<Message>) -> Error {
        self.0.expected = Some(expected.into());
        self
    }

    pub(super) fn at(mut self, place: Place) -> Error {
        self.0.place = Some(place);
        self
    }

    /// Notes that a word may stand for another.
    pub(super) fn respelt(mut self, typed: &str, meant: &str) -> Error {
        self.0.respelling = Some([typed.into(), meant.into()]);
        self
    }

    /// A label or a heading as it is typed and as it may be meant, if that is the doubt.
    pub fn respelling(&self) -> Option<[&str; 2]> {
        self.0.respelling.as_ref().map(|labels| labels.each_ref().map(String::as_str))
    }

    pub(super) fn ending_the_batch(mut self) -> Error {
        if self.0.kind != ErrorKind::Empty {
            self.0.cause = message!("batch-cannot-go-on", cause = self.0.cause);
        }
        self
    }

    pub(super) fn with_an_example(mut self) -> Error {
        if matches!(self.0.kind, ErrorKind::Malformed | ErrorKind::Labels { .. }) {
            self.0.remedy.get_or_insert(Remedy::WritePlainly);
        }
        self
    }

    pub(super) fn of_kind(mut self, kind: ErrorKind) -> Error {
        self.0.kind = kind;
        self
    }

    pub(super) fn over(self, limit: u64) -> Error {
        self.of_kind(ErrorKind::OverLimit { limit })
    }

    pub(super) fn with_remedy(mut self, remedy: Remedy) -> Error {
        self.0.remedy = Some(remedy);
        self
    }

    /// What is wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// What is wrong, in a sentence without the place.
    pub fn cause(&self) -> &str {
        &self.worded().0
    }

    /// The line and the cause, on one line.
    pub fn brief(&self) -> String {
        Refusal::from(self).brief().text()
    }

    /// What would have been right.
    pub fn expected(&self) -> Option<&str> {
        self.worded().1.as_deref()
    }

    /// What the user's controls can do about it.
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }

    /// The bytes at fault within the line, once it is UTF-8. A long stretch is cut to 120.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.place.as_ref().map(|place| place.skipped + place.span.start..place.skipped + place.span.end)
    }

    /// The text at [`Error::span`].
    pub fn found(&self) -> Option<&str> {
        self.0.place.as_ref().map(|place| &place.text[place.span.clone()])
    }

    /// The line at fault, counted from 1, unless it is the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.0.place.as_ref().map(|place| place.number)
    }

    /// The full message, starting with `name:line:`.
    pub fn in_file(&self, name: &str) -> String {
        Refusal::from(self).in_file(name)
    }

    fn worded(&self) -> &(String, Option<String>) {
        self.0.worded.get_or_init(|| (self.0.cause.text(), self.0.expected.as_ref().map(Message::text)))
    }
}

impl From<&Error> for Refusal {
    fn from(Error(details): &Error) -> Refusal {
        Refusal(Box::new(Grounds {
            cause: details.cause.clone(),
            location: details.place.as_ref().map(|place| Location::Line(place.number, place.snippet())),
            expected: details.expected.clone(),
            remedy: details.remedy,
        }))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal::from(&error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Refusal::from(self).fmt(f)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.io.as_ref().map(|error| error as _)
    }
}

impl From<std::io::Error> for Error {
    fn from(io: std::io::Error) -> Error {
        let mut error = Error::new(message!("source-failed", error = io)).of_kind(ErrorKind::Io);
        error.0.io = Some(io);
        error
    }
}

impl From<ProblemError> for Error {
    fn from(error: ProblemError) -> Error {
        Error::new(error.message()).of_kind(ErrorKind::Problem(error))
    }
}
