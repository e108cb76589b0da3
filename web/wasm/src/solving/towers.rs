//! One tower, the others, or why there is none.

use super::solved;
use crate::host::{Reply, brief_budget, budget, message};
use crate::protocol::{Field, Obstacle, Puzzle, Remark, Solved, Towers};
use crate::scene::Painted;
use cubewright::picture::Picture;
use cubewright::report::Report;
use cubewright::tower::{self, Count, Tower};
use cubewright::{Colour, Cubes, Face, catalogue};
use std::ops::ControlFlow;

const TOWERS_AT_A_TIME: usize = 50;
const MILLISECONDS_FOR_OTHER_ORDERS: u32 = 40;

pub fn first(puzzle: &Puzzle) -> Reply<Solved> {
    let sets = puzzle.sets()?;
    let cubes = &sets.all[puzzle.chosen(sets.all.len())];
    let solution = tower::first(cubes, &budget()).map_err(message)?;
    let pieces = solution.tower.as_ref().map(|tower| Painted::new(cubes, &puzzle.palette).tower(tower));
    let mut remarks = Vec::new();
    // With a tower in hand, another order's answer would only be noise.
    if sets.order_was_assumed && solution.tower.is_none() {
        let warning = tower::order_warning(cubes, &solution, &brief_budget(MILLISECONDS_FOR_OTHER_ORDERS));
        remarks.extend(warning.map(|warning| Remark::warning(Field::Faces, &warning)));
    }
    Ok(Solved {
        is_solvable: solution.tower.is_some(),
        known_as: catalogue::matches(cubes).first().map(|(_, entry)| entry.title.clone()),
        remarks,
        ..solved(Report::tower(cubes, &solution), cubes.len(), pieces.unwrap_or_default())?
    })
}

/// What two towers share exactly when they look the same.
fn view(cubes: &Cubes, tower: &Tower) -> Vec<Colour> {
    let looks =
        Vec::from_iter(tower.rotations.iter().zip(cubes.faces()).map(|(turn, cube)| turn.apply(cube)));
    let from = |first: usize| {
        let sides =
            looks.iter().flat_map(|look| (0..4).map(move |side| look[Face::SIDES[(first + side) % 4]]));
        Vec::from_iter(sides.chain(looks.last().map(|top| top[Face::U])))
    };
    (0..4).map(from).min().expect("a tower has sides")
}

/// Some of the towers that look different from the `first` and from each other, after skipping `from` of them.
pub fn towers(puzzle: &Puzzle, first: &[String], from: usize) -> Reply<Towers> {
    let cubes = puzzle.cubes()?;
    let first: Result<Vec<_>, _> = first.iter().map(|turns| turns.parse()).collect();
    let first = view(&cubes, &Tower::new(first.map_err(message)?));
    let painted = Painted::new(&cubes, &puzzle.palette);
    let mut page = Towers { towers: Vec::new(), has_more: false };
    let mut to_skip = from;
    let take = |tower: &Tower| {
        if view(&cubes, tower) == first {
        } else if to_skip > 0 {
            to_skip -= 1;
        } else if page.towers.len() < TOWERS_AT_A_TIME {
            page.towers.push(painted.tower(tower));
        } else {
            page.has_more = true;
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    };
    tower::for_each(&cubes, Count::Views, &budget(), take).map_err(message)?;
    Ok(page)
}

pub fn obstacle(puzzle: &Puzzle) -> Reply<Obstacle> {
    let cubes = puzzle.cubes()?;
    let obstacle = tower::obstacle(&cubes, &budget()).map_err(message)?;
    let reason = tower::reason(&cubes.subset(&obstacle.cubes));
    let picture = Picture::of(&Report::obstacle(&cubes, &obstacle));
    Ok(Obstacle { cubes: obstacle.cubes, reason, picture: picture.svg_pages().collect() })
}
