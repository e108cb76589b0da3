//! Towers, and what a search says about them.

use cubewright_core::messages::message;
use cubewright_core::text::quoted;
use cubewright_core::tower::Count;
use cubewright_core::{Cubes, Error, Face, Rotation};
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

/// A way to stack the cubes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tower {
    /// How each cube is turned, from the bottom up.
    pub rotations: Vec<Rotation>,
}

impl Tower {
    /// The cubes turned like this, whether or not that is a solution.
    pub fn new(rotations: impl IntoIterator<Item = Rotation>) -> Tower {
        Tower { rotations: rotations.into_iter().collect() }
    }

    /// Whether this is a solution for the cubes.
    ///
    /// # Errors
    /// The first reason why it is not.
    pub fn check(&self, cubes: &Cubes) -> Result<(), Error> {
        if self.rotations.len() != cubes.len() {
            let (rotations, cubes) = (self.rotations.len(), cubes.len());
            return Err(Error::new(message!("tower-wrong-height", rotations, cubes)));
        }
        if let Some(cube) = self.rotations.iter().position(|rotation| rotation.is_mirrored()) {
            return Err(Error::new(message!("tower-mirrored-cube", number = cube + 1)));
        }
        match self.clashes(cubes).first() {
            Some(&(cube, side)) => {
                let colour = cubes.faces()[cube][self.rotations[cube].source(side)];
                let label = quoted(cubes.label(colour));
                Err(Error::new(message!("tower-repeats-colour", label, side = side.word())))
            }
            None => Ok(()),
        }
    }

    /// Whether two towers are one by [`Count::Graph`]: they use the same two selections.
    pub fn is_same_solution(&self, other: &Tower) -> bool {
        let selection =
            |tower: &Tower, side| Vec::from_iter(tower.rotations.iter().map(|turn| turn.source(side).axis()));
        let [first, second] = [Face::F, Face::R].map(|side| selection(self, side));
        let others = [Face::F, Face::R].map(|side| selection(other, side));
        others.contains(&first) && others.contains(&second)
    }

    /// Each cube, counted from 0, and side whose colour is on that side more than once.
    pub fn clashes(&self, cubes: &Cubes) -> Vec<(usize, Face)> {
        let mut clashes = Vec::new();
        for side in Face::SIDES {
            let turned = cubes.faces().iter().zip(&self.rotations);
            let shown = turned.map(|(cube, rotation)| cube[rotation.source(side)].index());
            let mut times = vec![0usize; cubes.colours().len()];
            for colour in shown.clone() {
                times[colour] += 1;
            }
            clashes.extend(
                shown.enumerate().filter(|&(_, colour)| times[colour] > 1).map(|(cube, _)| (cube, side)),
            );
        }
        clashes
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// What was counted. `None` after [`first`](crate::tower::first), whose answer is 1 or 0.
    pub count: Option<Count>,
    /// Whether the search ran to its end.
    pub exact: bool,
    /// The answer is at least this.
    #[serde(with = "cubewright_core::names::decimal")]
    pub lower: BigUint,
    /// One tower, if any was found.
    pub tower: Option<Tower>,
    /// Search nodes visited. It varies with the number of threads.
    pub nodes: u64,
}

impl Solution {
    /// The answer, unless the search was stopped.
    pub fn answer(&self) -> Option<&BigUint> {
        self.exact.then_some(&self.lower)
    }
}
