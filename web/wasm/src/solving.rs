//! The three jobs, each with a scene to turn and a picture.

use crate::editing;
use crate::host::{Reply, budget, message};
use crate::protocol::{Input, Obstacle, Piece, Scene, Solved, Step};
use crate::scene::{Palette, in_tower, piece};
use cubewright::block::{self, Placed, Solid};
use cubewright::picture::{Paper, Picture};
use cubewright::report::{Report, Style};
use cubewright::tower::{self, Count};
use cubewright::{Face, Job, repaint};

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
    pieces: Vec<Piece>,
    steps: Vec<Step>,
    partial: bool,
) -> Reply<Solved> {
    let mut text = Vec::new();
    if size <= MOST_WRITTEN {
        report.write(Style::Show, &mut text).map_err(message)?;
    }
    let picture = Picture::of(&report).svg_pages().collect();
    Ok(Solved {
        answer,
        scene: Scene { pieces, steps, partial },
        picture,
        text: String::from_utf8_lossy(&text).into(),
    })
}

pub fn solve(puzzle: &Input) -> Reply<Solved> {
    match puzzle.job {
        Job::Repaint => solve_repaint(puzzle),
        Job::Block => solve_block(puzzle),
        _ => solve_tower(puzzle),
    }
}

fn solve_repaint(puzzle: &Input) -> Reply<Solved> {
    let cubes = puzzle.cubes()?;
    let solution = repaint::solve(&cubes, repaint::Options::new().mirrors(puzzle.mirrors), &budget());
    let palette = Palette::new(&cubes);
    let mut pieces = Vec::new();
    let mut steps = Vec::new();
    for (index, cube) in cubes.faces().iter().take(MOST_IN_A_ROW).enumerate() {
        let fit = solution.fit(cube);
        pieces.push(piece([1.7 * (index % 4) as f64, 0.0, -1.7 * (index / 4) as f64], palette.faces(cube)));
        steps.extend(palette.steps(index, index, fit.rotation));
        if !fit.repaint.is_empty() {
            steps.push(Step {
                piece: index,
                r#move: "repaint".into(),
                faces: palette.faces(&solution.target),
            });
        }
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

fn solve_tower(puzzle: &Input) -> Reply<Solved> {
    let cubes = puzzle.cubes()?;
    let solution = tower::count(&cubes, Count::Views, &budget()).map_err(message)?;
    let palette = Palette::new(&cubes);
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

fn solve_block(puzzle: &Input) -> Reply<Solved> {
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
    let palette = Palette::new(&dice);
    let mut pieces = Vec::new();
    let mut steps = Vec::new();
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

pub fn count(puzzle: &Input, count: Count) -> Reply<String> {
    Ok(tower::count(&puzzle.cubes()?, count, &budget()).map_err(message)?.lower.to_string())
}

pub fn obstacle(puzzle: &Input) -> Reply<Obstacle> {
    let cubes = puzzle.cubes()?;
    let obstacle = tower::obstacle(&cubes, &budget()).map_err(message)?;
    let reason = tower::reason(&cubes.subset(&obstacle.cubes));
    let picture = Picture::of(&Report::obstacle(&cubes, &obstacle));
    Ok(Obstacle { cubes: obstacle.cubes, reason, picture: picture.svg_pages().collect() })
}

pub fn nets(puzzle: &Input, letter: bool) -> Reply<String> {
    let cubes = puzzle.cubes()?;
    let solution = tower::first(&cubes, &budget()).map_err(message)?;
    Ok(Picture::nets(&cubes, solution.tower.as_ref(), if letter { Paper::Letter } else { Paper::A4 })
        .to_html())
}
