//! How alike two puzzles are.

use serde::{Deserialize, Serialize};
use std::fmt;

/// How alike two puzzles are. The most alike is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Renaming the colours, reordering the cubes and turning them makes one the other.
    Identical,
    /// That holds once some cubes are mirrored. They have the same opposite pairs, and so are the same tower puzzle.
    Equivalent,
    /// Neither.
    Different,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["identical", "equivalent", "different"][*self as usize])
    }
}
