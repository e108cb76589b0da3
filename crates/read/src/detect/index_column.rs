//! Whether rows start with a number or a name that is not a label.

use super::sample::Sample;
use crate::task::Vocabulary;
use crate::text::labels::cube_in_word;
use crate::text::row::Row;
use crate::text::tokens::is_number;
use std::collections::HashSet;

/// The cells that stand before the first of a row's six labels.
pub fn leading_cells(sample: &Sample) -> usize {
    let Some(header) = &sample.preamble.header else {
        let has_spare_cell = |row: &Row| match &row.cells[..] {
            [index, cube] => cube_in_word(index).is_none() && cube_in_word(cube).is_some(),
            cells => cells.len() == 7 && !cells.iter().all(|cell| cube_in_word(cell).is_some()),
        };
        return usize::from(has_index(sample, has_spare_cell));
    };
    let Some(first) = sample.cubes().first().copied() else { return 0 };
    let named = usize::from(first.name.is_some());
    let lead = if header.width > 6 && header.before > 0 {
        header.before - named
    } else if header.before > 0 {
        first.cells.len().saturating_sub(header.width).min(header.before)
    } else {
        // A cell more than the header has may as well be a note at the end, so it must look like an index.
        let has_spare_cell = |row: &Row| row.cells.len() == header.width + 1;
        let is_only_row =
            sample.cubes().len() == 1 && has_spare_cell(first) && matches!(&*first.cells[0].text, "0" | "1");
        usize::from(is_only_row || has_index(sample, has_spare_cell))
    };
    // A heading before the faces has a cell under it, unless that was read as the row's name.
    if header.before > 0 && first.name.is_none() { lead.max(1) } else { lead }
}

/// Whether most rows have a cell to spare, and it is an index.
pub fn has_index(sample: &Sample, has_spare_cell: impl Fn(&Row) -> bool) -> bool {
    let cubes = sample.cubes();
    let indexed: Vec<&Row> = cubes.iter().copied().filter(|row| has_spare_cell(row)).collect();
    2 * indexed.len() > cubes.len() && is_index_column(&indexed, cubes.len(), sample.task.vocabulary())
}

/// Whether first cells number the rows, or are names that are used for nothing else.
fn is_index_column(rows: &[&Row], all_rows: usize, vocabulary: Vocabulary) -> bool {
    let split = |row: &Row| {
        let text = &row.cells[0].text;
        let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((stem.to_lowercase(), text[stem.len()..].parse::<u64>().ok()?))
    };
    let labels: Vec<&str> = rows.iter().flat_map(|row| &row.cells[1..]).map(|cell| &*cell.text).collect();
    let numeric_labels = labels.iter().any(|label| is_number(label));
    if let Some(numbers) = rows.iter().map(|row| split(row)).collect::<Option<Vec<_>>>() {
        // Damaged rows leave gaps in the numbering, and each dataset may start it again.
        let step = 1 + (all_rows - rows.len()) as u64;
        let follows = |pair: &[(String, u64)]| {
            pair[0].0 == pair[1].0
                && (pair[1].1 == numbers[0].1 || (1..=step).contains(&pair[1].1.wrapping_sub(pair[0].1)))
        };
        let rises = numbers.iter().any(|number| *number != numbers[0]);
        if numbers[0].1 <= step && numbers.windows(2).all(follows) && (rises || !numeric_labels) {
            return true;
        }
    }
    let names: HashSet<&str> = rows.iter().map(|row| &*row.cells[0].text).collect();
    let labels_repeat = rows[0].cells.len() < 7 || labels.iter().collect::<HashSet<_>>().len() < labels.len();
    let might_be_data = numeric_labels && names.iter().any(|name| is_number(name.trim_start_matches('-')));
    let is_foreign = !labels.iter().any(|label| names.contains(label)) && !might_be_data;
    names.len() == rows.len()
        && is_foreign
        && (vocabulary == Vocabulary::Numbers || (rows.len() > 1 && labels_repeat))
}
