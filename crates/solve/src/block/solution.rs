//! What is asked of a solid, and the best way to build it.

use super::pattern::Pattern;
use cubewright_core::Rotation;
use cubewright_core::block::Problem;
use serde::{Deserialize, Serialize};

/// What is asked of the solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The greatest sum is wanted, not the least.
    pub max: bool,
    /// The solid stands on a table, which hides what touches it.
    pub table: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options { max: false, table: true }
    }
}

impl Options {
    /// The least sum, on a table.
    pub fn new() -> Options {
        Options::default()
    }

    /// Sets whether the greatest sum is wanted.
    pub fn max(self, max: bool) -> Options {
        Options { max, ..self }
    }

    /// Sets whether there is a table.
    pub fn table(self, table: bool) -> Options {
        Options { table, ..self }
    }
}

/// Dice of one kind in cells of one pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// The kind's position among the dice, from 0.
    pub die: usize,
    /// How many cells.
    pub cells: u128,
    /// Which faces of those cells are visible.
    pub pattern: Pattern,
    /// How the die is turned when the visible faces are [`Pattern::faces`].
    pub rotation: Rotation,
}

/// The best way to build the solid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The visible sum.
    pub sum: i128,
    /// Every cell is in one group.
    pub groups: Vec<Group>,
    /// A dual price for each pattern that occurs, which proves the sum optimal.
    pub prices: Vec<(Pattern, i64)>,
    /// The options that it was solved with.
    pub options: Options,
}

impl Solution {
    /// Whether its groups are of the problem's dice, and as many cells as the solid has.
    #[doc(hidden)]
    pub fn fits(&self, problem: &Problem) -> bool {
        let cells = self.groups.iter().try_fold(0u128, |cells, group| cells.checked_add(group.cells));
        let shown = |group: &Group| group.pattern == Pattern::HIDDEN || u64::try_from(group.cells).is_ok();
        cells == Some(problem.solid().cells())
            && self.groups.iter().all(|group| group.die < problem.dice().len() && shown(group))
    }
}
