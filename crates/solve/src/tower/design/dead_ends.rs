//! How hard a puzzle is for a person who tries cubes one after another.

use cubewright_core::random::Random;
use cubewright_core::tower::check_tower;
use cubewright_core::{Colour, Cubes, Error, Face, Faces, Rotation};

/// Partial towers followed at each height. Four cubes never have more.
const SAMPLE: usize = 2048;

/// The dead ends that a person meets in trying everything.
///
/// The person starts with the first cube, lying in each of its three ways. Next comes always the cube with
/// the most faces in colours already used, in each different look that clashes with nothing. A dead end is
/// a partial tower that the next cube does not fit on. The figure is exact while no height has more than
/// 2,048 partial towers, and is scaled up from a seeded sample of that many beyond.
///
/// # Errors
/// If there are no cubes, or more than [`MOST_CUBES`](crate::tower::MOST_CUBES).
pub fn dead_ends(cubes: &Cubes) -> Result<f64, Error> {
    check_tower(cubes)?;
    let mut random = Random::new(0);
    // For each colour, the sides that show it, as bits.
    let mut towers = vec![vec![0u8; cubes.colours().len()]];
    let mut weight = 1.0;
    let mut dead_ends = 0.0;
    for (height, cube) in stacking_order(cubes).into_iter().enumerate() {
        let mut rotations: Vec<Rotation> = Rotation::all().collect();
        if height == 0 {
            rotations.sort_by_key(|rotation| rotation.source(Face::U).axis() as usize);
            rotations.dedup_by_key(|rotation| rotation.source(Face::U).axis() as usize);
        }
        let mut looks: Vec<[usize; 4]> = rotations
            .iter()
            .map(|rotation| Face::SIDES.map(|side| cube[rotation.source(side)].index()))
            .collect();
        looks.sort_unstable();
        looks.dedup();
        let mut taller = Vec::new();
        for (index, tower) in towers.iter().enumerate() {
            let before = taller.len();
            let fits = |look: &&[usize; 4]| (0..4).all(|side| tower[look[side]] >> side & 1 == 0);
            taller.extend(looks.iter().filter(fits).map(|look| (index, look)));
            if taller.len() == before {
                dead_ends += weight;
            }
        }
        if taller.len() > SAMPLE {
            weight *= taller.len() as f64 / SAMPLE as f64;
            for kept in 0..SAMPLE {
                let other = kept + random.below(taller.len() - kept);
                taller.swap(kept, other);
            }
            taller.truncate(SAMPLE);
        }
        let stack = |(index, look): (usize, &[usize; 4])| {
            let mut tower = towers[index].clone();
            for side in 0..4 {
                tower[look[side]] |= 1 << side;
            }
            tower
        };
        towers = taller.into_iter().map(stack).collect();
    }
    Ok(dead_ends)
}

fn stacking_order(cubes: &Cubes) -> Vec<Faces<Colour>> {
    let mut waiting = cubes.faces().to_vec();
    let mut order = Vec::new();
    let mut used = vec![false; cubes.colours().len()];
    let familiar =
        |cube: &Faces<Colour>, used: &[bool]| cube.0.iter().filter(|colour| used[colour.index()]).count();
    while let Some(next) = (0..waiting.len()).rev().max_by_key(|&index| familiar(&waiting[index], &used)) {
        for colour in &waiting[next].0 {
            used[colour.index()] = true;
        }
        order.push(waiting.remove(next));
    }
    order
}
