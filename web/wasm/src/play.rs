//! Playing a tower by hand.

use crate::puzzle::Puzzle;
use crate::scene::{Palette, in_tower, piece};
use crate::{Reply, budget, message};
use cubewright::tower::{self, Count, Difficulty, Request};
use cubewright::{Colour, Cubes, Face, Rotation, report};
use serde_json::{Value, json};
use std::ops::ControlFlow;

/// Solutions compared for a hint. A designed puzzle has a handful.
const MOST_COMPARED: usize = 20_000;

pub fn design(cubes: usize, difficulty: &str, seed: u64) -> Reply {
    let request = Request::new(cubes, seed).difficulty(Difficulty::from_name(difficulty).unwrap_or_default());
    Ok(report::design_text(&tower::design(request, &budget()).map_err(message)?).into())
}

fn rotations(cubes: &Cubes, turns: &[String]) -> Vec<Rotation> {
    (0..cubes.len())
        .map(|cube| {
            turns.get(cube).and_then(|turns| Rotation::from_turns(turns)).unwrap_or(Rotation::IDENTITY)
        })
        .collect()
}

fn sides(cubes: &Cubes, cube: usize, rotation: Rotation) -> [Colour; 4] {
    Face::SIDES.map(|side| cubes.faces()[cube][rotation.source(side)])
}

/// The cubes after the player's turns, with every side face that repeats a colour marked.
pub fn stand(puzzle: &Puzzle, turns: &[String]) -> Reply {
    let cubes = puzzle.cubes()?;
    let (rotations, palette) = (rotations(&cubes, turns), Palette::new(&cubes));
    let looks: Vec<[Colour; 4]> =
        rotations.iter().enumerate().map(|(cube, &rotation)| sides(&cubes, cube, rotation)).collect();
    let mut clashes = 0;
    let mut stand = |(cube, rotation): (usize, &Rotation)| {
        let mut faces = palette.faces(&rotation.apply(&cubes.faces()[cube]));
        for (index, side) in Face::SIDES.into_iter().enumerate() {
            if looks.iter().filter(|other| other[index] == looks[cube][index]).count() > 1 {
                faces[side as usize]["clash"] = true.into();
                clashes += 1;
            }
        }
        piece(in_tower(cube), faces)
    };
    let pieces: Vec<Value> = rotations.iter().enumerate().map(&mut stand).collect();
    Ok(
        json!({ "pieces": pieces, "clashes": clashes, "turns": rotations.iter().map(Rotation::to_string).collect::<Vec<_>>() }),
    )
}

/// One cube's turns towards the solution that keeps most of the cubes that the player has moved, and then
/// most of the others. `null` if there is no solution or nothing is left to do.
pub fn hint(puzzle: &Puzzle, turns: &[String], moved: &[bool]) -> Reply {
    let cubes = puzzle.cubes()?;
    let (now, was_moved) = (rotations(&cubes, turns), |cube: usize| moved.get(cube) == Some(&true));
    let wrong = |look: &[[Colour; 4]]| {
        (0..cubes.len()).filter(|&cube| sides(&cubes, cube, now[cube]) != look[cube]).collect::<Vec<_>>()
    };
    let (mut best, mut compared) = (None, 0);
    tower::for_each(&cubes, Count::Sides, &budget(), |tower| {
        // The count gives one of each eight towers that differ by a turn or by standing every cube on its head.
        for whole in Rotation::all().filter(|whole| matches!(whole.source(Face::U), Face::U | Face::D)) {
            let look: Vec<_> = tower
                .rotations
                .iter()
                .enumerate()
                .map(|(cube, rotation)| sides(&cubes, cube, rotation.then(whole)))
                .collect();
            let wrong = wrong(&look);
            let cost = (wrong.iter().filter(|&&cube| was_moved(cube)).count(), wrong.len());
            if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                best = Some((cost, look));
            }
        }
        compared += 1;
        if compared < MOST_COMPARED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
    .map_err(message)?;
    let next = best.and_then(|(_, look)| {
        // If a move of the player's has to go, that is said first.
        let cube = wrong(&look).into_iter().min_by_key(|&cube| !was_moved(cube))?;
        let turn = Rotation::all().find(|&turn| sides(&cubes, cube, now[cube].then(turn)) == look[cube])?;
        Some(json!({ "cube": cube, "turns": turn.to_string(), "undoes": was_moved(cube) }))
    });
    Ok(next.unwrap_or(Value::Null))
}
