//! Joins the stages: lines in, items out.

use super::error::Error;
use super::item::{Item, Listed};
use super::layout::{Form, Layout, recognise};
use super::lines::Lines;
use super::nested::Nested;
use super::plain::Words;
use super::row::Row;
use super::table::Table;
use super::wrapped::Wrapped;
use super::{Job, Options, plain};
use crate::FaceOrder;
use fearless_simd::{Level, dispatch};
use std::collections::VecDeque;
use std::io::Read;

enum Parser {
    Table(Box<Table>),
    Nested(Nested),
    Wrapped(Box<Wrapped>),
}

pub struct Source<R> {
    lines: Lines<R>,
    parser: Parser,
    pub layout: Layout,
    job: Job,
    level: Level,
    items: VecDeque<Item>,
    /// Where the parser stopped within the current line.
    resume_at: Option<usize>,
    /// A header's first word, which the fast path must not take for a label.
    header_start: Option<crate::Face>,
    /// Whether a label of several letters has been seen.
    pub has_words: bool,
}

impl<R: Read> Source<R> {
    pub fn new(input: R, job: Job, options: Options) -> Result<Source<R>, Error> {
        let mut lines = Lines::new(input);
        let mut layout = recognise(&mut lines, job, options)?;
        let dice = matches!(job, Job::Block { .. });
        let parser = match std::mem::replace(&mut layout.form, Form::Nested) {
            Form::Table(table) => Parser::Table(table),
            Form::Nested => Parser::Nested(Nested::new(dice)),
            Form::Wrapped => Parser::Wrapped(Box::new(Wrapped::new(dice))),
        };
        let header_start = layout.header.as_ref().map(|header| header.order.faces()[0]);
        Ok(Source {
            lines,
            parser,
            layout,
            job,
            level: Level::new(),
            items: VecDeque::new(),
            resume_at: None,
            header_start,
            has_words: false,
        })
    }

    /// The order that the header names, if there is one.
    pub fn named_order(&self) -> Option<FaceOrder> {
        self.layout.header.as_ref().map(|header| header.order)
    }

    /// Whether the next line may be read without the parser, should it be plain.
    fn is_between_plain_lines(&self) -> bool {
        matches!(&self.parser, Parser::Table(table) if table.takes_plain_lines())
            && self.items.is_empty()
            && self.layout.skipped.iter().all(|&skipped| skipped < self.lines.next_number())
    }

    /// As [`Lines::skim`], where the layout allows it.
    #[inline]
    pub fn skim(&mut self, take: impl FnMut(&str) -> Option<usize>) {
        if self.is_between_plain_lines() {
            self.lines.skim(take);
        }
    }

    /// Hands up to `most` lines of six plain words to `take`, until one is not so. It gets the text from the
    /// line's start, and the words' places in it.
    #[inline]
    pub fn plain_lines(&mut self, most: u64, mut take: impl FnMut(&str, Words)) -> Result<(), Error> {
        let (mut left, header_start) =
            (if self.is_between_plain_lines() { most } else { 0 }, self.header_start);

        while left > 0 {
            dispatch!(self.level, simd => self.lines.skim(
                #[inline(always)]
                |text| {
                    let (words, length) = plain::short_line(simd, text.as_bytes())?;
                    if left == 0 || !is_data(text, &words, header_start) {
                        return None;
                    }
                    take(text, words);
                    left -= 1;
                    Some(length)
                }
            ));
            if left == 0 || !self.lines.advance()? {
                break;
            }
            let text = self.lines.line().text;
            let Some(words) = plain::six_words(text).filter(|words| is_data(text, words, header_start))
            else {
                self.lines.step_back();
                break;
            };
            take(text, words);
            left -= 1;
        }
        Ok(())
    }

