//! The towers after the first, or why there is none and how to mend that.

use super::ask;
use crate::host::{Reply, budget, message};
use crate::protocol::{Obstacle, Piece, Puzzle, Repair, Towers};
use crate::scene::Painted;
use cubewright_answer::ask::{Listed, Question};
use cubewright_answer::picture::Picture;
use cubewright_answer::report::{self, Style};
use cubewright_core::{FaceOrder, Rotation};
use cubewright_solve::tower::{Count, Tower};
use std::ops::ControlFlow;

const TOWERS_AT_A_TIME: usize = 50;

/// A tower for each of some solutions other than the `first`, after skipping `from` of them.
pub fn towers(puzzle: &Puzzle, first: &[String], from: usize) -> Reply<Towers> {
    let cubes = puzzle.cubes()?;
    let first: Result<Vec<_>, _> = first.iter().map(|turns| turns.parse()).collect();
    let first = Tower::new(first.map_err(message)?);
    let painted = Painted::new(&cubes, &puzzle.palette);
    let mut page = Towers { towers: Vec::new(), has_more: false };
    let mut to_skip = from;
    let take = |listed: Listed| {
        let Some(tower) = listed.tower().filter(|tower| !tower.is_same_solution(&first)) else {
            return ControlFlow::Continue(());
        };
        if to_skip > 0 {
            to_skip -= 1;
        } else if page.towers.len() < TOWERS_AT_A_TIME {
            page.towers.push(painted.tower(tower));
        } else {
            page.has_more = true;
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    };
    Question::tower(Count::Graph).each(cubes.clone(), &budget(), take).map_err(message)?;
    Ok(page)
}

pub fn obstacle(puzzle: &Puzzle) -> Reply<Obstacle> {
    let answer = ask(puzzle, Question::obstacle())?;
    let picture = Picture::of(&answer).svg_pages().collect();
    Ok(Obstacle { cubes: answer.obstacle().into(), reason: answer.reason(), picture })
}

pub fn repair(puzzle: &Puzzle) -> Reply<Repair> {
    let answer = ask(puzzle, Question::repair(None))?;
    let best = answer.repair().and_then(|repair| repair.best.as_ref());
    let (best, before) = best.zip(answer.cubes()).expect("with no limit, a repair is found");
    let (painted, changes) = (Painted::new(&best.cubes, &puzzle.palette), before.changes_to(&best.cubes));
    let piece = |cube: usize| {
        let marked = changes.iter().filter(|change| change.0 == cube).map(|change| change.1 as usize);
        Piece { marked: marked.collect(), ..painted.piece(cube, Rotation::IDENTITY, [0; 3]) }
    };
    Ok(Repair {
        headline: answer.headline(),
        cubes: (0..before.len()).map(piece).collect(),
        mended: report::counted_text(&best.cubes, FaceOrder::TOWER),
        text: answer.text(Style::Show),
    })
}
