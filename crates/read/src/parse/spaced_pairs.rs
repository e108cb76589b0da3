//! Three pairs a line, set apart by wider gaps: `R G  B Y  G G`.

use super::item::{Cube, Listed};
use super::parser::Recognised;
use super::rows::{RowLayout, Rows, miscount};
use super::wrapped;
use crate::detect::index_column::leading_cells;
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::row::Row;
use cubewright_core::messages::Phrase;
use cubewright_core::place::Place;
use cubewright_core::text::width;
use cubewright_core::{Error, ErrorKind, Remedy};
use std::collections::HashSet;

/// Columns of one width leave wider gaps after shorter labels, which can look like pairs by chance.
fn is_evenly_aligned(row: &Row, lead: usize) -> bool {
    let columns = |at: usize| width(&row.line.text[..at]);
    let is_even = |edge: fn(&std::ops::Range<usize>) -> usize| {
        let pitches: HashSet<usize> = row.cells[lead..]
            .windows(2)
            .map(|two| columns(edge(&two[1].span)).wrapping_sub(columns(edge(&two[0].span))))
            .collect();
        pitches.len() == 1
    };
    row.delimiter.is_none() && (is_even(|span| span.start) || is_even(|span| span.end))
}

struct SpacedPairs {
    vocabulary: Vocabulary,
    /// Cells before the first pair.
    lead: usize,
}

pub fn recognise(sample: &mut Sample) -> Recognised {
    let lead = leading_cells(sample);
    let is_paired = |row: &Row| row.cells.len() == lead + 6 && row.has_pair_gaps();
    if sample.preamble.header.is_some() || !sample.all_cubes(is_paired) {
        return Ok(None);
    }
    let order_is_known = sample.task.options.faces.or(sample.preamble.comment_order()).is_some();
    if !order_is_known && sample.all_cubes(|row| is_evenly_aligned(row, lead)) {
        let cause = Phrase("spaced-pairs-ambiguous");
        let error = sample.cubes()[0].line.whole().error(cause, Phrase("expected-face-order"));
        return Err(error
            .of_kind(ErrorKind::Ambiguous)
            .with_remedy(Remedy::ChoosePairsOr(sample.task.job.face_order())));
    }
    let layout = SpacedPairs { vocabulary: sample.task.vocabulary(), lead };
    Ok(Some(wrapped::in_place_of_pairs(sample).unwrap_or_else(|| Rows::parser(layout, sample))))
}

impl RowLayout for SpacedPairs {
    fn cubes(&mut self, row: &Row, place: &Place) -> Result<Vec<Cube>, Error> {
        let cells = row.cells.get(self.lead..).unwrap_or_default();
        let Ok(six) = <&[_; 6]>::try_from(cells) else {
            return Err(miscount(cells, self.vocabulary, place));
        };
        if !row.has_pair_gaps() {
            return Err(place.error(Phrase("spaced-pairs-broken"), Phrase("expected-same-gaps")));
        }
        Ok(vec![Cube::new(six.each_ref().map(|cell| cell.text.to_string()), Listed::InSpacedPairs, place)])
    }
}
