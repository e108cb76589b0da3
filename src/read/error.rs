use crate::text::{printable, width};
use std::fmt;
use std::ops::Range;

/// Input that cannot be read, or can be read in two ways.
///
/// It prints as the cause, the line with the place marked, and what was expected. Control characters
/// from the input are escaped.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    cause: String,
    expected: Option<String>,
    place: Option<Place>,
    io: Option<std::io::Error>,
}

/// A line cut down to the part worth showing, and a span of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Place {
    number: u64,
    text: String,
    span: Range<usize>,
    cut: [bool; 2],
}

impl Place {
    const CONTEXT: usize = 60;

    pub fn new(number: u64, text: &str, span: Range<usize>) -> Place {
        let boundary = |at: usize| text.floor_char_boundary(at);
        let (start, end) = (boundary(span.start), boundary(span.end.min(span.start + 2 * Place::CONTEXT)));
        let shown = boundary(start.saturating_sub(Place::CONTEXT))..boundary(end + Place::CONTEXT);
        let cut = [shown.start > 0, shown.end < text.len()];
        Place { number, span: start - shown.start..end - shown.start, text: text[shown].to_owned(), cut }
    }

    /// The same line, with the mark on `part` if the marked text has it.
    pub fn narrowed_to(&self, part: &str) -> Place {
        let start = self.text[self.span.start..].find(part).map(|at| self.span.start + at);
        Place { span: start.map_or(self.span.clone(), |start| start..start + part.len()), ..self.clone() }
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn error(&self, cause: impl Into<String>, expected: impl Into<String>) -> Error {
        let mut error = Error::new(cause).expecting(expected);
        error.0.place = Some(self.clone());
        error
    }
}

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Error {
        Error(Box::new(Details { cause: cause.into(), expected: None, place: None, io: None }))
    }

    pub(super) fn expecting(mut self, expected: impl Into<String>) -> Error {
        self.0.expected = Some(expected.into());
        self
    }

    /// The line at fault, counted from 1, unless it is the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.0.place.as_ref().map(|place| place.number)
    }

    /// The full message, starting with `name:line:`.
    pub fn in_file(&self, name: &str) -> String {
        let line = self.line().map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}", printable(name), self.body())
    }

    fn body(&self) -> String {
        let mut body = self.0.cause.clone();
        if let Some(Place { number, text, span, cut }) = &self.0.place {
            let show = |text: &str| printable(&text.replace('\t', "  ")).into_owned();
            let [lead, tail] = cut.map(|cut| if cut { "…" } else { "" });
            let before = format!("{lead}{}", show(&text[..span.start]));
            let (marked, after) = (show(&text[span.clone()]), show(&text[span.end..]));
            let (margin, indent) = (" ".repeat(number.to_string().len()), " ".repeat(width(&before)));
            let carets = "^".repeat(width(&marked).max(1));
            body += &format!("\n {number} | {before}{marked}{after}{tail}\n {margin} | {indent}{carets}");
        }
        body + &self.0.expected.as_ref().map(|expected| format!("\nexpected {expected}")).unwrap_or_default()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line().map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.body())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.io.as_ref().map(|error| error as _)
    }
}

impl From<std::io::Error> for Error {
    fn from(io: std::io::Error) -> Error {
        let mut error = Error::new(format!("cannot read: {io}"));
        error.0.io = Some(io);
        error
    }
}

impl From<crate::block::ProblemError> for Error {
    fn from(error: crate::block::ProblemError) -> Error {
        Error::new(error.to_string())
    }
}
