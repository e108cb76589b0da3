//! `repaint`, `tower` and `obstacle` results, laid out for a person.

use super::holding::{holding, holding_turned};
use super::table;
use crate::Budget;
use crate::messages::{Phrase, listed, say};
use crate::text::printable;
use crate::tower::{self, Count, Tower};
use crate::{Cubes, Face, FaceOrder, repaint};
use std::io::{self, Write};

const NO_SHORT_REASON: Phrase = Phrase("reason-none");

/// A count that took no more nodes than this is quick enough to follow with the `graph` count.
const MOST_NODES_TO_RECOUNT: u64 = 1_000_000;

pub fn repaint_headline(solution: &repaint::Solution) -> String {
    match solution.answer() {
        Some(answer) => say!("repaint-answer", faces = answer),
        None => {
            say!("repaint-stopped", lower = solution.lower, upper = solution.upper)
        }
    }
}

pub fn repaint(cubes: &Cubes, solution: &repaint::Solution, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n{}\n", repaint_headline(solution), order_note(cubes.order()))?;
    // Measuring the columns of millions of rows takes long enough for a stop to come first.
    out.flush()?;
    let target = cubes.labels(&solution.target);
    let wanted = Face::ALL.map(|face| format!("{} {}", face.word(), target[face]));
    writeln!(out, "{}\n", say!("repaint-target", faces = printable(&listed(wanted).to_string())))?;
    let rows = cubes.faces().iter().enumerate().map(|(index, cube)| {
        let fit = solution.fit(cube);
        let turned = cubes.labels(&fit.rotation.apply(cube));
        let changes: Vec<String> = fit
            .repaint
            .iter()
            .map(|&face| say!("repaint-change", face = face.word(), from = turned[face], to = target[face]))
            .collect();
        let changes =
            if changes.is_empty() { Phrase("repaint-no-change").into() } else { changes.join(", ") };
        vec![(index + 1).to_string(), holding_turned(&cubes.labels(cube), fit.rotation), changes]
    });
    table::write(&[Phrase("heading-cube"), Phrase("heading-held"), Phrase("heading-repaint")], rows, out)
}

/// A count with what it counts, such as "2 towers that look different (views)".
fn named_count(number: &num_bigint::BigUint, count: Count) -> String {
    say!("tower-count", count, solutions = number)
}

/// People mean the `graph` count by "solutions", so no other is called that, and it leads wherever it is quick.
pub fn tower_headline(cubes: &Cubes, solution: &tower::Solution) -> String {
    match (solution.exact, solution.count, &solution.tower) {
        (true, Some(_), None) => Phrase("tower-none-counted").into(),
        (true, None, None) => Phrase("tower-unsolvable").into(),
        (false, _, None) => Phrase("tower-stopped").into(),
        (_, None, Some(_)) => Phrase("tower-solvable").into(),
        (false, Some(count), _) => {
            say!("count-stopped", count = named_count(&solution.lower, count))
        }
        (true, Some(count), _) => {
            let asked = named_count(&solution.lower, count);
            let is_quick =
                count != Count::Graph && cubes.len() <= 40 && solution.nodes <= MOST_NODES_TO_RECOUNT;
            match is_quick.then(|| tower::count(cubes, Count::Graph, &Budget::new().threads(1))) {
                Some(Ok(graph)) => {
                    say!("tower-two-counts", graph = named_count(&graph.lower, Count::Graph), asked)
                }
                _ => say!("count-answer", count = asked),
            }
        }
    }
}

/// The top cube comes first, as it stands.
pub fn stack(cubes: &Cubes, tower: &Tower, out: &mut dyn Write) -> io::Result<()> {
    let rows =
        cubes.faces().iter().zip(&tower.rotations).enumerate().rev().map(|(index, (cube, &rotation))| {
            let standing = cubes.labels(&rotation.apply(cube));
            let sides = Face::SIDES.map(|face| standing[face].to_owned());
            [(index + 1).to_string()].into_iter().chain(sides).chain([holding(&standing)]).collect()
        });
    table::write(
        &[
            Phrase("heading-cube"),
            Phrase("face-front"),
            Phrase("face-right"),
            Phrase("face-back"),
            Phrase("face-left"),
            Phrase("heading-held"),
        ],
        rows,
        out,
    )
}

pub fn tower(cubes: &Cubes, solution: &tower::Solution, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n{}", tower_headline(cubes, solution), order_note(cubes.order()))?;
    match &solution.tower {
        Some(tower) => one_tower(cubes, tower, out),
        None if solution.exact => {
            writeln!(out, "\n{}", tower::reason(cubes).as_deref().unwrap_or(NO_SHORT_REASON.text()))
        }
        None => Ok(()),
    }
}

fn one_tower(cubes: &Cubes, tower: &Tower, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out)?;
    stack(cubes, tower, out)
}

pub fn obstacle_headline(obstacle: &tower::Obstacle) -> String {
    let size = obstacle.cubes.len();
    let numbers = listed(obstacle.cubes.iter().map(|cube| cube + 1));
    match (obstacle.exact, size) {
        (true, 0) => Phrase("obstacle-none").into(),
        (false, 0) => Phrase("obstacle-undecided").into(),
        (true, _) => say!("obstacle-answer", size, numbers, fewer = size - 1),
        (false, _) => say!("obstacle-stopped", lower = obstacle.lower, upper = size, numbers),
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
    table::write(
        &[
            Phrase("heading-cube"),
            Phrase("heading-pair-ends"),
            Phrase("heading-pair-front"),
            Phrase("heading-pair-sides"),
        ],
        rows,
        out,
    )?;
    writeln!(
        out,
        "\n{}",
        tower::reason(&cubes.subset(&obstacle.cubes)).as_deref().unwrap_or(NO_SHORT_REASON.text())
    )
}

/// Which of a line's positions were taken as opposite.
pub fn order_note(order: FaceOrder) -> String {
    let [[a, b], [c, d], [e, f]] = order.opposite_positions().map(|pair| pair.map(|position| position + 1));
    say!("face-order-note", order, a, b, c, d, e, f)
}
