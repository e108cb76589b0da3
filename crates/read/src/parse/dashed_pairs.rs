//! Three pairs a line, joined by dashes or run together: `R-G B-Y G-G`, or `RG BY GG`.

use super::item::{Cube, Listed};
use super::parser::Recognised;
use super::rows::{RowLayout, Rows};
use super::wrapped;
use crate::detect::cues::dashed;
use crate::detect::index_column::has_index;
use crate::detect::sample::Sample;
use crate::text::row::Row;
use cubewright_core::Error;
use cubewright_core::messages::Phrase;
use cubewright_core::place::Place;

struct DashedPairs {
    /// Cells before the first pair.
    lead: usize,
}

/// If most lines are dashed pairs, the others are reported as damaged pairs.
pub fn recognise(sample: &mut Sample) -> Recognised {
    let cubes = sample.cubes();
    if 2 * cubes.iter().filter(|row| dashed(row).is_some()).count() <= cubes.len() {
        return Ok(None);
    }
    let lead = usize::from(has_index(sample, |row| row.cells.len() == 4));
    Ok(Some(wrapped::in_place_of_pairs(sample).unwrap_or_else(|| Rows::parser(DashedPairs { lead }, sample))))
}

impl RowLayout for DashedPairs {
    fn cubes(&mut self, row: &Row, place: &Place) -> Result<Vec<Cube>, Error> {
        match dashed(row) {
            Some(labels) if row.cells.len() == self.lead + 3 => {
                Ok(vec![Cube::new(labels, Listed::InMarkedPairs, place)])
            }
            _ => Err(place.error(Phrase("dashed-pairs-broken"), Phrase("expected-dashed-pairs"))),
        }
    }
}
