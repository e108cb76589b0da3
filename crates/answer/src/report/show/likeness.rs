//! Whether two puzzles are the same, and how one becomes the other.

use super::holding::holding_turned;
use super::table;
use crate::ask::likeness::Likeness;
use crate::report::catalogue::goals;
use cubewright_core::Cubes;
use cubewright_core::messages::{Phrase, listed, say};
use cubewright_solve::same::{Comparison, Verdict};
use std::io::{self, Write};

pub fn headline(likeness: &Likeness) -> String {
    let Some((comparison, second)) = &likeness.other else { return Phrase("same-no-match").into() };
    let other =
        likeness.matches.first().map_or(Phrase("same-second-puzzle").text(), |(_, entry)| &entry.title);
    let [first, second] = [&likeness.cubes, second]
        .map(|cubes| say!("same-puzzle-size", cubes = cubes.len(), colours = cubes.colours().len()));
    let given =
        if likeness.has_unknown { format!("{} ", Phrase("same-unknown-filled")) } else { String::new() };
    match comparison.verdict {
        Verdict::Identical => given + &say!("same-identical", other),
        Verdict::Equivalent => given + &say!("same-equivalent", other),
        _ if first != second => say!("same-sizes-differ", first, second),
        _ => Phrase("same-different").into(),
    }
}

pub fn likeness(likeness: &Likeness, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", headline(likeness))?;
    if let Some((comparison, second)) = &likeness.other
        && comparison.verdict != Verdict::Different
    {
        how(&likeness.cubes, second, comparison, out)?;
    }
    if let Some((_, entry)) = likeness.matches.first() {
        writeln!(out, "\n{}", say!("same-goals", title = entry.title, name = entry.name))?;
        for line in goals(entry) {
            writeln!(out, "  {line}")?;
        }
    }
    if let [_, others @ ..] = &likeness.matches[..]
        && !others.is_empty()
    {
        let named = |(verdict, entry): &(Verdict, cubewright_core::catalogue::Entry)| {
            say!("same-other-match", verdict = verdict.to_string(), title = entry.title)
        };
        let others = listed(others.iter().map(named));
        let sentence = if likeness.has_unknown {
            say!("same-other-fits", others)
        } else {
            say!("same-other-matches", others)
        };
        writeln!(out, "\n{sentence}")?;
    }
    Ok(())
}

fn how(first: &Cubes, second: &Cubes, comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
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
