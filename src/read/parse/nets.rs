//! Nets drawn in text: a line for the top, a ring of four, and a line for the bottom. Several may stand side by side.

use super::item::{Cube, Item, Listed};
use super::parser::{Output, Parser, Recognised, Step};
use crate::FaceOrder;
use crate::messages::{Phrase, message};
use crate::read::detect::sample::Sample;
use crate::read::error::Error;
use crate::read::options::Vocabulary;
use crate::read::text::labels::cube_in_word;
use crate::read::text::lines::Line;
use crate::read::text::names::names_one_cube;
use crate::read::text::records::Records;
use crate::read::text::row::Row;
use crate::read::text::tokens::{Token, Tokens, is_number};
use crate::text::width;
use std::ops::Range;

const A_NET: Phrase = Phrase("expected-net");
/// Rows that may stand above the first net: a title, and a count or a size.
const MOST_ABOVE: usize = 2;
/// More words than a line of nets side by side has.
const MOST_WORDS: usize = 4096;
const TAB_STOP: usize = 8;

/// A label, and the columns that it takes.
type Square = (String, Range<usize>);

#[derive(Default)]
struct Nets {
    /// The lines of a net that is not complete yet.
    lines: Vec<(u64, String)>,
    count_line: Option<u64>,
}

fn is_name(row: &Row) -> bool {
    match &row.cells[..] {
        [] => true,
        [only] => only.text.len() > 3 && names_one_cube(&only.text),
        // Names over nets that stand side by side.
        _ => row.name.is_some_and(|name| name.contains(char::is_alphabetic) && names_one_cube(name)),
    }
}

pub fn recognise(sample: &mut Sample) -> Recognised {
    let rows: Vec<&Row> = sample.rows.iter().take(32).filter(|row| !is_name(row)).collect();
    let is_net = |three: &[&Row]| match three {
        [top, ring, bottom, ..] => {
            let is_counted_tower =
                top.number().is_some() && ring.cells.iter().all(|cell| cube_in_word(cell).is_some());
            !is_counted_tower && squares([top, ring, bottom].map(|row| row.line)).is_some()
        }
        _ => false,
    };
    let starts_nets = |start: usize| {
        let rest = &rows[start.min(rows.len())..];
        is_net(rest)
            && (rest.len() < 6 || is_net(&rest[3..]) || !rest[0].line.text.starts_with(char::is_alphanumeric))
    };
    let least_above = usize::from(sample.task.has_size);
    let Some(start) = (least_above..=MOST_ABOVE).find(|&start| starts_nets(start)) else { return Ok(None) };
    let count_line = rows[..start]
        .last()
        .filter(|row| row.number().is_some() && !sample.task.has_size)
        .map(|row| row.line.number);
    let titles = start - usize::from(count_line.is_some()) - least_above;
    // What shares a label with the nets is a damaged one, and no title.
    let is_title = |title: &&Row| {
        !title.words().any(|word| rows[start..].iter().any(|row| row.words().any(|label| label == word)))
    };
    if !rows[..titles].iter().all(is_title) {
        return Err(rows[0].line.whole().error(Phrase("net-stray-line"), A_NET));
    }
    (0..titles).for_each(|_| drop(sample.skip(0)));
    sample.take_size();
    Ok(Some(Box::new(Nets { lines: Vec::new(), count_line })))
}

/// A line's words by where they show on a screen.
fn drawn(line: Line) -> Vec<Square> {
    let mut column = 0;
    let mut reached = 0;
    let mut column_at = |offset: usize| {
        for (index, part) in line.text[reached..offset].split('\t').enumerate() {
            column = if index > 0 { (column / TAB_STOP + 1) * TAB_STOP } else { column } + width(part);
        }
        reached = offset;
        column
    };
    let words = Tokens::new(line.text, 0).take(MOST_WORDS).filter_map(|(_, token)| match token {
        Token::Word(word) => {
            Some((word.text.into_owned(), column_at(word.span.start)..column_at(word.span.end)))
        }
        _ => None,
    });
    words.collect()
}

/// A line's words by their cell in a spreadsheet.
fn in_cells(line: Line, delimiter: char) -> Vec<Square> {
    let fields = Records::new(line.text, delimiter).split(line);
    let filled = fields.iter().enumerate().filter(|(_, field)| !field.is_empty());
    filled.map(|(cell, field)| (field.word().text.into_owned(), cell..cell + 1)).collect()
}

