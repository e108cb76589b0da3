//! Filled boxes, and what a search says about them.

use cubewright_core::arrange::{Count, Problem};
use cubewright_core::{Colour, Faces, Rotation};
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

/// The cube in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placed {
    /// Its position in the input, from 0.
    pub cube: usize,
    /// How it is turned.
    pub rotation: Rotation,
}

/// A way to fill the box.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Filling {
    /// With x fastest, then y, then z.
    pub cells: Vec<Placed>,
}

impl Filling {
    /// Whether it has one of the problem's cubes for each of its cells.
    #[doc(hidden)]
    pub fn fits(&self, problem: &Problem) -> bool {
        self.cells.len() == problem.rules().cells()
            && self.cells.iter().all(|placed| placed.cube < problem.cubes().len())
    }

    /// The colours in a cell, as they stand.
    #[doc(hidden)]
    pub fn look(&self, problem: &Problem, cell: usize) -> Faces<Colour> {
        self.cells[cell].rotation.apply(&problem.cubes().faces()[self.cells[cell].cube])
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// What was counted. `None` after [`first`](crate::arrange::first), whose answer is 1 or 0.
    pub count: Option<Count>,
    /// Whether the search ran to its end.
    pub exact: bool,
    /// The answer is at least this.
    #[serde(with = "cubewright_core::names::decimal")]
    pub lower: BigUint,
    /// One filling, if any was found.
    pub filling: Option<Filling>,
    /// Search nodes visited. It varies with the number of threads.
    pub nodes: u64,
}

impl Solution {
    /// The answer, unless the search was stopped.
    pub fn answer(&self) -> Option<&BigUint> {
        self.exact.then_some(&self.lower)
    }
}
