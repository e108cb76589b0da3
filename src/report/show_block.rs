//! A `block` result as a build plan.

use super::show_cubes::{TURNS_NOTE, order_note, turns};
use super::table;
use crate::block::{self, Group, Pattern, Problem, Solid, Solution};
use crate::text::counted;
use std::io::{self, Write};

/// The largest shape that is spelt out layer by layer: its width, and its bounding box.
const WIDEST_PLAN: u32 = 32;
const MOST_PLAN_CELLS: u64 = 8192;

pub fn block_headline(problem: &Problem, solution: &Solution) -> String {
    let [width, depth, height] = problem.solid().size();
    let solid = match problem.solid() {
        Solid::Box(_) => format!("a {width}×{depth}×{height} box"),
        Solid::Shape(shape) => format!("a shape of {}", counted(shape.cells(), "die")),
    };
    let extreme = if solution.options.max { "greatest" } else { "least" };
    let table = if solution.options.table { "on a" } else { "with no" };
    format!("The {extreme} visible sum is {}, for {solid} {table} table.", solution.sum)
}

/// For each group: its cells, what they show, the kind of die, its turns, the numbers seen, and their sum.
pub fn group_rows<'a>(
    problem: &'a Problem,
    solution: &'a Solution,
) -> impl Iterator<Item = Vec<String>> + Clone + 'a {
    solution.groups.iter().map(|&Group { die, cells, pattern, rotation }| {
        let turned = rotation.apply(&problem.dice()[die].faces);
        let shown: Vec<String> =
            pattern.faces().map(|face| format!("{} {}", face.name(), turned[face])).collect();
        let each: i128 = pattern.faces().map(|face| i128::from(turned[face])).sum();
        let turns = if pattern == Pattern::HIDDEN { "any".into() } else { turns(rotation) };
        let sum = if each == 0 { 0 } else { each * cells as i128 };
        vec![
            cells.to_string(),
            pattern.description().into(),
            (die + 1).to_string(),
            turns,
            shown.join(", "),
            sum.to_string(),
        ]
    })
}

pub fn block(problem: &Problem, solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n{}\n", block_headline(problem, solution), order_note(problem.order()))?;
    table::write(
        &["cells", "showing", "die", "turns", "numbers seen", "sum"],
        group_rows(problem, solution),
        out,
    )?;
    let size @ [width, depth, _] = problem.solid().size();
    if matches!(problem.solid(), Solid::Shape(_))
        && width <= WIDEST_PLAN
        && size.map(u64::from).iter().product::<u64>() <= MOST_PLAN_CELLS
    {
        let mut layers = vec![vec![vec![".".to_owned(); width as usize]; depth as usize]; size[2] as usize];
        block::each_placed(problem, solution, |placed| {
            let [x, y, z] = placed.cell.map(|at| at as usize);
            let turns = if placed.visible == 0 { String::new() } else { placed.rotation.to_string() };
            layers[z][depth as usize - 1 - y][x] =
                format!("[{} {turns}]", solution.groups[placed.group].die + 1).replace(" ]", "]");
        });
        writeln!(
            out,
            "\nLayers from the bottom up, seen from above with the front row last. A cell is [die turns]."
        )?;
        for (index, layer) in layers.into_iter().enumerate() {
            writeln!(out, "\nLayer {}:", index + 1)?;
            table::write(&[], layer.into_iter(), out)?;
        }
    } else {
        writeln!(
            out,
            "\nTurn each die as listed, then set it in a cell of its row so that those faces are the ones seen."
        )?;
    }
    writeln!(out, "\n{TURNS_NOTE}")
}
