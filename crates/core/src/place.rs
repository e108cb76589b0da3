//! Where in an input a fault is.

use crate::text::printable;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A line cut down to the part worth showing, and a span of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    number: u64,
    text: String,
    span: Range<usize>,
    /// The bytes of the line before `text`.
    skipped: usize,
    /// Whether the line goes on after `text`.
    goes_on: bool,
}

impl Place {
    /// The bytes that are kept on each side of the span.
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

    /// The text that is marked.
    pub fn marked(&self) -> &str {
        &self.text[self.span.clone()]
    }

    /// Whether the line has a terminal's colour codes in it.
    pub fn has_colour_codes(&self) -> bool {
        self.text.contains("\x1b[")
    }

    /// The line with its number, and a mark under the span.
    pub(crate) fn snippet(&self) -> String {
        if self.text.is_empty() {
            return String::new();
        }
        let show = |text: &str| printable(&text.replace('\t', "  ")).into_owned();
        let [lead, tail] = [self.skipped > 0, self.goes_on].map(|is_cut| if is_cut { "…" } else { "" });
        let before = format!("{lead}{}", show(&self.text[..self.span.start]));
        let marked = show(self.marked());
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
        let line = format!("{before}{marked}{}{tail}", show(&self.text[self.span.end..]));
        let snippet = Snippet::source(line).line_start(self.number as usize).annotation(mark);
        Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}
