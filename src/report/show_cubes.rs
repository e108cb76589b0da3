//! `repaint`, `tower` and `obstacle` results, laid out for a person.

use super::table;
use crate::text::{counted, grouped, listed};
use crate::tower::{self, Count, Tower};
use crate::{Cubes, Face, FaceOrder, Rotation, repaint};
use std::io::{self, Write};

const NO_SHORT_REASON: &str = "There is no short reason by counting colours.";

pub const TURNS_NOTE: &str = "Turns: x, y and z turn the whole cube clockwise as seen from the right, top and front;\n' reverses a turn and 2 doubles it.";

pub fn turns(rotation: Rotation) -> String {
    if rotation == Rotation::IDENTITY { "none".into() } else { rotation.to_string() }
}

pub fn repaint_headline(solution: &repaint::Solution) -> String {
    match solution.answer() {
        Some(answer) => format!("Repaint {} to make the cubes identical.", counted(answer, "face")),
        None => {
            format!("Stopped: the fewest repaints are between {} and {}.", solution.lower, solution.upper)
        }
    }
}

pub fn repaint(cubes: &Cubes, solution: &repaint::Solution, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n{}\n", repaint_headline(solution), order_note(cubes.order()))?;
    // Measuring the columns of millions of rows takes long enough for a stop to come first.
    out.flush()?;
    let target = cubes.labels(&solution.target);
    let row = |name: String, turns: String, faces: [&str; 6], last: String| {
        [name, turns].into_iter().chain(faces.map(str::to_owned)).chain([last]).collect()
    };
    let rows = cubes.faces().iter().enumerate().map(|(index, cube)| {
        let fit = solution.fit(cube);
        let changes: Vec<String> =
            fit.repaint.iter().map(|&face| format!("{} to {}", face.name(), target[face])).collect();
        let changes = if changes.is_empty() { "nothing".into() } else { changes.join(", ") };
        row((index + 1).to_string(), turns(fit.rotation), cubes.labels(&fit.rotation.apply(cube)).0, changes)
    });
    let heading = [&["cube", "turns"][..], &Face::ALL.map(Face::name), &["repaint"]].concat();
    table::write(
        &heading,
        [row("target".into(), String::new(), target.0, String::new())].into_iter().chain(rows),
        out,
    )?;
    let mirror = if solution.options.mirrors { " A mirror swaps left and right first." } else { "" };
    writeln!(out, "\n{TURNS_NOTE}{mirror}")
}

pub fn tower_headline(solution: &tower::Solution) -> String {
    let meaning = |count| match count {
        Count::Views => "towers that look different",
        Count::Sides => "different sets of four sides",
        Count::Placements => "ways to turn the cubes",
        Count::Graph => "pairs of selections",
    };
    match (solution.exact, solution.count, &solution.tower) {
        (true, Some(_), None) => "0 solutions: the cubes cannot be stacked.".into(),
        (true, None, None) => "Unsolvable: the cubes cannot be stacked.".into(),
        (false, _, None) => "Stopped: no tower found yet, and none ruled out.".into(),
        (_, None, Some(_)) => "Solvable: the cubes can be stacked.".into(),
        (true, Some(count), _) => format!(
            "{}, counting {} ({}).",
            counted(&solution.lower, "solution").replace(',', ""),
            count.name(),
            meaning(count)
        ),
        (false, Some(count), _) => {
            format!("Stopped: at least {}, counting {}.", counted(&solution.lower, "solution"), count.name())
        }
    }
}

/// The top cube comes first, as it stands.
pub fn stack(cubes: &Cubes, tower: &Tower, out: &mut dyn Write) -> io::Result<()> {
    let faces = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];
    let rows =
        cubes.faces().iter().zip(&tower.rotations).enumerate().rev().map(|(index, (cube, &rotation))| {
            let standing = cubes.labels(&rotation.apply(cube));
            [(index + 1).to_string(), turns(rotation)]
                .into_iter()
                .chain(faces.map(|face| standing[face].to_owned()))
                .collect()
        });
    table::write(&["cube", "turns", "front", "right", "back", "left", "(top)", "(bottom)"], rows, out)
}

pub fn tower(cubes: &Cubes, solution: &tower::Solution, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n{}", tower_headline(solution), order_note(cubes.order()))?;
    match &solution.tower {
        Some(tower) => one_tower(cubes, tower, out),
        None if solution.exact => {
            writeln!(out, "\n{}", tower::reason(cubes).as_deref().unwrap_or(NO_SHORT_REASON))
        }
        None => Ok(()),
    }
}

fn one_tower(cubes: &Cubes, tower: &Tower, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out)?;
    stack(cubes, tower, out)?;
    writeln!(out, "\n{TURNS_NOTE}")
}

pub fn obstacle_headline(obstacle: &tower::Obstacle) -> String {
    let size = obstacle.cubes.len();
    let numbers = listed(obstacle.cubes.iter().map(|cube| cube + 1));
    match (obstacle.exact, size) {
        (true, 0) => "0: there is no obstacle, since the cubes can be stacked.".into(),
        (false, 0) => "Stopped: it is not yet known whether the cubes can be stacked.".into(),
        (true, _) => format!(
            "The smallest obstacle has {size} cubes: {numbers} cannot be stacked, but any {} can.",
            grouped(size - 1)
        ),
        (false, _) => format!(
            "Stopped: the smallest obstacle has between {} and {size} cubes. Cubes {numbers} cannot be stacked.",
            obstacle.lower
        ),
    }
}

pub fn obstacle(cubes: &Cubes, obstacle: &tower::Obstacle, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n{}", obstacle_headline(obstacle), order_note(cubes.order()))?;
    if obstacle.cubes.is_empty() {
        return obstacle.tower.as_ref().map_or(Ok(()), |tower| one_tower(cubes, tower, out));
    }
    let rows = obstacle.cubes.iter().map(|&index| {
        let pairs = cubes.labels(&cubes.faces()[index]).pairs().map(|[a, b]| format!("{a} / {b}"));
        [(index + 1).to_string()].into_iter().chain(pairs).collect()
    });
    writeln!(out)?;
    table::write(&["cube", "top / bottom", "front / back", "left / right"], rows, out)?;
    writeln!(out, "\n{}", tower::reason(&cubes.subset(&obstacle.cubes)).as_deref().unwrap_or(NO_SHORT_REASON))
}

/// Which of a line's positions were taken as opposite.
pub fn order_note(order: FaceOrder) -> String {
    let [first, second, third] = order.opposite_positions().map(|[a, b]| format!("{} and {}", a + 1, b + 1));
    format!("Face order {order}: the opposite positions are {first}, {second}, {third}.")
}
