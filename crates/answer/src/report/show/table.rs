//! Aligned columns for a terminal.

use cubewright_core::messages::Phrase;
use cubewright_core::printable;
use cubewright_core::text::width;
use std::io::{self, Write};

/// The rows are made twice, to measure and to write, so that a long table needs no memory.
pub fn write(
    heading: &[Phrase],
    rows: impl Iterator<Item = Vec<String>> + Clone,
    out: &mut dyn Write,
) -> io::Result<()> {
    let heading = (!heading.is_empty()).then(|| heading.iter().map(|&title| title.into()).collect());
    let rows = heading.into_iter().chain(rows);
    let mut widths = Vec::new();
    for row in rows.clone() {
        widths.resize(widths.len().max(row.len()), 0);
        for (widest, cell) in widths.iter_mut().zip(row) {
            *widest = width(&printable(&cell)).max(*widest);
        }
    }
    for row in rows {
        let mut line = String::new();
        for (cell, widest) in row.iter().map(|cell| printable(cell)).zip(&widths) {
            line.extend(["  ", &cell, &" ".repeat(widest - width(&cell))]);
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
