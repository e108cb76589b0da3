//! Each job's answer, with the pieces to build it from and a picture.

mod towers;

pub use towers::{obstacle, repair, towers};

use crate::host::{Reply, budget, report_answer};
use crate::input::as_cubes;
use crate::protocol::{Job, Piece, Puzzle, Solved};
use crate::scene::Painted;
use cubewright_answer::ask::{Answer, Question};
use cubewright_answer::picture::Picture;
use cubewright_answer::report::Style;
use cubewright_core::{Cubes, Face};
use cubewright_solve::block::{self, Solid};
use cubewright_solve::{arrange, repaint};

/// What a browser turns smoothly.
const MOST_REPAINTED: usize = 24;
const MOST_CELLS: u128 = 1000;
/// Beyond this many cubes or kinds, the written answer is too long to be read.
const MOST_WRITTEN: usize = 2000;

/// Asks a question of the chosen dataset.
pub fn ask(puzzle: &Puzzle, question: Question) -> Reply<Answer> {
    let question = question.reading(puzzle.options()?);
    let text = puzzle.text.as_bytes();
    let chosen = match puzzle.job {
        Job::Block => Ok(puzzle.solid_of(&puzzle.dice()?)?.into()),
        _ => {
            question
                .read(text)
                .take(puzzle.dataset + 1)
                .last()
                .unwrap_or_else(|| question.read_one(text))
                .puzzle
        }
    };
    chosen.and_then(|chosen| question.ask(chosen, &budget())).map_err(|refusal| refusal.cause())
}

/// Where there are many solutions, this finds one and leaves the counting to [`count`].
pub fn solve(puzzle: &Puzzle) -> Reply<Solved> {
    let answer = ask(puzzle, puzzle.question(None)?)?;
    let size = answer.size();
    let mut solved = Solved {
        is_solvable: false,
        headline: answer.headline(),
        pieces: Vec::new(),
        is_partial: false,
        target: None,
        known_as: None,
        nearly: None,
        picture: Picture::of(&answer).svg_pages().collect(),
        text: if size <= Some(MOST_WRITTEN) { answer.text(Style::Show) } else { String::new() },
    };
    if let Some((plan, problem)) = answer.plan() {
        build_solid(puzzle, plan, problem, &mut solved);
    } else if let Some((filling, problem)) = answer.filling() {
        let painted = Painted::new(problem.cubes(), &puzzle.palette);
        let place = |(cell, placed): (_, &arrange::Placed)| painted.piece(placed.cube, placed.rotation, cell);
        solved.pieces = problem.positions().zip(&filling.cells).map(place).collect();
    } else if let Some((solution, cubes)) = answer.repainting().zip(answer.cubes()) {
        lay_out_repainted(puzzle, solution, cubes, &mut solved);
    } else if let (Job::Tower, Some(cubes)) = (puzzle.job, answer.cubes()) {
        let likeness = ask(puzzle, Question::same(None))?;
        solved.known_as = likeness.published().map(|entry| entry.title.clone());
        solved.nearly = likeness.near_miss().map(|warning| warning.to_string());
        solved.pieces = answer
            .found_tower()
            .map(|tower| Painted::new(cubes, &puzzle.palette).tower(tower))
            .unwrap_or_default();
    }
    solved.is_solvable = solved.is_partial || !solved.pieces.is_empty();
    Ok(solved)
}

fn lay_out_repainted(puzzle: &Puzzle, solution: &repaint::Solution, cubes: &Cubes, solved: &mut Solved) {
    let painted = Painted::new(cubes, &puzzle.palette);
    let shown = cubes.len().min(MOST_REPAINTED);
    let columns = if shown <= 4 { 2 } else { 4 };
    let place = |cube: usize| {
        let fit = solution.fit(&cubes.faces()[cube]);
        let cell = [cube % columns, 0, (shown - 1) / columns - cube / columns].map(|at| at as u32);
        let marked = fit.repaint.iter().map(|&face| face as usize).collect();
        Piece { marked, ..painted.piece(cube, fit.rotation, cell) }
    };
    solved.pieces = (0..shown).map(place).collect();
    solved.is_partial = shown < cubes.len();
    solved.target = Some(painted.faces(&solution.target));
}

fn build_solid(puzzle: &Puzzle, solution: &block::Solution, problem: &block::Problem, solved: &mut Solved) {
    let is_whole = problem.solid().cells() <= MOST_CELLS;
    let mut cells = Vec::new();
    match problem.solid() {
        _ if is_whole => block::each_placed(problem, solution, |placed| cells.push(placed)),
        Solid::Box(sides) => cells = block::abridged(*sides, solution),
        _ => {}
    }
    let dice = as_cubes(problem.dice());
    let painted = Painted::new(&dice, &puzzle.palette);
    let place = |placed: &block::Placed| {
        let piece = painted.piece(solution.groups[placed.group].die, placed.rotation, placed.cell);
        let look = placed.rotation.apply(&problem.dice()[piece.cube].faces);
        let shown = Vec::from_iter(
            Face::ALL.into_iter().filter(|&face| placed.shows(face)).map(|face| (face, look[face])),
        );
        Piece { held: (!shown.is_empty()).then(|| cubewright_answer::report::showing(&shown)), ..piece }
    };
    solved.pieces = cells.iter().map(place).collect();
    solved.is_partial = !is_whole;
}

pub fn count(puzzle: &Puzzle, count: &str) -> Reply<String> {
    Ok(ask(puzzle, puzzle.question(Some(count))?)?.text(Style::Answer).trim_end().into())
}

/// How many of the datasets have no solution.
pub fn unsolvable(puzzle: &Puzzle) -> Reply<usize> {
    let question = puzzle.question(None)?;
    let mut unsolvable = 0;
    for cubes in puzzle.sets()?.all {
        // One that is refused, as for its unknown faces, is not known to have none.
        let Ok(answer) = question.ask(cubes, &budget()) else { continue };
        if answer.found_tower().is_none() && answer.filling().is_none() {
            unsolvable += 1;
        }
    }
    Ok(unsolvable)
}

/// Reports each dataset's answer as it is found, counted as its verdict is.
pub fn answers(puzzle: &Puzzle) -> Reply<()> {
    let question =
        puzzle.question(Some(if puzzle.job == Job::Arrange { "arrangements" } else { "graph" }))?;
    for cubes in puzzle.sets()?.all {
        let value = question.ask(cubes, &budget()).ok().and_then(|answer| answer.value());
        // A dataset that does not suit the rules says why when it is chosen.
        report_answer(&value.map_or("–".into(), |value| value.to_string()));
    }
    Ok(())
}
