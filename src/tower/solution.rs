//! Towers, and what a search says about them.

use super::problem::Count;
use crate::messages::say;
use crate::text::quoted;
use crate::{Cubes, Face, Rotation};
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A way to stack the cubes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tower {
    /// How each cube is turned, from the bottom up.
    pub rotations: Vec<Rotation>,
}

impl Tower {
    /// The cubes turned like this, whether or not that is a solution.
    ///
    /// ```
    /// use cubewright::{Rotation, read, tower::Tower};
    ///
    /// let cubes = read::tower("RGBYRR RGBYRR")?;
    /// assert!(Tower::new([Rotation::IDENTITY; 2]).check(&cubes).is_err());
    /// Tower::new([Rotation::IDENTITY, "y".parse()?]).check(&cubes)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rotations: impl IntoIterator<Item = Rotation>) -> Tower {
        Tower { rotations: rotations.into_iter().collect() }
    }

    /// Whether this is a solution for the cubes.
    ///
    /// # Errors
    /// The first reason why it is not.
    pub fn check(&self, cubes: &Cubes) -> Result<(), TowerError> {
        if self.rotations.len() != cubes.len() {
            return Err(TowerError::Height { rotations: self.rotations.len(), cubes: cubes.len() });
        }
        if let Some(cube) = self.rotations.iter().position(|rotation| rotation.is_mirrored()) {
            return Err(TowerError::Mirrored { cube });
        }
        match self.clashes(cubes).first() {
            Some(&(cube, side)) => {
                let colour = cubes.faces()[cube][self.rotations[cube].source(side)];
                Err(TowerError::Repeated { side, label: cubes.label(colour).to_owned() })
            }
            None => Ok(()),
        }
    }

    /// Whether two towers of the cubes are one by [`Count::Views`]: they look the same, on the sides and on top.
    pub fn looks_like(&self, other: &Tower, cubes: &Cubes) -> bool {
        let seen = |tower: &Tower, first: usize| {
            let looks = Vec::from_iter(
                tower.rotations.iter().zip(cubes.faces()).map(|(turn, cube)| turn.apply(cube)),
            );
            let sides =
                looks.iter().flat_map(|look| (0..4).map(move |side| look[Face::SIDES[(first + side) % 4]]));
            Vec::from_iter(sides.chain(looks.last().map(|top| top[Face::U])))
        };
        (0..4).any(|first| seen(self, first) == seen(other, 0))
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
            shown.clone().for_each(|colour| times[colour] += 1);
            clashes.extend(
                shown.enumerate().filter(|&(_, colour)| times[colour] > 1).map(|(cube, _)| (cube, side)),
            );
        }
        clashes
    }
}

/// Why a [`Tower`] is no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TowerError {
    /// It does not turn each cube once.
    Height {
        /// The tower's rotations.
        rotations: usize,
        /// The cubes.
        cubes: usize,
    },
    /// A cube is mirrored, which no hand can do.
    Mirrored {
        /// Its position, from 0.
        cube: usize,
    },
    /// A side shows a colour twice.
    Repeated {
        /// The side.
        side: Face,
        /// The colour.
        label: String,
    },
}

impl fmt::Display for TowerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TowerError::Height { rotations, cubes } => {
                f.write_str(&say!("tower-wrong-height", rotations, cubes))
            }
            TowerError::Mirrored { cube } => f.write_str(&say!("tower-mirrored-cube", number = cube + 1)),
            TowerError::Repeated { side, label } => {
                f.write_str(&say!("tower-repeats-colour", label = quoted(label), side = side.word()))
            }
        }
    }
}

impl std::error::Error for TowerError {}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// What was counted. `None` after [`first`](crate::tower::first), whose answer is 1 or 0.
    pub count: Option<Count>,
    /// Whether the search ran to its end.
    pub exact: bool,
    /// The answer is at least this.
    #[serde(with = "crate::names::decimal")]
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
