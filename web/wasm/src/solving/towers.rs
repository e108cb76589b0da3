//! One tower, the others, or why there is none.

use super::ask;
use crate::host::{Reply, brief_budget, budget, message};
use crate::protocol::{Field, Obstacle, Puzzle, Remark, Solved, Towers};
use crate::scene::Painted;
use cubewright::ask::{Answer, Listed, Question};
use cubewright::picture::Picture;
use cubewright::tower::{Count, Tower};
use cubewright::{Cubes, catalogue};
use std::ops::ControlFlow;

const TOWERS_AT_A_TIME: usize = 50;
const MILLISECONDS_FOR_OTHER_ORDERS: u32 = 40;

pub fn stack(puzzle: &Puzzle, answer: &Answer, cubes: &Cubes, solved: &mut Solved) {
    solved.known_as = catalogue::matches(cubes).first().map(|(_, entry)| entry.title.clone());
    if let Some(tower) = answer.tower() {
        solved.pieces = Painted::new(cubes, &puzzle.palette).tower(tower);
    } else {
        // With a tower in hand, another order's answer would only be noise.
        let warning = answer.order_warning(&brief_budget(MILLISECONDS_FOR_OTHER_ORDERS));
        solved.remarks.extend(warning.map(|warning| Remark::warning(Field::Faces, &warning)));
    }
}

/// Some of the towers that look different from the `first` and from each other, after skipping `from` of them.
pub fn towers(puzzle: &Puzzle, first: &[String], from: usize) -> Reply<Towers> {
    let cubes = puzzle.cubes()?;
    let first: Result<Vec<_>, _> = first.iter().map(|turns| turns.parse()).collect();
    let first = Tower::new(first.map_err(message)?);
    let painted = Painted::new(&cubes, &puzzle.palette);
    let mut page = Towers { towers: Vec::new(), has_more: false };
    let mut to_skip = from;
    let take = |listed: Listed| {
        let Some(tower) = listed.tower().filter(|tower| !tower.looks_like(&first, &cubes)) else {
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
    Question::tower(Count::Views).each(cubes.clone(), &budget(), take).map_err(message)?;
    Ok(page)
}

pub fn obstacle(puzzle: &Puzzle) -> Reply<Obstacle> {
    let answer = ask(puzzle, Question::obstacle())?;
    let picture = Picture::of(&answer.report()).svg_pages().collect();
    Ok(Obstacle { cubes: answer.obstacle().into(), reason: answer.reason(), picture })
}
