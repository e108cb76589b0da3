//! `repaint`, `tower` and `obstacle` results, laid out for a person.

use super::holding::{holding, holding_turned};
use super::table;
use crate::messages::{Phrase, listed, say};
use crate::report::view::Asides;
use crate::text::printable;
use crate::tower::{self, Count, Tower};
use crate::{Cubes, Face, FaceOrder, repaint};
use std::cell::RefCell;
use std::io::{self, Write};

const MOST_COLOURS_REMEMBERED: usize = 4096;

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
    // A long table has the same few changes over and over.
    let worded = RefCell::new(foldhash::HashMap::<_, String>::default());
    let rows = cubes.faces().iter().enumerate().map(|(index, cube)| {
        let fit = solution.fit(cube);
        let change = |&face: &Face| {
            let from = cube[fit.rotation.source(face)];
            let words =
                || say!("repaint-change", face = face.word(), from = cubes.label(from), to = target[face]);
            match from.index() < MOST_COLOURS_REMEMBERED {
                true => worded.borrow_mut().entry((face, from)).or_insert_with(words).clone(),
                false => words(),
            }
        };
        let changes = Vec::from_iter(fit.repaint.iter().map(change));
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

/// People mean the `graph` count by "solutions", so no other is called that, and it follows wherever it is known.
pub fn tower_headline(solution: &tower::Solution, asides: &Asides) -> String {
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
            match &asides.graph_count {
                Some(graph) => say!("tower-two-counts", graph = named_count(graph, Count::Graph), asked),
                None => say!("count-answer", count = asked),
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

pub fn tower(
    cubes: &Cubes,
    solution: &tower::Solution,
    asides: &Asides,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{}\n{}", tower_headline(solution, asides), order_note(cubes.order()))?;
    match &solution.tower {
        Some(tower) => one_tower(cubes, tower, out),
        None if solution.exact => why_not(asides, out),
        None => Ok(()),
    }
}

fn why_not(asides: &Asides, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}", asides.reason.clone().unwrap_or(Phrase("reason-none").into()))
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

pub fn obstacle(
    cubes: &Cubes,
    obstacle: &tower::Obstacle,
    asides: &Asides,
    out: &mut dyn Write,
) -> io::Result<()> {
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
    why_not(asides, out)
}

/// Which of a line's positions were taken as opposite.
pub fn order_note(order: FaceOrder) -> String {
    let [[a, b], [c, d], [e, f]] = order.opposite_positions().map(|pair| pair.map(|position| position + 1));
    say!("face-order-note", order, a, b, c, d, e, f)
}
