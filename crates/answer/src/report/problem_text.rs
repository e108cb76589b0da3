//! Problems as text that reads back as the same problem.

use cubewright_core::text::{as_word, csv};
use cubewright_core::{Cubes, FaceOrder};
use cubewright_solve::block::{Die, Solid};

/// Above such lines in order `FRBLUD`, as a comment, it makes every job read them so.
pub(super) const FACES: &str = "Faces: front, right, back, left, top, bottom.";

/// A line for each cube, with its labels in `order` and in quotes where they need them.
pub fn cubes_text(cubes: &Cubes, order: FaceOrder) -> String {
    cubes.faces().iter().map(|cube| order.list(&cubes.labels(cube)).map(as_word).join(" ") + "\n").collect()
}

/// The same under their number, which settles every row and label when they are read again.
pub fn counted_text(cubes: &Cubes, order: FaceOrder) -> String {
    format!("{}\n{}", cubes.len(), cubes_text(cubes, order))
}

/// A counted dataset. The first says what the face order is.
pub(crate) fn mended_text(cubes: &Cubes, is_first: bool) -> String {
    let above = if is_first { format!("# {FACES}") } else { String::new() };
    format!("{above}\n{}", counted_text(cubes, FaceOrder::TOWER))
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

/// The first line of a table of [`table_rows`].
pub const TABLE_HEADER: &str = "puzzle,cube,front,right,back,left,top,bottom\n";

/// A line of CSV for each cube of the puzzle with this number. Such a table is read with no guess, by every job.
pub fn table_rows(cubes: &Cubes, puzzle: usize) -> impl Iterator<Item = String> {
    let row = move |(cube, faces)| {
        format!("{puzzle},{cube},{}\n", FaceOrder::TOWER.list(&cubes.labels(faces)).map(csv::cell).join(","))
    };
    (1..).zip(cubes.faces()).map(row)
}
