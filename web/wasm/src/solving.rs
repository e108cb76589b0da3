//! The three jobs, each with a scene to turn and a picture.

use crate::puzzle::{Job, Puzzle};
use crate::scene::{Palette, in_tower, piece};
use crate::{Reply, budget, editing, message};
use cubewright::block::{self, Placed, Solid};
use cubewright::picture::{Paper, Picture};
use cubewright::report::{Report, Style};
use cubewright::tower::{self, Count};
use cubewright::{Face, repaint};
use serde_json::{Value, json};

/// What a browser turns smoothly.
const MOST_IN_A_ROW: usize = 12;
const MOST_IN_A_TOWER: usize = 128;
const MOST_CELLS: u64 = 1000;
/// Beyond this many cubes or kinds, the written witness is too long to be read.
const MOST_WRITTEN: usize = 2000;

fn reply(
    report: Report,
    answer: String,
    size: usize,
    pieces: Vec<Value>,
    steps: Vec<Value>,
    partial: bool,
) -> Reply {
    let mut text = Vec::new();
    if size <= MOST_WRITTEN {
        report.write(Style::Show, &mut text).map_err(message)?;
    }
    let scene = json!({ "pieces": pieces, "steps": steps, "partial": partial });
    Ok(
        json!({ "answer": answer, "scene": scene, "picture": Picture::of(&report).svg_pages().next(), "text": String::from_utf8_lossy(&text) }),
    )
}

pub fn solve(puzzle: &Puzzle) -> Reply {
    match puzzle.job {
        Job::Repaint => solve_repaint(puzzle),
        Job::Tower | Job::Play => solve_tower(puzzle),
        Job::Block => solve_block(puzzle),
    }
}

fn solve_repaint(puzzle: &Puzzle) -> Reply {
    let cubes = puzzle.cubes()?;
    let solution = repaint::solve(&cubes, repaint::Options::new().mirrors(puzzle.mirrors), &budget());
    let (palette, mut pieces, mut steps) = (Palette::new(&cubes), Vec::new(), Vec::new());
    for (index, cube) in cubes.faces().iter().take(MOST_IN_A_ROW).enumerate() {
        let fit = solution.fit(cube);
        pieces.push(piece([1.7 * (index % 4) as f64, 0.0, -1.7 * (index / 4) as f64], palette.faces(cube)));
        steps.extend(palette.steps(index, index, fit.rotation));
        steps.extend(
            (!fit.repaint.is_empty()).then(
                || json!({ "piece": index, "move": "repaint", "faces": palette.faces(&solution.target) }),
            ),
        );
    }
    reply(
        Report::repaint(&cubes, &solution),
        solution.upper.to_string(),
        cubes.len(),
        pieces,
        steps,
        cubes.len() > MOST_IN_A_ROW,
    )
}

fn solve_tower(puzzle: &Puzzle) -> Reply {
    let cubes = puzzle.cubes()?;
    let (solution, palette) =
        (tower::count(&cubes, Count::Views, &budget()).map_err(message)?, Palette::new(&cubes));
    let shown = cubes.faces().iter().take(MOST_IN_A_TOWER).enumerate();
    let pieces = shown.map(|(index, cube)| piece(in_tower(index), palette.faces(cube))).collect();
    let rotations = solution.tower.iter().flat_map(|tower| &tower.rotations).take(MOST_IN_A_TOWER);
    let steps =
        rotations.enumerate().flat_map(|(index, &rotation)| palette.steps(index, index, rotation)).collect();
    reply(
        Report::tower(&cubes, &solution),
        solution.lower.to_string(),
        cubes.len(),
        pieces,
        steps,
        cubes.len() > MOST_IN_A_TOWER,
    )
}

fn solve_block(puzzle: &Puzzle) -> Reply {
    let problem = puzzle.problem()?;
    let solution = block::solve(&problem, block::Options::new().max(puzzle.max).table(puzzle.table));
    let whole = problem.solid().size().into_iter().map(u64::from).fold(1, u64::saturating_mul) <= MOST_CELLS;
    let mut cells = Vec::new();
    match problem.solid() {
        _ if whole => block::each_placed(&problem, &solution, |placed| cells.push(placed)),
        Solid::Box(sides) => cells = block::abridged(*sides, &solution),
        _ => {}
    }
    cells.retain(|placed| Face::ALL.into_iter().any(|face| placed.shows(face)));
    let dice = editing::as_cubes(&problem);
    let (palette, mut pieces, mut steps) = (Palette::new(&dice), Vec::new(), Vec::new());
    for (index, Placed { cell, group, rotation, .. }) in cells.into_iter().enumerate() {
        let die = solution.groups[group].die;
        pieces.push(piece(cell.map(f64::from), palette.faces(&dice.faces()[die])));
        steps.extend(palette.steps(index, die, rotation));
    }
    reply(
        Report::block(&problem, &solution, None),
        solution.sum.to_string(),
        dice.len(),
        pieces,
        steps,
        !whole,
    )
}

pub fn count(puzzle: &Puzzle, name: &str) -> Reply {
    let count = Count::from_name(name).ok_or("there is no such count")?;
    Ok(tower::count(&puzzle.cubes()?, count, &budget()).map_err(message)?.lower.to_string().into())
}

pub fn obstacle(puzzle: &Puzzle) -> Reply {
    let cubes = puzzle.cubes()?;
    let obstacle = tower::obstacle(&cubes, &budget()).map_err(message)?;
    let (reason, picture) =
        (tower::reason(&cubes.subset(&obstacle.cubes)), Picture::of(&Report::obstacle(&cubes, &obstacle)));
    Ok(json!({ "cubes": obstacle.cubes, "reason": reason, "picture": picture.svg_pages().next() }))
}

pub fn nets(puzzle: &Puzzle, letter: bool) -> Reply {
    let cubes = puzzle.cubes()?;
    let solution = tower::first(&cubes, &budget()).map_err(message)?;
    Ok(Picture::nets(&cubes, solution.tower.as_ref(), if letter { Paper::Letter } else { Paper::A4 })
        .to_html()
        .into())
}