/// The letters of a word such as `RGBY`, each with its own columns.
fn letters((word, columns): &Square) -> Vec<Square> {
    let letter = |(at, letter): (usize, char)| {
        let start = columns.start + width(&word[..at]);
        (letter.to_string(), start..start + width(&letter.to_string()))
    };
    word.char_indices().take(5).map(letter).collect()
}

/// The tops, rings and bottoms, if there are four of the second for each of the others.
fn squares(lines @ [top, ring, bottom]: [Line; 3]) -> Option<[Vec<Square>; 3]> {
    let is_delimiter = |&mark: &char| {
        ring.text.matches(mark).nth(2).is_some() && (top.text.contains(mark) || bottom.text.contains(mark))
    };
    let delimiter = [',', ';', '\t'].into_iter().find(is_delimiter);
    let [tops, mut rings, bottoms] =
        lines.map(|line| delimiter.map_or_else(|| drawn(line), |mark| in_cells(line, mark)));
    let are_letters = |squares: &[Square]| squares.iter().all(|(label, _)| label.chars().count() == 1);
    let is_indented = !top.text.starts_with(char::is_alphanumeric);
    if rings.len() == tops.len()
        && are_letters(&tops)
        && are_letters(&bottoms)
        && (is_indented || !is_number(&rings.first()?.0))
    {
        rings = rings.iter().flat_map(letters).collect();
    }
    (!tops.is_empty() && rings.len() == 4 * tops.len() && bottoms.len() == tops.len())
        .then_some([tops, rings, bottoms])
}

/// The one square of the ring that shares a column with this one.
fn in_line_with(ring: &[Square], (_, columns): &Square) -> Option<usize> {
    let mut sharing =
        (0..ring.len()).filter(|&at| ring[at].1.start < columns.end && columns.start < ring[at].1.end);
    let first = sharing.next()?;
    sharing.next().is_none().then_some(first)
}

fn fold(lines: [Line; 3], out: &mut Output) -> Result<(), Error> {
    let [tops, rings, bottoms] = squares(lines).ok_or_else(|| {
        let [top, ring, bottom] = lines.map(|line| drawn(line).len());
        let cause = message!("net-wrong-lengths", top, ring, labels = bottom);
        lines[0].whole().error(cause, A_NET)
    })?;
    for ((top, ring), bottom) in tops.iter().zip(rings.chunks(4)).zip(&bottoms) {
        let astray = |line: Line, face: Phrase| line.whole().error(message!("net-misaligned", face), A_NET);
        let front = in_line_with(ring, top).ok_or_else(|| astray(lines[0], Phrase("face-top")))?;
        in_line_with(ring, bottom).ok_or_else(|| astray(lines[2], Phrase("face-bottom")))?;
        let side = |steps: usize| &ring[(front + steps) % 4];
        let labels = [side(0), side(1), side(2), side(3), top, bottom].map(|(label, _)| label.clone());
        out.push(Item::Cube(Cube::new(labels, Listed::Named(FaceOrder::TOWER), &lines[1].whole())));
    }
    Ok(())
}

impl Parser for Nets {
    fn read(&mut self, line: Line, _: usize, out: &mut Output) -> Result<Step, Error> {
        let row = Row::new(line, Vocabulary::Labels);
        match row.number() {
            Some(count) if self.count_line == Some(line.number) => out.push(Item::Count(count, line.whole())),
            _ if row.is_empty() => {}
            _ if is_name(&row) => self.finish(out)?,
            _ => self.lines.push((line.number, line.text.to_owned())),
        }
        if let Some(three) = self.lines.first_chunk::<3>() {
            fold(three.each_ref().map(|(number, text)| Line { number: *number, text }), out)?;
            self.lines.clear();
        }
        Ok(Step::NextLine)
    }

    fn finish(&mut self, _: &mut Output) -> Result<(), Error> {
        let Some((number, text)) = self.lines.first() else { return Ok(()) };
        Err(Line { number: *number, text }
            .whole()
            .error(message!("net-cut-short", lines = self.lines.len()), A_NET))
    }
}
