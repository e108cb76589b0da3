//! Exactly the contest's format and limits, as a problem setter's validator would have them.

use crate::text::decode::Input;
use crate::text::tokens::is_number;
use cubewright_core::block::{Die, Problem, Solid};
use cubewright_core::messages::{Message, Phrase, ToValue, Value, message};
use cubewright_core::place::Place;
use cubewright_core::text::quoted;
use cubewright_core::{Cubes, Error, ErrorKind, FaceOrder, Remedy};
use std::io::{BufRead, BufReader, Read};
use std::ops::{Range, RangeInclusive};

/// No contest line is near this long.
const LONGEST_LINE: u64 = 1024;

pub struct Strict<'a> {
    input: BufReader<Input<'a>>,
    order: FaceOrder,
    number: u64,
    text: String,
    ended: bool,
}

/// What a line should hold, worded only if it does not.
struct NumberWithin<'a> {
    what: Phrase,
    range: &'a RangeInclusive<u32>,
}

impl ToValue for NumberWithin<'_> {
    fn to_value(&self) -> Value {
        let NumberWithin { what, range } = self;
        message!("strict-expected-in-range", what, least = range.start(), most = range.end()).to_value()
    }
}

impl<'a> Strict<'a> {
    pub fn new(input: Input<'a>, order: FaceOrder) -> Strict<'a> {
        Strict { input: BufReader::new(input), order, number: 0, text: String::new(), ended: false }
    }

    fn error(&self, span: Range<usize>, cause: impl Into<Message>, expected: impl ToValue) -> Error {
        Place::new(self.number, &self.text, span)
            .error(cause, message!("strict-expected", expected))
            .of_kind(ErrorKind::NotContestForm)
            .with_remedy(Remedy::UnsetStrict)
    }

    /// Reads a line. False at the end of the input.
    fn advance(&mut self) -> Result<bool, Error> {
        let mut bytes = Vec::new();
        self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        self.number += 1;
        self.text = String::from_utf8_lossy(bytes.strip_suffix(b"\n").unwrap_or(&bytes)).into_owned();
        if let Some((at, c)) = self.text.char_indices().find(|&(_, c)| !c.is_ascii_graphic() && c != ' ') {
            let cause = message!("strict-bad-character", code = format!("{:04X}", u32::from(c)));
            return Err(self.error(at..at + c.len_utf8(), cause, Phrase("strict-expected-ascii")));
        }
        if !bytes.is_empty() && !bytes.ends_with(b"\n") {
            let cause = if bytes.len() as u64 == LONGEST_LINE {
                Phrase("strict-line-too-long")
            } else {
                Phrase("strict-line-end-missing")
            };
            return Err(self.error(
                self.text.len()..self.text.len(),
                cause,
                Phrase("strict-expected-short-line"),
            ));
        }
        Ok(!bytes.is_empty())
    }

    /// The next line's words, which have single spaces between them and pass `is_valid`.
    fn words<const N: usize>(
        &mut self,
        expected: &dyn ToValue,
        is_valid: impl Fn(&str) -> bool,
    ) -> Result<[String; N], Error> {
        if !self.advance()? {
            let cause = if self.number == 1 {
                Phrase("strict-input-empty")
            } else {
                Phrase("strict-input-cut-short")
            };
            return Err(self.error(0..0, cause, expected));
        }
        let mut start = 0;
        for word in self.text.split(' ') {
            if word.is_empty() {
                let cause = if self.text.is_empty() {
                    Phrase("strict-blank-line")
                } else {
                    Phrase("strict-extra-space")
                };
                return Err(self.error(start..start, cause, expected));
            } else if !is_valid(word) {
                return Err(self.error(
                    start..start + word.len(),
                    message!("strict-bad-word", word = quoted(word)),
                    expected,
                ));
            }
            start += word.len() + 1;
        }
        let words: Vec<String> = self.text.split(' ').map(str::to_owned).collect();
        words.try_into().map_err(|words: Vec<_>| {
            self.error(0..start - 1, message!("line-word-count", words = words.len()), expected)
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
            Err(self.error(
                0..self.text.len(),
                Phrase("strict-text-after-end"),
                Phrase("strict-expected-end"),
            ))
        } else {
            Ok(())
        }
    }

    pub fn repaint(&mut self) -> Result<Option<Cubes>, Error> {
        let [count] = self.numbers(Phrase("strict-expected-count"), 0..=4)?;
        if count == 0 {
            self.end()?;
            return Ok(None);
        }
        let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let is_name = |name: &str| name.len() <= 24 && name.split('-').all(is_word);
        let expected = Phrase("strict-expected-names");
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
            (0..4).map(|_| self.words(&Phrase("strict-expected-letters"), is_cube)).collect();
        let lines = lines?;
        self.end()?;
        Ok(Some(Cubes::new(self.order, lines.iter().map(|[word]| std::array::from_fn(|at| &word[at..=at])))))
    }

    pub fn block(&mut self) -> Result<Problem, Error> {
        let [side] = self.numbers(Phrase("strict-expected-size"), 1..=1_000_000)?;
        let faces = self.numbers::<6>(Phrase("strict-expected-die"), 1..=50)?.map(|number| number as i32);
        self.end()?;
        let mut problem = Problem::new(Solid::Box([side; 3]), vec![Die::new(self.order.arrange(faces))])?;
        problem.order = self.order;
        Ok(problem)
    }
}
