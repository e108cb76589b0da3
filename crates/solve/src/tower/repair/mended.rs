//! Cubes after a repair.

use crate::tower::solution::Tower;
use cubewright_core::Cubes;
use serde::{Deserialize, Serialize};

/// Cubes after a repair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mended {
    /// They lie as the input's do, and every face has a colour.
    pub cubes: Cubes,
    /// The faces that were repainted. Unknown ones do not count.
    pub repaints: usize,
    /// A tower of them, unless they were to have no solution.
    pub tower: Option<Tower>,
}