    /// The next item. `due` is the number of cubes that the last count still promises, if there was one.
    pub fn next(&mut self, due: Option<u64>) -> Result<Item, Error> {
        loop {
            if let Some(item) = self.items.pop_front() {
                return Ok(item);
            }
            if self.resume_at.is_none() && !self.lines.advance()? {
                match &mut self.parser {
                    Parser::Table(table) => table.finish()?,
                    Parser::Nested(nested) => nested.finish()?,
                    Parser::Wrapped(wrapped) => wrapped.finish()?,
                }
                return Ok(Item::End);
            }
            self.read_line(due)?;
        }
    }

    /// The next item if it is a cube on a table's very next line and needs no waiting for.
    pub fn cube_at_hand(&mut self) -> Option<super::error::Place> {
        if self.items.is_empty()
            && matches!(self.parser, Parser::Table(_))
            && self.lines.is_ready()
            && self.lines.advance().ok()?
        {
            let line = self.lines.line();
            let is_cube = |words: &Words| {
                let [first, second] =
                    [0, 1].map(|word| super::tokens::is_number(&line.text[words[word].clone()]));
                self.header_start.is_none()
                    && !plain::starts_with_name(line.text, words)
                    && (!first || second)
            };
            let place = plain::six_words(line.text).filter(is_cube).map(|_| line.whole());
            self.lines.step_back();
            return place;
        }
        match self.items.front() {
            Some(Item::Cube(cube)) => Some(cube.place.clone()),
            _ => None,
        }
    }

    fn read_line(&mut self, due: Option<u64>) -> Result<(), Error> {
        let (line, dice) = (self.lines.line(), matches!(self.job, Job::Block { .. }));
        let offset = self.resume_at.take();
        let may_be_comment = || line.text.trim_start().starts_with(['#', ';', '/', '`']);
        let is_comment = |row: &Row| row.is_empty() || self.layout.look.is_comment(row);
        if offset.is_none()
            && (self.layout.skipped.contains(&line.number)
                || (may_be_comment() && is_comment(&Row::new(line, dice))))
        {
            return Ok(());
        }
        match &mut self.parser {
            Parser::Nested(nested) => {
                self.resume_at = nested.read(line, offset.unwrap_or(0), &mut self.items)?;
                for item in &mut self.items {
                    if let (Item::Cube(cube), Some(header)) = (item, &self.layout.header) {
                        cube.listed = if let Listed::Named(_) = cube.listed {
                            cube.listed
                        } else {
                            Listed::Named(header.order)
                        };
                    }
                }
            }
            Parser::Wrapped(wrapped) => {
                self.resume_at = wrapped.read(line, offset.unwrap_or(0), &mut self.items)?
            }
            Parser::Table(table) => {
                let row = Row::new(line, dice);
                if row.is_empty() {
                    return Ok(());
                }
                let may_wrap = due.filter(|_| {
                    self.job == Job::Repaint
                        && row.is_bare()
                        && table.takes_plain_lines()
                        && table.header.is_none()
                });
                let outcome = match may_wrap {
                    // In wrapped input, a line may open with the next count or hold only six-letter words.
                    Some(0) if row.cells.len() > 1 && super::tokens::is_number(&row.cells[0].text) => {
                        Err(line.whole().error(
                            "this line follows a dataset that is complete",
                            "the number of cubes, alone on its line",
                        ))
                    }
                    Some(1..) if self.has_words && row.cells.len() != 6 && row.number().is_none() => {
                        Err(table.miscount(&row, &line.whole()))
                    }
                    _ => table.read(&row, &mut self.items),
                };
                match (outcome, may_wrap) {
                    (Err(fault), Some(due)) => {
                        self.parser = Parser::Wrapped(Box::new(Wrapped::resuming(due, fault)));
                        self.resume_at = Some(0);
                    }
                    (outcome, _) => outcome?,
                }
            }
        }
        Ok(())
    }
}

/// Whether six plain words are neither a named cube nor the header over again.
#[inline(always)]
fn is_data(text: &str, words: &Words, header_start: Option<crate::Face>) -> bool {
    !plain::starts_with_name(text, words)
        && (header_start.is_none() || super::header::face_named(&text[words[0].clone()]) != header_start)
}
