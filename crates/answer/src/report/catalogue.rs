//! The published puzzles, as a list and as input.

use super::json_values::write_value;
use super::problem_text::{FACES, cubes_text};
use super::style::Style;
use cubewright_core::catalogue::{self, Entry};
use cubewright_core::messages::{message, say};
use cubewright_core::text::{printable, text_of};
use cubewright_core::{Error, FaceOrder};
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

/// The puzzle with this name, or with `None` all of them: as JSON, or else for a person.
///
/// # Errors
/// If no puzzle has that name.
pub fn catalogue_text(name: Option<&str>, style: Style) -> Result<String, Error> {
    let Some(name) = name else { return Ok(text_of(|out| write_all(style, out))) };
    let Some(entry) = catalogue::find(name) else {
        let names = Vec::from_iter(catalogue::all().iter().map(|entry| &*entry.name)).join(", ");
        return Err(Error::new(message!("catalogue-unknown-name", name = printable(name), names)));
    };
    Ok(text_of(|out| write_entry(entry, style, out)))
}

fn write_all(style: Style, out: &mut dyn Write) -> io::Result<()> {
    for (index, entry) in catalogue::all().iter().enumerate() {
        if style == Style::Json {
            write_entry(entry, style, out)?;
        } else {
            let gap = if index > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{}: {}", entry.name, description(entry).join("\n  "))?;
        }
    }
    Ok(())
}

/// Unless it is JSON, it is an input, with comments that say what it is.
fn write_entry(entry: &Entry, style: Style, out: &mut dyn Write) -> io::Result<()> {
    if style == Style::Json {
        return write_value(out, entry).and_then(|()| writeln!(out));
    }
    for line in &description(entry) {
        writeln!(out, "# {line}")?;
    }
    writeln!(out, "# {FACES}")?;
    out.write_all(cubes_text(&entry.cubes(), FaceOrder::TOWER).as_bytes())
}
