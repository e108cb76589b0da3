//! Fill a box with cubes so that its faces obey a rule, and count the ways.
//!
//! ```
//! use cubewright::arrange::{self, Count, Problem, Rule, Rules};
//! use cubewright::{Budget, read};
//!
//! let mutando = read::tower("YRGRBY YYGGGB GBYBRR RYGGGY")?;
//! let slab = Rules::new([2, 2, 1]).sides(Rule::Uniform).ends(Rule::Uniform);
//! let solution = arrange::count(&Problem::new(mutando, slab)?, Count::Arrangements, &Budget::new());
//! assert_eq!(solution.answer(), Some(&2u32.into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cnf;
mod counts;
mod listing;
mod problem;
mod rules;
mod search;
mod solution;
mod solve;
#[cfg(test)]
mod tests;

pub use cnf::write_cnf;
pub use problem::{MOST_CELLS, MOST_CUBES, Problem, ProblemError};
pub use rules::{Count, Rule, Rules, Touching};
pub use solution::{Filling, Placed, Solution};
pub use solve::{count, first, for_each};
