//! A table with a header and one delimiter, as spreadsheets export it. Only the faces' columns are looked at.

use super::item::{Cube, Gap, Item, Listed, Mark};
use super::other_cells::{OtherCell, check_name};
use super::parser::{Output, Parser, Recognised, Recovery, Step};
use crate::detect::cues::could_be_cube;
use crate::detect::header::Header;
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::lines::Line;
use crate::text::names::{
    face_in_heading, face_named, is_cube_noun, is_sentence, names_one_cube, names_total,
};
use crate::text::records::{Field, Record, Records};
use crate::text::row::{Row, is_rule};
use crate::text::tokens::{is_number, supply_digits};
use cubewright_core::messages::{Message, Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::text::quoted;
use cubewright_core::{Error, ErrorKind};

struct Sheet {
    records: Records,
    vocabulary: Vocabulary,
    /// A heading for each column, empty where the header has none.
    headings: Vec<String>,
    /// The faces' columns, ascending.
    faces: [usize; 6],
    supply: Option<usize>,
    puzzle: Option<usize>,
    /// The other columns, each with its heading and whether its numbers may be quantities.
    others: Vec<(usize, String, bool)>,
    /// The first cube's number, where a column numbers them and none names their puzzle.
    first_number: Option<String>,
    has_cubes: bool,
}

pub fn recognise(sample: &mut Sample) -> Recognised {
    let delimiter = sample.preamble.header.as_ref().and_then(|header| header.delimiter);
    let (Some(delimiter), Some((number, text))) = (delimiter, &sample.preamble.headings) else {
        return Ok(None);
    };
    let mut records = Records::new(text, delimiter);
    let mut headings = headings_of(&records.split(Line { number: *number, text }));
    let cubes = sample.cubes();
    let rows: Vec<Vec<Field>> = cubes.iter().map(|row| records.split(row.line)).collect();
    let has_other_columns = headings.iter().filter(|heading| !heading.is_empty()).count() > 6;
    let fits = if has_other_columns {
        // A row whose name starts like a comment is not in the sample.
        cubes.is_empty() || cubes.iter().any(|row| row.line.text.contains(delimiter))
    } else {
        // With nothing to keep out of the faces, rows that were typed more freely are left to other layouts.
        2 * rows.iter().filter(|fields| fields.len() == headings.len()).count() > rows.len()
            && cubes.iter().all(|row| row.name.is_none() && row.supply.is_none())
            && !cubes[0].line.text.trim_start().starts_with(['(', '[', '{'])
    };
    if !fits {
        return Ok(None);
    }
    if starts_with_row_numbers(&rows, &headings) {
        headings.insert(0, String::new());
    }
    let Some(header) = Header::of_names(&headings.iter().map(String::as_str).collect::<Vec<_>>()) else {
        return Ok(None);
    };
    let vocabulary = sample.task.vocabulary();
    let supply = if vocabulary == Vocabulary::Numbers { header.supply } else { None };
    let faces = header.faces.map(|column| header.before + column);
    let other = |(column, heading): (usize, String)| {
        let cell = OtherCell { heading: &heading, text: "", is_before_faces: column < faces[0] };
        let may_count = supply.is_none() && (vocabulary == Vocabulary::Numbers || cell.may_count_cubes());
        (column, heading, may_count)
    };
    Ok(Some(Box::new(Sheet {
        records,
        vocabulary,
        headings,
        faces,
        supply,
        puzzle: header.puzzle,
        others: header.others.into_iter().map(other).collect(),
        first_number: None,
        has_cubes: false,
    })))
}

fn headings_of(fields: &[Field]) -> Vec<String> {
    let heading = |field: &Field| match &*field.word().text {
        "#" => "#".to_owned(),
        text => text.trim_matches(['#', '/', '*', ' ']).to_owned(),
    };
    fields.iter().map(heading).collect()
}

/// R writes a first column of row numbers, and no heading for it.
fn starts_with_row_numbers(rows: &[Vec<Field>], headings: &[String]) -> bool {
    let starts_with_a_face =
        headings.first().is_some_and(|first| face_in_heading(first).is_some() || face_named(first).is_some());
    let headings = headings.len();
    let is_numbered = |(number, fields): (usize, &Vec<Field>)| {
        fields.first().is_some_and(|first| first.text.trim() == number.to_string())
    };
    let longer = rows.iter().filter(|fields| fields.len() == headings + 1).count();
    // A last column of notes is often empty. Under a heading for the numbers, a longer row is a damaged one.
    let most_damaged = if starts_with_a_face { 0 } else { rows.len() / 2 };
    longer > most_damaged
        && rows.len() > 1
        && (1..).zip(rows).all(is_numbered)
        && rows.iter().all(|fields| fields.len() >= headings)
}

/// Passes over a row with no faces, unless it may be a cube that has lost its cells.
fn skip_remark(fields: &[Field], first_face: usize, place: &Place, out: &mut Output) -> Result<(), Error> {
    let may_be_cube = |field: &Field| {
        let text = field.text.trim();
        let row = Row::new(Line { number: 0, text }, Vocabulary::Labels);
        let has_labels = could_be_cube(&row) || row.cells.len() >= 6;
        names_one_cube(text) || (has_labels && !is_sentence(text.split_whitespace()))
    };
    let is_total = fields.iter().any(|field| names_total(&field.text));
    if !is_total && fields.iter().any(may_be_cube) {
        return out.doubt(place.ambiguous(Phrase("row-without-faces"), Phrase("expected-faces-or-comment")));
    }
    out.decisions.note(place.number(), || Phrase("decision-comment"));
    if fields.iter().take(first_face).any(|field| !field.is_empty()) {
        out.push(Item::Gap(Gap::new(Mark::Comment, place.number())));
    }
    Ok(())
}

impl Sheet {
    fn read_record(&mut self, Record { fields, place }: Record, out: &mut Output) -> Result<(), Error> {
        let line = place.number();
        let looks_like_rows = |field: &Field| {
            field.text.contains('\n') && field.text.matches(self.records.delimiter).count() >= self.faces[5]
        };
        if fields.iter().any(looks_like_rows) {
            out.doubt(place.ambiguous(Phrase("quote-may-swallow-rows"), Phrase("expected-no-stray-quote")))?;
        }
        let labels = self
            .faces
            .map(|column| fields.get(column).map_or(String::new(), |field| field.word().text.into_owned()));
        let mut filled = fields.iter().filter(|field| !field.is_empty());
        let only = match (filled.next(), filled.next()) {
            (Some(only), None) => Some(only.word().text),
            _ => None,
        };
        let may_be_count = self.vocabulary == Vocabulary::Labels
            && (out.due.is_some() || !self.has_cubes || self.faces[0] == 0);
        match only {
            _ if fields.is_empty() => out.push(Item::Gap(Gap::new(Mark::Blank, line))),
            Some(count) if may_be_count && is_number(&count) && fields.len() <= 2 => {
                out.push(Item::Count(count.parse().unwrap_or(u64::MAX), place));
            }
            _ if labels.iter().all(String::is_empty) => skip_remark(&fields, self.faces[0], &place, out)?,
            _ => {
                let puzzle = self.puzzle.and_then(|column| fields.get(column));
                if let Some(name) = puzzle {
                    out.name_puzzle(&name.word().text, &place)?;
                }
                let supply = self.supply_in(&fields);
                self.check_width(&fields, &labels, supply.is_some()).map_err(|(cause, found)| {
                    let expected = message!("expected-quoted-delimiter", delimiter = self.delimiter());
                    place.error(cause, expected).of_kind(ErrorKind::Labels { found })
                })?;
                self.read_other_cells(&fields, &place, out)?;
                self.has_cubes = true;
                out.push(Item::Cube(Cube::new(labels, Listed::InLine, &place)));
                if let Some(supply) = supply {
                    out.push(Item::Supply(supply, place));
                }
            }
        }
        Ok(())
    }

    fn read_other_cells(&mut self, fields: &[Field], place: &Place, out: &mut Output) -> Result<(), Error> {
        for (column, heading, may_count) in &self.others {
            let Some(field) = fields.get(*column) else { continue };
            let (text, is_before_faces) = (field.word().text, *column < self.faces[0]);
            if is_before_faces {
                check_name(&text, place, out)?;
            }
            if *may_count {
                OtherCell { heading, text: &text, is_before_faces }.check_quantity(place, out)?;
            }
            // Numbers that start again are as much a sign of another puzzle as a blank line is.
            if self.puzzle.is_none() && is_cube_noun(heading) && names_one_cube(&text) {
                match &self.first_number {
                    None => self.first_number = Some(text.into_owned()),
                    Some(first) if *first == text => {
                        out.push(Item::Gap(Gap::new(Mark::Blank, place.number())))
                    }
                    Some(_) => {}
                }
            }
        }
        Ok(())
    }

    fn delimiter(&self) -> Message {
        message!("delimiter", is_tab = self.records.delimiter == '\t', mark = self.records.delimiter)
    }

    /// The supply's column, or else a last cell such as `x200`.
    fn supply_in(&self, fields: &[Field]) -> Option<String> {
        if self.vocabulary != Vocabulary::Numbers {
            return None;
        }
        let text =
            |column: usize| fields.get(column).map(|field| field.word().text).filter(|text| !text.is_empty());
        match self.supply {
            Some(column) => text(column).map(|text| supply_digits(&text).unwrap_or(&text).to_owned()),
            None => supply_digits(&text(self.headings.len())?).map(str::to_owned),
        }
    }

    /// A row that is too long has a delimiter outside quotes. That is harmless only if it must lie after the faces.
    fn check_width(
        &self,
        fields: &[Field],
        labels: &[String; 6],
        has_supply: bool,
    ) -> Result<(), (Message, usize)> {
        let found = labels.iter().filter(|label| !label.is_empty()).count();
        if let Some(empty) = labels.iter().position(String::is_empty) {
            let heading = quoted(&self.headings[self.faces[empty]]);
            return Err((message!("row-empty-cell", labels = found, heading), found));
        }
        let last_read = self.faces[5].max(self.supply.unwrap_or(0));
        let columns_read = 6 + usize::from(self.supply.is_some());
        let ends_in_notes = last_read + 1 == columns_read && self.headings.len() > columns_read;
        let width = self.headings.len() + usize::from(has_supply && self.supply.is_none());
        if fields.len() > width && !ends_in_notes {
            let cause = message!("row-wrong-width", cells = fields.len(), headings = self.headings.len());
            return Err((cause, found + fields.len() - width));
        }
        Ok(())
    }
}

impl Parser for Sheet {
    fn read(&mut self, line: Line, _: usize, out: &mut Output) -> Result<Step, Error> {
        if !self.is_mid_text() && is_rule(line.text) {
            out.push(Item::Gap(Gap::new(Mark::Blank, line.number)));
            return Ok(Step::NextLine);
        } else if !(self.is_mid_text()
            || line.text.contains([self.records.delimiter, '"'])
            || is_number(line.text.trim()))
        {
            let cause = message!("row-lacks-delimiter", delimiter = self.delimiter());
            return Err(line.whole().error(cause, Phrase("expected-header-delimiter")));
        }
        if let Some(record) = self.records.feed(line)? {
            self.read_record(record, out)?;
        }
        Ok(Step::NextLine)
    }

    fn finish(&mut self, _: &mut Output) -> Result<(), Error> {
        self.records.finish()
    }

    fn takes_plain_lines(&self) -> bool {
        self.headings.len() == 6 && !self.records.is_within_record()
    }

    /// A line that starts like a comment is a row only if that start lies in a column of names or notes.
    fn is_comment(&self, text: &str) -> Option<bool> {
        let text = text.trim_start_matches(' ');
        let is_short = || text.matches(self.records.delimiter).count() < self.faces[5];
        Some(if text.starts_with("# ") || text.starts_with("//") {
            self.faces[0] == 0 || is_short()
        } else {
            (text.starts_with('#') || (text.starts_with(';') && self.records.delimiter != ';')) && is_short()
        })
    }

    fn recover(&mut self) -> Option<Recovery> {
        if self.is_mid_text() { None } else { Some(Recovery::NextCube) }
    }

    fn is_mid_text(&self) -> bool {
        self.records.is_within_record()
    }
}
