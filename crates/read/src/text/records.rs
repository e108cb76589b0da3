//! Lines to the records of a delimited table, quoted as RFC 4180 says. A record may run over several lines.

use super::lines::{LONGEST_LINE, Line};
use super::tokens::{Token, Tokens, Word, is_blank};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use cubewright_core::Error;
use cubewright_core::messages::Phrase;
use cubewright_core::place::Place;
use cubewright_core::text::csv;

pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

#[derive(Default)]
pub struct Field {
    pub text: String,
    quoted: bool,
}

impl Field {
    /// The field as one label: without its blanks, other kinds of quotes, or a comment after it.
    pub fn word(&self) -> Word<'_> {
        let text = self.text.trim_matches(is_blank);
        let whole = |text| Word { text: std::borrow::Cow::Borrowed(text), span: 0..0, quoted: true };
        if let Some(guarded) = csv::unguarded(text) {
            return whole(guarded);
        }
        if self.quoted
            || text.starts_with(['#', '/'])
            || text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            return whole(text);
        }
        let mut tokens = Tokens::new(text, 0);
        match (tokens.next(), tokens.next()) {
            (Some((_, Token::Word(word))), None) => word,
            _ => {
                let comment = [" # ", " // "].iter().filter_map(|mark| text.find(mark)).min();
                whole(text[..comment.unwrap_or(text.len())].trim_end())
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim_matches(is_blank).is_empty()
    }
}

pub struct Record {
    /// Without the empty ones at the end.
    pub fields: Vec<Field>,
    /// Its first line.
    pub place: Place,
}

pub struct Records {
    reader: Box<Reader>,
    pub delimiter: char,
    is_markdown: bool,
    /// A record whose last field is still within its quotes, and that field's bytes.
    open: Option<(Record, Vec<u8>)>,
}

impl Records {
    /// A reader for the table that this header starts.
    pub fn new(header: &str, delimiter: char) -> Records {
        let is_markdown = delimiter == '|' && header.trim_start().starts_with('|');
        let reader = ReaderBuilder::new().delimiter(delimiter as u8).quoting(!is_markdown).build();
        Records { reader: Box::new(reader), delimiter, is_markdown, open: None }
    }

    /// One line's fields, without regard to any other line. There are none if it leaves a quote open.
    pub fn split(&mut self, line: Line) -> Vec<Field> {
        let record = self.feed(line);
        self.open = None;
        self.reader.reset();
        record.ok().flatten().map(|record| record.fields).unwrap_or_default()
    }

    pub fn is_within_record(&self) -> bool {
        self.open.is_some()
    }

    /// The record that this line completes.
    pub fn feed(&mut self, line: Line) -> Result<Option<Record>, Error> {
        // Markdown has no quoting, and escapes a bar within a cell.
        let text =
            if self.is_markdown { line.text.replace("\\|", "¦") + "\n" } else { [line.text, "\n"].concat() };
        let mut rest = text.as_str();
        let mut quoted = self.open.is_some();
        let (mut record, mut bytes) = self
            .open
            .take()
            .unwrap_or_else(|| (Record { fields: Vec::with_capacity(8), place: line.whole() }, Vec::new()));
        let mut output = vec![0; text.len()];
        while !rest.is_empty() {
            if !quoted {
                // People type a space after a delimiter, also before a quote.
                rest = rest.trim_start_matches(' ');
                quoted = rest.starts_with('"') && !self.is_markdown;
            }
            let (result, read, written) = self.reader.read_field(rest.as_bytes(), &mut output);
            bytes.extend_from_slice(&output[..written]);
            rest = &rest[read..];
            let ReadFieldResult::Field { record_end } = result else { break };
            record.fields.push(Field { text: String::from_utf8_lossy(&bytes).into_owned(), quoted });
            bytes.clear();
            quoted = false;
            if record_end {
                break;
            }
        }
        if quoted {
            let is_too_long = bytes.len() > LONGEST_LINE;
            self.open = Some((record, bytes));
            if is_too_long {
                self.finish()?;
            }
            return Ok(None);
        }
        while record.fields.last().is_some_and(Field::is_empty) {
            record.fields.pop();
        }
        Ok(Some(record))
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        let Some((record, _)) = self.open.take() else { return Ok(()) };
        Err(record.place.error(Phrase("row-quote-unclosed"), Phrase("expected-row-quote")))
    }
}
