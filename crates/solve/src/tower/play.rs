//! Help for someone who stacks the cubes by hand.

use super::solution::Tower;
use super::solve::for_each;
use cubewright_core::tower::{Count, check_tower};
use cubewright_core::{Axis, Budget, Colour, Cubes, Error, Face, Rotation};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// Solutions compared for a hint. A designed puzzle has a handful.
const MOST_COMPARED: usize = 20_000;

/// What to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// Turn one cube.
    Turn {
        /// Its position, from 0.
        cube: usize,
        /// The turn, from how it stands now.
        turn: Rotation,
        /// Whether the player has already moved that cube.
        undoes: bool,
    },
    /// The cubes already stand as a solution.
    Solved,
    /// There is no solution.
    Unsolvable,
    /// The budget ran out before any solution was found.
    Stopped,
}

/// A step towards the solution that keeps most of the cubes that the player has `moved`, and then most of
/// the others, among the first 20,000 solutions. Cubes that `now` or `moved` leaves out are untouched.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`](crate::tower::MOST_CUBES).
pub fn hint(cubes: &Cubes, now: &Tower, moved: &[bool], budget: &Budget) -> Result<Hint, Error> {
    let mut now: Vec<Rotation> = now.rotations.iter().map(|rotation| rotation.turns()).collect();
    now.resize(cubes.len(), Rotation::IDENTITY);
    check_tower(cubes)?;
    if Tower::new(now.iter().copied()).check(cubes).is_ok() {
        return Ok(Hint::Solved);
    }
    let was_moved = |cube: usize| moved.get(cube) == Some(&true);
    let sides = |cube: usize, rotation: Rotation| -> [Colour; 4] {
        Face::SIDES.map(|side| cubes.faces()[cube][rotation.source(side)])
    };
    let mut best = None;
    let mut compared = 0;
    let solution = for_each(cubes, Count::Sides, budget, |tower| {
        // The count gives one of each eight towers that differ by a turn or by standing every cube on its head.
        for whole in Rotation::all().filter(|whole| whole.source(Face::U).axis() == Axis::UpDown) {
            let goal = |cube: usize| sides(cube, tower.rotations[cube].then(whole));
            let wrong: Vec<usize> =
                (0..cubes.len()).filter(|&cube| sides(cube, now[cube]) != goal(cube)).collect();
            let cost = (wrong.iter().filter(|&&cube| was_moved(cube)).count(), wrong.len());
            // If a move of the player's has to go, that is said first.
            if let Some(&cube) = wrong.iter().min_by_key(|&&cube| !was_moved(cube))
                && best.is_none_or(|(least, _, _)| cost < least)
            {
                best = Some((cost, cube, goal(cube)));
            }
        }
        compared += 1;
        if compared < MOST_COMPARED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(match best {
        Some((_, cube, goal)) => {
            let turn = Rotation::all().find(|&turn| sides(cube, now[cube].then(turn)) == goal);
            Hint::Turn {
                cube,
                turn: turn.expect("the goal is a rotation of the cube"),
                undoes: was_moved(cube),
            }
        }
        None if solution.exact => Hint::Unsolvable,
        None => Hint::Stopped,
    })
}
