//! The problem of building a solid of dice. Its solver is in another crate.

pub mod limits;
mod problem;
mod shape;

pub use limits::{LARGEST, MOST_KINDS};
pub use problem::{Die, Problem, Solid};
pub use shape::{Shape, ShapeBuilder};
