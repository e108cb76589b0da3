//! A count, and then one pair of opposite faces on each line.

use super::item::{Cube, Listed};
use super::parser::Recognised;
use super::rows::{RowLayout, Rows, incomplete};
use super::wrapped;
use crate::detect::sample::Sample;
use crate::text::labels::{cube_in_word, dashed_pair};
use crate::text::row::Row;
use crate::text::tokens::is_number;
use cubewright_core::Error;
use cubewright_core::messages::Phrase;
use cubewright_core::place::Place;

#[derive(Default)]
struct PairLines {
    /// The labels of a cube that is not complete yet, and where it starts.
    part: Option<(Vec<String>, Place)>,
}

pub fn recognise(sample: &mut Sample) -> Recognised {
    let Some(count) = sample.count() else { return Ok(None) };
    let cubes = sample.cubes();
    // Two words may also be two cubes of six letters, or a number and one such cube.
    let is_surely_a_pair = |row: &&Row| match &row.cells[..] {
        [a, b] => !(cube_in_word(b).is_some() && (cube_in_word(a).is_some() || is_number(&a.text))),
        _ => true,
    };
    let fits = sample.all_cubes(|row| pair(row).is_some())
        && (count == cubes.len() as u64 / 3 || cubes.iter().any(is_surely_a_pair));
    if !fits {
        return Ok(None);
    }
    Ok(Some(wrapped::in_place_of_pairs(sample).unwrap_or_else(|| Rows::parser(PairLines::default(), sample))))
}

fn pair(row: &Row) -> Option<([String; 2], Listed)> {
    match &row.cells[..] {
        [a, b] => Some(([a, b].map(|cell| cell.text.to_string()), Listed::InSpacedPairs)),
        [cell] => Some((dashed_pair(&cell.text)?, Listed::InMarkedPairs)),
        _ => None,
    }
}

impl RowLayout for PairLines {
    fn cubes(&mut self, row: &Row, place: &Place) -> Result<Vec<Cube>, Error> {
        let (pair, listed) =
            pair(row).ok_or_else(|| place.error(Phrase("pair-line-broken"), Phrase("expected-pair-line")))?;
        let (mut labels, place) = self.part.take().unwrap_or_else(|| (Vec::new(), place.clone()));
        labels.extend(pair);
        match labels.try_into() {
            Ok(labels) => return Ok(vec![Cube { labels, listed, place }]),
            Err(labels) => self.part = Some((labels, place)),
        }
        Ok(Vec::new())
    }

    fn expect_no_part(&mut self) -> Result<(), Error> {
        match self.part.take() {
            Some((labels, place)) => Err(incomplete(labels.len(), &place)),
            None => Ok(()),
        }
    }
}
