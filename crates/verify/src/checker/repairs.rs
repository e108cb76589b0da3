//! Whether so many repaints are enough for a repair, by trying everything.

use super::plain::{self, ALLOWED};
use super::steps::{Fault, Work};
use super::ways::Model;
use cubewright_core::tower::Count;
use cubewright_core::{Colour, Cubes, FaceOrder, Faces};

/// With `solutions`, the graph count must then be just that.
pub fn can_repair(cubes: &Cubes, repaints: usize, solutions: Option<u64>) -> Result<bool, Fault> {
    let unknown = cubes.unknown();
    let shown = &mut vec![[0; 2]; cubes.colours().len()];
    if solutions != Some(0) && !stands(cubes.faces(), unknown, shown, repaints, &mut Work::of(ALLOWED))? {
        return Ok(false);
    }
    let Some(solutions) = solutions else { return Ok(true) };
    let known = Vec::from_iter(cubes.colours().filter(|&colour| Some(colour) != unknown));
    let position = |colour: Colour| known.binary_search(&colour).ok();
    let mut faces =
        Vec::from_iter(cubes.faces().iter().flat_map(|cube| FaceOrder::TOWER.list(cube).map(position)));
    let colours = known.len().max(cubes.len());
    Counted { colours, solutions, work: Work::of(ALLOWED) }.reaches(&mut faces, 0, repaints)
}

/// Whether these cubes can stand with so many more faces beyond two of a colour on an axis.
/// Each such face must be repainted, and can take a colour that the axis lacks.
fn stands(
    cubes: &[Faces<Colour>],
    unknown: Option<Colour>,
    shown: &mut [[usize; 2]],
    spare: usize,
    work: &mut Work,
) -> Result<bool, Fault> {
    let Some((cube, later)) = cubes.split_first() else { return Ok(true) };
    work.spend(100)?;
    let pairs = cube.pairs();
    for [first, second] in [[0, 1], [0, 2], [1, 2], [1, 0], [2, 0], [2, 1]] {
        let faces =
            [(0, pairs[first]), (1, pairs[second])].map(|(axis, pair)| pair.map(|colour| (colour, axis)));
        let mut repeats = 0;
        for &(colour, axis) in faces.as_flattened() {
            shown[colour.index()][axis] += 1;
            repeats += usize::from(shown[colour.index()][axis] > 2 && Some(colour) != unknown);
        }
        if repeats <= spare && stands(later, unknown, shown, spare - repeats, work)? {
            return Ok(true);
        }
        for &(colour, axis) in faces.as_flattened() {
            shown[colour.index()][axis] -= 1;
        }
    }
    Ok(false)
}

struct Counted {
    colours: usize,
    solutions: u64,
    work: Work,
}

impl Counted {
    /// Tries each colour on each face from this one on.
    fn reaches(&mut self, faces: &mut [Option<usize>], face: usize, spare: usize) -> Result<bool, Fault> {
        let Some(&old) = faces.get(face) else {
            let lines = faces
                .as_chunks::<6>()
                .0
                .iter()
                .map(|cube| cube.map(|colour| colour.unwrap_or(0).to_string()));
            let cubes = Cubes::new(FaceOrder::TOWER, lines);
            self.work.spend(1000 << cubes.len().min(20))?;
            let counted =
                plain::count(&Model::new(&cubes), &Vec::from_iter(0..cubes.len()), Count::Graph, ALLOWED)?;
            return Ok(counted == self.solutions.into());
        };
        for colour in 0..self.colours {
            faces[face] = Some(colour);
            let cost = usize::from(old.is_some_and(|old| old != colour));
            if cost <= spare && self.reaches(faces, face + 1, spare - cost)? {
                return Ok(true);
            }
        }
        faces[face] = old;
        Ok(false)
    }
}
