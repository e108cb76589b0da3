//! Problems as text that reads back as the same problem.

use super::json::write_value;
use crate::block::{Die, Solid};
use crate::format::result::{Labels, Stamp};
use crate::format::{design, fingerprint};
use crate::text::as_word;
use crate::{Cubes, FaceOrder, tower};
use std::io::{self, Write};

const FACES: &str = "Faces: front, right, back, left, top, bottom.";

/// The command that makes a design again.
fn design_command(
    tower::Request { cubes, solutions, seed, difficulty, every_colour, .. }: tower::Request,
) -> String {
    let every_colour = if every_colour { " --every-colour" } else { "" };
    format!(
        "cubewright design --cubes {cubes} --solutions {solutions} --seed {seed} --difficulty {}{every_colour}",
        difficulty.name()
    )
}

/// A designed puzzle as `tower` input, with how it was made in comments.
pub fn design_text(design: &tower::Design) -> String {
    let comments = format!(
        "# {}\n# {FACES} Dead ends in trying everything: {}\n",
        design_command(design.request),
        rounded(design.dead_ends)
    );
    comments + &cubes_text(&design.cubes, FaceOrder::TOWER)
}

/// A class set as `tower` input, with a dataset for each puzzle. It does not say which have a tower.
pub fn class_set_text(set: &tower::ClassSet) -> String {
    let mut text = format!(
        "# {} --puzzles {} --unsolvable {}\n# {FACES}\n",
        design_command(set.request),
        set.puzzles.len(),
        set.unsolvable
    );
    for (number, puzzle) in (1..).zip(&set.puzzles) {
        text += &format!(
            "\n# Puzzle {number}\n{}\n{}",
            puzzle.cubes.len(),
            cubes_text(&puzzle.cubes, FaceOrder::TOWER)
        );
    }
    text
}

/// Writes a line of JSON for each puzzle.
///
/// # Errors
/// If writing fails.
pub fn write_class_set_json(set: &tower::ClassSet, out: &mut dyn Write) -> io::Result<()> {
    (1..).zip(&set.puzzles).try_for_each(|(puzzle, tower::Design { request, cubes, dead_ends })| {
        let record = design::Record {
            job: "design",
            puzzle,
            cubes: cubes.faces().iter().map(|cube| Labels::new(cubes.labels(cube))).collect(),
            solutions: request.solutions.to_string(),
            seed: request.seed.to_string(),
            difficulty: request.difficulty.name(),
            every_colour: request.every_colour,
            dead_ends: *dead_ends,
            stamp: Stamp::new(None, Some(fingerprint::of_cubes(cubes))),
        };
        write_value(out, record).and_then(|()| writeln!(out))
    })
}

/// A line for each cube, with its labels in `order` and in quotes where they need them.
pub fn cubes_text(cubes: &Cubes, order: FaceOrder) -> String {
    cubes.faces().iter().map(|cube| order.list(&cubes.labels(cube)).map(as_word).join(" ") + "\n").collect()
}

/// A box's size, and a line for each kind of dice in order `FRDULB`. A shape is not written.
pub fn dice_text(solid: &Solid, dice: &[Die]) -> String {
    let mut text = match solid {
        Solid::Box([width, depth, height]) => format!("{width} {depth} {height}\n"),
        Solid::Shape(_) => String::new(),
    };
    for die in dice {
        text += &FaceOrder::BLOCK.list(&die.faces).map(|number| number.to_string()).join(" ");
        text += &die.supply().map_or("\n".into(), |supply| format!(" x{supply}\n"));
    }
    text
}

/// An estimate, with no more digits than it deserves.
fn rounded(estimate: f64) -> String {
    if estimate < 1e4 { format!("{estimate:.0}") } else { format!("about {estimate:.1e}") }
}
