//! Cubes that a program has as lists of labels. They have no layout, but their labels are doubted as a text's are.

use super::doubts::{self, Doubt};
use super::order::check_published;
use crate::detect::header::{Header, header_without_order};
use crate::task::Task;
use cubewright_core::cube::Case;
use cubewright_core::messages::Phrase;
use cubewright_core::place::Place;
use cubewright_core::reading::Options;
use cubewright_core::{Cubes, Error, ErrorKind, Job};

/// A first row of the faces' names is a header.
pub fn cubes(job: Job, rows: impl Iterator<Item = [String; 6]>, options: Options) -> Result<Cubes, Doubt> {
    let mut rows = rows.peekable();
    let header = rows.peek().and_then(|first| Header::of_first_list(first, options.header));
    if options.header == Some(true) && header.is_none() && options.faces.is_none() {
        return Err((0, header_without_order(&Place::of_line(1))));
    }
    let skipped = usize::from(header.is_some() || options.header == Some(true));
    let order = header.and_then(|header| header.order).or(options.faces);
    let tidied = |mut row: [String; 6]| {
        for cell in &mut row {
            let label = options.label(cell);
            if label != *cell {
                *cell = label.into_owned();
            }
        }
        row
    };
    let mut cubes =
        Cubes::with_case(options.case(), order.unwrap_or(job.face_order()), rows.skip(skipped).map(tidied));
    if cubes.is_empty() {
        return Err((0, Error::new(Phrase("count-is-zero")).of_kind(ErrorKind::Empty)));
    } else if options.is_for_old_result {
        return Ok(cubes);
    } else if !options.as_typed {
        cubes.case = Case::Ignored;
    }
    if options.header.is_none() && skipped == 0 && doubts::may_start_with_header(&cubes) {
        return Err(doubts::header_or_cube());
    }
    doubts::settle(&mut cubes, Task::of(job, options)).map_err(|(cube, error)| (cube + skipped, error))?;
    if order.is_none() {
        check_published(&cubes).map_err(|error| (0, error))?;
    }
    Ok(cubes)
}
