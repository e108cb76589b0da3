//! `repaint`, `tower` and `obstacle` results, laid out for a person.

use super::holding::{holding, holding_turned};
use super::table;
use cubewright_core::messages::{Phrase, listed, say};
use cubewright_core::text::printable;
use cubewright_core::{BigUint, Cubes, Face, FaceOrder};
use cubewright_solve::repaint;
use cubewright_solve::tower::{self, Count, Tower};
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
    writeln!(out, "{}\n", repaint_headline(solution))?;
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
            if from.index() < MOST_COLOURS_REMEMBERED {
                worded.borrow_mut().entry((face, from)).or_insert_with(words).clone()
            } else {
                words()
            }
        };
        let changes = Vec::from_iter(fit.repaint.iter().map(change));
        let changes =
            if changes.is_empty() { Phrase("repaint-no-change").into() } else { changes.join(", ") };
        vec![(index + 1).to_string(), holding_turned(&cubes.labels(cube), fit.rotation), changes]
    });
    table::write(&[Phrase("heading-cube"), Phrase("heading-held"), Phrase("heading-repaint")], rows, out)?;
    writeln!(out, "\n{}", order_note(cubes.order()))
}

/// The answer in one sentence, and what there is to say of the other counts.
///
/// People mean the `graph` count by "solutions", so it leads where the count is the contest's, which is the default.
fn tower_answer(solution: &tower::Solution, graph_count: Option<&BigUint>) -> (String, Option<String>) {
    let solutions = &solution.lower;
    let count = match (solution.exact, solution.count, &solution.tower) {
        (true, _, None) => return (Phrase("tower-unsolvable").into(), None),
        (false, _, None) => return (Phrase("tower-stopped").into(), None),
        (_, None, Some(_)) => return (Phrase("tower-solvable").into(), None),
        (false, Some(count), _) => {
            return (say!("count-stopped", count = say!("tower-count", count, solutions)), None);
        }
        (true, Some(count), _) => count,
    };
    match (graph_count, count) {
        (Some(graph), Count::Views) => (
            say!("tower-answer", count = Count::Graph, solutions = graph),
            Some(say!("tower-contest-count", views = solutions, is_more = solutions > graph)),
        ),
        (graph, _) => (
            say!("tower-answer", count, solutions),
            graph.map(|solutions| say!("tower-makers-count", solutions)),
        ),
    }
}

pub fn tower_headline(solution: &tower::Solution, graph_count: Option<&BigUint>) -> String {
    match tower_answer(solution, graph_count) {
        (answer, Some(other_count)) => format!("{answer} {other_count}"),
        (answer, None) => answer,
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
    graph_count: Option<BigUint>,
    reason: Option<String>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (answer, other_count) = tower_answer(solution, graph_count.as_ref());
    writeln!(out, "{answer}")?;
    match &solution.tower {
        Some(tower) => one_tower(cubes, tower, out)?,
        None if solution.exact => why_not(reason, out)?,
        None => {}
    }
    writeln!(out)?;
    let is_graph_count = solution.exact && solution.count == Some(Count::Graph);
    let solutions = if is_graph_count { Some(&solution.lower) } else { graph_count.as_ref() };
    if solutions.is_some_and(|solutions| *solutions > BigUint::from(1u8)) {
        writeln!(out, "{}", Phrase("tower-solution-meaning"))?;
    }
    if let Some(other_count) = other_count {
        writeln!(out, "{other_count}")?;
    }
    writeln!(out, "{}", order_note(cubes.order()))
}

fn why_not(reason: Option<String>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}", reason.as_deref().unwrap_or(Phrase("reason-none").text()))
}

fn one_tower(cubes: &Cubes, tower: &Tower, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}", Phrase("tower-how"))?;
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
    reason: Option<String>,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{}", obstacle_headline(obstacle))?;
    if !obstacle.cubes.is_empty() {
        opposite_pairs(cubes, obstacle, out)?;
        why_not(reason, out)?;
    } else if let Some(tower) = &obstacle.tower {
        one_tower(cubes, tower, out)?;
    }
    writeln!(out, "\n{}", order_note(cubes.order()))
}

fn opposite_pairs(cubes: &Cubes, obstacle: &tower::Obstacle, out: &mut dyn Write) -> io::Result<()> {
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
    )
}

pub fn order_note(order: FaceOrder) -> String {
    say!("face-order-note", order = order.in_words())
}
