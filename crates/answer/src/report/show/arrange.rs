//! An `arrange` result, layer by layer.

use super::cubes::order_note;
use super::holding::holding;
use super::table;
use cubewright_core::messages::{Phrase, listed, say};
use cubewright_solve::arrange::{Filling, Problem, Rules, Solution};
use std::io::{self, Write};

/// With more cubes left over than this, only their number is given.
const MOST_LISTED: usize = 24;

pub fn arrange_headline(solution: &Solution) -> String {
    match solution.count {
        _ if solution.filling.is_none() && solution.exact => Phrase("box-unsolvable").into(),
        _ if solution.filling.is_none() => Phrase("box-stopped").into(),
        None => Phrase("box-solvable").into(),
        Some(count) if solution.exact => say!("box-answer", count, solutions = solution.lower),
        Some(count) => say!("count-stopped", count = say!("box-count", count, solutions = solution.lower)),
    }
}

pub fn rules_sentence(rules: &Rules) -> String {
    let [width, depth, height] = rules.size;
    say!("box-rules", width, depth, height, rules = rules.in_words())
}

pub fn layer_name(layer: u32, layers: u32) -> String {
    match layer {
        _ if layers == 1 => Phrase("layer-name-only").into(),
        0 => Phrase("layer-name-bottom").into(),
        _ if layer + 1 == layers => say!("layer-name-top", number = layers),
        _ => say!("layer-name", number = layer + 1),
    }
}

/// Such as "front left" or "row 2 from the front, middle". It is empty in a single column.
fn cell_name([x, y, _]: [u32; 3], [width, depth, _]: [u32; 3]) -> String {
    let name = |at: u32, side: u32, [near, far]: [Phrase; 2], numbered: String| match side {
        1 => None,
        2 | 3 if at == 0 => Some(near.into()),
        2 | 3 if at + 1 == side => Some(far.into()),
        2 | 3 => Some(Phrase("cell-middle").into()),
        _ => Some(numbered),
    };
    let row = name(y, depth, [Phrase("cell-front"), Phrase("cell-back")], say!("cell-row", number = y + 1));
    let place =
        name(x, width, [Phrase("cell-left"), Phrase("cell-right")], say!("cell-place", number = x + 1));
    let mut names: Vec<String> = row.into_iter().chain(place).collect();
    names.dedup();
    names.join(if width.max(depth) > 3 { ", " } else { " " })
}

/// For each cell of a layer: where it is, and which cube goes there how.
pub fn layer_steps(problem: &Problem, filling: &Filling, layer: u32) -> Vec<[String; 2]> {
    let rules = problem.rules();
    let step = |cell: usize| {
        let held = holding(&problem.cubes().labels(&filling.look(problem, cell)));
        [
            cell_name(rules.position(cell), rules.size),
            say!("cube-held", number = filling.cells[cell].cube + 1, held),
        ]
    };
    (0..rules.cells()).filter(|&cell| rules.position(cell)[2] == layer).map(step).collect()
}

pub fn filling(problem: &Problem, filling: &Filling, out: &mut dyn Write) -> io::Result<()> {
    let layers = problem.rules().size[2];
    for layer in 0..layers {
        writeln!(out, "{}:", layer_name(layer, layers))?;
        let row = |step: [String; 2]| step.into_iter().filter(|text| !text.is_empty()).collect();
        table::write(&[], layer_steps(problem, filling, layer).into_iter().map(row), out)?;
    }
    let is_unused = |cube: &usize| filling.cells.iter().all(|placed| placed.cube + 1 != *cube);
    let unused = Vec::from_iter((1..=problem.cubes().len()).filter(is_unused));
    if unused.len() > MOST_LISTED {
        writeln!(out, "{}", say!("box-many-left-over", cubes = unused.len()))?;
    } else if !unused.is_empty() {
        writeln!(out, "{}", say!("box-left-over", cubes = unused.len(), numbers = listed(&unused)))?;
    }
    Ok(())
}

/// The rules, and how the cubes were read.
pub fn terms(problem: &Problem, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n{}", rules_sentence(problem.rules()), order_note(problem.cubes().order()))
}

pub fn arrange(problem: &Problem, solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", arrange_headline(solution))?;
    if let Some(found) = &solution.filling {
        writeln!(out)?;
        filling(problem, found, out)?;
    }
    writeln!(out)?;
    terms(problem, out)
}
