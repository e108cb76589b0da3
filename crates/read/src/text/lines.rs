//! Text to numbered lines, with a way to look ahead and come back.

use super::decode::{Decoded, Decoder};
use crate::text::decode::Input;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::reading::Encoding;
use cubewright_core::{Error, ErrorKind, Remedy};
use std::ops::Range;

pub const LONGEST_LINE: usize = 64 << 20;
/// DOS programs end a file with it.
const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn place(&self, span: Range<usize>) -> Place {
        Place::new(self.number, self.text, span)
    }

    /// The line without its indentation.
    pub fn whole(&self) -> Place {
        let start = self.text.len() - self.text.trim_start().len();
        self.place(start..self.text.trim_end().len().max(start))
    }
}

/// A point between two lines.
#[derive(Clone, Copy, Default)]
struct Cursor {
    offset: usize,
    lines_before: u64,
    /// The line before ended in CR, so an LF here belongs to it.
    after_return: bool,
}

impl Cursor {
    /// Steps over the LF of a CRLF, once the byte after the CR has arrived.
    #[inline(always)]
    fn finish_line_end(&mut self, text: &str) {
        if self.after_return && self.offset < text.len() {
            self.offset += usize::from(text.as_bytes()[self.offset] == b'\n');
            self.after_return = false;
        }
    }
}

pub struct Lines<'a> {
    decoder: Decoder<'a>,
    state: Decoded,
    text: String,
    current: Range<usize>,
    before_current: Cursor,
    next: Cursor,
    /// Text from here on is kept.
    bookmark: Option<Cursor>,
}

impl<'a> Lines<'a> {
    pub fn new(source: Input<'a>, encoding: Option<Encoding>) -> Lines<'a> {
        let start = Cursor::default();
        let decoder = Decoder::new(source, encoding);
        let text = String::new();
        Lines {
            decoder,
            state: Decoded::More,
            text,
            current: 0..0,
            before_current: start,
            next: start,
            bookmark: None,
        }
    }

    /// The line that the last [`Lines::advance`] reached, without its end or a final Ctrl-Z.
    #[inline]
    pub fn line(&self) -> Line<'_> {
        Line { number: self.next.lines_before, text: &self.text[self.current.clone()] }
    }

    /// Moves to the next line. False at the end of the input. An error comes again at every later call.
    #[inline]
    pub fn advance(&mut self) -> Result<bool, Error> {
        let mut searched = 0;
        let length = loop {
            self.next.finish_line_end(&self.text);
            let rest = &self.text.as_bytes()[self.next.offset..];
            let found = memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| searched + at);
            searched = found.unwrap_or(rest.len());
            if searched > LONGEST_LINE {
                let cause = message!("line-too-long", limit = LONGEST_LINE);
                return Err(self
                    .unfinished_line(0..1)
                    .error(cause, Phrase("expected-shorter-lines"))
                    .over(LONGEST_LINE as u64));
            }
            match self.state {
                _ if found.is_some() => break searched,
                Decoded::End if searched == 0 => return Ok(false),
                Decoded::End => break searched,
                Decoded::More => self.refill(),
                Decoded::Malformed(encoding) => {
                    let cause = message!("encoding-broken", encoding);
                    return Err(self
                        .unfinished_line(searched..searched)
                        .error(cause, Phrase("expected-known-encoding"))
                        .of_kind(ErrorKind::Encoding)
                        .with_remedy(Remedy::SetEncoding));
                }
                Decoded::Failed(ref error) => {
                    return Err(std::io::Error::new(error.kind(), error.to_string()).into());
                }
            }
        };
        let start = self.next.offset;
        let mut end = self.next.offset + length;
        self.before_current = self.next;
        self.next = Cursor {
            offset: self.text.len().min(end + 1),
            lines_before: self.next.lines_before + 1,
            after_return: self.text.as_bytes().get(end) == Some(&b'\r'),
        };
        if length > 0 && self.text.as_bytes()[end - 1] == CTRL_Z {
            end -= 1;
        }
        self.current = start..end;
        Ok(true)
    }

    fn unfinished_line(&self, span: Range<usize>) -> Place {
        Place::new(self.next_number(), &self.text[self.next.offset..], span)
    }

    fn refill(&mut self) {
        let done = self.bookmark.unwrap_or(self.next).offset;
        self.text.drain(..done);
        self.next.offset -= done;
        if let Some(bookmark) = &mut self.bookmark {
            bookmark.offset -= done;
        }
        self.current = 0..0;
        self.state = self.decoder.decode_more(&mut self.text);
    }

    /// Lets `take` read whole lines straight from the text at hand, until it declines one. It gets the text
    /// from a line's start and returns the line's length with its [`line_end`].
    #[inline(always)]
    pub fn skim(&mut self, mut take: impl FnMut(&str) -> Option<usize>) {
        let text = self.text.as_str();
        let mut next = self.next;
        next.finish_line_end(text);
        while let Some(length) = take(&text[next.offset..]) {
            next.offset += length;
            next.lines_before += 1;
        }
        self.next = next;
    }

    /// Passes over whole lines of the text [at hand](Lines::at_hand).
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.next.finish_line_end(&self.text);
        self.next.offset += bytes;
        self.next.lines_before += lines;
    }

    /// The number of the line that comes next.
    pub fn next_number(&self) -> u64 {
        self.next.lines_before + 1
    }

    /// Makes the next [`Lines::advance`] reach the current line again.
    pub fn step_back(&mut self) {
        self.next = self.before_current;
    }

    /// What follows the current line, as far as it has arrived.
    pub fn at_hand(&self) -> &str {
        let mut next = self.next;
        next.finish_line_end(&self.text);
        &self.text[next.offset..]
    }

    /// Whether the next line can be had without waiting for more input.
    pub fn is_ready(&self) -> bool {
        memchr::memchr2(b'\n', b'\r', self.at_hand().as_bytes()).is_some()
    }

    /// Runs `look`, then returns to the line that was next.
    pub fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        self.bookmark = Some(self.next);
        let seen = look(self);
        self.next = self.bookmark.take().unwrap_or(self.next);
        seen
    }
}

/// The length of the line end that `text` starts with, if that is certain without more text.
#[inline(always)]
pub fn line_end(text: &[u8]) -> Option<usize> {
    match text {
        [b'\n', ..] => Some(1),
        [b'\r', next, ..] => Some(1 + usize::from(*next == b'\n')),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rest(lines: &mut Lines) -> Vec<(u64, String)> {
        std::iter::from_fn(|| {
            lines.advance().unwrap().then(|| (lines.line().number, lines.line().text.to_owned()))
        })
        .collect()
    }

    #[test]
    fn every_line_end_counts_once() {
        let lines = rest(&mut Lines::new(Box::new(&b"a\r\nb\rc\n\r\nd\x1a"[..]), None));
        assert_eq!(
            lines,
            [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d")].map(|(n, text)| (n, text.to_owned()))
        );
    }

    #[test]
    fn looking_ahead_across_chunks_loses_nothing() {
        let text = "a\r\n".repeat(50_000);
        let mut lines = Lines::new(Box::new(text.as_bytes()), None);
        lines.advance().unwrap();
        let seen = lines.look_ahead(rest);
        assert_eq!(seen.len(), 49_999);
        assert_eq!(rest(&mut lines), seen);
    }
}
