//! The graph method in words and in JSON.

mod json;
mod lesson;
mod marking;

pub(super) use json::write as write_json;
pub(super) use lesson::headline;
pub(crate) use lesson::{Block, lesson};

pub(crate) use marking::summary_row;

use super::show::{self, table};
use super::style::Style;
use super::subject::Subject;
use super::view::{Asides, View};
use crate::printable;
use crate::text::{width, wrapped};
use crate::tower::Explanation;
use std::io::{self, Write};

const COLUMNS: usize = 100;

/// Writes an explanation: as JSON, or else for a person.
///
/// # Errors
/// If writing fails.
pub fn write_explanation(explanation: &Explanation, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let view = View {
        subject: Subject::Explanation(explanation),
        reading: Default::default(),
        with_cells: false,
        part: None,
    };
    view.write(style, &Asides::default(), None, out)
}

pub(super) fn write(explanation: &Explanation, out: &mut dyn Write) -> io::Result<()> {
    for block in lesson(explanation) {
        match block {
            Block::Heading(heading) => writeln!(out, "\n{heading}")?,
            Block::Text(text) => {
                let lines = wrapped(&printable(&text), COLUMNS as f64, |text| width(text) as f64);
                lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
            }
            Block::Table(rows) | Block::Graph { edges: rows, .. } => {
                table::write(&[], rows.into_iter(), out)?
            }
            Block::Outline(lines) => {
                lines.iter().try_for_each(|(depth, line)| {
                    writeln!(out, "{}{}", "  ".repeat(depth + 1), printable(line))
                })?;
            }
            Block::Tower(tower) => show::cubes::stack(&explanation.cubes, tower, out)?,
        }
    }
    Ok(())
}
