//! The published puzzles, as a list and as input.

use super::json::write_value;
use super::problem_text::{FACES, cubes_text};
use super::style::Style;
use crate::FaceOrder;
use crate::catalogue::{self, Entry};
use crate::messages::say;
use std::io::{self, Write};

fn description(entry: &Entry) -> Vec<String> {
    let year = entry.year.map(|year| format!(" ({year})")).unwrap_or_default();
    let mut lines = vec![format!("{}{year}, {}", entry.title, say!("n-cubes", cubes = entry.cubes().len()))];
    lines.push(say!("catalogue-source", source = entry.source));
    lines.extend(goals(entry));
    lines
}

/// Each rule, and under it the command that asks it.
pub fn goals(entry: &Entry) -> impl Iterator<Item = String> {
    entry.questions.iter().flat_map(|question| {
        let answer = say!("catalogue-answer", command = question.command, answer = question.answer);
        [question.rule.clone(), format!("  {answer}")]
    })
}

/// Writes every published puzzle with its year, source, rules and answers: as JSON, or else for a person.
///
/// # Errors
/// If writing fails.
pub fn write_catalogue(style: Style, out: &mut dyn Write) -> io::Result<()> {
    catalogue::all().iter().enumerate().try_for_each(|(index, entry)| match style {
        Style::Json => write_entry(entry, style, out),
        _ => writeln!(
            out,
            "{}{}: {}",
            if index > 0 { "\n" } else { "" },
            entry.name,
            description(entry).join("\n  ")
        ),
    })
}

/// Writes one puzzle: as JSON, or else as input with comments that say what it is.
///
/// # Errors
/// If writing fails.
pub fn write_entry(entry: &Entry, style: Style, out: &mut dyn Write) -> io::Result<()> {
    if style == Style::Json {
        return write_value(out, entry).and_then(|()| writeln!(out));
    }
    description(entry).iter().try_for_each(|line| writeln!(out, "# {line}"))?;
    writeln!(out, "# {FACES}")?;
    out.write_all(cubes_text(&entry.cubes(), FaceOrder::TOWER).as_bytes())
}
