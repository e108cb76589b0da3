//! What a single row looks like.

use crate::text::labels::{cube_in_word, dashed_pair, from_pairs, letter_pair};
use crate::text::row::Row;
use crate::text::tokens::is_number;
use cubewright_core::cube::{fold_label, tidy_label};
use std::collections::HashSet;

/// The six labels of three pairs, as `R-G` or as `RG`, at the end of a row of three or four cells.
pub fn dashed(row: &Row) -> Option<[String; 6]> {
    let cells = match row.cells.len() {
        3 => &row.cells[..],
        4 => &row.cells[1..],
        _ => return None,
    };
    from_pairs(cells.iter().map(|cell| dashed_pair(&cell.text)))
        .or_else(|| from_pairs(cells.iter().map(|cell| letter_pair(cell.text.trim_end_matches('.')))))
}

pub fn runs_together(row: &Row) -> bool {
    let is_numbered = row.cells.len() == 2 && is_number(&row.cells[0].text);
    let words = if is_numbered { &row.cells[1..] } else { &row.cells[..] };
    words.len() != 6 && !words.is_empty() && words.iter().all(|word| cube_in_word(word).is_some())
}

pub fn could_be_cube(row: &Row) -> bool {
    row.cells.len() == 6 || dashed(row).is_some() || runs_together(row)
}

/// Whether a row with brackets or keys is data, and not a title such as `Tantalizer (1947)`.
pub fn opens_a_list(row: &Row) -> bool {
    let text = row.line.text;
    let is_aside = !text.trim_end().ends_with(").")
        && text.matches(['(', ')', '[', ']', '{', '}']).count() == 2
        && text.contains([')', ']'])
        && text
            .split(['(', '['])
            .nth(1)
            .is_some_and(|inside| inside.split([',', ' ']).filter(|part| !part.is_empty()).count() < 6)
        && !text.trim_start().starts_with(['(', '['])
        && !text.contains(['=', '"', '\'']);
    row.structured && !is_aside
}

/// The labels that a row has if it is of cubes, folded.
pub fn labels(row: &Row) -> Vec<String> {
    let labels = match dashed(row) {
        Some(labels) => labels.to_vec(),
        None if runs_together(row) => {
            row.cells.iter().filter_map(cube_in_word).flat_map(|(labels, _)| labels).collect()
        }
        None => row.cells.iter().map(|cell| cell.text.to_string()).collect(),
    };
    labels
        .iter()
        .take(1024)
        .map(|label| fold_label(&tidy_label(&label[..label.floor_char_boundary(300)])))
        .collect()
}

/// Those of all rows but counts.
pub fn data_labels(rows: &[Row]) -> HashSet<String> {
    rows.iter().filter(|row| row.number().is_none() || runs_together(row)).flat_map(labels).collect()
}
