//! Six labels a line, perhaps after an index and under a header, or six letters run together.

use super::item::{Cube, Listed, SIX_LABELS};
use super::other_cells::{OtherCell, check_name};
use super::parser::{Output, Parser};
use super::rows::{RowLayout, Rows, miscount};
use super::wrapped::Wrapped;
use crate::detect::header::Header;
use crate::detect::index_column::leading_cells;
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::row::Row;
use cubewright_core::Error;
use cubewright_core::messages::Phrase;
use cubewright_core::place::Place;

use crate::text::tokens::{Word, is_number};

use cubewright_core::Job;

struct Columns {
    job: Job,
    vocabulary: Vocabulary,
    header: Option<Header>,
    /// Cells before the first label.
    lead: usize,
    /// Whether words between two delimiters may be labels of their own.
    may_regroup: bool,
    named_lines: usize,
}

pub fn parser(sample: &Sample) -> Box<dyn Parser> {
    let cubes = sample.cubes();
    let columns = Columns {
        job: sample.task.job,
        vocabulary: sample.task.vocabulary(),
        header: sample.preamble.header.clone(),
        lead: leading_cells(sample),
        may_regroup: cubes.iter().all(|row| row.regrouped)
            || cubes.iter().all(|row| !row.joined && matches!(row.delimiter, None | Some('\t'))),
        named_lines: cubes.iter().filter(|row| row.name.is_some()).count(),
    };
    Rows::parser(columns, sample)
}

impl RowLayout for Columns {
    fn cubes(&mut self, row: &Row, place: &Place) -> Result<Vec<Cube>, Error> {
        if let Some(at) = row.empty_cell {
            return Err(row.line.place(at..at + 1).error(Phrase("cell-empty"), SIX_LABELS));
        }
        let cells = row.cells.get(self.lead..).unwrap_or_default();
        let faces = self.header.as_ref().map_or([0, 1, 2, 3, 4, 5], |header| header.faces);
        let width = self.header.as_ref().map_or(6, |header| header.width);
        // Columns after the faces may be empty, where delimiters or an `x` show which those are.
        let may_end_early = row.delimiter.is_some() || self.vocabulary == Vocabulary::Numbers;
        let least = if may_end_early { faces[5] + 1 } else { width };
        if (least..=width).contains(&cells.len()) {
            if row.regrouped && !self.may_regroup {
                let cause = Phrase("labels-run-together");
                return Err(place.ambiguous(cause, Phrase("expected-delimiters")));
            }
            return Ok(vec![Cube::new(
                faces.map(|column| cells[column].text.to_string()),
                Listed::InLine,
                place,
            )]);
        }
        let in_words: Option<Vec<Cube>> = cells.iter().map(|cell| Cube::in_word(cell, place)).collect();
        match in_words {
            _ if cells.is_empty() || self.vocabulary == Vocabulary::Numbers => {
                Err(miscount(cells, self.vocabulary, place))
            }
            Some(cubes) if cubes.len() > 1 && row.name.is_some() && self.named_lines > 1 => {
                Err(place.ambiguous(Phrase("named-lines-ambiguous"), Phrase("expected-one-cube-a-name")))
            }
            Some(cubes) => Ok(cubes),
            None => Err(miscount(cells, self.vocabulary, place)),
        }
    }

    fn extras<'a>(&self, row: &'a Row) -> [Option<&'a Word<'a>>; 2] {
        let Some(header) = &self.header else { return [None; 2] };
        let cell = |column: Option<usize>| row.cells.get((column? + self.lead).checked_sub(header.before)?);
        let supply = if self.vocabulary == Vocabulary::Numbers { cell(header.supply) } else { None };
        [supply, cell(header.puzzle)]
    }

    fn check_other_cells(&self, row: &Row, place: &Place, out: &Output) -> Result<(), Error> {
        for name in row.cells.iter().take(self.lead) {
            check_name(&name.text, place, out)?;
        }
        let Some(header) = &self.header else { return Ok(()) };
        if self.vocabulary == Vocabulary::Numbers && header.supply.is_some() {
            return Ok(());
        }
        for (column, heading) in &header.others {
            if let Some(cell) =
                (column + self.lead).checked_sub(header.before).and_then(|at| row.cells.get(at))
            {
                let cell = OtherCell { heading, text: &cell.text, is_before_faces: *column < header.before };
                cell.check_quantity(place, out)?;
            }
        }
        Ok(())
    }

    fn takes_plain_lines(&self) -> bool {
        self.lead == 0 && self.header.as_ref().is_none_or(|header| header.width == 6)
    }

    /// Contest input may start tidily and be wrapped further on.
    fn successor(&mut self, row: &Row, out: &Output) -> Option<Box<dyn Parser>> {
        let due = out.due?;
        let may_wrap = self.job == Job::Repaint && self.lead == 0 && self.header.is_none();
        if !may_wrap || row.number().is_some() || !row.is_bare() {
            return None;
        }
        let place = row.line.place(row.span());
        // In wrapped input, a line may open with the next count or hold only six-letter words.
        let fault = match due {
            0 if is_number(&row.cells[0].text) => {
                place.error(Phrase("line-after-dataset"), Phrase("expected-count-line"))
            }
            1.. if out.has_words && row.cells.len() != 6 => miscount(&row.cells, self.vocabulary, &place),
            _ => self.cubes(row, &place).err()?,
        };
        Some(Box::new(Wrapped::resuming(due, fault)))
    }
}
