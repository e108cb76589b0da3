//! A table with a header and one delimiter, as spreadsheets export it. Only the faces' columns are looked at.

use super::item::{Cube, Item, Listed};
use super::parser::{Output, Parser, Recognised, Step};
use crate::Warning;
use crate::messages::{Message, Phrase, message};
use crate::read::detect::comments::order_named;
use crate::read::detect::header::Header;
use crate::read::detect::sample::Sample;
use crate::read::error::{Error, ErrorKind};
use crate::read::options::Vocabulary;
use crate::read::text::lines::Line;
use crate::read::text::names::{face_named, is_descriptive};
use crate::read::text::records::{Field, Record, Records};
use crate::read::text::row::is_rule;
use crate::read::text::tokens::{is_number, supply_digits};
use crate::text::quoted;

struct Sheet {
    records: Records,
    vocabulary: Vocabulary,
    /// A heading for each column, empty where the header has none.
    headings: Vec<String>,
    /// The faces' columns, ascending.
    faces: [usize; 6],
    supply: Option<usize>,
    /// For dice with no column of supplies: headings that may have been meant for one.
    warnings: Vec<Warning>,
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
    if starts_with_row_numbers(&rows, headings.len()) {
        headings.insert(0, String::new());
    }
    let Some(header) = Header::of_names(&headings.iter().map(String::as_str).collect::<Vec<_>>()) else {
        return Ok(None);
    };
    let vocabulary = sample.task.vocabulary();
    let mut sheet = Sheet {
        records,
        vocabulary,
        faces: header.faces.map(|column| header.before + column),
        supply: if vocabulary == Vocabulary::Numbers { header.supply } else { None },
        warnings: Vec::new(),
        has_cubes: false,
        headings,
    };
    if vocabulary == Vocabulary::Numbers && sheet.supply.is_none() {
        let unknown =
            sheet.headings.iter().filter(|heading| face_named(heading).is_none() && !is_descriptive(heading));
        sheet.warnings = unknown.map(|key| Warning::UnknownKey { line: *number, key: key.clone() }).collect();
    }
    Ok(Some(Box::new(sheet)))
}

fn headings_of(fields: &[Field]) -> Vec<String> {
    let heading = |field: &Field| match &*field.word().text {
        "#" => "#".to_owned(),
        text => text.trim_matches(['#', '/', '*', ' ']).to_owned(),
    };
    fields.iter().map(heading).collect()
}

/// R writes a first column of row numbers, and no heading for it.
fn starts_with_row_numbers(rows: &[Vec<Field>], headings: usize) -> bool {
    let is_numbered = |(number, fields): (usize, &Vec<Field>)| {
        fields.first().is_some_and(|first| first.text.trim() == number.to_string())
    };
    rows.iter().any(|fields| fields.len() == headings + 1)
        && rows.len() > 1
        && (1..).zip(rows).all(is_numbered)
        && rows.iter().all(|fields| fields.len() >= headings)
}

impl Sheet {
    /// A line that starts like a comment is a row only if that start lies in a column of names or notes.
    fn is_comment(&self, text: &str) -> bool {
        let text = text.trim_start_matches(' ');
        let fills_the_columns = text.matches(self.records.delimiter).count() >= self.faces[5];
        if text.starts_with("# ") || text.starts_with("//") {
            return !fills_the_columns || self.faces[0] == 0;
        }
        (text.starts_with('#') || (text.starts_with(';') && self.records.delimiter != ';'))
            && !fills_the_columns
    }

    fn read_record(&mut self, Record { fields, place }: Record, out: &mut Output) -> Result<(), Error> {
        let line = place.number();
        let looks_like_rows = |field: &Field| {
            field.text.contains('\n') && field.text.matches(self.records.delimiter).count() >= self.faces[5]
        };
        if fields.iter().any(looks_like_rows) {
            out.warn(Warning::QuoteSpansRows { line });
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
            _ if fields.is_empty() || self.is_header_again(&labels) => out.push(Item::Gap(None)),
            Some(count) if may_be_count && is_number(&count) && fields.len() <= 2 => {
                out.push(Item::Count(count.parse().unwrap_or(u64::MAX), place));
            }
            _ if labels.iter().all(String::is_empty) => out.warn(Warning::RowWithoutFaces { line }),
            _ => {
                let supply = self.supply_in(&fields);
                self.check_width(&fields, &labels, supply.is_some()).map_err(|(cause, found)| {
                    let expected = message!(
                        "expected-quoted-delimiter",
                        delimiter = quoted(&self.records.delimiter.to_string())
                    );
                    place.error(cause, expected).of_kind(ErrorKind::Labels { found })
                })?;
                if fields[0].text.starts_with("# ") || fields[0].text.starts_with("//") {
                    out.warn(Warning::RowLikeComment { line });
                }
                self.has_cubes = true;
                out.push(Item::Cube(Cube::new(labels, Listed::InLine, &place)));
                out.items.extend(supply.map(|supply| Item::Supply(supply, place)));
            }
        }
        Ok(())
    }

    fn is_header_again(&self, labels: &[String; 6]) -> bool {
        self.faces.iter().zip(labels).all(|(&column, label)| self.headings[column] == *label)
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
        self.warnings.drain(..).for_each(|warning| out.warn(warning));
        if !self.records.is_within_record() {
            if line.text.trim().is_empty() || is_rule(line.text) || self.is_comment(line.text) {
                out.push(Item::Gap(order_named(line.text).map(|order| (line.number, order))));
                return Ok(Step::NextLine);
            }
            if !line.text.contains([self.records.delimiter, '"']) && !is_number(line.text.trim()) {
                let cause =
                    message!("row-lacks-delimiter", delimiter = quoted(&self.records.delimiter.to_string()));
                return Err(line.whole().error(cause, Phrase("expected-header-delimiter")));
            }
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

    fn takes_every_line(&self) -> bool {
        true
    }
}
