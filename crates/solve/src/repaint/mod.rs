//! The fewest faces to repaint so that all cubes are the same up to rotation.

mod dense;
mod few;
mod incremental;
mod kept;
mod large;
mod pool;
mod search;
mod sparse;
#[cfg(test)]
mod tests;

use cubewright_core::budget::Monitor;
use cubewright_core::{Budget, Colour, Cubes, Face, Faces, Rotation};
use fearless_simd::Level;
use serde::{Deserialize, Serialize};

/// What counts as the same cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Mirror images count as the same.
    pub mirrors: bool,
}

impl Options {
    /// Rotations only.
    pub fn new() -> Options {
        Options::default()
    }

    /// Sets whether mirror images count as the same.
    pub fn mirrors(mut self, mirrors: bool) -> Options {
        self.mirrors = mirrors;
        self
    }
}

/// The best common target that was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// No target needs fewer repaints than this.
    pub lower: u64,
    /// The repaints that `target` needs.
    pub upper: u64,
    /// What every cube becomes.
    pub target: Faces<Colour>,
    /// The options that it was solved with.
    pub options: Options,
    /// Search nodes visited. It varies with the number of threads.
    pub nodes: u64,
}

/// How one cube reaches the target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fit {
    /// How the cube is turned.
    pub rotation: Rotation,
    /// The positions to repaint once it is turned.
    pub repaint: Vec<Face>,
}

impl Solution {
    /// The fewest repaints, unless the search was stopped before proving it.
    pub fn answer(&self) -> Option<u64> {
        (self.lower == self.upper).then_some(self.upper)
    }

    /// The cheapest way to bring one of the cubes to the target.
    pub fn fit(&self, cube: &Faces<Colour>) -> Fit {
        // By position, the faces of the cube that have its colour, as bits.
        let mut suiting = Faces([0u8; 6]);
        for position in Face::ALL {
            for face in Face::ALL {
                suiting[position] |= u8::from(cube[face] == self.target[position]) << face as u8;
            }
        }
        let suits = |rotation: Rotation, face: Face| suiting[face] >> rotation.source(face) as u8 & 1;
        let (mut most, mut rotation) = (0, Rotation::IDENTITY);
        for other in Rotation::symmetries(self.options.mirrors) {
            let mut kept = 0;
            for face in Face::ALL {
                kept += suits(other, face);
            }
            (most, rotation) = std::hint::select_unpredictable(kept > most, (kept, other), (most, rotation));
        }
        Fit { rotation, repaint: Face::ALL.into_iter().filter(|&face| suits(rotation, face) == 0).collect() }
    }
}

/// Finds the fewest repaints, or bounds on it if the budget runs out.
///
/// With n different cubes in c colours the time is O(n·c⁶) at worst and nearer O(n·c⁴) on random cubes.
/// Colours too rare to be in the best target cost nothing.
pub fn solve(cubes: &Cubes, options: Options, budget: &Budget) -> Solution {
    solve_with_bounds(cubes, options, budget).0
}

/// The answer alone, if the cubes are few enough to need no budget.
pub fn fewest_of_few(cubes: &[Faces<Colour>], options: Options) -> Option<u64> {
    if cubes.len() > few::MOST_CUBES {
        return None;
    }
    let (kept, _) = few::most_kept(Level::new(), cubes, options.mirrors);
    Some(6 * cubes.len() as u64 - u64::from(kept))
}

/// Also returns, for some numbers of faces, the most that the search's last so many keep.
pub(crate) fn solve_with_bounds(
    cubes: &Cubes,
    options: Options,
    budget: &Budget,
) -> (Solution, Vec<(usize, u32)>) {
    let mut by_faces = Vec::new();
    let level = Level::new();
    let monitor = Monitor::new(budget);
    let (best, most_kept) = if cubes.len() <= few::MOST_CUBES {
        let best = few::solve(level, cubes.faces(), options.mirrors);
        (best, best.faces)
    } else {
        large::solve(level, cubes, options.mirrors, &monitor, &mut by_faces)
    };
    let faces = 6 * cubes.len() as u64;
    let solution = Solution {
        lower: faces - u64::from(most_kept),
        upper: faces - u64::from(best.faces),
        target: best.target,
        options,
        nodes: monitor.nodes(),
    };
    (solution, by_faces)
}
