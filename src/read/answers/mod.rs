//! People's answers to worksheets: for each, a table of the four sides or the words "no tower".
//!
//! Every line belongs to some answer. One that is not plainly either of the two is unread, and spoils no other.

mod draft;
mod spreadsheet;
mod typed;
mod wording;

use super::error::Error;
use super::options::Encoding;
use super::text::lines::{Line, Lines};
use crate::messages::{Message, Phrase, message};
use std::io::Read;

const MOST_LINES: u64 = 200_000;
/// A form's row for 1,000 cubes is shorter.
const LONGEST_LINE: usize = 128 << 10;

/// What one person wrote for one puzzle.
pub struct Answer {
    pub name: Option<String>,
    /// The puzzle's number, from 1.
    pub puzzle: Option<usize>,
    /// Where it starts.
    pub line: u64,
    pub content: Content,
    /// It is only words, under no name or puzzle.
    pub is_stray: bool,
}

pub enum Content {
    Table(Vec<Sides>),
    NoTower,
    Unread(Unread),
}

/// Why there can be no verdict.
pub struct Unread {
    pub line: u64,
    pub cause: Message,
}

/// A row of a table.
pub struct Sides {
    pub line: u64,
    /// The cube's number, from 1, if the row gives it.
    pub cube: Option<usize>,
    /// In the order of [`crate::Face::SIDES`].
    pub labels: [String; 4],
}

/// What the reader needs to know of the puzzles.
pub trait Puzzles {
    /// Whether a word is, or starts, the name of a colour in any of them.
    fn is_colour(&self, word: &str) -> bool;
    /// How many cubes an answer under this number has to place.
    fn cubes(&self, puzzle: Option<usize>) -> Option<usize>;
}

fn lines_of(input: impl Read, encoding: Option<Encoding>) -> Result<Vec<String>, Error> {
    let (mut lines, mut texts) = (Lines::new(input, encoding), Vec::new());
    while lines.advance()? {
        let line = lines.line();
        let (cause, limit) = if line.number > MOST_LINES {
            (message!("answers-too-long", limit = MOST_LINES), MOST_LINES)
        } else if line.text.len() > LONGEST_LINE {
            (message!("answers-line-too-long", limit = LONGEST_LINE), LONGEST_LINE as u64)
        } else {
            texts.push(line.text.to_owned());
            continue;
        };
        return Err(line.place(0..0).error(cause, Phrase("expected-four-sides")).over(limit));
    }
    Ok(texts)
}

/// The answers in the order given. There are none if nothing in the text looks like one.
pub fn read(
    input: impl Read,
    encoding: Option<Encoding>,
    puzzles: &dyn Puzzles,
) -> Result<Vec<Answer>, Error> {
    let texts = lines_of(input, encoding)?;
    let lines = Vec::from_iter((1..).zip(&texts).map(|(number, text)| Line { number, text }));
    let answers = spreadsheet::read(&lines, puzzles).unwrap_or_else(|| typed::read(&lines, puzzles));
    Ok(if answers.iter().all(|answer| answer.is_stray) { Vec::new() } else { answers })
}
