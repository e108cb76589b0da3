//! Designed puzzles, as input and as JSON.

use super::json_values::write_value;
use super::problem_text::{FACES, counted_text, cubes_text};
use cubewright_core::FaceOrder;
use cubewright_core::format::result::{Labels, Stamp};
use cubewright_core::format::{design, fingerprint};
use cubewright_solve::tower;
use std::io::{self, Write};

const LEAST_ROUNDED: f64 = 1e4;

/// The command that makes a design again.
fn design_command(
    tower::Request { cubes, solutions, seed, difficulty, every_colour, counts_sides }: tower::Request,
) -> String {
    let every_colour = if every_colour { " --every-colour" } else { "" };
    let count = if counts_sides { " --count sides" } else { "" };
    format!(
        "cubewright design --cubes {cubes} --solutions {solutions}{count} --seed {seed} --difficulty {}{every_colour}",
        difficulty.name()
    )
}

/// A designed puzzle as `tower` input, with how it was made in comments.
pub fn text(design: &tower::Design) -> String {
    let about = if design.dead_ends < LEAST_ROUNDED { "" } else { "about " };
    let comments = format!(
        "# {}\n# {FACES} Dead ends in trying everything: {about}{}\n",
        design_command(design.request),
        rounded(design.dead_ends)
    );
    comments + &cubes_text(&design.cubes, FaceOrder::TOWER)
}

/// A class set as `tower` input, with a dataset for each puzzle. It does not say which have a tower.
pub fn set_text(set: &tower::ClassSet) -> String {
    let mut text = format!(
        "# {} --puzzles {} --unsolvable {}{}\n# {FACES}\n",
        design_command(set.request),
        set.puzzles.len(),
        set.unsolvable,
        set.reason.map(|reason| format!(" --reason {}", reason.name())).unwrap_or_default()
    );
    for (number, puzzle) in (1..).zip(&set.puzzles) {
        text += &format!("\n# Puzzle {number}\n{}", counted_text(&puzzle.cubes, FaceOrder::TOWER));
    }
    text
}

/// Writes a line of JSON for each puzzle.
pub fn write_json(set: &tower::ClassSet, out: &mut dyn Write) -> io::Result<()> {
    (1..).zip(&set.puzzles).try_for_each(|(puzzle, tower::Design { request, cubes, dead_ends })| {
        let record = design::Record {
            job: "design",
            puzzle,
            cubes: cubes.faces().iter().map(|cube| Labels::new(cubes.labels(cube))).collect(),
            solutions: request.solutions.to_string(),
            count: request.count().name(),
            seed: request.seed.to_string(),
            difficulty: request.difficulty.name(),
            every_colour: request.every_colour,
            dead_ends: *dead_ends,
            stamp: Stamp::new(None, Some(fingerprint::of_cubes(cubes))),
        };
        write_value(out, record).and_then(|()| writeln!(out))
    })
}

/// An estimate, with no more digits than it deserves.
pub(super) fn rounded(estimate: f64) -> String {
    if estimate < LEAST_ROUNDED { format!("{estimate:.0}") } else { format!("{estimate:.1e}") }
}
