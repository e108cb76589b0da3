//! A parser for each layout. To add one, write a file with a `recognise` function and list it here.

mod brackets;
mod columns;
mod dashed_pairs;
mod face_lines;
mod item;
mod named_faces;
mod nets;
mod other_cells;
mod pair_lines;
mod parser;
mod puzzle_rows;
mod rows;
mod sheet;
mod spaced_pairs;
mod tower_lines;
mod wrapped;

pub use item::{Cube, Gap, Item, Listed, Mark, SIX_LABELS};
pub use parser::{Output, Parser, Recovery, Step};

use super::decisions::Decisions;
use super::detect::sample::{self, Preamble, Sample};
use super::detect::{heading::take_header_and_size, title::take_titles};
use super::text::lines::Lines;
use crate::task::Task;
use cubewright_core::Error;
use cubewright_core::messages::{Phrase, message};
use parser::Recognised;

/// How to recognise a layout, and what it is called.
type Layout = (fn(&mut Sample) -> Recognised, Phrase);

const CONTEST: Phrase = Phrase("layout-contest");
/// Layouts whose first line could be taken for a title.
const BEFORE_TITLE: &[Layout] = &[
    (wrapped::recognise, CONTEST),
    (puzzle_rows::recognise, Phrase("layout-puzzle-rows")),
    (tower_lines::recognise, Phrase("layout-tower-lines")),
    (face_lines::recognise, Phrase("layout-face-lines")),
    (nets::recognise, Phrase("layout-nets")),
];
/// Layouts whose first line could be taken for a header or a size.
const BEFORE_HEADER: &[Layout] =
    &[(wrapped::recognise, CONTEST), (named_faces::recognise, Phrase("layout-named-faces"))];
/// All others, of which the first that fits wins. What fits none is read as columns.
const BELOW_HEADER: &[Layout] = &[
    (sheet::recognise, Phrase("layout-table")),
    (brackets::recognise, Phrase("layout-brackets")),
    (pair_lines::recognise, Phrase("layout-pair-lines")),
    (spaced_pairs::recognise, Phrase("layout-spaced-pairs")),
    (wrapped::recognise_start, CONTEST),
    (dashed_pairs::recognise, Phrase("layout-dashed-pairs")),
];

/// The parser for the layout of up to so many next rows. Later lines must keep to it, up to another header.
pub fn choose(
    lines: &mut Lines,
    task: Task,
    rows: usize,
    decisions: &mut Decisions,
) -> Result<(Box<dyn Parser>, Preamble), Error> {
    let window = lines.look_ahead(|lines| sample::window(lines, task, rows));
    let mut ends_with_zero = || lines.look_ahead(sample::ends_with_zero);
    let mut sample = Sample::new(&window, task, &mut ends_with_zero, decisions);
    let (parser, layout) = recognise(&mut sample)?;
    sample.decisions.note(None, || message!("decision-layout", layout));
    Ok((parser, sample.preamble))
}

/// A parser, and what its layout is called.
type NamedParser = (Box<dyn Parser>, Phrase);

fn recognise(sample: &mut Sample) -> Result<NamedParser, Error> {
    if let Some(found) = first_that_fits(BEFORE_TITLE, sample)? {
        return Ok(found);
    }
    take_titles(sample)?;
    if let Some(found) = first_that_fits(BEFORE_HEADER, sample)? {
        return Ok(found);
    }
    take_header_and_size(sample)?;
    if let Some(found) = first_that_fits(BELOW_HEADER, sample)? {
        return Ok(found);
    }
    Ok((columns::parser(sample), Phrase("layout-columns")))
}

fn first_that_fits(layouts: &[Layout], sample: &mut Sample) -> Result<Option<NamedParser>, Error> {
    for &(recognise, name) in layouts {
        if let Some(parser) = recognise(sample)? {
            return Ok(Some((parser, name)));
        }
    }
    Ok(None)
}
