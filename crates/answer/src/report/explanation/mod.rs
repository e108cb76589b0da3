//! The graph method in words and in JSON.

mod json;
mod lesson;
mod marking;

pub(super) use json::write as write_json;
pub(super) use lesson::headline;
pub(crate) use lesson::{Block, lesson};

pub(crate) use marking::summary_row;

use super::show::{self, table};
use cubewright_core::printable;
use cubewright_core::text::{width, wrapped};
use cubewright_solve::tower::Explanation;
use std::io::{self, Write};

const COLUMNS: usize = 100;

pub(super) fn write(explanation: &Explanation, out: &mut dyn Write) -> io::Result<()> {
    for block in lesson(explanation) {
        match block {
            Block::Heading(heading) => writeln!(out, "\n{heading}")?,
            Block::Text(text) => {
                let lines = wrapped(&printable(&text), COLUMNS as f64, |text| width(text) as f64);
                for line in &lines {
                    writeln!(out, "{line}")?;
                }
            }
            Block::Table(rows) | Block::Graph { edges: rows, .. } => {
                table::write(&[], rows.into_iter(), out)?
            }
            Block::Outline(lines) => {
                for (depth, line) in &lines {
                    writeln!(out, "{}{}", "  ".repeat(depth + 1), printable(line))?;
                }
            }
            Block::Tower(tower) => show::cubes::stack(&explanation.cubes, tower, out)?,
        }
    }
    Ok(())
}
