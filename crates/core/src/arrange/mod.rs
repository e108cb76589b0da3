//! The problem of filling a box. Its solver is in another crate.

mod problem;
mod rules;

pub use problem::{MOST_CELLS, MOST_CUBES, Problem};
pub use rules::{Count, Rule, Rules, Touching};
