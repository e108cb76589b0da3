//! From a pair of selections to cubes as they stand: one tower, or one for each solution of a count.

use super::group::Group;
use super::piece::Choice;
use super::strands::{Directed, direct};
use crate::tower::solution::Tower;
use cubewright_core::tower::Count;
use cubewright_core::{Colour, Cubes, Face, Faces, Rotation};

/// For each cube of the tower, the colours of the pair on each axis.
pub type Selections = Vec<[[u16; 2]; 2]>;

/// Writes a group's solution into the whole tower's selections.
pub fn enter(whole: &Group, group: &Group, solution: &[Choice], swapped: bool, selections: &mut Selections) {
    for (&cube, choice) in group.cubes.iter().zip(solution) {
        let choice = if swapped { [choice[1], choice[0]] } else { *choice };
        selections[cube] = choice.map(|kind| whole.pieces[cube].pairs[kind as usize]);
    }
}

/// Selections with a direction for each strand.
pub struct Standing<'a> {
    cubes: &'a Cubes,
    directed: [Vec<Directed>; 2],
    /// By axis and strand: whether it is turned round.
    reversed: [Vec<bool>; 2],
    /// Whether both axes hold the same colours on every cube.
    twins: bool,
}

impl<'a> Standing<'a> {
    pub fn new(cubes: &'a Cubes, selections: &Selections) -> Standing<'a> {
        let [first, second] = [0, 1].map(|axis| {
            direct(cubes.colours().len(), &selections.iter().map(|pairs| pairs[axis]).collect::<Vec<_>>())
        });
        Standing {
            cubes,
            reversed: [vec![false; first.1], vec![false; second.1]],
            directed: [first.0, second.0],
            twins: selections.iter().all(|[first, second]| first == second),
        }
    }

    pub fn one_tower(&self) -> Tower {
        Tower { rotations: (0..self.cubes.len()).filter_map(|cube| self.rotations(cube).next()).collect() }
    }

    /// The rotations that give a cube its four sides.
    fn rotations(&self, cube: usize) -> impl Iterator<Item = Rotation> + use<> {
        let sides = [0, 1].map(|axis| match self.directed[axis][cube] {
            ([a, b], Some(strand)) if self.reversed[axis][strand] => [b, a],
            (pair, _) => pair,
        });
        let faces = self.cubes.faces()[cube].map(|colour| colour.0 as u16);
        Rotation::all().filter(move |rotation| rotation.apply(&faces).pairs()[1..] == sides)
    }

    /// Visits one tower for each solution of `count` that these selections, in either order, give.
    pub fn each_tower<E>(
        &mut self,
        count: Count,
        visit: &mut dyn FnMut(&Tower) -> Result<(), E>,
    ) -> Result<(), E> {
        loop {
            // For twins, turning over about a diagonal swaps the two axes' directions.
            if !(count == Count::Sides && self.twins && self.reversed[0] > self.reversed[1]) {
                let options: Vec<Vec<Rotation>> =
                    (0..self.cubes.len()).map(|cube| self.options(cube, count)).collect();
                each_combination(&options, &mut |tower| {
                    visit(tower)?;
                    if count == Count::Placements && !self.twins {
                        visit(&Tower::new(
                            tower.rotations.iter().map(|rotation| rotation.then(Rotation::QUARTER_SPIN)),
                        ))?;
                    }
                    Ok(())
                })?;
            }
            if count == Count::Graph || !self.next_directions(count) {
                return Ok(());
            }
        }
    }

    /// The rotations of a cube that `count` tells apart, given its four sides.
    fn options(&self, cube: usize, count: Count) -> Vec<Rotation> {
        let faces: &Faces<Colour> = &self.cubes.faces()[cube];
        let key = |rotation: Rotation| {
            let axes = [Face::F, Face::R].map(|side| rotation.source(side).axis() as usize);
            match count {
                Count::Placements => rotation.index(),
                Count::Graph if self.twins && cube == 0 => axes[0] + axes[1],
                Count::Graph => 3 * axes[0] + axes[1],
                Count::Views if cube + 1 == self.cubes.len() => faces[rotation.source(Face::U)].index(),
                Count::Views | Count::Sides => 0,
            }
        };
        let mut options: Vec<Rotation> = self.rotations(cube).collect();
        options.sort_by_key(|&rotation| key(rotation));
        options.dedup_by_key(|rotation| key(*rotation));
        options
    }

    /// Counts the directions up in binary, leaving alone the first strands that turning the tower fixes:
    /// a half turn reverses all strands, and turning upside down, or a quarter turn of twins, those of one axis.
    fn next_directions(&mut self, count: Count) -> bool {
        let [first, second] = &mut self.reversed;
        let fixed = match count {
            Count::Views if self.twins => [1, 1],
            Count::Views => [1, usize::from(first.is_empty())],
            Count::Sides => [1, 1],
            Count::Placements | Count::Graph => [0, 0],
        };
        let free = first.iter_mut().skip(fixed[0]).chain(second.iter_mut().skip(fixed[1])).rev();
        for reversed in free {
            *reversed = !*reversed;
            if *reversed {
                return true;
            }
        }
        false
    }
}

fn each_combination<E>(
    options: &[Vec<Rotation>],
    visit: &mut dyn FnMut(&Tower) -> Result<(), E>,
) -> Result<(), E> {
    let mut picks = vec![0; options.len()];
    loop {
        visit(&Tower {
            rotations: options.iter().zip(&picks).map(|(options, &pick)| options[pick]).collect(),
        })?;
        let advanced = picks.iter_mut().zip(options).rev().any(|(pick, options)| {
            *pick = (*pick + 1) % options.len();
            *pick > 0
        });
        if !advanced {
            return Ok(());
        }
    }
}
