//! Exactly the contest's format and limits, as a problem setter's validator would have them.

use crate::Cubes;
use crate::block::{Die, Problem, Solid};
use crate::messages::{Phrase, say};
use crate::read::error::{Error, ErrorKind, Place};
use crate::read::text::tokens::is_number;
use crate::text::{Noun, counted, grouped, quoted};
use std::fmt::Display;
use std::io::{BufRead, BufReader, Read};
use std::ops::{Range, RangeInclusive};

/// No contest line is near this long.
const LONGEST_LINE: u64 = 1024;

pub struct Strict<R> {
    input: BufReader<R>,
    order: crate::FaceOrder,
    number: u64,
    text: String,
    ended: bool,
}

/// What a line should hold, worded only if it does not.
struct NumberWithin<'a> {
    what: Phrase,
    range: &'a RangeInclusive<u32>,
}

impl Display for NumberWithin<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let NumberWithin { what, range } = self;
        f.write_str(&say!("within-range", what, least = range.start(), most = grouped(range.end())))
    }
}

impl<R: Read> Strict<R> {
    pub fn new(input: R, order: crate::FaceOrder) -> Strict<R> {
        Strict { input: BufReader::new(input), order, number: 0, text: String::new(), ended: false }
    }

    fn error(&self, span: Range<usize>, cause: impl Into<String>, expected: impl Display) -> Error {
        Place::new(self.number, &self.text, span)
            .error(cause, say!("as-the-contest-has-it", expected))
            .of_kind(ErrorKind::NotContestForm)
            .with_remedy(crate::Remedy::UnsetStrict)
    }

    /// Reads a line. False at the end of the input.
    fn advance(&mut self) -> Result<bool, Error> {
        let mut bytes = Vec::new();
        self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        self.number += 1;
        self.text = String::from_utf8_lossy(bytes.strip_suffix(b"\n").unwrap_or(&bytes)).into_owned();
        if let Some((at, c)) = self.text.char_indices().find(|&(_, c)| !c.is_ascii_graphic() && c != ' ') {
            let cause = say!("character-not-allowed", code = format!("{:04X}", u32::from(c)));
            return Err(self.error(at..at + c.len_utf8(), cause, Phrase("printable-ascii-lf-line-ends")));
        }
        if !bytes.is_empty() && !bytes.ends_with(b"\n") {
            let cause = if bytes.len() as u64 == LONGEST_LINE {
                Phrase("line-too-long")
            } else {
                Phrase("last-line-has-no-line")
            };
            return Err(self.error(self.text.len()..self.text.len(), cause, Phrase("short-line-ends-lf")));
        }
        Ok(!bytes.is_empty())
    }

    /// The next line's words, which have single spaces between them and pass `is_valid`.
    fn words<const N: usize>(
        &mut self,
        expected: &dyn Display,
        is_valid: impl Fn(&str) -> bool,
    ) -> Result<[String; N], Error> {
        if !self.advance()? {
            return Err(self.error(
                0..0,
                if self.number == 1 { Phrase("input-empty") } else { Phrase("input-ends-early") },
                expected,
            ));
        }
        let mut start = 0;
        for word in self.text.split(' ') {
            if word.is_empty() {
                return Err(self.error(
                    start..start,
                    if self.text.is_empty() { Phrase("line-blank") } else { Phrase("space-too-many") },
                    expected,
                ));
            } else if !is_valid(word) {
                return Err(self.error(
                    start..start + word.len(),
                    say!("not-allowed-here", word = quoted(word)),
                    expected,
                ));
            }
            start += word.len() + 1;
        }
        let words: Vec<String> = self.text.split(' ').map(str::to_owned).collect();
        words.try_into().map_err(|words: Vec<_>| {
            self.error(
                0..start - 1,
                say!("line-has", things = counted(words.len(), Noun("n-words"))),
                expected,
            )
        })
    }

    fn numbers<const N: usize>(
        &mut self,
        what: Phrase,
        range: RangeInclusive<u32>,
    ) -> Result<[u32; N], Error> {
        let expected = NumberWithin { what, range: &range };
        let value = |word: &str| {
            let is_plain = is_number(word) && (word == "0" || !word.starts_with('0'));
            if is_plain { word.parse().ok() } else { None }
        };
        let words =
            self.words::<N>(&expected, |word| value(word).is_some_and(|number| range.contains(&number)))?;
        Ok(words.map(|word| value(&word).expect("each word was just read as a number")))
    }

    fn end(&mut self) -> Result<(), Error> {
        self.ended = true;
        if self.advance()? {
            Err(self.error(0..self.text.len(), Phrase("more-after-last-line"), Phrase("end-input")))
        } else {
            Ok(())
        }
    }

    pub fn repaint(&mut self) -> Result<Option<Cubes>, Error> {
        let [count] = self.numbers(Phrase("count-or-final-zero"), 0..=4)?;
        if count == 0 {
            return self.end().map(|()| None);
        }
        let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let is_name = |name: &str| name.len() <= 24 && name.split('-').all(is_word);
        let expected = Phrase("six-names-most-24-characters");
        let lines: Result<Vec<[String; 6]>, Error> =
            (0..count).map(|_| self.words(&expected, is_name)).collect();
        Ok(Some(Cubes::new(self.order, lines?)))
    }

    pub fn tower(&mut self) -> Result<Option<Cubes>, Error> {
        if self.ended {
            return Ok(None);
        }
        let is_cube = |word: &str| word.len() == 6 && word.chars().all(|letter| "RGBY".contains(letter));
        let lines: Result<Vec<[String; 1]>, Error> =
            (0..4).map(|_| self.words(&Phrase("four-lines-six-letters"), is_cube)).collect();
        let lines = lines?;
        self.end()?;
        Ok(Some(Cubes::new(self.order, lines.iter().map(|[word]| std::array::from_fn(|at| &word[at..=at])))))
    }

    pub fn block(&mut self) -> Result<Problem, Error> {
        let [side] = self.numbers(Phrase("a-size"), 1..=1_000_000)?;
        let faces = self.numbers::<6>(Phrase("six-numbers"), 1..=50)?.map(|number| number as i32);
        self.end()?;
        let mut problem = Problem::new(Solid::Box([side; 3]), vec![Die::new(self.order.arrange(faces))])?;
        problem.order = self.order;
        Ok(problem)
    }
}
