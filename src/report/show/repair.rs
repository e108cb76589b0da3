//! A repair, laid out for a person.

use super::cubes::{order_note, stack};
use super::table;
use crate::messages::{Phrase, listed, say};
use crate::report::cubes_text;
use crate::tower::{CouldBe, Repair};
use crate::{Cubes, printable};
use std::io::{self, Write};

const MOST_PAIRS_LISTED: usize = 20;

pub fn headline(cubes: &Cubes, repair: &Repair) -> String {
    let goal = match repair.solutions {
        Some(solutions) => say!("repair-goal-count", solutions),
        None => Phrase("repair-goal-tower").into(),
    };
    match (repair.answer(), &repair.best, &repair.published) {
        (Some(_), _, Some(title)) => say!("repair-published", title),
        (Some(0), ..) => say!("repair-none", goal, has_unknown = cubes.unknown().is_some()),
        (Some(faces), ..) => say!("repair-answer", faces, goal),
        (None, Some(best), _) => say!("repair-stopped", lower = repair.lower, faces = best.repaints, goal),
        (None, None, _) => say!("repair-stopped-early", lower = repair.lower),
    }
}

pub fn repair(cubes: &Cubes, repair: &Repair, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n{}", headline(cubes, repair), order_note(cubes.order()))?;
    let Some(best) = &repair.best else { return Ok(()) };
    let changes = best.changes(cubes);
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
        cubes_text(&best.cubes, cubes.order()).lines().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    if let Some(tower) = &best.tower {
        writeln!(out, "\n{}", Phrase("repair-tower-heading"))?;
        stack(&best.cubes, tower, out)?;
    }
    if !repair.could_be.is_empty() {
        writeln!(out, "\n{}", Phrase("repair-could-be-heading"))?;
    }
    repair.could_be.iter().flat_map(could_be).try_for_each(|line| writeln!(out, "  {}", printable(&line)))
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
            lines.extend((more > 0).then(|| format!("  {}", say!("nets-left-out", more))));
            lines
        }
    }
}
