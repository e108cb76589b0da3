//! Which lines are comments.

use super::cues::{could_be_cube, dashed};
use super::header::Header;
use crate::text::labels::cube_in_word;
use crate::text::row::Row;
use crate::text::tokens::{is_blank, is_hex_colour, is_number};

/// The look of the data's lines, which tells them from comments that start with `#`, `//` or `;`.
#[derive(Clone, Copy, Default)]
pub struct Look(Option<(usize, Option<char>)>);

fn comment_mark(row: &Row) -> Option<char> {
    let text = row.line.text.trim_start_matches(is_blank);
    let mark = text.chars().next()?;
    let is_mark = matches!(mark, '#' | ';') || text.starts_with("//") || (mark == '%' && !could_be_cube(row));
    if is_mark { Some(mark) } else { None }
}

impl Look {
    pub fn of(rows: &[Row]) -> Look {
        let is_data =
            |row: &&Row| comment_mark(row).is_none() && !row.cells.is_empty() && row.number().is_none();
        // A first line may be a title, so it only counts if it is a cube.
        let first_cube = rows.first().filter(|row| is_data(row) && could_be_cube(row));
        let sample = rows.iter().skip(1).rfind(is_data).or(first_cube);
        Look(sample.map(|row| (row.cells.len(), row.delimiter)))
    }

    pub fn is_comment(self, row: &Row) -> bool {
        let Some(mark) = comment_mark(row) else { return false };
        if Header::of(row).is_some() {
            return false;
        }
        let first = row.cells.first().map_or("", |cell| &cell.text);
        if mark == ';' {
            let is_sheet = self.0.is_none_or(|(_, delimiter)| delimiter == Some(';'));
            let has_cells = row.delimiter == Some(';') && row.cells.len() >= 5;
            return !(is_sheet && (has_cells || (row.line.text.ends_with(';') && row.number().is_some())));
        }
        let is_numbered = is_number(row.name.unwrap_or(first).trim_start_matches('#'))
            && (matches!(row.cells.len(), 6 | 7)
                || row.cells.last().is_some_and(|cell| cube_in_word(cell).is_some() && row.cells.len() <= 2)
                || dashed(row).is_some());
        let hex_colours =
            row.cells.iter().flat_map(|cell| cell.text.split('-')).filter(|text| is_hex_colour(text)).count();
        let splits_alike = (row.cells.len() >= 6 || dashed(row).is_some())
            && self.0.map_or(could_be_cube(row), |look| look == (row.cells.len(), row.delimiter));
        let starts_with_colour = is_hex_colour(first.split('-').next().unwrap_or(first));
        let is_in_colours = starts_with_colour && (hex_colours > 1 || (5..=7).contains(&row.cells.len()));
        !(is_numbered || splits_alike || is_in_colours)
    }
}
