//! Fill a box with cubes so that its faces obey a rule, and count the ways.

mod board;
mod cnf;
mod counts;
mod listing;
mod search;
mod solution;
mod solve;
#[cfg(test)]
mod tests;

pub use cnf::write_cnf;
pub use cubewright_core::arrange::{Count, MOST_CELLS, MOST_CUBES, Problem, Rule, Rules, Touching};
pub use solution::{Filling, Placed, Solution};
pub use solve::{count, first, for_each};
