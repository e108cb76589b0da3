//! A repair, laid out for a person.

use super::cubes::{order_note, stack};
use super::table;
use crate::report::cubes_text;
use cubewright_core::catalogue::Fit;
use cubewright_core::messages::{Phrase, listed, say};
use cubewright_core::text::as_word;
use cubewright_core::{Cubes, printable};
use cubewright_solve::same::Verdict;
use cubewright_solve::tower::{CouldBe, Mended, Repair};
use std::io::{self, Write};

const MOST_PAIRS_LISTED: usize = 20;

pub fn headline(cubes: &Cubes, repair: &Repair) -> String {
    let goal = match repair.solutions {
        Some(solutions) => say!("repair-goal-count", solutions),
        None => Phrase("repair-goal-tower").into(),
    };
    match (repair.answer(), &repair.best, repair.whole_fit()) {
        (Some(_), _, Some(Fit { entry, verdict: Verdict::Identical, .. })) if repair.fits.len() == 1 => {
            say!("repair-published", title = entry.title)
        }
        (Some(_), _, Some(fit)) => format!(
            "{} {}",
            say!("repair-as-published", title = fit.entry.title),
            fitting(cubes, &repair.fits)
        ),
        (Some(0), ..) => say!("repair-none", goal, has_unknown = cubes.unknown().is_some()),
        (Some(faces), ..) => say!("repair-answer", faces, goal),
        (None, Some(best), _) => say!("repair-stopped", lower = repair.lower, faces = best.repaints, goal),
        (None, None, _) => say!("repair-stopped-early", lower = repair.lower),
    }
}

/// Names every published puzzle that fits.
fn fitting(cubes: &Cubes, fits: &[Fit]) -> String {
    let titles = listed(fits.iter().map(|fit| &fit.entry.title));
    let is_short = fits.iter().any(|fit| fit.cubes.len() > cubes.len());
    let is_mirrored = fits.iter().any(|fit| fit.verdict == Verdict::Equivalent);
    say!("repair-fits", titles, puzzles = fits.len(), is_short, is_mirrored)
}

/// The worn cubes as the first published puzzle has them, and where each other one differs.
fn write_fits(cubes: &Cubes, repair: &Repair, out: &mut dyn Write) -> io::Result<()> {
    let Some(first) = repair.fits.first() else { return Ok(()) };
    let is_whole = repair.whole_fit().is_some();
    if is_whole && repair.fits.len() == 1 {
        return Ok(());
    }
    let is_worn = |cube: usize| {
        cubes
            .faces()
            .get(cube)
            .is_none_or(|faces| cubes.unknown().is_some_and(|unknown| faces.0.contains(&unknown)))
    };
    let worn = Vec::from_iter((0..first.cubes.len()).filter(|&cube| is_worn(cube)));
    let heading = Phrase("repair-fits-heading");
    if is_whole {
        writeln!(out, "\n{heading}")?;
    } else {
        writeln!(out, "\n{} {heading}", fitting(cubes, &repair.fits))?;
    }
    for (index, fit) in repair.fits.iter().enumerate() {
        let shown = if index == 0 { worn.clone() } else { fit.differences(first) };
        if shown.is_empty() {
            writeln!(
                out,
                "  {}",
                say!("repair-fit-alike", title = fit.entry.title, first = first.entry.title)
            )?;
        }
        for cube in shown {
            let line = Vec::from_iter(fit.labels(cube).iter().map(|label| as_word(label))).join(" ");
            writeln!(out, "  {}", say!("repair-fit-cube", title = fit.entry.title, number = cube + 1, line))?;
        }
    }
    Ok(())
}

pub fn repair(cubes: &Cubes, repair: &Repair, unknowns: &[CouldBe], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", headline(cubes, repair))?;
    if let Some(best) = &repair.best {
        write_changes(cubes, best, out)?;
        write_fits(cubes, repair, out)?;
        if let Some(tower) = &best.tower {
            writeln!(out, "\n{}", Phrase("repair-tower-heading"))?;
            stack(&best.cubes, tower, out)?;
        }
    }
    if !unknowns.is_empty() {
        writeln!(out, "\n{}", say!("repair-could-be-heading", unknowns = unknowns.len()))?;
        for line in unknowns.iter().flat_map(could_be) {
            writeln!(out, "  {}", printable(&line))?;
        }
    }
    writeln!(out, "\n{}", order_note(cubes.order()))
}

fn write_changes(cubes: &Cubes, best: &Mended, out: &mut dyn Write) -> io::Result<()> {
    let changes = cubes.changes_to(&best.cubes);
    if !changes.is_empty() {
        let rows = changes.iter().map(|&(cube, face)| {
            let [old, new] = [cubes, &best.cubes].map(|cubes| cubes.labels(&cubes.faces()[cube]));
            [&(cube + 1).to_string(), face.word().text(), old[face], old[face.opposite()], new[face]]
                .map(String::from)
                .into()
        });
        let heading = [
            Phrase("heading-cube"),
            Phrase("heading-face-as-typed"),
            Phrase("heading-is"),
            Phrase("heading-opposite"),
            Phrase("heading-becomes"),
        ];
        writeln!(out)?;
        table::write(&heading, rows, out)?;
        writeln!(out, "\n{}", Phrase("repair-cubes-heading"))?;
        for line in cubes_text(&best.cubes, cubes.order()).lines() {
            writeln!(out, "  {line}")?;
        }
    }
    Ok(())
}

fn could_be(unknown: &CouldBe) -> Vec<String> {
    match unknown {
        CouldBe::Face { cube, face, labels } => {
            let labels =
                labels.as_ref().map_or(Phrase("repair-any-colour").into(), |labels| labels.join(", "));
            vec![say!("repair-face-could-be", number = cube + 1, face = face.word(), labels)]
        }
        CouldBe::Cube { cube, pairs } => {
            let line = |[a, b, c, d]: &[String; 4]| {
                format!("  {}", listed([format!("{a}–{b}"), format!("{c}–{d}")]))
            };
            let more = pairs.len().saturating_sub(MOST_PAIRS_LISTED);
            let mut lines = vec![say!("repair-cube-could-be", number = cube + 1)];
            lines.extend(pairs.iter().take(MOST_PAIRS_LISTED).map(line));
            if more > 0 {
                lines.push(format!("  {}", say!("nets-left-out", more)));
            }
            lines
        }
    }
}
