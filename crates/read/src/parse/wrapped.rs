//! A contest input whose tokens are wrapped onto lines in any way.

use super::item::{Cube, Item, Listed};
use super::parser::{Output, Parser, Recognised, Step};
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::lines::Line;
use crate::text::row::Row;
use crate::text::tokens::{Token, Tokens, is_number};
use cubewright_core::messages::{Message, Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::text::quoted;
use cubewright_core::{Error, Job};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fit {
    No,
    /// The rows are the start of such an input, with this many whole datasets.
    SoFar {
        datasets: usize,
    },
    Complete,
}

fn parser(sample: &Sample) -> Box<dyn Parser> {
    Box::new(Wrapped { vocabulary: sample.task.vocabulary(), ..Wrapped::default() })
}

/// Input that is a contest's beyond doubt.
pub fn recognise(sample: &mut Sample) -> Recognised {
    let fits = match sample.task.job {
        Job::Block => sample.task.has_size && sample.complete && is_one_die(&sample.rows),
        Job::Repaint => match fit(&sample.rows, sample.complete) {
            // Counts that keep falling in the right places are no chance, but tidy lines are faster as columns.
            Fit::SoFar { datasets } => {
                datasets > 0 && !sample.rows.iter().all(|row| matches!(row.cells.len(), 1 | 2 | 6))
            }
            fit => fit == Fit::Complete,
        },
        _ => false,
    };
    Ok(fits.then(|| parser(sample)))
}

fn fits_so_far(sample: &Sample) -> bool {
    sample.task.job == Job::Repaint
        && sample.preamble.header.is_none()
        && matches!(fit(&sample.rows, sample.complete), Fit::SoFar { .. })
}

/// Input longer than the sample, whose first count shares a line with labels.
pub fn recognise_start(sample: &mut Sample) -> Recognised {
    Ok((sample.count().is_none() && fits_so_far(sample)).then(|| parser(sample)))
}

/// Past the sample, wrapped contest input and pairs can only be told apart by the final 0.
pub fn in_place_of_pairs(sample: &mut Sample) -> Option<Box<dyn Parser>> {
    (fits_so_far(sample) && (sample.ends_with_zero)()).then(|| parser(sample))
}

/// Whether the rows are counts, each followed by six labels a cube, and then 0.
fn fit(rows: &[Row], complete: bool) -> Fit {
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
fn is_one_die(rows: &[Row]) -> bool {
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
    /// With numbers, the count is a solid's size, and one die follows.
    vocabulary: Vocabulary,
    ended: bool,
    /// What was wrong with the line at which a table turned out to be wrapped. It is the likelier fault.
    first_fault: Option<Error>,
    last_count: Place,
}

impl Wrapped {
    /// Takes over from columns that met a line with the wrong number of labels.
    pub fn resuming(due: u64, fault: Error) -> Wrapped {
        Wrapped { due, first_fault: Some(fault), ..Wrapped::default() }
    }

    fn fault(&mut self, place: Place, cause: Message) -> Error {
        self.first_fault.take().unwrap_or_else(|| place.error(cause, Phrase("expected-contest-layout")))
    }
}

impl Parser for Wrapped {
    fn read(&mut self, line: Line, offset: usize, out: &mut Output) -> Result<Step, Error> {
        let mut tokens = Tokens::new(line.text, offset);
        while out.items.is_empty() {
            let word = match tokens.next() {
                None => return Ok(Step::NextLine),
                Some((_, Token::Delimiter('\t'))) => continue,
                Some((_, Token::Word(word))) => word,
                Some((at, _)) => {
                    return Err(self.fault(line.place(at..at + 1), Phrase("contest-stray-mark").into()));
                }
            };
            let place = || line.place(word.span.clone());
            match (self.due, is_number(&word.text)) {
                (0, true) => {
                    let count = word.text.parse().unwrap_or(u64::MAX);
                    self.due = if self.vocabulary == Vocabulary::Numbers { 1 } else { count };
                    self.ended = count == 0;
                    self.last_count = place();
                    if let Some(cube) = self.held.take() {
                        out.push(Item::Cube(cube));
                    }
                    out.push(Item::Count(count, place()));
                }
                (0, false) => {
                    return Err(
                        self.fault(place(), message!("contest-count-missing", word = quoted(&word.text)))
                    );
                }
                (_, true) if self.first_fault.is_some() => {
                    return Err(self.first_fault.take().expect("it is there"));
                }
                _ => self.labels.push(word.text.to_string()),
            }
            if self.labels.len() == 6 {
                let labels = std::mem::take(&mut self.labels).try_into().expect("there are six");
                let cube = Cube { labels, listed: Listed::InLine, place: line.whole() };
                self.due -= 1;
                if self.due == 0 && self.vocabulary == Vocabulary::Labels {
                    self.held = Some(cube)
                } else {
                    out.push(Item::Cube(cube))
                }
            }
        }
        Ok(Step::Resume(tokens.offset))
    }

    fn finish(&mut self, _: &mut Output) -> Result<(), Error> {
        if self.ended || self.vocabulary == Vocabulary::Numbers {
            return Ok(());
        }
        Err(self.fault(self.last_count.clone(), Phrase("contest-zero-missing").into()))
    }
}
