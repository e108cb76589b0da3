//! People's answers to worksheets: for each, a table of the four sides or the words "no tower".
//!
//! Every line belongs to some answer. One that is not plainly either of the two is unread, and spoils no other.

mod answer;
mod draft;
mod spreadsheet;
mod typed;
mod wording;

pub use answer::{Answer, Content, Puzzles, Sides, Unread};

use super::text::lines::{Line, Lines};
use crate::text::decode::Input;
use cubewright_core::Error;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::reading::Encoding;

const MOST_LINES: u64 = 200_000;
/// A form's row for 1,000 cubes is shorter.
const LONGEST_LINE: usize = 128 << 10;

fn lines_of(input: Input, encoding: Option<Encoding>) -> Result<Vec<String>, Error> {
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
pub fn read(input: Input, encoding: Option<Encoding>, puzzles: &dyn Puzzles) -> Result<Vec<Answer>, Error> {
    let texts = lines_of(input, encoding)?;
    let lines = Vec::from_iter((1..).zip(&texts).map(|(number, text)| Line { number, text }));
    let answers = spreadsheet::read(&lines, puzzles).unwrap_or_else(|| typed::read(&lines, puzzles));
    Ok(if answers.iter().all(|answer| answer.is_stray) { Vec::new() } else { answers })
}
