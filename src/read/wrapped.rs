//! Stage 6, for a contest input whose tokens are wrapped onto lines in any way.

use super::error::{Error, Place};
use super::item::{Cube, Item, Listed, SIX_LABELS};
use super::lines::Line;
use super::row::Row;
use super::tokens::{Token, Tokens, is_number};
use crate::text::quoted;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    No,
    /// The rows are the start of such an input, with this many whole datasets.
    SoFar {
        datasets: usize,
    },
    Complete,
}

/// Whether the rows are counts, each followed by six labels a cube, and then 0.
pub fn fit(rows: &[Row], complete: bool) -> Fit {
    let mut words = rows.iter().flat_map(Row::words);
    // Rows of six numbers can fit by chance, and contest labels are never numbers.
    let numeric_rows = rows.iter().all(|row| row.cells.len() >= 6 && row.cells.len() == rows[0].cells.len())
        && rows.len() > 1
        && words.clone().all(|word| is_number(&word));
    if numeric_rows || !rows.iter().all(Row::is_bare) {
        return Fit::No;
    }

    let mut datasets = 0;
    while let Some(word) = words.next() {
        match word.parse::<usize>() {
            Ok(0) if complete && words.next().is_none() => return Fit::Complete,
            Ok(count @ 1..) if is_number(&word) => {
                datasets += 1;
                words.nth(count.saturating_mul(6) - 1);
            }
            _ => return Fit::No,
        }
    }
    if complete || datasets == 0 { Fit::No } else { Fit::SoFar { datasets: datasets - 1 } }
}

/// Whether the rows are a size and one die, and nothing else.
pub fn is_one_die(rows: &[Row]) -> bool {
    let words: Vec<_> = rows.iter().flat_map(Row::words).take(8).collect();
    words.len() == 7
        && rows.iter().all(Row::is_bare)
        && words.iter().all(|word| is_number(word.trim_start_matches('-')))
}

#[derive(Default)]
pub struct Wrapped {
    /// Cubes still due before the next count.
    due: u64,
    labels: Vec<String>,
    /// The last cube of a dataset waits here until the next count shows that it was read in step.
    held: Option<Cube>,
    dice: bool,
    ended: bool,
    /// What was wrong with the line at which a table turned out to be wrapped. It is the likelier fault.
    first_fault: Option<Error>,
    last_count: Place,
}

impl Wrapped {
    pub fn new(dice: bool) -> Wrapped {
        Wrapped { dice, ..Wrapped::default() }
    }

    /// Takes over from a table that met a line with the wrong number of labels.
    pub fn resuming(due: u64, fault: Error) -> Wrapped {
        Wrapped { due, first_fault: Some(fault), ..Wrapped::default() }
    }

    /// Reads from `offset` until there is an item or the line ends. Returns where to go on, if in this line.
    pub fn read(
        &mut self,
        line: Line,
        offset: usize,
        items: &mut VecDeque<Item>,
    ) -> Result<Option<usize>, Error> {
        let mut tokens = Tokens::new(line.text, offset);
        while items.is_empty() {
            let word = match tokens.next() {
                None => return Ok(None),
                Some((_, Token::Delimiter('\t'))) => continue,
                Some((_, Token::Word(word))) => word,
                Some((at, _)) => {
                    return Err(
                        self.fault(line.place(at..at + 1), "this mark has no place in contest input".into())
                    );
                }
            };
            let place = || line.place(word.span.clone());
            match (self.due, is_number(&word.text)) {
                (0, true) => {
                    let count = word.text.parse().unwrap_or(u64::MAX);
                    (self.due, self.ended, self.last_count) =
                        (if self.dice { 1 } else { count }, count == 0, place());
                    items.extend(self.held.take().map(Item::Cube));
                    items.push_back(Item::Count(count, place()));
                }
                (0, false) => {
                    return Err(self.fault(
                        place(),
                        format!("{} stands where the number of cubes should", quoted(&word.text)),
                    ));
                }
                (_, true) if self.first_fault.is_some() => return Err(self.fault(place(), String::new())),
                _ => self.labels.push(word.text.to_string()),
            }
            if let Some(labels) =
                (self.labels.len() == 6).then(|| std::mem::take(&mut self.labels).try_into().ok()).flatten()
            {
                let cube = Cube { labels, listed: Listed::InLine, place: line.whole() };
                self.due -= 1;
                if self.due == 0 && !self.dice {
                    self.held = Some(cube)
                } else {
                    items.push_back(Item::Cube(cube))
                }
            }
        }
        Ok(Some(tokens.offset))
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        if self.ended || self.dice {
            return Ok(());
        }
        Err(self.fault(
            self.last_count.clone(),
            "the input ends in or after this dataset, without the final 0".into(),
        ))
    }

    fn fault(&mut self, place: Place, cause: String) -> Error {
        self.first_fault
            .take()
            .unwrap_or_else(|| place.error(cause, format!("a count, {SIX_LABELS}, and at last 0")))
    }
}
