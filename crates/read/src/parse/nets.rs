//! Nets drawn in text: the top, a ring of four and the bottom, or a cross with the back on a fourth line. Several may
//! stand side by side.

use super::item::{Cube, Item, Listed, Mark};
use super::parser::{Output, Parser, Recognised, Step};
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::labels::cube_in_word;
use crate::text::lines::Line;
use crate::text::names::names_one_cube;
use crate::text::records::Records;
use crate::text::row::Row;
use crate::text::tokens::{Token, Tokens, is_number};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::text::width;
use cubewright_core::{Error, FaceOrder};
use std::collections::HashSet;
use std::ops::Range;

const A_NET: Phrase = Phrase("expected-net");
/// Rows that may stand above the first net: a title, and a count or a size.
const MOST_ABOVE: usize = 2;
/// More words than a line of nets side by side has.
const MOST_WORDS: usize = 4096;
const TAB_STOP: usize = 8;

/// A label, and the columns that it takes.
type Square = (String, Range<usize>);

struct Nets {
    /// The lines of each net.
    length: usize,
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

/// The lines of the net that these rows start with.
fn net_length(rows: &[&Row]) -> Option<usize> {
    let [top, ring, bottom, ..] = rows else { return None };
    let is_counted_tower =
        top.number().is_some() && ring.cells.iter().all(|cell| cube_in_word(cell).is_some());
    if is_counted_tower {
        return None;
    }
    let [tops, rings, _] = squares([top, ring, bottom].map(|row| row.line))?;
    if rings.len() == 4 * tops.len() {
        return Some(3);
    }
    let back = rows.get(3)?;
    if back.cells.len() == tops.len() { Some(4) } else { None }
}

pub fn recognise(sample: &mut Sample) -> Recognised {
    let rows: Vec<&Row> = sample.rows.iter().filter(|row| !is_name(row)).collect();
    let starts_nets = |start: usize| {
        let rest = &rows[start.min(rows.len())..];
        net_length(rest).filter(|&length| {
            let is_followed =
                (length..length + 2).any(|next| rest.len() < next + 3 || net_length(&rest[next..]).is_some());
            is_followed || !rest[0].line.text.starts_with(char::is_alphanumeric)
        })
    };
    let least_above = usize::from(sample.task.has_size);
    let found = (least_above..=MOST_ABOVE).find_map(|start| Some((start, starts_nets(start)?)));
    let Some((start, length)) = found else { return Ok(None) };
    let count = rows[..start].last().filter(|row| row.number().is_some() && !sample.task.has_size);
    let count_line = count.map(|row| row.line.number);
    let titles = start - usize::from(count_line.is_some()) - least_above;
    let (mut at, mut labels, mut strays) = (start, HashSet::new(), Vec::new());
    while at < rows.len() {
        let length = net_length(&rows[at..]).unwrap_or(0);
        labels.extend(rows[at..at + length].iter().flat_map(|row| row.words()));
        if length == 0 && net_length(&rows[at + 1..]).is_some() {
            strays.push(rows[at]);
        }
        at += length.max(1);
    }
    // What shares a label with the nets is a damaged one, and no title.
    let is_title = |row: &&Row| {
        !row.words().any(|word| labels.contains(&word) && (row.cells.len() == 1 || !is_number(&word)))
    };
    let has_a_word = |row: &&Row| row.line.text.matches(char::is_alphabetic).count() > 4;
    if !rows[..titles].iter().all(is_title) {
        return Err(rows[0].line.whole().error(Phrase("net-stray-line"), A_NET));
    }
    sample.preamble.titles =
        strays.into_iter().filter(is_title).filter(has_a_word).map(|row| row.line.number).collect();
    sample.skip_titles(titles);
    sample.take_size();
    sample.preamble.weakest_divider = Mark::Comment;
    Ok(Some(Box::new(Nets { length, lines: Vec::new(), count_line })))
}

/// A line's words by where they show on a screen.
fn drawn(line: Line) -> Vec<Square> {
    let mut column = 0;
    let mut reached = 0;
    let mut column_at = |offset: usize| {
        for (index, part) in line.text[reached..offset].split('\t').enumerate() {
            if index > 0 {
                column = (column / TAB_STOP + 1) * TAB_STOP;
            }
            column += width(part);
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

/// A line's words, by cell if the net is from a spreadsheet.
fn words_of(line: Line, [top, ring, bottom]: &[Line; 3]) -> Vec<Square> {
    let is_delimiter = |&mark: &char| {
        ring.text.matches(mark).nth(1).is_some() && (top.text.contains(mark) || bottom.text.contains(mark))
    };
    match [',', ';', '\t'].into_iter().find(is_delimiter) {
        Some(mark) => in_cells(line, mark),
        None => drawn(line),
    }
}

/// The letters of a word such as `RGBY`, each with its own columns.
fn letters((word, columns): &Square) -> Vec<Square> {
    let letter = |(at, letter): (usize, char)| {
        let start = columns.start + width(&word[..at]);
        (letter.to_string(), start..start + width(&letter.to_string()))
    };
    word.char_indices().take(5).map(letter).collect()
}

/// The tops, rings and bottoms, if there are three or four of the second for each of the others.
fn squares(lines: [Line; 3]) -> Option<[Vec<Square>; 3]> {
    let (top, [tops, mut rings, bottoms]) = (lines[0], lines.map(|line| words_of(line, &lines)));
    let are_letters = |squares: &[Square]| squares.iter().all(|(label, _)| label.chars().count() == 1);
    let is_indented = !top.text.starts_with(char::is_alphanumeric);
    if rings.len() == tops.len()
        && are_letters(&tops)
        && are_letters(&bottoms)
        && (is_indented || !is_number(&rings.first()?.0))
    {
        rings = rings.iter().flat_map(letters).collect();
    }
    let nets = tops.len();
    let has_whole_rings = rings.len() == 3 * nets || rings.len() == 4 * nets;
    if nets > 0 && has_whole_rings && bottoms.len() == nets { Some([tops, rings, bottoms]) } else { None }
}

/// The one square of the ring that shares a column with this one.
fn in_line_with(ring: &[Square], (_, columns): &Square) -> Option<usize> {
    let mut sharing =
        (0..ring.len()).filter(|&at| ring[at].1.start < columns.end && columns.start < ring[at].1.end);
    let first = sharing.next()?;
    if sharing.next().is_none() { Some(first) } else { None }
}

fn fold(lines: &[Line], out: &mut Output) -> Result<(), Error> {
    let (three, width) = ([lines[0], lines[1], lines[2]], if lines.len() == 3 { 4 } else { 3 });
    let fitting = squares(three).filter(|[tops, rings, _]| rings.len() == width * tops.len());
    let [tops, rings, bottoms] = fitting.ok_or_else(|| {
        let [top, ring, bottom] = three.map(|line| drawn(line).len());
        lines[0].whole().error(message!("net-wrong-lengths", top, ring, labels = bottom), A_NET)
    })?;
    let backs = lines.get(3).map(|&line| words_of(line, &three)).unwrap_or_default();
    for (net, ring) in rings.chunks(width).enumerate() {
        // The column of a cross goes through the middle of its row.
        let column = |squares: &[Square], line: usize, face: Phrase| {
            if squares.len() == tops.len()
                && let Some(at) = in_line_with(ring, &squares[net])
                && (width == 4 || at == 1)
            {
                return Ok(at);
            }
            Err(lines[line].whole().error(message!("net-misaligned", face), A_NET))
        };
        let front = column(&tops, 0, Phrase("face-top"))?;
        column(&bottoms, 2, Phrase("face-bottom"))?;
        if width == 3 {
            column(&backs, 3, Phrase("face-back"))?;
        }
        let side = |steps: usize| ring.get((front + steps) % 4).unwrap_or_else(|| &backs[net]);
        let labels =
            [side(0), side(1), side(2), side(3), &tops[net], &bottoms[net]].map(|(label, _)| label.clone());
        out.push(Item::Cube(Cube::new(labels, Listed::Named(FaceOrder::TOWER), &lines[1].whole())));
    }
    Ok(())
}

impl Parser for Nets {
    fn read(&mut self, line: Line, _: usize, out: &mut Output) -> Result<Step, Error> {
        let row = Row::new(line, Vocabulary::Labels);
        match row.number() {
            Some(count)
                if self.count_line == Some(line.number) || (out.due == Some(0) && self.lines.is_empty()) =>
            {
                out.push(Item::Count(count, line.whole()))
            }
            _ if row.is_empty() => {}
            _ if is_name(&row) => self.finish(out)?,
            _ => self.lines.push((line.number, line.text.to_owned())),
        }
        if self.lines.len() == self.length {
            fold(
                &Vec::from_iter(self.lines.iter().map(|(number, text)| Line { number: *number, text })),
                out,
            )?;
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
