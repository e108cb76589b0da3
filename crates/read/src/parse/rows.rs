//! What the layouts that go row by row share: counts, names, repeated headers and supplies.

use super::item::{Cube, Gap, Item, Mark, SIX_LABELS};
use super::other_cells::check_name;
use super::parser::{Output, Parser, Recovery, Step};
use crate::detect::cues::runs_together;
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::lines::Line;
use crate::text::names::names_one_cube;
use crate::text::row::Row;
use crate::text::tokens::{Token, Tokens, Word, is_number};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::{Error, ErrorKind};

use cubewright_core::text::quoted;

/// How the cells of a row make cubes.
pub trait RowLayout: Send + Sync + 'static {
    /// The cubes that a row completes.
    fn cubes(&mut self, row: &Row, place: &Place) -> Result<Vec<Cube>, Error>;

    /// A count, a name or the end of the input has come, so no cube may be half read.
    fn expect_no_part(&mut self) -> Result<(), Error> {
        Ok(())
    }

    /// The cells that a header names as the supply and as the puzzle.
    fn extras<'a>(&self, _: &'a Row) -> [Option<&'a Word<'a>>; 2] {
        [None; 2]
    }

    /// Refuses a row whose other cells may change what its cube stands for.
    fn check_other_cells(&self, _: &Row, _: &Place, _: &Output) -> Result<(), Error> {
        Ok(())
    }

    /// As [`Parser::takes_plain_lines`].
    fn takes_plain_lines(&self) -> bool {
        false
    }

    /// Another parser, if the row shows that the input only looked like this layout so far.
    fn successor(&mut self, _: &Row, _: &Output) -> Option<Box<dyn Parser>> {
        None
    }
}

pub struct Rows<L> {
    layout: L,
    vocabulary: Vocabulary,
    /// Whether six digits are a cube rather than a count.
    six_digit_cubes: bool,
    /// A name alone on its line, whose cube has not come yet.
    waiting_name: Option<(String, Place)>,
}

impl<L: RowLayout> Rows<L> {
    pub fn parser(layout: L, sample: &Sample) -> Box<dyn Parser> {
        Box::new(Rows {
            layout,
            vocabulary: sample.task.vocabulary(),
            six_digit_cubes: sample.cubes().iter().any(|row| row.number().is_some()),
            waiting_name: None,
        })
    }

    fn count_in(&self, row: &Row) -> Option<u64> {
        let count = row.number()?;
        let is_cube = self.six_digit_cubes && row.cells[0].text.len() == 6;
        if self.vocabulary == Vocabulary::Labels && !is_cube { Some(count) } else { None }
    }

    fn expect_no_name(&mut self) -> Result<(), Error> {
        let Some((name, place)) = self.waiting_name.take() else { return Ok(()) };
        Err(place.error(message!("name-without-labels", name = quoted(&name)), SIX_LABELS))
    }

    fn read_row(&mut self, row: &Row, out: &mut Output) -> Result<(), Error> {
        check_is_flat(row)?;
        let place = row.line.place(row.span());
        if let Some(name) = row.name.filter(|name| !name.is_empty() && row.cells.is_empty()) {
            self.finish(out)?;
            if !names_one_cube(name) {
                let cause = message!("name-is-heading", name = quoted(name));
                return Err(place.error(cause, Phrase("expected-marked-heading")));
            }
            self.waiting_name = Some((name.to_owned(), place));
            return Ok(());
        }
        if row.name.is_some() && row.cells.len() != 2 {
            self.expect_no_name()?;
        }
        if let Some(count) = self.count_in(row) {
            self.finish(out)?;
            out.push(Item::Count(count, place));
            return Ok(());
        }
        let [supply, puzzle] = self.layout.extras(row);
        if let Some(name) = puzzle {
            out.name_puzzle(&name.text, &place)?;
        }
        self.waiting_name = None;
        let cubes = self.layout.cubes(row, &place)?;
        check_name(row.name.unwrap_or_default(), &place, out)?;
        self.layout.check_other_cells(row, &place, out)?;
        out.extend(cubes.into_iter().map(Item::Cube));
        if let Some(supply) = row.supply.as_ref().or(supply) {
            out.push(Item::Supply(supply.text.to_string(), row.line.place(supply.span.clone())));
        }
        Ok(())
    }
}

