//! A table with a puzzle on each row, under a header with columns `cube1`, `cube2` and so on.

use super::item::{Cube, Item, Listed};
use super::parser::{Output, Parser, Recognised, Recovery, Step};
use crate::detect::cues::{could_be_cube, dashed};
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::lines::Line;
use crate::text::names::is_cube_noun;
use crate::text::records::{DELIMITERS, Field, Record, Records};
use crate::text::row::{Row, is_rule};
use cubewright_core::Error;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::text::quoted;

const A_CUBE: Phrase = Phrase("expected-cube-cells");

struct PuzzleRows {
    records: Records,
    /// The cubes' columns with their headings, from the bottom cube up.
    columns: Vec<(usize, String)>,
    width: usize,
}

pub fn recognise(sample: &mut Sample) -> Recognised {
    if sample.task.vocabulary() == Vocabulary::Numbers {
        return Ok(None);
    }
    for at in 0..sample.rows.len().min(4) {
        let line = sample.rows[at].line;
        let mut delimiters =
            DELIMITERS.into_iter().chain([' ']).filter(|&delimiter| line.text.contains(delimiter));
        if let Some(parser) = delimiters.find_map(|delimiter| under_header(line, delimiter))
            && sample.rows[..at].iter().all(|row| is_title(row, parser.records.delimiter))
        {
            sample.skip_titles(at);
            sample.skip_header(0);
            return Ok(Some(Box::new(parser)));
        }
    }
    Ok(None)
}

/// A spreadsheet pads a title with empty cells.
fn is_title(row: &Row, delimiter: char) -> bool {
    let filled = row.line.text.split(delimiter).filter(|cell| !cell.trim().is_empty()).count();
    let is_padded = delimiter != ' ' && row.line.text.trim_end().ends_with(delimiter) && filled == 1;
    is_padded || !(could_be_cube(row) || row.number().is_some())
}

fn cube_number(heading: &str) -> Option<u64> {
    let stem = heading.trim_end_matches(|c: char| c.is_ascii_digit());
    if !is_cube_noun(stem.trim_end_matches([' ', '_', '#', '-'])) {
        return None;
    }
    heading[stem.len()..].parse().ok()
}

fn under_header(line: Line, delimiter: char) -> Option<PuzzleRows> {
    let cells = line.text.split(delimiter).take(4096);
    if cells.filter_map(|cell| cube_number(cell.trim_matches([' ', '"']))).count() < 2 {
        return None;
    }
    let mut records = Records::new(line.text, delimiter);
    let headings: Vec<String> =
        records.split(line).iter().map(|field| field.word().text.into_owned()).collect();
    let mut numbered: Vec<(u64, usize)> = headings
        .iter()
        .enumerate()
        .filter_map(|(column, heading)| Some((cube_number(heading)?, column)))
        .collect();
    numbered.sort_unstable();
    let counts_up = numbered.first()?.0 <= 1 && numbered.windows(2).all(|pair| pair[0].0 + 1 == pair[1].0);
    if !counts_up {
        return None;
    }
    let columns = numbered.into_iter().map(|(_, column)| (column, headings[column].clone())).collect();
    Some(PuzzleRows { records, columns, width: headings.len() })
}

fn cube_in(field: &Field, place: &Place) -> Option<Cube> {
    let row = Row::new(Line { number: place.number(), text: &field.text }, Vocabulary::Labels);
    match (&row.cells[..], dashed(&row)) {
        _ if row.name.is_some() || row.unclosed_quote.is_some() => None,
        ([word], _) => Cube::in_word(word, place),
        ([_, _, _], Some(labels)) => Some(Cube::new(labels, Listed::InMarkedPairs, place)),
        // Several brackets would be pairs, which this flat view of the cell cannot tell.
        _ if row.has_pair_gaps() || field.text.matches(['(', '[']).count() > 1 => None,
        (cells, _) => {
            let labels: Vec<String> = cells.iter().map(|cell| cell.text.to_string()).collect();
            Some(Cube::new(labels.try_into().ok()?, Listed::InLine, place))
        }
    }
}

impl PuzzleRows {
    fn read_record(&self, Record { fields, place }: Record, out: &mut Output) -> Result<(), Error> {
        let cell = |column: usize| fields.get(column).filter(|field| !field.is_empty());
        // A smaller puzzle leaves its last cells empty.
        let Some(last) = self.columns.iter().rposition(|&(column, _)| cell(column).is_some()) else {
            // Each row has an answer, so one that was left out would shift all the others.
            let cause = Phrase("row-without-faces");
            let is_blank = fields.is_empty();
            return if is_blank {
                Ok(())
            } else {
                out.doubt(place.ambiguous(cause, Phrase("expected-faces-or-comment")))
            };
        };
        // Cells past the header are harmless only if they must lie after the cubes.
        let ends_in_notes =
            self.columns.iter().all(|&(column, _)| column < self.columns.len() && column + 1 != self.width);
        if fields.len() > self.width && !ends_in_notes {
            let cause = message!("row-wrong-width", cells = fields.len(), headings = self.width);
            return Err(place.error(cause, Phrase("expected-quoted-cell")));
        }
        for (column, heading) in &self.columns[..=last] {
            let text = cell(*column).map_or("", |field| &field.text);
            let not_a_cube = || {
                place.narrowed_to(text).error(message!("cell-is-no-cube", heading = quoted(heading)), A_CUBE)
            };
            out.push(Item::Cube(
                cell(*column).and_then(|field| cube_in(field, &place)).ok_or_else(not_a_cube)?,
            ));
        }
        out.push(Item::Break);
        Ok(())
    }
}

impl Parser for PuzzleRows {
    fn read(&mut self, line: Line, _: usize, out: &mut Output) -> Result<Step, Error> {
        if (self.is_mid_text() || !is_rule(line.text))
            && let Some(record) = self.records.feed(line)?
        {
            self.read_record(record, out)?;
        }
        Ok(Step::NextLine)
    }

    fn finish(&mut self, _: &mut Output) -> Result<(), Error> {
        self.records.finish()
    }

    fn recover(&mut self) -> Option<Recovery> {
        if self.records.is_within_record() { None } else { Some(Recovery::NextDataset) }
    }

    fn is_comment(&self, text: &str) -> Option<bool> {
        let is_short =
            self.records.delimiter == ' ' || text.matches(self.records.delimiter).count() + 1 < self.width;
        Some(is_short && (text.starts_with("# ") || text.starts_with("//") || text == "#"))
    }

    fn is_mid_text(&self) -> bool {
        self.records.is_within_record()
    }
}
