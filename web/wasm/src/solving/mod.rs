//! Each job's answer, with the pieces to build it from and a picture.

mod towers;

pub use towers::{obstacle, towers};

use crate::host::{Reply, budget, message, report_answer};
use crate::input::as_cubes;
use crate::protocol::{Job, Piece, Puzzle, Solved};
use crate::scene::Painted;
use cubewright::block::{self, Solid};
use cubewright::picture::Picture;
use cubewright::report::{Report, Style};
use cubewright::{Cubes, Face, arrange, repaint, tower};

/// What a browser turns smoothly.
const MOST_REPAINTED: usize = 24;
const MOST_CELLS: u64 = 1000;
/// Beyond this many cubes or kinds, the written answer is too long to be read.
const MOST_WRITTEN: usize = 2000;

fn solved(report: Report, size: usize, pieces: Vec<Piece>) -> Reply<Solved> {
    let mut text = Vec::new();
    if size <= MOST_WRITTEN {
        report.write(Style::Show, &mut text).map_err(message)?;
    }
    Ok(Solved {
        is_solvable: true,
        headline: report.headline(),
        pieces,
        is_partial: false,
        target: None,
        known_as: None,
        remarks: Vec::new(),
        picture: Picture::of(&report).svg_pages().collect(),
        text: String::from_utf8_lossy(&text).into(),
    })
}

/// Where there are many solutions, this finds one and leaves the counting to [`count`].
pub fn solve(puzzle: &Puzzle) -> Reply<Solved> {
    match puzzle.job {
        Job::Tower => towers::first(puzzle),
        Job::Arrange => first_filling(puzzle),
        Job::Repaint => fewest_repaints(puzzle),
        Job::Block => best_solid(puzzle),
    }
}

fn first_filling(puzzle: &Puzzle) -> Reply<Solved> {
    let problem = puzzle.box_of(&puzzle.cubes()?)?;
    let solution = arrange::first(&problem, &budget());
    let painted = Painted::new(problem.cubes(), &puzzle.palette);
    let [width, depth, _] = problem.rules().size;
    let place = |(cell, placed): (u32, &arrange::Placed)| {
        painted.piece(
            placed.cube,
            placed.rotation,
            [cell % width, cell / width % depth, cell / width / depth],
        )
    };
    let pieces = (0..).zip(solution.filling.iter().flat_map(|filling| &filling.cells)).map(place).collect();
    let is_solvable = solution.filling.is_some();
    Ok(Solved { is_solvable, ..solved(Report::arrange(&problem, &solution), problem.cubes().len(), pieces)? })
}

fn repainted(puzzle: &Puzzle, cubes: &Cubes) -> repaint::Solution {
    repaint::solve(cubes, repaint::Options::new().mirrors(puzzle.mirrors), &budget())
}

fn fewest_repaints(puzzle: &Puzzle) -> Reply<Solved> {
    let cubes = puzzle.cubes()?;
    let solution = repainted(puzzle, &cubes);
    let painted = Painted::new(&cubes, &puzzle.palette);
    let shown = cubes.len().min(MOST_REPAINTED);
    let columns = if shown <= 4 { 2 } else { 4 };
    let place = |cube: usize| {
        let fit = solution.fit(&cubes.faces()[cube]);
        let cell = [cube % columns, 0, (shown - 1) / columns - cube / columns].map(|at| at as u32);
        let marked = fit.repaint.iter().map(|&face| face as usize).collect();
        Piece { marked, ..painted.piece(cube, fit.rotation, cell) }
    };
    Ok(Solved {
        is_partial: shown < cubes.len(),
        target: Some(painted.faces(&solution.target)),
        ..solved(Report::repaint(&cubes, &solution), cubes.len(), (0..shown).map(place).collect())?
    })
}

fn best_solid(puzzle: &Puzzle) -> Reply<Solved> {
    let problem = puzzle.solid_of(&puzzle.dice()?)?;
    let solution = block::solve(&problem, block::Options::new().max(puzzle.max).table(puzzle.table));
    let is_whole =
        problem.solid().size().into_iter().map(u64::from).fold(1, u64::saturating_mul) <= MOST_CELLS;
    let mut cells = Vec::new();
    match problem.solid() {
        _ if is_whole => block::each_placed(&problem, &solution, |placed| cells.push(placed)),
        Solid::Box(sides) => cells = block::abridged(*sides, &solution),
        _ => {}
    }
    let dice = as_cubes(problem.dice());
    let painted = Painted::new(&dice, &puzzle.palette);
    let place = |placed: &block::Placed| {
        let piece = painted.piece(solution.groups[placed.group].die, placed.rotation, placed.cell);
        if Face::ALL.into_iter().any(|face| placed.shows(face)) {
            piece
        } else {
            Piece { held: None, ..piece }
        }
    };
    let report = Report::block(&problem, &solution, None);
    Ok(Solved { is_partial: !is_whole, ..solved(report, dice.len(), cells.iter().map(place).collect())? })
}

fn count_of(puzzle: &Puzzle, cubes: &Cubes, count: &str) -> Reply<String> {
    Ok(match puzzle.job {
        Job::Arrange => {
            arrange::count(&puzzle.box_of(cubes)?, count.parse().map_err(message)?, &budget()).lower
        }
        _ => tower::count(cubes, count.parse().map_err(message)?, &budget()).map_err(message)?.lower,
    }
    .to_string())
}

pub fn count(puzzle: &Puzzle, count: &str) -> Reply<String> {
    count_of(puzzle, &puzzle.cubes()?, count)
}

/// Reports what the tool prints for each dataset, as it is found.
pub fn answers(puzzle: &Puzzle) -> Reply<()> {
    for cubes in &puzzle.sets()?.all {
        let answer = match puzzle.job {
            Job::Repaint => Ok(repainted(puzzle, cubes).upper.to_string()),
            Job::Arrange => count_of(puzzle, cubes, "arrangements"),
            _ => count_of(puzzle, cubes, "views"),
        };
        // A dataset that does not suit the rules says why when it is chosen.
        report_answer(answer.as_deref().unwrap_or("–"));
    }
    Ok(())
}
