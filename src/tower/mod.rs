//! Stack cubes so that no side repeats a colour (Instant Insanity), and count the ways.
//!
//! ```
//! use cubewright::{Budget, read, tower};
//!
//! let cubes = read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?;
//! let solution = tower::count(&cubes, tower::Count::Graph, &Budget::new())?;
//! assert_eq!(solution.answer(), Some(&1u32.into()));
//! for (cube, rotation) in cubes.faces().iter().zip(&solution.tower.unwrap().rotations) {
//!     println!("{rotation}: {:?}", cubes.labels(&rotation.apply(cube)));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cnf;
mod count;
mod design;
pub(crate) mod explain;
mod in_parts;
mod model;
mod obstacle;
mod part;
mod play;
mod problem;
pub(crate) mod prove;
mod repair;
mod search;
pub(crate) mod small;
mod solution;
mod solve;
#[cfg(test)]
mod tests;
mod warnings;

pub use cnf::{write_cnf, write_cnf_of};
pub use count::census::census;
pub(crate) use design::class_set_with;
pub use design::{
    ClassSet, Design, DesignError, Difficulty, MOST_PUZZLES, Reason, Request, class_set, dead_ends, design,
};
pub use explain::{Explanation, explain};
pub use in_parts::search_part;
pub use obstacle::{Obstacle, obstacle, reason};
pub(crate) use obstacle::{counting_argument, counting_lesson};
pub use part::{Part, PartError};
pub use play::{Hint, hint};
pub use problem::{Count, MOST_CUBES, SizeError};
pub(crate) use repair::{CouldBe, check_repair};
pub use repair::{Mended, Repair, repair};
pub use solution::{Solution, Tower, TowerError};
pub use solve::{count, first, for_each};
pub use warnings::colour_warning;
