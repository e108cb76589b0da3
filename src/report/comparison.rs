//! Whether two puzzles are the same, and how one becomes the other.

use super::json::{turned_cube, write_value};
use super::show::holding::holding_turned;
use super::show::table;
use super::style::Style;
use crate::Cubes;
use crate::catalogue::{self, Entry};
use crate::format::comparison::{Matched, Record, Renamed};
use crate::format::fingerprint;
use crate::format::result::Stamp;
use crate::messages::{Phrase, listed, say};
use crate::same::{self, Comparison, Verdict};
use std::io::{self, Write};

/// Compares two puzzles, and writes the verdict. Other styles than the bare answer add how one becomes the other.
///
/// # Errors
/// If writing fails.
pub fn write_comparison(first: &Cubes, second: &Cubes, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let comparison = same::compare(first, second);
    if style == Style::Json {
        return json(first, Some((second, &comparison)), None, out);
    }
    writeln!(out, "{}", comparison.verdict)?;
    if style == Style::Show {
        show(first, second, &comparison, Phrase("same-second-puzzle").text(), out)
    } else {
        Ok(())
    }
}

/// As [`write_comparison`] with the best match in the catalogue, whose name follows the verdict.
///
/// # Errors
/// If writing fails.
pub fn write_matches(cubes: &Cubes, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let matches = catalogue::matches(cubes);
    let Some((&(verdict, entry), others)) = matches.split_first() else {
        return match style {
            Style::Json => json(cubes, None, None, out),
            Style::Show => {
                writeln!(out, "{}\n{}", Verdict::Different, Phrase("same-no-match"))
            }
            Style::Answer => writeln!(out, "{}", Verdict::Different),
        };
    };
    let known = entry.cubes();
    let comparison = same::compare(cubes, &known);
    if style == Style::Json {
        return json(cubes, Some((&known, &comparison)), Some(entry), out);
    }
    writeln!(out, "{verdict}\n{}", entry.name)?;
    if style == Style::Show {
        show(cubes, &known, &comparison, &entry.title, out)?;
        if !others.is_empty() {
            let others = others.iter().map(|(verdict, entry)| {
                say!("same-other-match", verdict = verdict.to_string(), title = entry.title)
            });
            writeln!(out, "\n{}", say!("same-other-matches", others = listed(others)))?;
        }
    }
    Ok(())
}

fn json(
    first: &Cubes,
    other: Option<(&Cubes, &Comparison)>,
    entry: Option<&Entry>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut record = Record {
        job: "same",
        exact: true,
        answer: other.map_or(Verdict::Different, |(_, comparison)| comparison.verdict).to_string(),
        name: entry.map(|entry| &*entry.name),
        renaming: Vec::new(),
        cubes: Vec::new(),
        stamp: Stamp::new(None, Some(fingerprint::of_cubes(first))),
    };
    if let Some((second, comparison)) = other {
        for (from, &to) in first.colours().zip(&comparison.renaming) {
            record.renaming.push(Renamed { from: first.label(from), to: second.label(to) });
        }
        for (cube, &(other, turn)) in first.faces().iter().zip(&comparison.cubes) {
            record.cubes.push(Matched { becomes: other + 1, turned: turned_cube(first, cube, turn) });
        }
    }
    write_value(out, record).and_then(|()| writeln!(out))
}

fn show(
    first: &Cubes,
    second: &Cubes,
    comparison: &Comparison,
    other: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let size = |cubes: &Cubes| say!("same-puzzle-size", cubes = cubes.len(), colours = cubes.colours().len());
    match comparison.verdict {
        Verdict::Identical => {
            writeln!(out, "{}", say!("same-identical", other))
        }
        Verdict::Equivalent => writeln!(out, "{}", say!("same-equivalent", other)),
        _ if size(first) != size(second) => {
            return writeln!(
                out,
                "{}",
                say!("same-sizes-differ", first = size(first), second = size(second))
            );
        }
        _ => return writeln!(out, "{}", Phrase("same-different")),
    }?;
    writeln!(out)?;
    let renamed = first
        .colours()
        .zip(&comparison.renaming)
        .map(|(from, &to)| vec![first.label(from).into(), second.label(to).into()]);
    table::write(
        &[Phrase("heading-colour"), Phrase("heading-becomes")],
        Vec::from_iter(renamed).into_iter(),
        out,
    )?;
    writeln!(out)?;
    let rows =
        first.faces().iter().zip(&comparison.cubes).enumerate().map(|(number, (cube, &(other, turn)))| {
            vec![
                (number + 1).to_string(),
                say!("cube-name", number = other + 1),
                holding_turned(&first.labels(cube), turn),
            ]
        });
    table::write(&[Phrase("heading-cube"), Phrase("heading-becomes"), Phrase("heading-when-held")], rows, out)
}
