//! A `block` result as a build plan.

use super::cubes::order_note;
use super::layers::{each_layer, parts_list, why_no_layers};
use super::table;
use cubewright_core::messages::{Phrase, say};
use cubewright_core::text::text_of;
use cubewright_solve::block::{Group, Problem, Solid, Solution};
use std::io::{self, Write};

pub fn block_headline(problem: &Problem, solution: &Solution) -> String {
    let [width, depth, height] = problem.solid().size();
    let solid = match problem.solid() {
        Solid::Box(_) => say!("solid-box", width, depth, height),
        Solid::Shape(shape) => say!("solid-shape", dice = shape.cells()),
    };
    say!(
        "block-answer",
        max = solution.options.max,
        sum = solution.sum,
        solid,
        table = solution.options.table
    )
}

/// For each group: its cells, what they show, the kind of die, the numbers seen, and their sum.
pub fn group_rows<'a>(
    problem: &'a Problem,
    solution: &'a Solution,
) -> impl Iterator<Item = Vec<String>> + Clone + 'a {
    solution.groups.iter().map(|&Group { die, cells, pattern, rotation }| {
        let turned = rotation.apply(&problem.dice()[die].faces);
        let shown: Vec<String> =
            pattern.faces().map(|face| format!("{} {}", face.word(), turned[face])).collect();
        let each: i128 = pattern.faces().map(|face| i128::from(turned[face])).sum();

        let sum = if each == 0 { 0 } else { each * cells as i128 };
        vec![
            cells.to_string(),
            pattern.description().into(),
            (die + 1).to_string(),
            shown.join(", "),
            sum.to_string(),
        ]
    })
}

pub const GROUP_HEADING: [Phrase; 5] = [
    Phrase("heading-cells"),
    Phrase("heading-showing"),
    Phrase("heading-kind"),
    Phrase("heading-numbers-seen"),
    Phrase("heading-sum"),
];

/// The answer, and the table that adds up to it.
pub fn block_sums(problem: &Problem, solution: &Solution) -> String {
    text_of(|out| table::write(&GROUP_HEADING, group_rows(problem, solution), out))
}

pub fn block(problem: &Problem, solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n", block_headline(problem, solution))?;
    table::write(&GROUP_HEADING, group_rows(problem, solution), out)?;
    match why_no_layers(problem) {
        Some(why) => writeln!(out, "\n{}\n{why}", Phrase("block-groups-instructions"))?,
        None => layers(problem, solution, out)?,
    }
    writeln!(out, "\n{}", order_note(problem.order()))
}

fn layers(problem: &Problem, solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}", Phrase("block-parts-heading"))?;
    table::write(&[], parts_list(problem, solution).into_iter(), out)?;
    writeln!(out, "\n{}", Phrase("block-layers-legend"))?;
    let mut below = 0;
    for alike in each_layer(problem, solution).chunk_by(|a, b| a == b) {
        match alike.len() {
            1 => writeln!(out, "\n{}", say!("block-layer-heading", number = below + 1))?,
            layers => {
                writeln!(out, "\n{}", say!("block-layers-heading", first = below + 1, last = below + layers))?
            }
        }
        below += alike.len();
        let layer = &alike[0];
        let widest = layer.lots.iter().map(|lot| lot.code.len()).max().unwrap_or(1);
        for row in &layer.rows {
            let cells: String = row
                .iter()
                .map(|cell| format!(" {:widest$}", cell.map_or(".", |cell| &layer.lots[cell.lot].code)))
                .collect();
            writeln!(out, "    {}", cells.trim_end())?;
        }
        table::write(&[], layer.lots.iter().map(|lot| vec![lot.code.clone(), lot.words.clone()]), out)?;
    }
    Ok(())
}
