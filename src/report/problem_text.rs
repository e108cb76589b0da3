//! Problems as text that reads back as the same problem.

use crate::block::{Die, Solid};
use crate::text::as_word;
use crate::{Cubes, FaceOrder, tower};

/// A designed puzzle as `tower` input, with how it was made in comments.
pub fn design_text(design: &tower::Design) -> String {
    let tower::Request { cubes, solutions, seed, difficulty, .. } = design.request;
    let comments = format!(
        "# cubewright design --cubes {cubes} --solutions {solutions} --seed {seed} --difficulty {}\n\
         # Faces: front, right, back, left, top, bottom. Dead ends in trying everything: {}\n",
        difficulty.name(),
        rounded(design.dead_ends),
    );
    comments + &cubes_text(&design.cubes, FaceOrder::TOWER)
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