impl<L: RowLayout> Parser for Rows<L> {
    fn read(&mut self, line: Line, offset: usize, out: &mut Output) -> Result<Step, Error> {
        if offset > 0 {
            return next_cube_in_word(line, offset, out);
        }
        // A contest has a count for every few cubes, so one that can be nothing else is not split into cells.
        if line.text.len() < 6 && self.vocabulary == Vocabulary::Labels && is_number(line.text) {
            self.finish(out)?;
            let count = line.text.parse().expect("five digits are a number");
            out.push(Item::Count(count, line.whole()));
            return Ok(Step::NextLine);
        }
        let row = Row::new(line, self.vocabulary);
        if row.is_empty() {
            out.push(Item::Gap(Gap::new(Mark::Blank, line.number)));
            return Ok(Step::NextLine);
        }
        if self.waiting_name.is_none()
            && !out.task.options.keep_going
            && let Some(parser) = self.layout.successor(&row, out)
        {
            return Ok(Step::HandOver(parser));
        }
        if row.too_long && row.name.is_none() && runs_together(&row) && self.takes_plain_lines() {
            return next_cube_in_word(line, 0, out);
        }
        self.read_row(&row, out)?;
        Ok(Step::NextLine)
    }

    fn finish(&mut self, _: &mut Output) -> Result<(), Error> {
        self.expect_no_name()?;
        self.layout.expect_no_part()
    }

    fn recover(&mut self) -> Option<Recovery> {
        self.waiting_name = None;
        // Its error is of a cube that was half read, which it has now dropped.
        self.layout.expect_no_part().ok();
        Some(Recovery::NextCube)
    }

    fn takes_plain_lines(&self) -> bool {
        self.layout.takes_plain_lines() && self.waiting_name.is_none()
    }
}

/// Reads one more cube of a very long line, so that no more are held than the limit allows.
fn next_cube_in_word(line: Line, offset: usize, out: &mut Output) -> Result<Step, Error> {
    let mut tokens = Tokens::new(line.text, offset);
    let Some((start, token)) = tokens.find(|(_, token)| !matches!(token, Token::Delimiter(_))) else {
        return Ok(Step::NextLine);
    };
    let place = line.place(start..tokens.offset);
    let cube = match token {
        Token::Word(word) => {
            Cube::in_word(&word, &place).ok_or_else(|| miscount(&[word], Vocabulary::Labels, &place))?
        }
        _ => return Err(place.error(Phrase("row-mixed-layouts"), Phrase("expected-one-layout"))),
    };
    out.push(Item::Cube(cube));
    Ok(Step::Resume(tokens.offset))
}

fn check_is_flat(row: &Row) -> Result<(), Error> {
    if let Some(at) = row.unclosed_quote {
        return Err(row
            .line
            .place(at..at + 1)
            .error(Phrase("quote-unclosed"), Phrase("expected-closing-quote")));
    }
    let cause = if row.structured {
        Phrase("row-mixed-layouts")
    } else if row.too_long {
        Phrase("row-too-long")
    } else {
        return Ok(());
    };
    Err(row.line.whole().error(cause, Phrase("expected-one-layout")))
}

/// A cube that ends after too few labels.
pub fn incomplete(labels: usize, place: &Place) -> Error {
    place.error(message!("cube-label-count", labels), SIX_LABELS).of_kind(ErrorKind::Labels { found: labels })
}

/// A line whose cells are not six.
pub fn miscount(cells: &[Word], vocabulary: Vocabulary, place: &Place) -> Error {
    let expected = match (vocabulary, cells.len()) {
        (Vocabulary::Numbers, 7) => Phrase("expected-marked-supply"),
        (Vocabulary::Numbers, _) => Phrase("expected-die"),
        (_, 7) => Phrase("expected-marked-name"),
        (_, 2) => Phrase("expected-labels-or-count"),
        (_, 3) => Phrase("expected-labels-or-pairs"),
        _ => SIX_LABELS,
    };
    let error = match (vocabulary, cells) {
        (Vocabulary::Labels, [word]) if word.text.len() < 64 && !word.text.contains(' ') => {
            let cause = message!("word-letter-count", letters = word.text.chars().count());
            place.error(cause, Phrase("expected-labels-or-letters"))
        }
        (Vocabulary::Labels, _) => place.error(message!("line-label-count", labels = cells.len()), expected),
        (Vocabulary::Numbers, _) => {
            place.error(message!("line-number-count", numbers = cells.len()), expected)
        }
    };
    error.of_kind(ErrorKind::Labels { found: cells.len() })
}
