//! Playing a tower by hand.

use crate::host::{Reply, budget, message};
use crate::protocol::{Hint, Input, Piece, Standing};
use crate::scene::{Palette, in_tower, piece};
use cubewright::tower::{self, Difficulty, Request, Tower};
use cubewright::{Cubes, Rotation, report};

pub fn design(cubes: usize, difficulty: Difficulty, seed: u64) -> Reply<String> {
    let request = Request::new(cubes, seed).difficulty(difficulty);
    Ok(report::design_text(&tower::design(request, &budget()).map_err(message)?))
}

/// A cube that the player has not touched has no turns yet.
fn as_turned(cubes: &Cubes, turns: &[String]) -> Reply<Tower> {
    let rotation = |cube: usize| turns.get(cube).map_or("", String::as_str).parse().map_err(message);
    (0..cubes.len()).map(rotation).collect::<Reply<Vec<Rotation>>>().map(Tower::new)
}

/// The cubes after the player's turns, with every side face that repeats a colour marked.
pub fn stand(puzzle: &Input, turns: &[String]) -> Reply<Standing> {
    let cubes = puzzle.cubes()?;
    let tower = as_turned(&cubes, turns)?;
    let palette = Palette::new(&cubes);
    let stand = |(cube, rotation): (usize, &Rotation)| {
        piece(in_tower(cube), palette.faces(&rotation.apply(&cubes.faces()[cube])))
    };
    let mut pieces: Vec<Piece> = tower.rotations.iter().enumerate().map(stand).collect();
    let clashes = tower.clashes(&cubes);
    for &(cube, side) in &clashes {
        pieces[cube].faces[side as usize].clash = true;
    }
    Ok(Standing {
        pieces,
        clashes: clashes.len(),
        turns: tower.rotations.iter().map(Rotation::to_string).collect(),
    })
}

/// `None` if there is no solution or nothing is left to do.
pub fn hint(puzzle: &Input, turns: &[String], moved: &[bool]) -> Reply<Option<Hint>> {
    let cubes = puzzle.cubes()?;
    Ok(match tower::hint(&cubes, &as_turned(&cubes, turns)?, moved, &budget()).map_err(message)? {
        tower::Hint::Turn { cube, turn, undoes, .. } => Some(Hint { cube, turns: turn.to_string(), undoes }),
        _ => None,
    })
}
